#include "read/markup.h"

#include "read/lines.h"

/* Signals that the rules leave in the text. No valid UTF-8 has these bytes. */
#define CELL "\xf8"
#define ROW_END "\xf9"
#define TABLE_END "\xfa"
#define LATEX "\xfb"
#define GAP "\xfc"
#define HEAD_CELL "\xfd"

#define ATTRIBUTES "(?:\\s[^<>]*+|/)?>"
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
    RULE(ALWAYS, ">", "^[ >]*> ?", ""),
    RULE(ALWAYS, "```", "```([a-z]+ *$)?", GAP),
    RULE(ALWAYS, "[", "\\[/?(code|quote|pre|spoiler|center)([=: ]" SOME ")?\\]", GAP),
    RULE(ALWAYS, "[", "\\[(/?(?:[biu]|tt|color|size|font|table|t[rdh]))([=:]" SOME ")?\\]", "<\\1>"),
    RULE(ALWAYS, "<", "<(span|div)\\s(?>[^<>]*?(display: *+none|hidden))[^<>]*+>\\d</\\1>", ""),
    RULE(ALWAYS, "<", "<td" ATTRIBUTES, CELL),
    RULE(ALWAYS, "<", "<th" ATTRIBUTES, HEAD_CELL),
    RULE(ALWAYS, "<", "</?tr" ATTRIBUTES, ROW_END),
    RULE(ALWAYS, "<", "</?table" ATTRIBUTES, TABLE_END),
    RULE(ALWAYS, "<", "</?pre" ATTRIBUTES, GAP),
    RULE(ALWAYS, "<game", "(?<=>)\\s*(?=<game[ >])", "\n"),
    RULE(AROUND_ROWS, "<", "<(puzzle|answer|solution)>", "\n\\1\n"),
    RULE(AROUND_ROWS, "</", "</(puzzle|answer|solution)>", GAP),
    RULE(ALWAYS, "<input", "<input(?>[^<>]*?\\svalue *+= *+)[\"']?([^\"' <>]*+)[^<>]*+>", "\\1"),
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

static void pass_on(SkMarkup *self, gint64 number, bool is_break)
{
    SkSpan text = {self->row->str, self->row->len};
    SkLine piece = sk_line_of(text, sk_source_keep(self->source, number, text, false));

    piece.is_heading = self->in_row && !self->in_latex && !self->has_data_cell;
    piece.is_break = is_break;
    self->next.take(self->next.data, &piece);
    g_string_truncate(self->row, 0);
}

/* Ends a table's row, or the text before it. White space between tags is no gap. */
static void end_piece(SkMarkup *self, gint64 number)
{
    if (sk_span_has_only((SkSpan){self->row->str, self->row->len}, " \t"))
        g_string_truncate(self->row, 0);
    else if (self->in_row)
        g_string_append_c(g_string_prepend_c(self->row, '|'), '|');
    if (self->row->len)
        pass_on(self, number, false);
    self->in_row = self->in_latex;
    self->has_data_cell = false;
}

static void assemble(SkMarkup *self, gint64 number, const char *text)
{
    for (const char *at = text; *at; at++) {
        bool starts_cell = *at == *CELL || *at == *HEAD_CELL;

        if ((starts_cell || (*at == '&' && self->in_latex)) && self->in_row) {
            g_string_append_c(self->row, '|');
        } else if ((guchar)*at < (guchar)*CELL && (*at != '\n' || self->in_row)) {
            g_string_append_c(self->row, *at == '\n' ? ' ' : *at);
        } else {
            end_piece(self, number);
            self->in_latex = *at == *LATEX || (self->in_latex && *at == *ROW_END);
            self->in_row = self->in_latex || starts_cell;
            if (*at == *GAP || *at == *TABLE_END || *at == *LATEX)
                pass_on(self, number, *at != *GAP);
        }
        self->has_data_cell |= *at == *CELL;
    }
    if (!self->in_row || self->row->len > SK_LINE_MAX)
        end_piece(self, number);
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

void sk_markup_take_line(SkMarkup *self, const SkLine *line)
{
    static SkPattern open_tag = {.source = "(<(?:t[dhr]|input|span|div)\\b[^<>]*+)$"};
    const char *text = line->all.text.start;
    bool is_inside = sk_markup_is_open(self);
    bool is_loose_row =
        !is_inside && sk_span_count(line->all.text, "&") >= SK_SIZE - 1 && !strpbrk(text, "=;<");
    g_autofree char *peeled = apply_rules(
        line, self->tag->str, self->in_latex || is_loose_row || strstr(text, "\\begin{"));
    SkLine plain = {sk_census(sk_span_of(peeled)), line->raw, line->place, .is_peeled = true};
    SkSpan tag = {0};

    g_string_truncate(self->tag, 0);
    if (strchr(peeled, '<') && sk_pattern_find(&open_tag, plain.all.text, &tag) &&
        tag.length < LONGEST_TAG) {
        g_string_append_c(g_string_append(self->tag, tag.start), ' ');
        peeled[tag.start - peeled] = '\0';
    } else if (!is_inside && !is_loose_row && *peeled &&
               !strpbrk(peeled, CELL HEAD_CELL ROW_END TABLE_END LATEX GAP "\n")) {
        self->next.take(self->next.data, g_str_equal(peeled, text) ? line : &plain);
        return;
    }
    sk_source_rewind(self->source, line->place);
    self->in_latex |= is_loose_row;
    self->in_row |= is_loose_row;
    assemble(self, line->place.line, peeled);
    if (is_loose_row)
        sk_markup_finish(self, line->place.line);
}

void sk_markup_finish(SkMarkup *self, gint64 line)
{
    self->in_latex = false;
    end_piece(self, line);
}
