/* A recogniser looks at a line and takes it, or says no. reader.c holds the table of them, and a
 * line that none takes is a title. Each keeps to its own part of SkReading. */
#pragma once

#include "read/entries.h"
#include "read/grouper.h"

enum {
    SK_LIST_DEPTH_MAX = 64,
    SK_COLUMNS_MAX = 64,
    SK_SUSPECTS_MAX = 1000,
};

typedef struct {
    SkRecord record;
    SkShape shape; /* of the records inside it */
    guint shape_key;
    guint first_key; /* a hash */
    guint suspects;  /* how many of the last in SkLists are its own */
    SkRole role;     /* of the key in force */
    char key[SK_NAME_SIZE];
    bool is_object;  /* it has keys */
    bool is_message; /* of a chat, which need not have a grid */
    bool is_leaf;    /* it has held only single values so far */
    gint64 cells;    /* single values that could be cells */
    gint64 others;   /* single values that are not empty */
    gint64 rows;
    gint64 lists;
    gint64 nested_rows; /* of nine values, with lists or objects among them */
    gint64 grids;
    gint64 own_grids; /* those that are a whole value, and could pair up */
} SkList;

typedef struct {
    SkList open[SK_LIST_DEPTH_MAX + 1]; /* open[0] stands for the text outside all lists */
    int depth;
    bool goes_on;     /* the line is a long one */
    int words_before; /* with several, as in "Row 2 lacks [1, 2, 3, 6]", it may be prose */
    bool in_comment;
    bool after_comma;
    char quote; /* of a string that goes on in the next piece */
    SkPlace string_place;
    GString *string;
    GArray *suspects; /* values with no grid, which are records if their list is one of grids */
    SkRow values;     /* of the innermost list */
    SkGrid grid;      /* the same values, for when there are 81 */
    unsigned spilled; /* the roles of grids that could wait no longer for a partner */
} SkLists;

typedef struct {
    char separator; /* 0 if there is no table */
    int width;
    bool has_header;
    SkRole role[SK_COLUMNS_MAX];
    unsigned roles;
    SkShape shape;
    bool first_waits; /* in `finds` */
    gint64 taken;     /* the grouper's count; when that moves on, the table is over */
} SkTable;

typedef struct {
    SkTable table;
    GArray *suspects; /* lines with no grid, which are records if one with a grid follows */
    GString *quoted;  /* the lines of a record whose quote is open */
    SkPlace quoted_place;
    char quoted_separator;
} SkRecords;

typedef struct {
    GString *row; /* of an HTML or LaTeX table, so far */
    GString *tag; /* the start of one that goes on in the next line */
    bool in_row;
    bool has_data_cell;
    bool in_latex;
} SkMarkup;

typedef struct {
    SkGrouper grouper;
    GArray *finds; /* see fields.h */
    SkEntries entries;
    SkLists lists;
    SkRecords records;
    SkMarkup markup;
    int nesting;    /* how many strings or fields this text lies within */
    SkFind nothing; /* what to say if there is no grid at all */
    bool had_pair;  /* on one line */
    bool stopped;
    SkFind small; /* the rows so far of a grid smaller than 9×9 */
    int small_rows;
} SkReading;

typedef bool SkRecogniser(SkReading *reading, const SkLine *line);

SkRecogniser sk_recognise_open_list, sk_recognise_list;
SkRecogniser sk_recognise_open_quote, sk_recognise_record;
SkRecogniser sk_recognise_hashes, sk_recognise_markup;
SkRecogniser sk_recognise_other_program, sk_recognise_section, sk_recognise_small,
    sk_recognise_game_id, sk_recognise_move;
SkRecogniser sk_recognise_one_line, sk_recognise_other_unit, sk_recognise_plain_row,
    sk_recognise_row_heading, sk_recognise_row;

/* Nothing is open that would give the next line another meaning than its own. */
static inline bool sk_is_plain_text(const SkReading *reading)
{
    return !reading->lists.depth && !reading->records.quoted->len &&
           !reading->records.table.separator && !reading->markup.in_row &&
           !reading->markup.tag->len && !sk_sections_want_lines(&reading->entries.sections);
}

/* In reader.c. Tries the table. */
void sk_recognise(SkReading *reading, const SkLine *line);
void sk_refuse(SkReading *reading, SkPlace place, SkCause cause);
/* Passes on the finds that were waiting. */
void sk_flush(SkReading *reading);
/* Reads a string or a field as a text of its own, and leaves what it holds waiting in `finds`.
 * Returns how many those are. */
guint sk_read_value(SkReading *reading, SkSpan text, SkRole role, SkPlace place);

/* The bracket that starts a list, as opposed to one in a title; or NULL. */
const char *sk_lists_find_start(const SkLine *line);
/* Returns the line of a list that was never closed, or 0. */
gint64 sk_lists_finish(SkReading *reading);

/* What the parser of lists meets, in order. */
void sk_values_open(SkReading *reading, SkPlace place);
void sk_values_name_next(SkReading *reading, SkSpan text);
void sk_values_take(SkReading *reading, SkSpan text, SkPlace place);
void sk_values_close(SkReading *reading, SkPlace place);
void sk_values_end_line(SkReading *reading);

/* The table, if it is sure to be one: it has had a grid, or its header names one. Else NULL. */
const SkTable *sk_records_table(SkReading *reading);
void sk_small_finish(SkReading *reading);
void sk_records_finish(SkReading *reading);
void sk_markup_finish(SkReading *reading, SkPlace place);

/* False if nothing in the text is, or is nearly, a grid. */
bool sk_one_line_read(SkSpan text, SkFind *find);

typedef enum {
    SK_LINE_ROW /* or nearly one */,
    SK_LINE_RULE,
    SK_LINE_TITLE
} SkLineKind;

SkLineKind sk_row_read(const SkLine *line, SkRow *row);
void sk_row_add_field(SkRow *row, SkSpan field);
