#include "text/reading/cells.h"

#include "text/printable.h"
#include "text/words.h"

enum {
    PENCIL_MARK_CELLS = 9 * 81,
};

static bool span_is(SkSpan span, const char *word)
{
    return span.length == strlen(word) && g_ascii_strncasecmp(span.start, word, span.length) == 0;
}

bool sk_word_is_null(SkSpan word)
{
    return span_is(word, "null") || span_is(word, "none") || span_is(word, "nil") ||
           span_is(word, "nan") || span_is(word, "na");
}

bool sk_word_is_float(SkSpan word)
{
    if (word.length < 3 || !g_ascii_isdigit(word.start[0]))
        return false;
    if (word.length > 4 && span_is((SkSpan){word.start + word.length - 4, 4}, "e+00"))
        word.length -= 4;
    return word.length == 1 || (word.start[1] == '.' &&
                                sk_span_has_only((SkSpan){word.start + 2, word.length - 2}, "0"));
}

int sk_cell_from_word(SkSpan word)
{
    if (word.length == 1)
        return sk_cell_from_char(word.start[0]);
    if (sk_word_is_float(word) ||
        (word.length == 2 && g_ascii_isdigit(word.start[0]) && word.start[1] == '.'))
        return word.start[0] - '0';
    return span_is(word, "-1") || sk_word_is_null(word) ? 0 : SK_NOT_A_CELL;
}

size_t sk_span_count_cells(SkSpan span)
{
    size_t count = 0;

    for (size_t i = 0; i < span.length; i++)
        count += sk_cell_from_char(span.start[i]) != SK_NOT_A_CELL;
    return count;
}

size_t sk_span_count(SkSpan span, const char *characters)
{
    size_t count = 0;

    for (; *characters; characters++) {
        for (size_t i = 0; i < span.length; i++)
            count += span.start[i] == *characters;
    }
    return count;
}

bool sk_span_has_only(SkSpan span, const char *characters)
{
    for (size_t i = 0; i < span.length; i++) {
        if (!strchr(characters, span.start[i]))
            return false;
    }
    return true;
}

static bool is_padding(char character)
{
    return character == ' ' || character == '\t' || character == '"' || character == '\'';
}

SkSpan sk_span_trim(SkSpan span)
{
    while (span.length && is_padding(span.start[0])) {
        span.start++;
        span.length--;
    }
    while (span.length && is_padding(span.start[span.length - 1]))
        span.length--;
    return span;
}

SkSpan sk_span_first_stray(SkSpan span)
{
    const char *stray = span.start;

    while (sk_cell_from_char(*stray) != SK_NOT_A_CELL)
        stray++;
    return (SkSpan){stray, (size_t)(g_utf8_next_char(stray) - stray)};
}

char *sk_describe_stray(SkSpan stray)
{
    g_autofree char *shown = sk_printable(stray.start, (gssize)stray.length);

    return g_strdup_printf(_("“%s” is not a digit from 1 to 9 or a blank"), shown);
}

char *sk_describe_other_size(int side)
{
    return g_strdup_printf(_("this looks like a %d×%d puzzle; only 9×9 can be checked"), side,
                           side);
}

char *sk_describe_pencil_marks(void)
{
    return g_strdup(_("this looks like a grid of pencil marks; give one digit for each cell"));
}

char *sk_describe_telling_count(size_t cells)
{
    static const size_t other_sides[] = {4, 6, 12, 16, 25};

    for (size_t i = 0; i < G_N_ELEMENTS(other_sides); i++) {
        if (cells == other_sides[i] * other_sides[i])
            return sk_describe_other_size((int)other_sides[i]);
    }
    return cells == PENCIL_MARK_CELLS ? sk_describe_pencil_marks() : NULL;
}

char *sk_describe_null_and_zero(void)
{
    return g_strdup(_("this list has both null and 0, so its digits may run from 0 to 8"));
}
