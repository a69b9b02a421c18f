#include "read/tokens.h"

enum {
    BLANK = SK_HAS_CELL,
    LETTER = SK_HAS_LETTER,
    MARK = SK_HAS_MARK,
    MARKUP = SK_HAS_MARKUP,
    ODD = SK_HAS_ODD,
    SEPARATOR = MARK | SK_HAS_SEPARATOR,
    BRACKET = MARK | SK_HAS_BRACKET,
};

// clang-format off
const guint8 sk_kinds[256] = {
    ['0' ... '9'] = SK_HAS_CELL | SK_HAS_DIGIT,
    ['.'] = BLANK, ['-'] = BLANK, ['?'] = BLANK, ['x'] = BLANK, ['X'] = BLANK,
    ['*'] = BLANK | MARKUP, ['_'] = BLANK | MARKUP, ['\\'] = MARKUP, ['$'] = MARKUP,
    ['%'] = MARKUP,
    ['a' ... 'w'] = LETTER, ['y' ... 'z'] = LETTER, ['A' ... 'W'] = LETTER, ['Y' ... 'Z'] = LETTER,
    [','] = SEPARATOR, [';'] = SEPARATOR, ['\t'] = SEPARATOR, ['|'] = SEPARATOR,
    ['('] = BRACKET, ['{'] = BRACKET, ['['] = BRACKET | MARKUP,
    [')'] = MARK, ['}'] = MARK, [']'] = MARK, [':'] = MARK, ['='] = MARK, ['/'] = MARK,
    ['"'] = MARK, ['\''] = MARK, ['`'] = MARK | MARKUP, ['#'] = MARK | MARKUP,
    ['<'] = MARK | MARKUP, ['>'] = MARK | MARKUP, ['&'] = MARK | MARKUP,
    [0 ... 8] = ODD, [10 ... 31] = ODD, [127] = ODD, [128 ... 255] = ODD | LETTER,
};
// clang-format on

bool sk_next_field(SkSpan *rest, char separator, SkSpan *field, bool *unclosed)
{
    if (!rest->start)
        return false;

    const char *end = rest->start + rest->length;
    const char *from = rest->start;
    while (from < end && *from == ' ')
        from++;
    /* A doubled quote closes and opens again. One that never closes is an ordinary character. */
    while (unclosed && from < end && *from == '"') {
        const char *close = memchr(from + 1, '"', (size_t)(end - from - 1));
        *unclosed |= !close;
        if (!close)
            break;
        from = close + 1;
    }

    const char *stop = memchr(from, separator, (size_t)(end - from));
    *field = sk_span_strip(sk_span(rest->start, stop ? stop : end), " \t");
    if (field->length > 1 && field->start[0] == '"' && field->start[field->length - 1] == '"')
        *field = sk_span_strip((SkSpan){field->start + 1, field->length - 2}, " \t");
    else
        *field = sk_span_trim(*field);
    *rest = stop ? sk_span(stop + 1, end) : (SkSpan){0};
    return true;
}

/* The number after \u, or 0. */
static gunichar read_code(const char *at, const char *end)
{
    gunichar code = 0;

    for (int i = 2; i < 6; i++) {
        if (end - at < 6 || at[0] != '\\' || at[1] != 'u' || !g_ascii_isxdigit(at[i]))
            return 0;
        code = code * 16 + (gunichar)g_ascii_xdigit_value(at[i]);
    }
    return code;
}

static const char *read_escape(const char *at, const char *end, GString *content)
{
    static const char letters[] = "n\nr\rt\tb\bf\f";
    gunichar code = read_code(at, end);

    if (!code) {
        const char *letter = g_ascii_isalpha(at[1]) ? strchr(letters, at[1]) : NULL;
        g_string_append_c(content, letter ? letter[1] : at[1]);
        return at + 2;
    }
    if (code >> 10 == 0xd800 >> 10 && read_code(at + 6, end) >> 10 == 0xdc00 >> 10) {
        at += 6;
        code = 0x10000 + ((code & 0x3ff) << 10 | (read_code(at, end) & 0x3ff));
    }
    g_string_append_unichar(content, g_unichar_validate(code) ? code : 0xfffd);
    return at + 6;
}

bool sk_read_string(SkSpan *rest, char quote, GString *content)
{
    const char *end = rest->start + rest->length;

    for (const char *at = rest->start;; at = read_escape(at, end, content)) {
        const char *start = at;
        while (at < end && *at != quote && (*at != '\\' || at + 1 == end))
            at++;
        g_string_append_len(content, start, at - start);
        if (at == end || *at == quote) {
            *rest = sk_span(at + (at < end), end);
            return at < end;
        }
    }
}

bool sk_word_is_null(SkSpan word)
{
    return word.length >= 2 && word.length <= 4 && sk_span_is_one_of(word, "null none nil nan na ");
}

