#include "words/cell-verdict.h"

#include "words/language.h"

char *sk_describe_cell(const SkBoard *board, const SkDiagnosis *diagnosis, int cell)
{
    g_return_val_if_fail(board && diagnosis && cell >= 0 && cell < SK_CELLS, NULL);

    int digit = sk_board_filled(board).digits.cell[cell];
    int row = cell / SK_SIZE + 1;
    int column = cell % SK_SIZE + 1;

    if (!digit)
        return g_strdup_printf(_("Row %d, column %d is empty."), row, column);
    if (digit == board->clues.cell[cell])
        return g_strdup_printf(_("The %d in row %d, column %d is a clue."), digit, row, column);
    if (sk_cells_has(&diagnosis->impossible, cell))
        return g_strdup_printf(_("The %d in row %d, column %d is wrong."), digit, row, column);
    if (digit == diagnosis->solution.cell[cell])
        return g_strdup_printf(_("The %d in row %d, column %d is right."), digit, row, column);
    if (diagnosis->status == SK_STATUS_BAD_CLUES)
        return g_strdup(_("The puzzle has no solution, so no digit can be judged."));
    if (diagnosis->has_puzzle && diagnosis->gave_up)
        return g_strdup(_("The search gave up before it could tell."));
    if (diagnosis->has_puzzle)
        return g_strdup_printf(
            _("The %d in row %d, column %d is possible, but the puzzle has several solutions."),
            digit, row, column);
    if (sk_cells_has(&diagnosis->validation.clashes, cell))
        return g_strdup_printf(_("The %d in row %d, column %d clashes with another. Only the "
                                 "puzzle’s clues can tell which is wrong."),
                               digit, row, column);
    return g_strdup_printf(_("The %d in row %d, column %d clashes with nothing. Only the puzzle’s "
                             "clues can tell whether it is right."),
                           digit, row, column);
}
