#include "words/hints.h"

#include "words/language.h"
#include "words/sentence.h"
#include "words/steps.h"

static const SkUnitSentence ONE_CELL_LEFT = {
    .row = N_("Row {row} has one cell left."),
    .column = N_("Column {column} has one cell left."),
    .box = N_("The box at row {row}, column {column} has one cell left."),
    .region = N_("The region at row {row}, column {column} has one cell left."),
    .diagonal =
        {
            N_("The diagonal from the top left has one cell left."),
            N_("The diagonal from the top right has one cell left."),
        },
    .window = N_("The window at row {row}, column {column} has one cell left."),
    .named_box =
        {
            N_("The top-left box has one cell left."),
            N_("The top-middle box has one cell left."),
            N_("The top-right box has one cell left."),
            N_("The middle-left box has one cell left."),
            N_("The centre box has one cell left."),
            N_("The middle-right box has one cell left."),
            N_("The bottom-left box has one cell left."),
            N_("The bottom-middle box has one cell left."),
            N_("The bottom-right box has one cell left."),
        },
};

/* Translators: the hint has begun with a sentence such as "Look at the centre box." */
static const SkUnitSentence FITS_ONLY = {
    .row = N_("One of the digits that row {row} lacks fits only in column {column}."),
    .column = N_("One of the digits that column {column} lacks fits only in row {row}."),
    .box = N_("One of the digits that the box lacks fits only in row {row}, column {column}."),
    .region =
        N_("One of the digits that the region lacks fits only in row {row}, column {column}."),
    .diagonal =
        {
            N_("One of the digits that the diagonal lacks fits only in row {row}, column "
               "{column}."),
            N_("One of the digits that the diagonal lacks fits only in row {row}, column "
               "{column}."),
        },
    .window =
        N_("One of the digits that the window lacks fits only in row {row}, column {column}."),
};

char *sk_word_hint_place(const SkRules *rules, const SkStep *last)
{
    g_return_val_if_fail(rules && last && last->rule <= SK_RULE_LAST_PLACE, NULL);

    if (last->rule == SK_RULE_LAST_DIGIT)
        return sk_fill_in(_("Look at row {row}, column {column}."), (SkFacts){.cell = last->cell});

    GString *text = g_string_new(NULL);
    sk_append_where_to_look(text, rules, last->unit);
    return g_string_free(text, FALSE);
}

char *sk_word_single_unnamed(const SkRules *rules, const SkStep *last, SkCells empty,
                             bool follows_others)
{
    g_return_val_if_fail(rules && last && last->rule <= SK_RULE_LAST_PLACE, NULL);

    SkFacts facts = {.cell = last->cell};
    if (last->rule == SK_RULE_LAST_DIGIT)
        return sk_fill_in(follows_others
                              ? _("That leaves only one digit for row {row}, column {column}.")
                              : _("Only one digit is left for row {row}, column {column}: each of "
                                  "the others would clash."),
                          facts);

    SkCells left = sk_cells_common(empty, sk_unit_cells(rules, last->unit));
    if (sk_cells_count(&left) > 1)
        return sk_fill_in(sk_sentence_for(&FITS_ONLY, rules, last->unit), facts);
    facts.cell = sk_unit_anchor(rules, last->unit);
    return sk_fill_in(sk_sentence_for(&ONE_CELL_LEFT, rules, last->unit), facts);
}
