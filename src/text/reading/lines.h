/* Decoding: bytes in any supported encoding become lines of valid UTF-8, in which the look-alikes
 * of digits, blanks, spaces and frames are plain ASCII. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    SK_LINES_NEED_MORE,
    SK_LINES_READY,    /* `line` holds the next line */
    SK_LINES_TOO_LONG, /* this line will be skipped */
    SK_LINES_ENDLESS,  /* the skipping has gone on so long that there is no end to expect */
} SkLinesEvent;

typedef enum {
    SK_ENCODING_UNKNOWN,
    SK_ENCODING_BYTES, /* UTF-8, and Latin-1 wherever that fails */
    SK_ENCODING_UTF16_LE,
    SK_ENCODING_UTF16_BE,
} SkEncoding;

typedef struct {
    GString *line;
    gint64 number; /* of the line last reported */
    gint64 nul_count;

    SkEncoding encoding;
    GString *undecoded;
    GString *decoded;
    GString *partial;
    size_t skipped; /* bytes of an overlong line so far */
    bool after_cr;
} SkLines;

void sk_lines_init(SkLines *lines);
void sk_lines_clear(SkLines *lines);

/* Turns UTF-16 into UTF-8, and passes anything else through. Valid until the next call. */
const char *sk_lines_decode(SkLines *lines, const char *bytes, size_t *length);

/* Takes decoded text up to the end of a line, and moves `*text` past it. */
SkLinesEvent sk_lines_next(SkLines *lines, const char **text, const char *end);

/* Gives the last line, if it had no line end. */
SkLinesEvent sk_lines_finish(SkLines *lines);

bool sk_lines_at_line_start(const SkLines *lines);
