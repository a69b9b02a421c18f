#include "read/spelling.h"

/* # starts a comment, unless hashes and the digits 1-9 alone make up just a row, or a grid. */
static char *without_hashes(SkSpan text, size_t digits)
{
    size_t hashes = sk_span_count(text, "#");
    size_t cells = hashes + digits;
    bool is_whole = (cells == SK_SIZE || (cells == SK_CELLS && hashes < cells)) &&
                    sk_span_has_only(text, "123456789# \t,;|");
    char *dotted = NULL;

    for (size_t at = 0, length = 1; hashes && at < text.length; at += MAX(length, 1)) {
        length = is_whole ? text.length : strspn(text.start + at, "123456789#");
        size_t inside = sk_span_count((SkSpan){text.start + at, length}, "#");
        if (is_whole || (length == SK_CELLS && inside > 1 && inside < length)) {
            dotted = dotted ? dotted : g_strdup(text.start);
            for (size_t i = at; i < at + length; i++)
                dotted[i] = (char)(dotted[i] == '#' ? '.' : dotted[i]);
        }
    }
    return dotted;
}

/* Only in a word that has nothing but them and cells. */
static char *without_letters(SkSpan text)
{
    SkSpan rest = text;
    char *dotted = NULL;

    for (SkToken word; sk_next_token(&rest, &word);) {
        if (!(word.has & SK_HAS_LETTER) || !sk_span_has_only(word.text, "oO0123456789."))
            continue;
        dotted = dotted ? dotted : g_strdup(text.start);
        for (char *at = dotted + (word.text.start - text.start);
             at < dotted + (rest.start - text.start); at++)
            *at = (char)(g_ascii_isalpha(*at) ? '.' : *at);
    }
    return dotted;
}

static char *without_brackets(SkSpan text)
{
    static SkPattern a_row = {.source = "^[^][]{0,9}(?:\\[ *+[-\\d._*x?o]? *+\\][ |\\t]*+){4,18}$"};
    static SkPattern a_cell = {.source = "\\[ *([^] ]) *\\]"};
    static SkPattern a_blank = {.source = "\\[ *o? *\\]"};

    if (!sk_pattern_find(&a_row, text, NULL))
        return NULL;

    g_autofree char *dotted =
        g_regex_replace(sk_pattern_get(&a_blank), text.start, -1, 0, ".", 0, NULL);
    return g_regex_replace(sk_pattern_get(&a_cell), dotted, -1, 0, "\\1", 0, NULL);
}

char *sk_respell(const SkLine *line)
{
    SkSpan text = line->all.text;
    char *respelt = line->all.has & SK_HAS_BRACKET ? without_brackets(text) : NULL;

    if (!respelt && (line->all.has & SK_HAS_MARKUP))
        respelt = without_hashes(text, line->all.cells);
    if (!respelt && (line->all.has & SK_HAS_LETTER) && strpbrk(text.start, "oO"))
        respelt = without_letters(text);
    return respelt;
}
