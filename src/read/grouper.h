/* The one grouper. Recognisers hand it rows, gaps, titles and whole grids; it decides which rows
 * belong together, and passes the finds on in order. */
#pragma once

#include "read/fields.h"

enum {
    SK_FIELDS_MAX = 32,
    /* A row's field is 1-9, 0 for a blank, or one of these. */
    SK_FIELD_EMPTY = 10,
    SK_FIELD_TEXT = 11,
    SK_NO_LABEL = -1,
    SK_SMALLEST_SIDE = 4, /* of any puzzle */
    SK_LOOKAHEAD = 32,
};

/* The ways to write a blank, as a set. */
enum {
    SK_BLANK_DASH = 1 << 0,
    SK_BLANK_HASH = 1 << 1,
    SK_BLANK_UNDERSCORE = 1 << 2,
    SK_BLANK_STAR = 1 << 3,
    SK_BLANK_EMPTY = 1 << 4,
    SK_BLANK_ZERO = 1 << 5,
    SK_BLANK_NULL = 1 << 6,
    SK_BLANK_OTHER = 1 << 7,
};

typedef struct {
    SkPlace place; /* of line 0 if there is none */
    char text[SK_NAME_SIZE];
} SkTitle;

/* A line cut into fields. Which are cells, and which are labels or margins, only shows when nine
 * rows stand together. */
typedef struct {
    SkPlace place;
    enum {
        SK_ROW_PACKED,
        SK_ROW_SPACED,
        SK_ROW_BARRED,
        SK_ROW_TABLE,
        SK_ROW_LIST
    } style;
    int width; /* fields; only the first SK_FIELDS_MAX are kept */
    guint8 field[SK_FIELDS_MAX];
    int cells;  /* fields that hold a digit or a written blank */
    int streak; /* the most of them with no text between */
    int since_text;
    int texts;
    int numbers;      /* text fields that are all digits */
    int pencil_marks; /* such as 1369, whose digits rise; {1,3}; or small print */
    unsigned blanks;
    unsigned later_blanks; /* without the first field, which may be a label or a bullet */
    int label;             /* the number that the first field would have as a row's label */
    int bullet;            /* the field that may be a bullet, from 1 */
    int first_bar;         /* if spaces are blanks: where the bar that fixes them stands, from 1 */
    char stray[2][16];     /* the first and the last text field, cut short */
    unsigned may_be_rule;  /* its one kind of blank, if it could as well be a rule or a spacer */
    bool may_be_title;     /* a row only if it stands where a row is due */
    bool has_words;        /* such a line is a row only in a block of its like */
    bool is_numbered;      /* its label is unmistakable */
    bool has_crosses;      /* a capital X for a blank */
    bool is_heading;       /* its markup says so */
    bool is_under_header;  /* of column numbers */
    int gap;               /* blank lines and rules before it */
    SkTitle title;         /* its own text if it may be a title, or else a comment above it */
} SkRow;

typedef struct {
    void (*take)(const SkFind *find, void *data);
    void *data;
    bool interactive;
    gint64 count_line; /* a count of grids stands there, which is nobody's title */
    gint64 taken;      /* whole grids and sure rows so far */

    SkRow rows[SK_LOOKAHEAD];
    int count;
    int gap;      /* since the last row */
    SkPlace rule; /* the last one in that gap */
    bool run_has_grid;
    SkTitle title;
    SkTitle comment; /* since the last row */
    SkGrid last;     /* that was made of rows */
    /* The last grid waits here while rows may yet be left over after it. */
    SkFind held;
    bool holds;
    int held_gap; /* the widest inside it */
    bool held_in_bands;
    bool awaits_moves;
} SkGrouper;

/* Room for the next row, which saves copying it. It counts once it is added. */
SkRow *sk_grouper_new_row(SkGrouper *grouper, SkPlace place);
void sk_grouper_add_row(SkGrouper *grouper, const SkRow *row);
void sk_grouper_add_gap(SkGrouper *grouper, const SkPlace *rule);
void sk_grouper_add_find(SkGrouper *grouper, SkFind *find);
/* A title ends the run and names the next find. A comment names it if no title does. */
void sk_title_set(SkTitle *title, SkPlace place, SkSpan text);
void sk_grouper_give_title(SkGrouper *grouper, SkFind *find);

/* Groups all the rows so far, but still holds the last grid, if there is one, to be amended. */
SkFind *sk_grouper_last(SkGrouper *grouper);
/* No grid reaches across this point. */
void sk_grouper_end(SkGrouper *grouper);

/* Finds the nine columns that hold cells, or the first fault. Any `count` but nine is a fault. */
SkFind sk_columns_read(const SkRow *rows, int count);
