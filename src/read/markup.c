/* Peels off Markdown, HTML, LaTeX and forum tags, and has what is left recognised anew. The rows of
 * an HTML or LaTeX table come out as |5|3| |, however they were spread over lines. */
#include "read/lines.h"
#include "read/recognisers.h"

/* Signals that the rules leave in the text. No valid UTF-8 has these bytes. */
#define CELL "\xf8"
#define ROW_END "\xf9"
#define TABLE_END "\xfa"
#define LATEX "\xfb"
#define GAP "\xfc"
#define HEAD_CELL "\xfd"

#define ATTRIBUTES "(?:\\s[^<>]*)?/?>"
#define NO_GRID_INSIDE "(?![^<>]*[\\d.]{60})" /* as there may be in a link */
#define SOME "[^][]*"
#define ARRAY "\\{(array|tabular|.?matrix)\\}"

enum {
    LONGEST_TAG = 4096,
};

typedef enum {
    ALWAYS = 1,
    IN_LATEX = 2,
    UNLESS_STARS_ARE_BLANKS = 4,
    IF_CELLS_STAND_APART = 8,
    IF_NO_STAR_IS_A_CELL = 16,
    AROUND_ROWS = 32,
} When;

static struct {
    When when;
    const char *needle; /* spares most lines the pattern */
    const char *replacement;
    SkPattern pattern;
} rules[] = {
// clang-format off
#define RULE(when, needle, pattern, replacement) {when, needle, replacement, {.source = (pattern)}}
    RULE(ALWAYS, ">", "^ *(> ?)+", ""),
    RULE(ALWAYS, "```", "```([a-z]+ *$)?", GAP),
    RULE(ALWAYS, "[", "\\[/?(code|quote|pre|spoiler|center)([=: ]" SOME ")?\\]", GAP),
    RULE(ALWAYS, "[", "\\[(/?(?:[biu]|tt|color|size|font|table|t[rdh]))([=:]" SOME ")?\\]", "<\\1>"),
    RULE(ALWAYS, "<", "<(span|div)\\s[^<>]*(display: *none|hidden)[^<>]*>\\d</\\1>", ""),
    RULE(ALWAYS, "<", "<td" ATTRIBUTES, CELL),
    RULE(ALWAYS, "<", "<th" ATTRIBUTES, HEAD_CELL),
    RULE(ALWAYS, "<", "</?tr" ATTRIBUTES, ROW_END),
    RULE(ALWAYS, "<", "</?table" ATTRIBUTES, TABLE_END),
    RULE(ALWAYS, "<", "</?pre" ATTRIBUTES, GAP),
    RULE(ALWAYS, "<game", "(?<=>)\\s*(?=<game[ >])", "\n"),
    RULE(AROUND_ROWS, "<", "<(answer|solution)>", "\n\\1\n"),
    RULE(AROUND_ROWS, "</", "</(answer|solution)>", GAP),
    RULE(ALWAYS, "<input", "<input[^<>]*\\svalue *= *[\"']?([^\"' <>]*+)[^<>]*+>", "\\1"),
    RULE(ALWAYS, "<", "</?(br|p|div|li|h\\d|caption)" NO_GRID_INSIDE ATTRIBUTES, "\n"),
    RULE(ALWAYS, "<", "<!--[^<>]*-->|</?(t[dht]|t(head|body|foot)|col(group)?|[abiu]|em|strong|"
         "span|font|code|color|size|center|label|input|o:p|mark|[ou]l|html|body)" NO_GRID_INSIDE
         ATTRIBUTES, ""),
    RULE(ALWAYS, "&", "&(nbsp|e[nm]sp|thinsp|#160|#xa0|#8203);", " "),
    RULE(ALWAYS, "&", "&(middot|bull|#183|[nm]dash);", "."),
    RULE(ALWAYS, "&amp;", "&amp;", "&"),
    RULE(ALWAYS, "{sudoku", "\\\\(begin|end)\\{sudoku(-block)?\\}", GAP),
    RULE(IN_LATEX, "%", "(?<!\\\\)%.*", ""),
    RULE(IN_LATEX, "\\", "\\\\(\\\\|tabularnewline|cr\\b)(\\[" SOME "\\])?", ROW_END),
    RULE(IN_LATEX, "\\", "\\\\begin" ARRAY "(\\{([^{}]|\\{[^{}]*\\}){0,99}\\})?", LATEX),
    RULE(IN_LATEX, "\\", "\\\\end" ARRAY, TABLE_END),
    RULE(IN_LATEX, "\\", "\\\\(cdot|square|Box|bullet|ast|times)(?![a-z])", "."),
    RULE(IN_LATEX, "\\", "\\\\[hv]?phantom ?\\d|\\\\(Xhline|noalign|specialrule|hspace)"
         "(\\{[^{}]*\\}){1,3}", ""),
    RULE(IN_LATEX, "", "\\\\(cline|[hv]?phantom|(text|cell)?color(\\[\\w*\\])?|multicolumn\\{1\\})"
         "\\{[^{}]*\\}|\\\\(h(dash)?line|[a-z]+rule|text[a-z]*|math[a-z]+|b[fm]|it|boxed|underline|"
         "boldsymbol|quad)(?![a-z])|\\\\[,;:! ]|[{}~]", ""),
    RULE(ALWAYS, "\\", "\\\\[][()]|\\\\(?=[_*.|-])", ""),
    RULE(ALWAYS, "$", "\\$", ""),
    RULE(UNLESS_STARS_ARE_BLANKS, "**",
         "(?<![*\\d])\\*\\*([^ *][^*]*)(?<! )\\*\\*(?![*\\d])", "\\1"),
    RULE(ALWAYS, ":", "(?<![^ ])([*_]{1,2})([a-wyz]+ ?\\d:?)\\1(?=[: ])", "\\2"),
    RULE(IF_CELLS_STAND_APART, "[", "(?<=[| ])\\[(\\d)\\](?=[| ])", "\\1"),
    RULE(IF_NO_STAR_IS_A_CELL, "**", "\\*\\*(\\d+)\\*\\*", "\\1"),
    RULE(IF_CELLS_STAND_APART, "", "(?<![^|, ])([*_]{1,3})(\\d)\\1(?![^|, ])", "\\2"),
    // clang-format on
};

