#include "read/stated.h"

/* Moves `rest` past the next word. */
static bool next_word(SkSpan *rest, SkSpan *word)
{
    for (SkToken token; sk_next_token(rest, &token);) {
        *word = token.text;
        if (!token.mark)
            return true;
    }
    return false;
}

static SkCause read_words(SkSpan text, SkRules *rules)
{
    for (SkSpan word; next_word(&text, &word);) {
        if (sk_span_is_one_of(word, "diagonals "))
            rules->diagonals = true;
        else if (sk_span_is_one_of(word, "windows "))
            rules->windows = true;
        else if (sk_span_is_one_of(word, "tall-boxes "))
            rules->tall_boxes = true;
        else
            return sk_cause_with_text(SK_FAULT_RULE_WORD, word);
    }
    return (SkCause){0};
}

char *sk_read_rule_words(const char *words, SkRules *rules)
{
    g_return_val_if_fail(words && rules, NULL);

    SkCause cause = read_words(sk_span_of(words), rules);
    return cause.fault ? sk_cause_describe(&cause, rules) : NULL;
}

static SkCause read_map(SkSpan text, SkStated *stated)
{
    int width = 0;

    for (SkSpan word; next_word(&text, &word);) {
        for (size_t at = 0; at < word.length; at++, width++) {
            char label = word.start[at];
            if (!g_ascii_isalnum(label) && label != '.')
                return sk_cause_with_text(SK_FAULT_REGION_LABEL, word);
            if (stated->label_count == SK_CELLS)
                return (SkCause){.fault = SK_FAULT_MAP_SIZE};
            stated->labels[stated->label_count++] = label == '.' ? 0 : (uint8_t)label;
        }
    }
    if (width && stated->map_width && width != stated->map_width)
        return (SkCause){.fault = SK_FAULT_MAP_SIZE};
    stated->map_width = MAX(width, stated->map_width);
    return (SkCause){0};
}

static SkCause read_cage(SkSpan text, SkStated *stated, gint64 line)
{
    static SkPattern a_cell = {.source = "^r\\d+c\\d+$"};
    SkCause no_cage = sk_cause_with_text(SK_FAULT_CAGE, sk_span_trim(text));
    SkCells cells = {0};
    SkSpan word;

    if (!next_word(&text, &word) || word.length > 3 || !sk_span_has_only(word, "0123456789"))
        return no_cage;

    gint64 sum = g_ascii_strtoll(word.start, NULL, 10);
    while (next_word(&text, &word)) {
        if (!sk_pattern_find(&a_cell, word, NULL))
            return no_cage;
        if (word.length != strlen("r1c1") || sk_span_count(word, "0"))
            return sk_cause_with_text(SK_FAULT_CELL_OUTSIDE, word);

        int cell = (word.start[1] - '1') * SK_SIZE + word.start[3] - '1';
        if (stated->cage_line[cell])
            return sk_cause_with_text(SK_FAULT_CELL_TWICE, word);
        stated->cage_line[cell] = line;
        sk_cells_add(&cells, cell);
    }
    if (!sk_cells_any(cells) || sum > UINT8_MAX)
        return no_cage;
    sk_rules_add_cage(&stated->rules, cells, (int)sum);
    return (SkCause){0};
}

void sk_stated_add(SkStated *stated, SkStatedKind kind, SkSpan text, gint64 line)
{
    if (stated->cause.fault || sk_span_has_only(text, " \t-+|="))
        return;
    if (!stated->line[kind])
        stated->line[kind] = line;
    stated->cause_line = line;
    stated->cause = kind == SK_STATED_WORDS     ? read_words(text, &stated->rules)
                    : kind == SK_STATED_REGIONS ? read_map(text, stated)
                                                : read_cage(text, stated, line);
}

