/* What counts as a cell, and the words for cells that are not what they should be.
 * The caller frees each message. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* A stretch of a line. */
typedef struct {
    const char *start;
    size_t length;
} SkSpan;

enum {
    SK_NOT_A_CELL = -1,
};

/* 1-9, 0 for any of the blanks, or SK_NOT_A_CELL. */
static inline int sk_cell_from_char(char character)
{
    switch (character) {
    case '.':
    case '_':
    case '*':
    case 'x':
    case 'X':
    case '?':
    case '-':
        return 0;
    default:
        return character >= '0' && character <= '9' ? character - '0' : SK_NOT_A_CELL;
    }
}

/* A cell that stands alone may also be spelt as programs print it: 5.0, 5., -1, null, None, NA. */
int sk_cell_from_word(SkSpan word);
bool sk_word_is_null(SkSpan word);

/* One digit, as pandas or NumPy write it: 5.0 or 5.000e+00. */
bool sk_word_is_float(SkSpan word);

size_t sk_span_count_cells(SkSpan span);

/* How many of the span's bytes are among `characters`. */
size_t sk_span_count(SkSpan span, const char *characters);
bool sk_span_has_only(SkSpan span, const char *characters);

/* Without the spaces and quotes around it. */
SkSpan sk_span_trim(SkSpan span);

/* The span's first character that is not a cell. There must be one. */
SkSpan sk_span_first_stray(SkSpan span);

char *sk_describe_stray(SkSpan stray);
char *sk_describe_other_size(int side);
char *sk_describe_pencil_marks(void);
char *sk_describe_null_and_zero(void);

/* For counts of cells that betray another kind of puzzle; otherwise NULL. */
char *sk_describe_telling_count(size_t cells);
