#include "words/sums.h"

#include "words/language.h"
#include "words/sentence.h"
#include "words/steps.h"

enum {
    FEW_CHOICES = 2,
};

/* A cage is there to see, but a rest must first be worked out. */
static GString *begin(const SkRules *rules, const SkStep *step)
{
    GString *text = g_string_new(NULL);

    if (step->rule == SK_RULE_REST) {
        sk_append_where_to_look(text, rules, step->unit);
        sk_append_filled_in(
            text,
            _("All the digits there add up to {total}, and the cages that lie wholly inside take "
              "{sum}."),
            (SkFacts){.total = sk_unit_total(rules), .sum = sk_unit_total(rules) - step->total});
    }
    return text;
}

static void append_cell(GString *text, const SkStep *step, int cell, bool veiled)
{
    unsigned left = step->pattern.cell[cell];
    unsigned lost = step->removed.cell[cell];
    bool is_cage = step->rule == SK_RULE_CAGE;
    SkFacts facts = {.cell = cell, .sum = step->total, .choices = lost};

    if (veiled || !left || sk_count_bits(left) > MAX(sk_count_bits(lost), FEW_CHOICES)) {
        sk_append_filled_in(text,
                            is_cage ? _("For its cage to add up to {sum}, row {row}, column "
                                        "{column} cannot be {choices}.")
                                    : _("For the rest to add up to {sum}, row {row}, column "
                                        "{column} cannot be {choices}."),
                            facts);
        return;
    }
    facts.choices = left;
    sk_append_filled_in(
        text,
        is_cage
            ? _("For its cage to add up to {sum}, row {row}, column {column} must be {choices}.")
            : _("For the rest to add up to {sum}, row {row}, column {column} must be {choices}."),
        facts);
}

char *sk_word_sum(const SkRules *rules, const SkStep *step, int veiled)
{
    g_return_val_if_fail(rules && step, NULL);

    GString *text = begin(rules, step);
    SkFacts facts = {
        .cell = sk_unit_anchor(rules, step->unit), .sum = step->total, .digits = step->digits};
    int open = sk_cells_count(&step->cells);
    bool is_cage = step->rule == SK_RULE_CAGE;
    SkCells losing = {0};

    SK_FOR_EACH_CELL (cell, step->cells) {
        facts.choices |= step->removed.cell[cell];
        if (step->removed.cell[cell])
            sk_cells_add(&losing, cell);
    }

    /* One sentence does for all the cells, if what they lose is of no use in any of them. */
    if (sk_cells_count(&losing) == 1 || facts.choices & step->digits) {
        SK_FOR_EACH_CELL (cell, losing)
            append_cell(text, step, cell, cell == veiled);
    } else if (sk_count_bits(step->digits) == open) {
        sk_append_filled_in(
            text,
            is_cage ? _("To add up to {sum}, the cage at row {row}, column {column} needs {digits} "
                        "in its empty cells.")
                    : _("To add up to {sum}, the rest needs {digits} in its empty cells."),
            facts);
    } else {
        sk_append_filled_in(
            text,
            is_cage ? _("The cage at row {row}, column {column} cannot add up to {sum} with "
                        "{choices} in an empty cell.")
                    : _("The rest cannot add up to {sum} with {choices} in an empty cell."),
            facts);
    }
    return g_string_free(text, FALSE);
}

char *sk_word_sum_settles(const SkRules *rules, const SkStep *step, int cell, int digit)
{
    g_return_val_if_fail(rules && step, NULL);

    GString *text = begin(rules, step);

    if (digit)
        append_cell(text, step, cell, false);
    else
        sk_append_filled_in(
            text,
            step->rule == SK_RULE_CAGE
                ? _("Only one digit in row {row}, column {column} lets its cage add up to {sum}.")
                : _("That leaves only one digit for row {row}, column {column}."),
            (SkFacts){.cell = cell, .sum = step->total});
    return g_string_free(text, FALSE);
}

char *sk_word_sum_fails(const SkRules *rules, const SkStep *step)
{
    g_return_val_if_fail(rules && step, NULL);

    GString *text = begin(rules, step);

    sk_append_filled_in(
        text,
        step->rule == SK_RULE_CAGE
            ? _("But then the cage at row {row}, column {column} cannot add up to {sum}.")
            : _("But then the rest cannot add up to {sum}."),
        (SkFacts){.cell = sk_unit_anchor(rules, step->unit), .sum = step->total});
    return g_string_free(text, FALSE);
}