bool sk_is_region_map(SkSpan text)
{
    guint64 seen = 0;
    int count = 0;

    for (size_t at = 0; at < text.length; at++) {
        if (!g_ascii_isalpha(text.start[at]) && !strchr(" \t\r\n,;|", text.start[at]))
            return false;
        count += g_ascii_isalpha(text.start[at]);
        seen |= g_ascii_isalpha(text.start[at]) ? (guint64)1 << (text.start[at] - 'A') : 0;
    }

    int letters = __builtin_popcountll(seen);
    return count >= SK_FEWEST_CELLS - SK_SMALLEST_SIZE && count <= SK_CELLS + SK_SIZE &&
           letters > 2 && letters <= SK_SIZE + 1 && letters * letters <= count + 2 * letters;
}

int sk_stated_size(const SkStated *stated)
{
    int size = SK_SMALLEST_SIZE;

    while (size * size < stated->label_count)
        size++;
    for (int cell = 0; !stated->label_count && cell < SK_CELLS; cell++) {
        if (stated->cage_line[cell])
            size = MAX(size, MAX(cell / SK_SIZE, cell % SK_SIZE) + 1);
    }
    return stated->label_count || stated->rules.cage_count ? size : SK_SIZE;
}

static void blame(SkFind *find, gint64 line, SkCause cause)
{
    if (find->cause.fault)
        return;
    find->cause = cause;
    find->place.line = line ? line : find->place.line;
}

static void apply_map(const SkStated *stated, SkFind *find)
{
    SkRules *rules = &find->board.rules;
    uint8_t label[SK_CELLS] = {0};

    if (stated->label_count != sk_rules_cell_count(rules) ||
        stated->map_width % sk_rules_size(rules) != 0)
        blame(find, stated->line[SK_STATED_REGIONS], (SkCause){.fault = SK_FAULT_MAP_SIZE});
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules))
        label[cell] = stated->labels[sk_rules_index_of(rules, cell)];
    sk_rules_set_regions(rules, label);
}

static void apply_cages(const SkStated *stated, SkFind *find)
{
    SkRules *rules = &find->board.rules;

    for (int cage = 1; cage <= stated->rules.cage_count; cage++) {
        SkCells cells = sk_rules_cage_cells(&stated->rules, cage);
        int outside = sk_cells_first(sk_cells_without(cells, sk_rules_cells(rules)));
        SkCause cause = {.fault = SK_FAULT_CELL_OUTSIDE};

        if (outside == SK_NO_CELL) {
            sk_rules_add_cage(rules, cells, sk_rules_cage_sum(&stated->rules, cage));
            continue;
        }
        g_snprintf(cause.text, sizeof cause.text, "r%dc%d", outside / SK_SIZE + 1,
                   outside % SK_SIZE + 1);
        blame(find, stated->cage_line[outside], cause);
    }
}

static gint64 line_of_fault(const SkStated *stated, SkRulesFault fault)
{
    int cell = sk_cells_first(fault.cells);

    if (cell == SK_NO_CELL)
        return fault.kind == SK_RULES_NO_BOXES ? 0 : stated->line[SK_STATED_WORDS];
    if (fault.kind == SK_RULES_NO_SUM)
        return stated->cage_line[cell];
    return stated->line[SK_STATED_REGIONS] +
           (stated->map_width < stated->label_count ? cell / SK_SIZE : 0);
}

void sk_stated_apply(const SkStated *stated, bool unfinished, SkFind *find)
{
    SkRules *rules = &find->board.rules;

    if (stated->cause.fault)
        blame(find, stated->cause_line, stated->cause);
    if (stated->label_count)
        apply_map(stated, find);
    apply_cages(stated, find);
    rules->diagonals |= stated->rules.diagonals;
    rules->windows |= stated->rules.windows;
    rules->tall_boxes |= stated->rules.tall_boxes;

    SkRulesFault fault = sk_rules_find_fault(rules);
    if (fault.kind && !unfinished)
        blame(find, line_of_fault(stated, fault), (SkCause){.fault = SK_FAULT_RULES});
}
