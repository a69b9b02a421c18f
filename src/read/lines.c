#include "read/lines.h"

#include <errno.h>

enum {
    SKIP_MAX_BYTES = 256 << 20,
    SEARCH_BYTES = 512, /* or each line that ends in CR would search all the rest for an LF */
    LONGEST_SCRAP = 23,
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
    g_clear_pointer(&lines->utf16, g_iconv_close);
    g_string_free(lines->line, TRUE);
    g_string_free(lines->undecoded, TRUE);
    g_string_free(lines->decoded, TRUE);
    g_string_free(lines->partial, TRUE);
}

SkSpan sk_lines_decode(SkLines *lines, SkSpan bytes)
{
    GString *undecoded = lines->undecoded;

    if (lines->is_decided && !lines->utf16)
        return bytes;
    g_string_append_len(undecoded, bytes.start, (gssize)bytes.length);
    if (undecoded->len < 2)
        return (SkSpan){"", 0};
    if (!lines->is_decided &&
        (memcmp(undecoded->str, "\xff\xfe", 2) == 0 || memcmp(undecoded->str, "\xfe\xff", 2) == 0))
        lines->utf16 = g_iconv_open("UTF-8", undecoded->str[0] == '\xff' ? "UTF-16LE" : "UTF-16BE");
    lines->is_decided = true;
    if (!lines->utf16)
        return (SkSpan){undecoded->str, undecoded->len};

    char *from = undecoded->str;
    gsize left = undecoded->len;
    gsize room = 2 * left;
    char *to = g_string_set_size(lines->decoded, room)->str;
    /* Half a surrogate pair becomes U+FFFF, which damages only its own line. */
    while (g_iconv(lines->utf16, &from, &left, &to, &room) == (gsize)-1 && errno == EILSEQ)
        from[0] = from[1] = '\xff';
    g_string_erase(undecoded, 0, from - undecoded->str);
    return sk_span(lines->decoded->str, to);
}

/* A curly quote inside straight ones is part of a string, and must not end it. */
static const char *ascii_for(gunichar character, bool has_straight_quotes)
{
    static const struct {
        const char *characters;
        const char *ascii;
    } look_alikes[] = {
        {"“”„", "\""},       {"‘’", "'"},
        {"│┃║┆┇┊┋╎╏¦", "|"}, {"·•∙⋅・□☐⬜", "."},
        {"‐‑‒–—−", "-"},     {"×", "x"},
        {"…", "..."},        {"\ufeff\u200b\u200e\u200f\u2060\ufe0f\u20e3✓✔✅", ""},
    };

    if (character < 0x80)
        return character == '\f' || character == '\v' ? " " : NULL;
    for (size_t i = has_straight_quotes ? 2 : 0; i < G_N_ELEMENTS(look_alikes); i++) {
        if (g_utf8_strchr(look_alikes[i].characters, -1, character))
            return look_alikes[i].ascii;
    }
    if (character >= 0x2500 && character <= 0x257f) /* the rest of Box Drawing */
        return "+";
    return g_unichar_isspace(character) ? " " : NULL;
}

/* Excel writes Windows-1252. */
static char *to_utf8(SkLines *lines)
{
    GString *line = lines->line;
    char *text = NULL;

    for (size_t at = 0; at < line->len; at++) {
        lines->nul_count += !line->str[at];
        line->str[at] = (char)(line->str[at] ? line->str[at] : '\x7f');
    }
    if (!g_utf8_validate(line->str, -1, NULL))
        text = g_convert(line->str, -1, "UTF-8", "WINDOWS-1252", NULL, NULL, NULL);
    return text ? text : g_utf8_make_valid(line->str, -1);
}

void sk_lines_simplify(SkLines *lines, GString *plain)
{
    if (g_str_has_prefix(lines->line->str, "\ufeff"))
        g_string_erase(lines->line, 0, strlen("\ufeff"));

    g_autofree char *text = to_utf8(lines);
    bool has_straight_quotes = strchr(text, '"');

    g_string_assign(lines->line, text);
    g_string_truncate(plain, 0);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        const char *ascii = ascii_for(character, has_straight_quotes);
        if (ascii)
            g_string_append(plain, ascii);
        else if (character > FULL_WIDTH_OFFSET + ' ' && character <= FULL_WIDTH_OFFSET + '~')
            g_string_append_c(plain, (char)(character - FULL_WIDTH_OFFSET));
        else
            g_string_append_unichar(plain, character);
    }
}