static void pass_on(SkReading *reading, const SkLine *line, GString *text)
{
    const SkMarkup *markup = &reading->markup;
    SkLine piece = {.all = sk_census((SkSpan){text->str, text->len}), .is_peeled = true};

    piece.raw = piece.all.text;
    piece.is_heading = markup->in_row && !markup->in_latex && !markup->has_data_cell;
    piece.place = sk_entries_keep(&reading->entries, line->place.line, piece.raw, false);
    sk_recognise(reading, &piece);
    g_string_truncate(text, 0);
}

/* Ends a table's row, or the text before it. White space between tags is no gap. */
static void end_piece(SkReading *reading, const SkLine *line)
{
    SkMarkup *markup = &reading->markup;

    if (sk_span_has_only((SkSpan){markup->row->str, markup->row->len}, " \t"))
        g_string_truncate(markup->row, 0);
    else if (markup->in_row)
        pass_on(reading, line, g_string_append_c(g_string_prepend_c(markup->row, '|'), '|'));
    else
        pass_on(reading, line, markup->row);
    markup->in_row = markup->in_latex;
    markup->has_data_cell = false;
}

static void assemble(SkReading *reading, const SkLine *line, const char *text)
{
    SkMarkup *markup = &reading->markup;

    for (const char *at = text; *at; at++) {
        bool starts_cell = *at == *CELL || *at == *HEAD_CELL;

        if ((starts_cell || (*at == '&' && markup->in_latex)) && markup->in_row) {
            g_string_append_c(markup->row, '|');
        } else if ((guchar)*at < (guchar)*CELL && (*at != '\n' || markup->in_row)) {
            g_string_append_c(markup->row, *at == '\n' ? ' ' : *at);
        } else {
            end_piece(reading, line);
            markup->in_latex = *at == *LATEX || (markup->in_latex && *at == *ROW_END);
            markup->in_row = markup->in_latex || starts_cell;
            if (*at == *GAP)
                pass_on(reading, line, markup->row);
            if (*at == *TABLE_END || *at == *LATEX) {
                sk_lists_finish(reading);
                sk_grouper_end(&reading->grouper);
            }
        }
        markup->has_data_cell |= *at == *CELL;
    }
    if (!markup->in_row || markup->row->len > SK_LINE_MAX)
        end_piece(reading, line);
}