bool sk_is_hole(SkSpan text)
{
    return !text.length || sk_word_is_null(text) || sk_span_is_one_of(text, "n/a #n/a - -1 ");
}

/* With fewer digits, or only those of the first row, someone has just begun to type. */
bool sk_is_rounded(const char *text)
{
    static const char zeros[] =
        "000000000000000000000000000000000000000000000000000000000000000000";
    size_t kept = SK_CELLS - strlen(zeros);

    return memcmp(text + kept, zeros, strlen(zeros)) == 0 && text[0] != '0' &&
           sk_span_count((SkSpan){text, kept}, "123456789") > 3 &&
           sk_span_count(sk_span(text + SK_SIZE, text + kept), "123456789") > 0;
}

int sk_side_of(size_t cells)
{
    for (size_t side = 4; side <= SK_SIZE; side++) {
        if (cells == side * side)
            return (int)side;
    }
    return 0;
}

int sk_cell_from_word(SkSpan word)
{
    if (word.length <= 1)
        return word.length ? sk_cell_from_char(word.start[0]) : SK_NOT_A_CELL;
    if (!g_ascii_isdigit(word.start[0]))
        return sk_word_is_null(word) || sk_span_is_one_of(word, "-1 ") ? 0 : SK_NOT_A_CELL;

    if (word.length > 4 && g_ascii_strncasecmp(word.start + word.length - 4, "e+00", 4) == 0)
        word.length -= 4;
    bool is_whole =
        word.length == 1 ||
        (word.start[1] == '.' && sk_span_has_only((SkSpan){word.start + 2, word.length - 2}, "0"));
    return is_whole ? word.start[0] - '0' : SK_NOT_A_CELL;
}

/* Written without branches, so that the compiler can convert many cells at once. */
bool sk_grid_from_plain(const char *restrict text, SkGrid *restrict grid)
{
    uint8_t strays = 0;

    for (size_t cell = 0; cell < SK_CELLS; cell++) {
        uint8_t character = (uint8_t)text[cell];
        strays |= (character != '.') & ((uint8_t)(character - '0') > SK_SIZE);
        grid->cell[cell] = character > '0' ? (uint8_t)(character - '0') : 0;
    }
    return !strays;
}

/* Quicker than strchr() for the few characters that are asked for, and false for a NUL. */
static bool is_among(char character, const char *characters)
{
    while (*characters && *characters != character)
        characters++;
    return *characters;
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

bool sk_span_is_number(SkSpan span)
{
    return span.length && sk_span_has_only(span, "0123456789");
}

bool sk_span_has_only(SkSpan span, const char *characters)
{
    return sk_span_strip(span, characters).length == 0;
}

bool sk_span_is_one_of(SkSpan span, const char *words)
{
    if (!span.length || !strchr(words, g_ascii_tolower(span.start[0])))
        return false;
    for (; *words; words = strchr(words, ' ') + 1) {
        size_t same = 0;
        while (same < span.length && words[same] != ' ' &&
               words[same] == g_ascii_tolower(span.start[same]))
            same++;
        if (same == span.length && words[same] == ' ')
            return true;
    }
    return false;
}

SkSpan sk_span_strip(SkSpan span, const char *characters)
{
    for (; span.length && is_among(span.start[0], characters); span.length--)
        span.start++;
    while (span.length && is_among(span.start[span.length - 1], characters))
        span.length--;
    return span;
}

SkSpan sk_span_trim(SkSpan span)
{
    bool is_bare = span.length && (sk_kinds[(guchar)span.start[0]] &
                                   sk_kinds[(guchar)span.start[span.length - 1]] & SK_HAS_CELL);

    return is_bare ? span : sk_span_strip(span, " \t\"'`");
}

void sk_span_copy(SkSpan span, char *buffer, size_t size)
{
    size_t length = MIN(span.length, size - 1);

    while (length > 0 && length < span.length && (span.start[length] & 0xc0) == 0x80)
        length--;
    memcpy(buffer, span.start, length);
    buffer[length] = '\0';
}

GRegex *sk_pattern_get(SkPattern *pattern)
{
    if (g_once_init_enter(&pattern->regex))
        g_once_init_leave(&pattern->regex,
                          g_regex_new(pattern->source, G_REGEX_RAW | G_REGEX_CASELESS, 0, NULL));
    return pattern->regex;
}

bool sk_pattern_find(SkPattern *pattern, SkSpan text, SkSpan *group)
{
    g_autoptr(GMatchInfo) match = NULL;
    int start = 0;
    int end = 0;

    if (!g_regex_match_full(sk_pattern_get(pattern), text.start, (gssize)text.length, 0, 0, &match,
                            NULL))
        return false;
    if (group && g_match_info_fetch_pos(match, 1, &start, &end) && start >= 0)
        *group = sk_span(text.start + start, text.start + end);
    return true;
}
