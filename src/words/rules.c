#include "words/rules.h"

#include "words/language.h"
#include "words/sentence.h"

char *sk_describe_rules(const SkRules *rules)
{
    g_return_val_if_fail(rules, NULL);

    const char *const labels[] = {
        /* Translators: these five are labels in a list, as in "6×6, jigsaw, diagonals". */
        rules->tall_boxes ? C_("rule", "tall boxes") : NULL,
        rules->jigsaw ? C_("rule", "jigsaw") : NULL,
        rules->diagonals ? C_("rule", "diagonals") : NULL,
        rules->windows ? C_("rule", "windows") : NULL,
        rules->cage_count ? C_("rule", "killer") : NULL,
    };
    GString *name = g_string_new(NULL);

    g_string_printf(name, "%d×%d", sk_rules_size(rules), sk_rules_size(rules));
    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++) {
        if (labels[i])
            g_string_append(g_string_append(name, C_("between rules", ", ")), labels[i]);
    }
    return g_string_free(name, FALSE);
}

static const char *fault_sentence(SkRulesFaultKind kind, int count)
{
    switch (kind) {
    case SK_RULES_NO_BOXES:
        return _("A {total}×{total} grid has no boxes, so it needs regions.");
    case SK_RULES_TALL_BOXES:
        return _("Only a 6×6 or an 8×8 without regions can have tall boxes.");
    case SK_RULES_WINDOWS:
        return _("Only a 9×9 can have windows.");
    case SK_RULES_NO_REGION:
        return PLURAL("{count} cell is in no region yet.", "{count} cells are in no region yet.",
                      count);
    case SK_RULES_REGION_SIZE:
        return PLURAL("The region at row {row}, column {column} has {count} cell, not {total}.",
                      "The region at row {row}, column {column} has {count} cells, not {total}.",
                      count);
    default:
        return _("The cage at row {row}, column {column} has no sum yet.");
    }
}

char *sk_describe_rules_fault(const SkRules *rules, SkRulesFault fault)
{
    g_return_val_if_fail(rules && fault.kind != SK_RULES_SOUND, NULL);

    SkFacts facts = {.cell = sk_cells_first(fault.cells),
                     .count = sk_cells_count(&fault.cells),
                     .total = sk_rules_size(rules)};
    return sk_fill_in(fault_sentence(fault.kind, facts.count), facts);
}

char *sk_describe_bad_sums(const SkRules *rules)
{
    g_return_val_if_fail(rules, NULL);

    SkFacts all = {.total = sk_rules_size(rules) * sk_unit_total(rules)};

    for (int number = 0; number < rules->cage_count; number++) {
        SkUnit cage = {SK_UNIT_CAGE, (uint8_t)number};
        SkCells cells = sk_unit_cells(rules, cage);
        SkFacts facts = {.cell = sk_cells_first(cells),
                         .count = sk_cells_count(&cells),
                         .sum = sk_rules_cage_sum(rules, number + 1)};

        if (sk_sum_new(cage, cells, facts.sum, sk_rules_size(rules)).set_count == 0)
            return sk_fill_in(PLURAL("The cage at row {row}, column {column} cannot add up to "
                                     "{sum} with {count} digit.",
                                     "The cage at row {row}, column {column} cannot add up to "
                                     "{sum} with {count} different digits.",
                                     facts.count),
                              facts);
        all.sum += facts.sum;
        all.count += facts.count;
    }
    if (all.count < sk_rules_cell_count(rules) || all.sum == all.total)
        return NULL;
    return sk_fill_in(_("The cages add up to {sum}, but a full grid adds up to {total}."), all);
}

const char *sk_describe_suggestion(SkSuggestion suggestion)
{
    g_return_val_if_fail(sk_suggests_rules(suggestion), "");

    if (!suggestion.windows)
        return _("This may be a Sudoku X: it has several solutions as it stands, but only one if "
                 "the diagonals count too.");
    if (!suggestion.diagonals)
        return _("This may be a Windoku: it has several solutions as it stands, but only one if "
                 "the four windows count too.");
    return _("This puzzle has several solutions as it stands, but only one if the diagonals and "
             "the four windows count too.");
}
