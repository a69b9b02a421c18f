#include "text/reading/lines.h"

#include <string.h>

enum {
    LINE_MAX_BYTES = 1 << 20,
    SKIP_MAX_BYTES = 256 << 20,
    REPLACEMENT_CHARACTER = 0xfffd,
    FULL_WIDTH_OFFSET = 0xfee0,
};

void sk_lines_init(SkLines *lines)
{
    *lines = (SkLines){
        .line = g_string_new(NULL),
        .undecoded = g_string_new(NULL),
        .decoded = g_string_new(NULL),
        .partial = g_string_new(NULL),
    };
}

void sk_lines_clear(SkLines *lines)
{
    g_string_free(lines->line, TRUE);
    g_string_free(lines->undecoded, TRUE);
    g_string_free(lines->decoded, TRUE);
    g_string_free(lines->partial, TRUE);
}

static SkEncoding encoding_of(const GString *start)
{
    if (start->len < 2)
        return SK_ENCODING_UNKNOWN;
    if (memcmp(start->str, "\xff\xfe", 2) == 0)
        return SK_ENCODING_UTF16_LE;
    return memcmp(start->str, "\xfe\xff", 2) == 0 ? SK_ENCODING_UTF16_BE : SK_ENCODING_BYTES;
}

/* Not g_convert(), which stops at damage. No surrogate pair is a cell, so none is joined. */
static void decode_utf16(SkLines *lines)
{
    const guchar *bytes = (const guchar *)lines->undecoded->str;
    size_t high = lines->encoding == SK_ENCODING_UTF16_LE;
    size_t at = 0;

    for (; at + 1 < lines->undecoded->len; at += 2) {
        gunichar unit = (gunichar)bytes[at + high] << 8 | bytes[at + 1 - high];
        g_string_append_unichar(lines->decoded,
                                g_unichar_validate(unit) ? unit : REPLACEMENT_CHARACTER);
    }
    g_string_erase(lines->undecoded, 0, (gssize)at);
}

const char *sk_lines_decode(SkLines *lines, const char *bytes, size_t *length)
{
    if (lines->encoding == SK_ENCODING_BYTES)
        return bytes;

    g_string_append_len(lines->undecoded, bytes, (gssize)*length);
    if (lines->encoding == SK_ENCODING_UNKNOWN)
        lines->encoding = encoding_of(lines->undecoded);

    g_string_truncate(lines->decoded, 0);
    if (lines->encoding == SK_ENCODING_BYTES) {
        *length = lines->undecoded->len;
        return lines->undecoded->str;
    }
    if (lines->encoding != SK_ENCODING_UNKNOWN)
        decode_utf16(lines);
    *length = lines->decoded->len;
    return lines->decoded->str;
}

static const char *ascii_for(gunichar character)
{
    static const struct {
        const char *characters;
        const char *ascii;
    } look_alikes[] = {
        {"│┃║┆┇┊┋╎╏¦", "|"}, {"·•∙⋅・□", "."},
        {"‐‑‒–—−", "-"},     {"×", "x"},
        {"…", "..."},        {"“”„", "\""},
        {"‘’", "'"},         {"\ufeff\u200b\u200e\u200f\u2060", ""},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(look_alikes); i++) {
        if (g_utf8_strchr(look_alikes[i].characters, -1, character))
            return look_alikes[i].ascii;
    }
    if (character >= 0x2500 && character <= 0x257f) /* the rest of Box Drawing */
        return "+";
    return g_unichar_isspace(character) ? " " : NULL;
}

static void append_simplified(GString *line, gunichar character)
{
    const char *ascii = character < 0x80 ? NULL : ascii_for(character);

    if (ascii)
        g_string_append(line, ascii);
    else if (character > FULL_WIDTH_OFFSET + ' ' && character <= FULL_WIDTH_OFFSET + '~')
        g_string_append_c(line, (char)(character - FULL_WIDTH_OFFSET));
    else if (character == '\f' || character == '\v')
        g_string_append_c(line, ' ');
    else
        g_string_append_unichar(line, character ? character : REPLACEMENT_CHARACTER);
}

static void simplify(GString *line, const char *text, const char *end)
{
    const char *plain = text;

    while (plain < end && *plain >= ' ' && *plain <= '~')
        plain++;
    g_string_truncate(line, 0);
    g_string_append_len(line, text, plain - text);

    for (text = plain; text < end;) {
        gunichar character = g_utf8_get_char_validated(text, end - text);
        bool valid = g_unichar_validate(character);

        append_simplified(line, valid ? character : (guchar)*text);
        text = valid ? g_utf8_next_char(text) : text + 1;
    }
}

static SkLinesEvent report(SkLines *lines, SkLinesEvent event)
{
    const char *start = lines->partial->str;
    const char *end = start + lines->partial->len;

    if (memchr(start, '\0', lines->partial->len)) {
        for (const char *byte = start; byte < end; byte++)
            lines->nul_count += *byte == '\0';
    }
    if (event == SK_LINES_READY)
        simplify(lines->line, start, end);
    g_string_truncate(lines->partial, 0);
    lines->number++;
    return event;
}

static SkLinesEvent collect(SkLines *lines, const char *text, size_t length)
{
    if (lines->skipped) {
        lines->skipped += length;
        return lines->skipped > SKIP_MAX_BYTES ? SK_LINES_ENDLESS : SK_LINES_NEED_MORE;
    }

    size_t room = LINE_MAX_BYTES - lines->partial->len;
    g_string_append_len(lines->partial, text, (gssize)MIN(length, room));
    if (length <= room)
        return SK_LINES_NEED_MORE;
    lines->skipped = LINE_MAX_BYTES + length - room;
    return report(lines, SK_LINES_TOO_LONG);
}

SkLinesEvent sk_lines_next(SkLines *lines, const char **text, const char *end)
{
    const char *start = *text;
    const char *stop = start;
    bool ends_crlf = lines->after_cr && *start == '\n';

    lines->after_cr = false;
    if (ends_crlf) {
        *text = start + 1;
        return SK_LINES_NEED_MORE;
    }

    while (stop < end && *stop != '\n' && *stop != '\r')
        stop++;
    *text = stop;
    SkLinesEvent event = collect(lines, start, (size_t)(stop - start));
    if (event != SK_LINES_NEED_MORE || stop == end)
        return event;

    lines->after_cr = *stop == '\r';
    *text = stop + 1;
    if (!lines->skipped)
        return report(lines, SK_LINES_READY);
    lines->skipped = 0;
    return SK_LINES_NEED_MORE;
}

SkLinesEvent sk_lines_finish(SkLines *lines)
{
    return lines->partial->len ? report(lines, SK_LINES_READY) : SK_LINES_NEED_MORE;
}

bool sk_lines_at_line_start(const SkLines *lines)
{
    return !lines->partial->len && !lines->skipped && !lines->after_cr;
}