static char *apply_rules(const SkLine *line, const char *start, bool in_latex)
{
    char *text = g_strconcat(start, line->all.text.start, NULL);
    size_t cells = line->all.cells;
    bool has_bars = sk_span_count(line->all.text, "|") >= SK_SIZE - 1;
    int words = 0;
    SkToken token;

    for (SkSpan rest = line->all.text; words < SK_SIZE && sk_next_token(&rest, &token);)
        words += token.cells > 0;
    /* **53467** is a row with four blanks. */
    bool stars_are_blanks =
        (cells == SK_SIZE || cells == SK_CELLS) && !has_bars && !(line->all.has & SK_HAS_LETTER);
    unsigned now =
        ALWAYS | (cells < SK_CELLS ? AROUND_ROWS : 0) | (in_latex ? IN_LATEX : 0) |
        (stars_are_blanks ? 0 : UNLESS_STARS_ARE_BLANKS) |
        (has_bars || (words == SK_SIZE && cells != SK_CELLS) ? IF_CELLS_STAND_APART : 0) |
        (cells == SK_SIZE + sk_span_count(line->all.text, "*") ? IF_NO_STAR_IS_A_CELL : 0);

    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        char *peeled = (rules[i].when & now) && strstr(text, rules[i].needle)
                           ? g_regex_replace(sk_pattern_get(&rules[i].pattern), text, -1, 0,
                                             rules[i].replacement, 0, NULL)
                           : NULL;
        if (peeled) {
            g_free(text);
            text = peeled;
        }
    }
    return text;
}

/* JSON and CSV are left alone: what their strings hold is peeled when each is read by itself. */
static bool is_data(SkReading *reading, const SkLine *line)
{
    const char *text = line->all.text.start + strspn(line->all.text.start, " \t");
    const SkTable *table = sk_records_table(reading);

    return text[0] == '{' || (text[0] == '[' && text[1] && strchr("{[\"0123456789", text[1])) ||
           (table && table->separator != '|' && strchr(text, table->separator));
}

bool sk_recognise_markup(SkReading *reading, const SkLine *line)
{
    static SkPattern open_tag = {.source = "(<(?:t[dhr]|input|span|div)\\b[^<>]*)$"};
    SkMarkup *markup = &reading->markup;
    const char *text = line->all.text.start;
    bool is_inside = markup->in_row || markup->tag->len;

    if (line->is_peeled ||
        (!is_inside && (!(line->all.has & SK_HAS_MARKUP) || is_data(reading, line))))
        return false;

    bool is_loose_row =
        !is_inside && sk_span_count(line->all.text, "&") >= SK_SIZE - 1 && !strpbrk(text, "=;<");
    g_autofree char *peeled = apply_rules(
        line, markup->tag->str, markup->in_latex || is_loose_row || strstr(text, "\\begin{"));
    SkLine plain = {sk_census(sk_span_of(peeled)), line->raw, line->place, .is_peeled = true};
    SkSpan tag = {0};

    g_string_truncate(markup->tag, 0);
    if (strchr(peeled, '<') && sk_pattern_find(&open_tag, plain.all.text, &tag) &&
        tag.length < LONGEST_TAG) {
        g_string_append_c(g_string_append(markup->tag, tag.start), ' ');
        peeled[tag.start - peeled] = '\0';
    } else if (!is_inside && !is_loose_row && *peeled &&
               !strpbrk(peeled, CELL HEAD_CELL ROW_END TABLE_END LATEX GAP "\n")) {
        sk_recognise(reading, &plain);
        return true;
    }
    sk_entries_rewind(&reading->entries, line->place);
    markup->in_latex |= is_loose_row;
    markup->in_row |= is_loose_row;
    assemble(reading, line, peeled);
    if (is_loose_row)
        sk_markup_finish(reading, line->place);
    return true;
}

void sk_markup_finish(SkReading *reading, SkPlace place)
{
    reading->markup.in_latex = false;
    end_piece(reading, &(SkLine){.place = place});
}

/* # starts a comment, unless hashes and the digits 1-9 alone make up just a row, or a grid. */
bool sk_recognise_hashes(SkReading *reading, const SkLine *line)
{
    const char *text = line->all.text.start;
    size_t hashes = sk_span_count(line->all.text, "#");
    size_t cells = hashes + line->all.cells;
    bool is_whole = (cells == SK_SIZE || (cells == SK_CELLS && hashes < cells)) &&
                    sk_span_has_only(line->all.text, "123456789# \t,;|");
    g_autofree char *dotted = NULL;

    for (size_t at = 0, length = 1; hashes && at < line->all.text.length; at += MAX(length, 1)) {
        length = is_whole ? line->all.text.length : strspn(text + at, "123456789#");
        size_t inside = sk_span_count((SkSpan){text + at, length}, "#");
        if (is_whole || (length == SK_CELLS && inside > 1 && inside < length)) {
            dotted = dotted ? dotted : g_strdup(text);
            for (size_t i = at; i < at + length; i++)
                dotted[i] = (char)(dotted[i] == '#' ? '.' : dotted[i]);
        }
    }
    if (!dotted)
        return false;

    SkLine changed = *line;
    changed.all = sk_census((SkSpan){dotted, line->all.text.length});
    changed.had_hashes = true;
    sk_recognise(reading, &changed);
    return true;
}