/* Hands over all that was collected but its last `kept` bytes. */
static SkLinesEvent report(SkLines *lines, SkLinesEvent event, size_t kept)
{
    GString *line = lines->partial;

    lines->partial = g_string_truncate(lines->line, 0);
    lines->line = line;
    if (kept) {
        g_string_append_len(lines->partial, line->str + line->len - kept, (gssize)kept);
        g_string_truncate(line, line->len - kept);
    }
    lines->number += !lines->in_pieces;
    lines->in_pieces = event == SK_LINES_PIECE;
    return event;
}

/* A piece ends after a comma if it can, so that no word, character or escape is cut in two. */
static SkLinesEvent report_piece(SkLines *lines)
{
    size_t cut = lines->partial->len;

    while (cut > 0 && lines->partial->str[cut - 1] != ',')
        cut--;
    if (!cut)
        cut = lines->partial->len - 1;
    while (cut > lines->partial->len - 4 && (lines->partial->str[cut] & 0xc0) == 0x80)
        cut--;
    return report(lines, SK_LINES_PIECE, lines->partial->len - cut);
}

SkLinesEvent sk_lines_next(SkLines *lines, SkSpan *rest)
{
    const char *end = rest->start + rest->length;
    const char *start = rest->start + (lines->after_cr && *rest->start == '\n');
    size_t room =
        MIN(MIN((size_t)(end - start), SEARCH_BYTES), SK_LINE_MAX + 1 - lines->partial->len);
    const char *lf = memchr(start, '\n', room);
    const char *cr = memchr(start, '\r', lf ? (size_t)(lf - start) : room);
    const char *stop = cr ? cr : lf ? lf : start + room;

    lines->after_cr = cr && cr + 1 != lf;
    lines->ends_in_cr = cr;
    *rest = sk_span(stop + (cr != NULL) + (lf && !lines->after_cr), end);
    if (lines->skipped) {
        lines->skipped = cr || lf ? 0 : lines->skipped + room;
        lines->in_pieces = false;
        g_string_truncate(lines->partial, 0);
        return lines->skipped > SKIP_MAX_BYTES ? SK_LINES_ENDLESS : SK_LINES_NEED_MORE;
    }
    g_string_append_len(lines->partial, start, stop - start);
    if (cr || lf)
        return report(lines, SK_LINES_READY, 0);
    return lines->partial->len > SK_LINE_MAX ? report_piece(lines) : SK_LINES_NEED_MORE;
}

/* Bars may set off blanks that are spaces, and a character beyond ASCII may be a cell. */
bool sk_line_is_scrap(SkSpan line)
{
    int cells = 0;
    int separators = 0;

    if (line.length < SK_SIZE || line.length > LONGEST_SCRAP)
        return line.length < SK_SIZE;
    for (const char *at = line.start; at < line.start + line.length; at++) {
        cells += (sk_kinds[(guchar)*at] & (SK_HAS_CELL | SK_HAS_ODD)) || *at == '#';
        separators += *at == '|' ? SK_SIZE : (sk_kinds[(guchar)*at] & SK_HAS_SEPARATOR) != 0;
    }
    return cells < SK_SIZE && separators < SK_SIZE - 1;
}

void sk_lines_skip_scraps(SkLines *lines, SkSpan *rest)
{
    const char *start = rest->start;
    const char *end = start + rest->length;
    gint64 count = 0;
    bool after_cr = lines->after_cr;

    for (const char *at = start; at < end && at - start <= LONGEST_SCRAP; at++) {
        if (*at != '\n' && *at != '\r')
            continue;
        if (at - start >= SK_SIZE && !sk_line_is_scrap(sk_span(start, at)))
            break;
        count += !(after_cr && at == start && *at == '\n');
        after_cr = *at == '\r';
        start = at + 1;
    }
    lines->number += count;
    lines->after_cr = after_cr;
    *rest = sk_span(start, end);
}

SkLinesEvent sk_lines_finish(SkLines *lines)
{
    bool is_left = (lines->partial->len || lines->in_pieces) && !lines->skipped;

    return is_left ? report(lines, SK_LINES_READY, 0) : SK_LINES_NEED_MORE;
}

bool sk_lines_at_line_start(const SkLines *lines)
{
    return !lines->partial->len && !lines->skipped && !lines->in_pieces;
}
