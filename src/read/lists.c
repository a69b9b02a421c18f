/* Lists in the style of JSON, Python or C, over any number of lines; values.c says what they mean.
 * One lenient parser serves them all, because a strict one would refuse most of what people paste,
 * and could not stream. */
#include "read/recognisers.h"

enum {
    STRING_MAX = 16 << 20,
};

static bool starts_comment(const char *text)
{
    return text[0] == '#' || (text[0] == '/' && (text[1] == '/' || text[1] == '*'));
}

/* Brackets in titles hold words, or fewer numbers than the smallest row. */
static bool starts_list(const char *line, SkSpan rest)
{
    const char *bracket = rest.start - 1;
    int values = 0;
    int commas = 0;

    for (SkToken token; MAX(values, commas) < SK_SMALLEST_SIDE; commas += token.mark == ',') {
        if (!sk_next_token(&rest, &token) ||
            (token.mark == '/' && starts_comment(token.text.start)))
            return values ? commas > 0
                          : *bracket != '(' || bracket == line || !strchr("-:;", bracket[-1]);
        if (token.mark && !(token.has & SK_HAS_SEPARATOR))
            return (!values || commas) && strchr("[({\"'", token.mark);
        if (!token.mark && token.cells < token.text.length &&
            sk_cell_from_word(token.text) == SK_NOT_A_CELL)
            return !values && *bracket == '{' &&
                   rest.start[0] == ':'; /* an object with bare keys */
        values += !token.mark;
    }
    return true;
}

/* A bracket after a grid starts a remark. */
const char *sk_lists_find_start(const SkLine *line)
{
    SkSpan rest = line->all.text;
    size_t longest = 0;

    for (SkToken token; (line->all.has & SK_HAS_BRACKET) && sk_next_token(&rest, &token);) {
        longest += token.cells;
        if ((token.has & SK_HAS_BRACKET) && starts_list(line->all.text.start, rest)) {
            SkSpan before = sk_span(line->all.text.start, token.text.start);
            return longest >= SK_NEARLY_A_GRID && sk_one_line_read(before, &(SkFind){0})
                       ? NULL
                       : token.text.start;
        }
    }
    return NULL;
}

static void take_word(SkReading *reading, SkSpan text, SkPlace place, const char *next)
{
    next += strspn(next, " \t");
    /* A grid may be the key to its solution. */
    if (reading->lists.depth == 0 || (*next != ':' && *next != '=') || text.length >= SK_CELLS)
        sk_values_take(reading, text, place);
    else
        sk_values_name_next(reading, text);
}

/* NumPy prints a 3 in a list as np.int64(3). */
static SkSpan unwrap(SkSpan word, SkSpan *rest)
{
    size_t length = word.length > 3 && rest->start[0] == '(' && g_str_has_prefix(word.start, "np.")
                        ? strspn(rest->start + 1, "0123456789.na")
                        : 0;

    if (!length || rest->start[length + 1] != ')')
        return word;
    word = (SkSpan){rest->start + 1, length};
    *rest = (SkSpan){rest->start + length + 2, rest->length - length - 2};
    return word;
}

static SkPlace place_of(const SkLine *line, const char *start, const char *end)
{
    const char *text = line->all.text.start;

    return (SkPlace){line->place.line, line->place.start + (size_t)(start - text),
                     line->place.start + (size_t)(end - text)};
}

/* A string ends with its line at the latest, so that an apostrophe does no lasting harm. */
static void read_string(SkReading *reading, const SkLine *line, SkSpan *rest)
{
    SkLists *lists = &reading->lists;
    GString *string = lists->string;

    if (!sk_read_string(rest, lists->quote, string) && line->goes_on) {
        if (string->len > STRING_MAX) {
            sk_refuse(reading, lists->string_place, (SkCause){.fault = SK_FAULT_TOO_LONG});
            g_string_truncate(string, 0);
        }
        return;
    }
    lists->quote = '\0';
    lists->string_place.end = place_of(line, rest->start, rest->start).end;
    take_word(reading, (SkSpan){string->str, string->len}, lists->string_place, rest->start);
    g_string_truncate(string, 0);
}

