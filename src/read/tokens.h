/* The one tokeniser. Text is words and marks; a word may spell cells. */
#pragma once

#include "core/grid.h"

#include <glib.h>

typedef struct {
    const char *start;
    size_t length;
} SkSpan;

/* Kinds of character. */
enum {
    SK_HAS_CELL = 1 << 0, /* a digit or a blank */
    SK_HAS_DIGIT = 1 << 1,
    SK_HAS_LETTER = 1 << 2, /* but x, which is a blank */
    SK_HAS_MARK = 1 << 3,   /* a token by itself */
    SK_HAS_SEPARATOR = 1 << 4,
    SK_HAS_BRACKET = 1 << 5,
    SK_HAS_ODD = 1 << 6, /* a control, or not ASCII */
    SK_HAS_MARKUP = 1 << 7,
    SK_HAS_TEXT = SK_HAS_DIGIT | SK_HAS_LETTER,
};

enum {
    SK_NOT_A_CELL = -1,
    SK_FEWEST_CELLS = 16,
    SK_NEARLY_A_GRID = 26, /* more cells than a row of any size, or any number used as an id */
    SK_MOST_OF_A_GRID = 60,
};

/* Text with its census, which lets most recognisers say no without looking any closer. */
typedef struct {
    SkSpan text;
    unsigned has;
    size_t cells;
    char mark; /* 0 for a word */
} SkToken;

extern const guint8 sk_kinds[256];

static inline SkToken sk_census(SkSpan text)
{
    SkToken token = {.text = text};

    for (size_t i = 0; i < text.length; i++) {
        token.has |= sk_kinds[(guchar)text.start[i]];
        token.cells += sk_kinds[(guchar)text.start[i]] & SK_HAS_CELL;
    }
    return token;
}

static inline SkSpan sk_span(const char *start, const char *end)
{
    return (SkSpan){start, (size_t)(end - start)};
}

static inline SkSpan sk_span_of(const char *text)
{
    return (SkSpan){text, strlen(text)};
}

/* Moves `rest` past the token, as the next two do. Spaces only part tokens. */
static inline bool sk_next_token(SkSpan *rest, SkToken *token)
{
    const char *end = rest->start + rest->length;
    const char *at = rest->start;

    while (at < end && *at == ' ')
        at++;
    if (at == end)
        return false;

    const char *start = at++;
    unsigned has = sk_kinds[(guchar)*start];
    size_t cells = has & SK_HAS_CELL;
    for (; !(has & SK_HAS_MARK) && at < end && *at != ' ' && !(sk_kinds[(guchar)*at] & SK_HAS_MARK);
         at++) {
        has |= sk_kinds[(guchar)*at];
        cells += sk_kinds[(guchar)*at] & SK_HAS_CELL;
    }
    *token = (SkToken){sk_span(start, at), has, cells, (char)(has & SK_HAS_MARK ? *start : 0)};
    *rest = sk_span(at, end);
    return true;
}

/* The text up to a separator, trimmed. With `unclosed`, quotes count as in RFC 4180. */
bool sk_next_field(SkSpan *rest, char separator, SkSpan *field, bool *unclosed);

/* Appends a string's content, with escapes as in RFC 8259. False if it has not ended. */
bool sk_read_string(SkSpan *rest, char quote, GString *content);

/* 1-9, 0 for any of the blanks, or SK_NOT_A_CELL. */
static inline int sk_cell_from_char(char character)
{
    unsigned kind = sk_kinds[(guchar)character];

    return kind & SK_HAS_DIGIT ? character - '0' : (int)(kind & SK_HAS_CELL) - 1;
}

/* A cell that stands alone may also be spelt as programs print it: 5.0, 5., -1, null, None, NA. */
int sk_cell_from_word(SkSpan word);
bool sk_word_is_null(SkSpan word);
/* Whether a field only says that it has no value. */
bool sk_is_hole(SkSpan text);
/* Whether 81 characters are what a spreadsheet leaves of a number: 15 digits, and then zeros. */
bool sk_is_rounded(const char *text);
/* The side of the grid that has so many cells, from 4 to 9; or 0. */
int sk_side_of(size_t cells);
/* Converts 81 characters. False unless all are digits or dots. */
bool sk_grid_from_plain(const char *restrict text, SkGrid *restrict grid);

size_t sk_span_count(SkSpan span, const char *characters);
bool sk_span_is_number(SkSpan span);
bool sk_span_has_only(SkSpan span, const char *characters);
/* Whether it is one of the words, which each end in a space. Case is ignored. */
bool sk_span_is_one_of(SkSpan span, const char *words);
SkSpan sk_span_strip(SkSpan span, const char *characters);
/* Without the spaces and quotes around it. */
SkSpan sk_span_trim(SkSpan span);
/* Copies as many whole characters as fit. */
void sk_span_copy(SkSpan span, char *buffer, size_t size);

/* A regular expression over bytes that ignores case, compiled when it is first used. */
typedef struct {
    const char *source;
    GRegex *regex;
} SkPattern;

GRegex *sk_pattern_get(SkPattern *pattern);
/* `group`, if given, is set to what the first pair of brackets matched. */
bool sk_pattern_find(SkPattern *pattern, SkSpan text, SkSpan *group);
