/* A row is a line cut into fields. Which fields are cells, and which are labels or margins, only
 * shows when nine rows stand together (see table.h). */
#pragma once

#include "text/reading/cells.h"

enum {
    SK_FIELDS_MAX = 32,
    /* A field is 1-9, 0 for a blank, or one of these. */
    SK_FIELD_EMPTY = 10,
    SK_FIELD_TEXT = 11,
    SK_NO_LABEL = -1,
};

typedef enum {
    SK_ROW_PACKED,
    SK_ROW_SPACED,
    SK_ROW_BARRED,
    SK_ROW_TABLE,
    SK_ROW_LIST,
} SkRowStyle;

/* The ways to write a blank, as a set. */
typedef enum {
    SK_BLANK_DASH = 1 << 0,
    SK_BLANK_UNDERSCORE = 1 << 1,
    SK_BLANK_STAR = 1 << 2,
    SK_BLANK_EMPTY = 1 << 3,
    SK_BLANK_ZERO = 1 << 4,
    SK_BLANK_NULL = 1 << 5,
    SK_BLANK_OTHER = 1 << 6,
} SkBlanks;

typedef struct {
    gint64 line;
    SkRowStyle style;
    int width; /* fields; only the first SK_FIELDS_MAX are kept */
    guint8 field[SK_FIELDS_MAX];
    int cells; /* fields that hold a digit or a written blank */
    int texts;
    int numbers;      /* text fields that are all digits */
    int pencil_marks; /* numbers whose digits rise, as in 1369 */
    unsigned blanks;
    int label;            /* the number that the first field would have as a row label */
    int first_bar;        /* if spaces are blanks: where the bar that fixes them stands, from 1 */
    char stray[2][16];    /* the first and the last text field, cut short */
    unsigned may_be_rule; /* its one kind of blank, if it could as well be a rule or a spacer */
    bool may_be_title;    /* a row only if it stands where a row is due */
    bool has_words;       /* such a line is a row only in a block of its like */
    bool headed;          /* column numbers stood above it */
    int gap;              /* blank lines and rules before it */
} SkRow;

typedef enum {
    SK_LINE_ROW,  /* or nearly one */
    SK_LINE_RULE, /* or blank */
    SK_LINE_TITLE,
} SkLineKind;

SkLineKind sk_row_split(const char *line, gint64 number, SkRow *row);

/* For those that do their own cutting. */
SkRow sk_row_new(gint64 line, SkRowStyle style);
void sk_row_add_field(SkRow *row, SkSpan field);
