/* Bytes in any supported encoding become lines. */
#pragma once

#include "read/tokens.h"

enum {
    SK_LINE_MAX = 1 << 20,
};

typedef enum {
    SK_LINES_NEED_MORE,
    SK_LINES_READY,   /* `line` holds the next line, or its last piece */
    SK_LINES_PIECE,   /* `line` holds a piece of a long line; set `skipped` to drop the rest */
    SK_LINES_ENDLESS, /* the skipping has gone on so long that there is no end to expect */
} SkLinesEvent;

typedef struct {
    GString *line;
    gint64 number;
    gint64 nul_count;
    size_t skipped;
    bool ends_in_cr;

    bool is_decided; /* whether it is UTF-16 */
    GIConv utf16;    /* or NULL */
    GString *undecoded;
    GString *decoded;
    GString *partial;
    bool in_pieces;
    bool after_cr; /* and an LF may yet follow */
} SkLines;

void sk_lines_init(SkLines *lines);
void sk_lines_clear(SkLines *lines);

/* Turns UTF-16 into UTF-8, and passes anything else through. Valid until the next call. */
SkSpan sk_lines_decode(SkLines *lines, SkSpan bytes);

/* Whether it is short, and has too few cells and separators for a row of a 9×9. */
bool sk_line_is_scrap(SkSpan line);

/* Both move `rest` past what they take. */
SkLinesEvent sk_lines_next(SkLines *lines, SkSpan *rest);
void sk_lines_skip_scraps(SkLines *lines, SkSpan *rest);

/* Gives the last line, if it had no line end. */
SkLinesEvent sk_lines_finish(SkLines *lines);

/* Makes `line` valid UTF-8, from Windows-1252 if it is not. `plain` gets a copy in which the
 * look-alikes of digits, blanks, spaces and frames are ASCII. */
void sk_lines_simplify(SkLines *lines, GString *plain);

bool sk_lines_at_line_start(const SkLines *lines);
