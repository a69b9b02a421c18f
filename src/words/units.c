#include "words/units.h"

#include "words/language.h"
#include "words/sentence.h"

static const SkUnitSentence TWICE_FOR_ONE = {
    .row = N_("Row {row} has two {digit}s and no {missing}"),
    .column = N_("Column {column} has two {digit}s and no {missing}"),
    .box = N_("The box at row {row}, column {column} has two {digit}s and no {missing}"),
    .region = N_("The region at row {row}, column {column} has two {digit}s and no {missing}"),
    .diagonal =
        {
            N_("The diagonal from the top left has two {digit}s and no {missing}"),
            N_("The diagonal from the top right has two {digit}s and no {missing}"),
        },
    .window = N_("The window at row {row}, column {column} has two {digit}s and no {missing}"),
    .named_box =
        {
            N_("The top-left box has two {digit}s and no {missing}"),
            N_("The top-middle box has two {digit}s and no {missing}"),
            N_("The top-right box has two {digit}s and no {missing}"),
            N_("The middle-left box has two {digit}s and no {missing}"),
            N_("The centre box has two {digit}s and no {missing}"),
            N_("The middle-right box has two {digit}s and no {missing}"),
            N_("The bottom-left box has two {digit}s and no {missing}"),
            N_("The bottom-middle box has two {digit}s and no {missing}"),
            N_("The bottom-right box has two {digit}s and no {missing}"),
        },
};

static const SkUnitSentence REPEATS = {
    .row = N_("Row {row} repeats {digits}"),
    .column = N_("Column {column} repeats {digits}"),
    .box = N_("The box at row {row}, column {column} repeats {digits}"),
    .region = N_("The region at row {row}, column {column} repeats {digits}"),
    .diagonal =
        {
            N_("The diagonal from the top left repeats {digits}"),
            N_("The diagonal from the top right repeats {digits}"),
        },
    .window = N_("The window at row {row}, column {column} repeats {digits}"),
    .cage = N_("The cage at row {row}, column {column} repeats {digits}"),
    .named_box =
        {
            N_("The top-left box repeats {digits}"),
            N_("The top-middle box repeats {digits}"),
            N_("The top-right box repeats {digits}"),
            N_("The middle-left box repeats {digits}"),
            N_("The centre box repeats {digits}"),
            N_("The middle-right box repeats {digits}"),
            N_("The bottom-left box repeats {digits}"),
            N_("The bottom-middle box repeats {digits}"),
            N_("The bottom-right box repeats {digits}"),
        },
};

static char *describe_sum(SkFacts facts, int blanks)
{
    return sk_fill_in(
        blanks ? _("The cage at row {row}, column {column} must add up to {sum}, but has {total} "
                   "before it is full")
               : _("The cage at row {row}, column {column} adds up to {total}, not {sum}"),
        facts);
}

char *sk_describe_broken_unit(const SkBoard *board, const SkBrokenUnit *broken)
{
    g_return_val_if_fail(board && broken, NULL);

    const SkRules *rules = &board->rules;
    SkCells blanks =
        sk_cells_without(sk_unit_cells(rules, broken->unit), sk_filled_cells(&board->digits));
    SkFacts facts = {
        .cell = sk_unit_anchor(rules, broken->unit),
        .digit = g_bit_nth_lsf(broken->repeated, -1) + 1,
        .missing = g_bit_nth_lsf(broken->missing, -1) + 1,
        .digits = broken->repeated,
        .total = broken->total,
    };

    if (!broken->repeated) {
        facts.sum = sk_rules_cage_sum(rules, broken->unit.number + 1);
        return describe_sum(facts, sk_cells_count(&blanks));
    }

    /* With one digit missing, the unit is full, and that is what one of the twins should be. */
    bool one_for_one = sk_count_bits(broken->missing) == 1;
    return sk_fill_in(sk_sentence_for(one_for_one ? &TWICE_FOR_ONE : &REPEATS, rules, broken->unit),
                      facts);
}
