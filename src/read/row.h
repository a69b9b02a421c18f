/* Cuts a line into the fields of a row, and tells rows, damaged ones included, from the titles and
 * rules around them. A damaged row must count as a row: skipped as a title, it would let its
 * neighbours close up into a grid that nobody wrote. */
#pragma once

#include "read/find.h"

enum {
    SK_FIELDS_MAX = 64,
    /* A row's field is 1-9, 0 for a blank, or one of these. */
    SK_FIELD_EMPTY = 10,
    SK_FIELD_TEXT = 11,
    SK_NO_LABEL = -1,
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

/* Which of its fields are cells, and which are labels or margins, only shows in a block of rows. */
typedef struct {
    SkPlace place;
    enum {
        SK_ROW_PACKED,
        SK_ROW_SPACED,
        SK_ROW_BARRED,
        SK_ROW_TABLE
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
    int box_width;         /* the cells after the last bar between boxes, if there is one */
    char stray[2][16];     /* the first and the last text field, cut short */
    unsigned may_be_rule;  /* its one kind of blank, if it could as well be a rule or a spacer */
    bool may_be_title;     /* a row only if it stands where a row is due */
    bool has_words;        /* such a line is a row only in a block of its like */
    bool is_numbered;      /* its label is unmistakable */
    bool is_heading;       /* its markup says so */
    bool is_under_header;  /* of column numbers */
    int gap;               /* blank lines and rules before it */
    SkPlace title;         /* its own place if it may be a title, or that of a comment above it */
    char text[SK_UNREAD_SIZE];     /* as it was written; empty for a plain row */
    char title_text[SK_NAME_SIZE]; /* of that comment, or its own */
} SkRow;

typedef enum {
    SK_LINE_ROW, /* or nearly one */
    SK_LINE_RULE,
    SK_LINE_TITLE,
} SkLineKind;

/* `due` is the row, from 1, that the line would be in a grid that has begun, if only perhaps; else
 * 0. */
SkLineKind sk_row_read(const SkLine *line, int due, SkRow *row);

/* The same for the commonest row alone: nine digits or dots, packed or evenly parted. */
bool sk_row_read_plain(SkSpan text, SkPlace place, SkRow *row);

/* Nine lines of "Column 1: 5 6 1 ..." would read as a grid, but not as the one that was meant. */
bool sk_line_is_other_unit(const SkLine *line);
