#include "words/slips.h"

#include "words/language.h"

static char *describe_shift(const SkSlip *slip)
{
    int cell = slip->cells[0];
    bool in_clues = slip->layer == SK_LAYER_CLUES;

    if (slip->kind == SK_SLIP_SKIPPED && in_clues)
        return g_strdup_printf(_("A key seems to be missing in the clues at row %d, column %d: "
                                 "every clue after it is one cell early."),
                               SK_PLACE(cell));
    if (slip->kind == SK_SLIP_SKIPPED)
        return g_strdup_printf(_("A digit seems to be missing at row %d, column %d: everything "
                                 "after it is one cell early."),
                               SK_PLACE(cell));
    if (in_clues)
        return g_strdup_printf(_("A key seems to be doubled in the clues at row %d, column %d: "
                                 "every clue after it is one cell late."),
                               SK_PLACE(cell));
    return g_strdup_printf(_("A key seems to be doubled at row %d, column %d: everything after it "
                             "is one cell late."),
                           SK_PLACE(cell));
}

static char *describe_bad_clues(const SkSlip *slip)
{
    if (slip->count == 1)
        return g_strdup_printf(_("The clues have no solution. The one in row %d, column %d may be "
                                 "miscopied; compare it with the puzzle."),
                               SK_PLACE(slip->cells[0]));
    if (slip->count == 2)
        return g_strdup_printf(_("The clues have no solution. The one in row %d, column %d or in "
                                 "row %d, column %d may be miscopied."),
                               SK_PLACE(slip->cells[0]), SK_PLACE(slip->cells[1]));
    return g_strdup_printf(PLURAL("The clues have no solution. %d clue may be miscopied; start "
                                  "with row %d, column %d.",
                                  "The clues have no solution. Any one of %d clues may be "
                                  "miscopied; start with row %d, column %d.",
                                  slip->count),
                           slip->count, SK_PLACE(slip->cells[0]));
}

char *sk_describe_slip(const SkDiagnosis *diagnosis)
{
    const SkSlip *slip = &diagnosis->slip;

    g_return_val_if_fail(slip->kind != SK_SLIP_NONE && slip->count > 0, NULL);
    if (slip->kind == SK_SLIP_OMITTED)
        return g_strdup_printf(_("A clue seems to be left out in row %d, column %d: with it, the "
                                 "clues would be symmetric and have only one solution."),
                               SK_PLACE(slip->cells[0]));
    if (slip->kind != SK_SLIP_CLUE)
        return describe_shift(slip);

    int differing =
        diagnosis->validation.broken_count ? 0 : sk_cells_count(&diagnosis->overwritten);
    if (differing == 1 && sk_cells_has(&diagnosis->overwritten, slip->cells[0]))
        return g_strdup_printf(_("Your grid follows the rules, and differs from the clues only at "
                                 "row %d, column %d. Check that clue."),
                               SK_PLACE(slip->cells[0]));
    if (differing == 2 && slip->count >= 2 &&
        sk_cells_has(&diagnosis->overwritten, slip->cells[0]) &&
        sk_cells_has(&diagnosis->overwritten, slip->cells[1]))
        return g_strdup_printf(_("Your grid follows the rules, and differs from the clues only at "
                                 "row %d, column %d and row %d, column %d. Check those clues."),
                               SK_PLACE(slip->cells[0]), SK_PLACE(slip->cells[1]));
    if (diagnosis->status == SK_STATUS_BAD_CLUES)
        return describe_bad_clues(slip);
    return g_strdup_printf(_("The clue in row %d, column %d may be miscopied. Check that clue."),
                           SK_PLACE(slip->cells[0]));
}
