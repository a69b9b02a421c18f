#include "read/separated.h"

#include "read/solo.h"

char sk_find_separator(SkSpan text, char otherwise)
{
    static const char separators[] = "\t,;|";
    size_t counts[sizeof separators] = {0};
    size_t best = 0;
    bool in_quotes = false;

    for (const char *at = text.start; at < text.start + text.length; at++) {
        in_quotes ^= *at == '"';
        if (!in_quotes && (sk_kinds[(guchar)*at] & SK_HAS_SEPARATOR))
            counts[strchr(separators, *at) - separators]++;
    }
    for (size_t at = 1; !counts[0] && separators[at]; at++)
        best = counts[at] > counts[best] ? at : best;
    if (counts[best])
        return separators[best];
    return otherwise;
}

bool sk_split_line(const SkLine *line, char separator, GArray *fields)
{
    bool is_raw = separator != '|' && (memchr(line->raw.start, separator, line->raw.length) ||
                                       !(line->all.has & SK_HAS_SEPARATOR));
    SkSpan rest = is_raw ? line->raw : line->all.text;
    SkSpan inside = sk_span_trim(rest);
    bool unclosed = false;
    SkSpan id;

    if (separator == '|' && inside.length > 1 && inside.start[0] == '|')
        rest = (SkSpan){inside.start + 1,
                        inside.length - 1 - (inside.start[inside.length - 1] == '|')};
    g_array_set_size(fields, 0);
    for (SkSpan field, before = rest; sk_next_field(&rest, separator, &field, &unclosed);
         before = rest) {
        /* Solo's IDs have commas, and nobody puts them in quotes. */
        if (separator == ',' && field.length > 4 && field.start == before.start &&
            g_ascii_isdigit(field.start[0]) && strchr("xj", field.start[1]) &&
            sk_solo_locate((SkSpan){before.start, MIN(before.length, 1000)}, &id) &&
            id.start == field.start) {
            rest = sk_span(id.start + id.length, before.start + before.length);
            sk_next_field(&rest, separator, &field, NULL);
            field = id;
        }
        g_array_append_val(fields, field);
    }
    return unclosed;
}

GString *sk_unquote(SkSpan field)
{
    GString *text = g_string_sized_new(field.length);

    for (size_t at = 0; at < field.length; at++) {
        g_string_append_c(text, field.start[at]);
        at += field.start[at] == '"' && at + 1 < field.length && field.start[at + 1] == '"';
    }
    return text;
}
