#include "core/outcome.h"

#include <assert.h>

static bool is_untouched(const SkBoard *board)
{
    SkBoard bare = sk_board_bare(board);

    return sk_grid_count_filled(&bare.digits) == 0;
}

SkOutcome sk_outcome_of(const SkBoard *board, const SkDiagnosis *diagnosis)
{
    assert(board && diagnosis);

    const SkRepairs *repairs = &diagnosis->repairs;
    const SkSlip *slip = &diagnosis->slip;
    SkOutcome outcome = {
        .wrong = SK_WRONG_UNKNOWN,
        .status = (uint8_t)diagnosis->status,
        .solutions = (int8_t)diagnosis->solutions,
        .blanks = (uint8_t)diagnosis->validation.blanks,
        .slip = (uint8_t)slip->kind,
        .slip_cell = slip->cells[0],
        .suggested = diagnosis->suggested,
        .has_puzzle = diagnosis->has_puzzle,
        .has_cages = board->rules.cage_count > 0,
        .slip_in_clues = slip->kind != SK_SLIP_NONE && slip->layer == SK_LAYER_CLUES,
        .certain = repairs->count == 1 && repairs->exhaustive,
        .other_puzzle = diagnosis->validation.solved && diagnosis->status != SK_STATUS_SOLVED,
        .untouched = diagnosis->status == SK_STATUS_UNFINISHED && is_untouched(board),
        .gave_up = diagnosis->gave_up,
    };

    if (repairs->count > 0) {
        outcome.wrong = (int8_t)repairs->size;
        outcome.wrong_cells = repairs->repair[0].cells;
        /* Every repair holds every impossible entry, so equal counts mean equal sets. */
        outcome.proved =
            repairs->size > 0 && sk_cells_count(&diagnosis->impossible) == repairs->size;
    }
    return outcome;
}

SkOutcome sk_outcome_unsure(const SkBoard *board)
{
    SkBoard filled = sk_board_filled(board);

    return (SkOutcome){
        .wrong = SK_WRONG_UNKNOWN,
        .status = SK_STATUS_UNSURE,
        .solutions = SK_SOLUTIONS_UNKNOWN,
        .blanks =
            (uint8_t)(sk_rules_cell_count(&board->rules) - sk_grid_count_filled(&filled.digits)),
    };
}

SkOutcome sk_judge(const SkBoard *board, SkBudget budget)
{
    SkDiagnosis diagnosis;

    sk_diagnose_within(board, budget, &diagnosis);
    return sk_outcome_of(board, &diagnosis);
}
