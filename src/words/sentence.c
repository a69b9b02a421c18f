#include "words/sentence.h"

#include "words/language.h"

static void append_numbers(GString *text, unsigned set, const char *before_last)
{
    for (bool first = true; set; set &= set - 1, first = false) {
        if (!first)
            g_string_append(text, sk_at_most_one(set) ? before_last : C_("between numbers", ", "));
        g_string_append_c(text, (char)('1' + __builtin_ctz(set)));
    }
}

static void append_cells(GString *text, SkCells cells)
{
    SK_FOR_EACH_CELL (cell, cells) {
        if (cell != sk_cells_first(cells))
            g_string_append(text, C_("between cells", "; "));
        /* Translators: one cell in a list that follows a colon. */
        g_string_append_printf(text, _("row %d, column %d"), SK_PLACE(cell));
    }
}

static void append_fact(GString *text, const char *blank, const SkFacts *facts)
{
    const struct {
        const char *blank;
        int value;
    } numbers[] = {
        {"{row}", facts->cell / SK_SIZE + 1},
        {"{column}", facts->cell % SK_SIZE + 1},
        {"{digit}", facts->digit},
        {"{missing}", facts->missing},
        {"{sum}", facts->sum},
        {"{total}", facts->total},
        {"{count}", facts->count},
    };
    const char *and = C_("before the last of several numbers", " and ");

    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++) {
        if (g_str_has_prefix(blank, numbers[i].blank))
            g_string_append_printf(text, "%d", numbers[i].value);
    }
    if (g_str_has_prefix(blank, "{digits}"))
        append_numbers(text, facts->digits, and);
    else if (g_str_has_prefix(blank, "{choices}"))
        append_numbers(text, facts->choices, C_("before the last of several numbers", " or "));
    else if (g_str_has_prefix(blank, "{rows}"))
        append_numbers(text, facts->rows, and);
    else if (g_str_has_prefix(blank, "{columns}"))
        append_numbers(text, facts->columns, and);
    else if (g_str_has_prefix(blank, "{cells}"))
        append_cells(text, facts->cells);
}

void sk_append_filled_in(GString *text, const char *sentence, SkFacts facts)
{
    g_return_if_fail(text && sentence);

    sk_part_sentences(text);
    for (const char *at = sentence; *at; at++) {
        const char *end = *at == '{' ? strchr(at, '}') : NULL;
        if (end) {
            append_fact(text, at, &facts);
            at = end;
        } else {
            g_string_append_c(text, *at);
        }
    }
}

char *sk_fill_in(const char *sentence, SkFacts facts)
{
    GString *text = g_string_new(NULL);

    sk_append_filled_in(text, sentence, facts);
    return g_string_free(text, FALSE);
}

/* 0, 1 or 2 for a stretch at the start, in the very middle or at the end of a side; else -1. */
static int third_of(int first, int last, int size)
{
    return first == 0 ? 0 : last == size - 1 ? 2 : first + last == size - 1 ? 1 : -1;
}

static const char *for_box(const SkUnitSentence *sentence, const SkRules *rules, SkUnit box)
{
    int first = sk_unit_anchor(rules, box);
    int last = first;

    SK_FOR_EACH_CELL (cell, sk_unit_cells(rules, box))
        last = cell;

    int down = third_of(first / SK_SIZE, last / SK_SIZE, sk_rules_size(rules));
    int across = third_of(first % SK_SIZE, last % SK_SIZE, sk_rules_size(rules));
    return down >= 0 && across >= 0 && sentence->named_box[0]
               ? sentence->named_box[3 * down + across]
               : sentence->box;
}

const char *sk_sentence_for(const SkUnitSentence *sentence, const SkRules *rules, SkUnit unit)
{
    switch (unit.kind) {
    case SK_UNIT_ROW:
        return _(sentence->row);
    case SK_UNIT_COLUMN:
        return _(sentence->column);
    case SK_UNIT_BOX:
        return _(for_box(sentence, rules, unit));
    case SK_UNIT_REGION:
        return _(sentence->region);
    case SK_UNIT_DIAGONAL:
        return _(sentence->diagonal[unit.number]);
    case SK_UNIT_WINDOW:
        return _(sentence->window);
    default:
        return _(sentence->cage);
    }
}

int sk_unit_anchor(const SkRules *rules, SkUnit unit)
{
    return sk_cells_first(sk_unit_cells(rules, unit));
}