static void take_token(SkReading *reading, const SkLine *line, SkToken token, SkSpan *rest)
{
    SkLists *lists = &reading->lists;
    SkPlace place = place_of(line, token.text.start, rest->start);

    if (!token.mark) {
        SkSpan word = unwrap(token.text, rest);
        take_word(reading, word, place, rest->start);
    } else if (token.mark == ',') {
        if (lists->after_comma)
            sk_values_take(reading, (SkSpan){"", 0}, place);
        lists->after_comma = true;
    } else if (starts_comment(token.text.start)) {
        lists->in_comment = token.mark == '/' && rest->start[0] == '*' && lists->depth > 0;
        *rest = lists->in_comment ? *rest : (SkSpan){"", 0};
    } else if (token.mark == '"' || token.mark == '\'') {
        lists->quote = token.mark;
        lists->string_place = place;
    } else if (token.has & SK_HAS_BRACKET) {
        if (lists->depth > 0 || starts_list(line->all.text.start, *rest))
            sk_values_open(reading, place);
    } else if ((token.mark == ']' || token.mark == ')' || token.mark == '}') && lists->depth > 0) {
        SkList *list = &lists->open[lists->depth];
        list->is_object |= token.mark == '}' && list->is_leaf && !lists->values.width;
        sk_values_close(reading, place);
    }
}

static void read_from(SkReading *reading, SkLine line, const char *start)
{
    SkLists *lists = &reading->lists;
    const char *end = line.all.text.start + line.all.text.length;
    SkSpan rest = sk_span(start, end);

    /* An entry's source is cut from the line by position, so the two must agree. */
    if (line.raw.start != line.all.text.start) {
        sk_entries_rewind(&reading->entries, line.place);
        line.place =
            sk_entries_keep(&reading->entries, line.place.line, line.all.text, line.goes_on);
    }
    for (SkToken token; !reading->stopped;) {
        const char *close = lists->in_comment ? strstr(rest.start, "*/") : NULL;

        rest = close ? sk_span(close + 2, end) : rest;
        lists->in_comment &= !close;
        if (lists->quote)
            read_string(reading, &line, &rest);
        if (lists->in_comment || !sk_next_token(&rest, &token))
            break;
        take_token(reading, &line, token, &rest);
    }
    if (lists->depth == 0 && !line.goes_on)
        sk_values_end_line(reading);
}

bool sk_recognise_open_list(SkReading *reading, const SkLine *line)
{
    if (reading->lists.depth == 0 && !reading->lists.goes_on)
        return false;
    /* The bracket was in a page's style or script, or around a LaTeX array. */
    if (!reading->lists.goes_on && (line->all.has & SK_HAS_MARKUP) &&
        strchr("<\\", sk_span_trim(line->all.text).start[0]) && (line->all.has & SK_HAS_LETTER)) {
        sk_lists_finish(reading);
        return false;
    }
    if ((line->all.has & SK_HAS_LETTER) && !line->goes_on &&
        sk_recognise_other_program(reading, line))
        return true;
    reading->lists.goes_on = line->goes_on;
    read_from(reading, *line, line->all.text.start);
    return true;
}

bool sk_recognise_list(SkReading *reading, const SkLine *line)
{
    const char *start = sk_lists_find_start(line);

    if (start) {
        SkSpan before = sk_span(line->all.text.start, start);
        const char *equals = memchr(before.start, '=', before.length);

        if (equals && !reading->grouper.count) {
            sk_grouper_end(&reading->grouper);
            sk_title_set(&reading->grouper.title, line->place, sk_span(before.start, equals));
        }
        reading->lists.words_before = 0;
        for (SkToken token; sk_next_token(&before, &token);)
            reading->lists.words_before += (token.has & SK_HAS_LETTER) && token.text.length > 1;
        reading->lists.goes_on = line->goes_on;
        read_from(reading, *line, start);
    }
    return start;
}

gint64 sk_lists_finish(SkReading *reading)
{
    SkLists *lists = &reading->lists;
    gint64 unclosed = lists->depth > 0 ? lists->open[1].record.place.line : 0;

    while (lists->depth > 0 && !reading->stopped) {
        SkPlace place = lists->open[lists->depth].record.place;
        sk_values_close(reading, (SkPlace){place.line, place.start, reading->entries.position});
    }
    lists->depth = 0;
    lists->in_comment = false;
    sk_flush(reading);
    return unclosed;
}
