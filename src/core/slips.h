/* Recognises mistakes made in copying a grid, rather than in solving it. */
#pragma once

#include "core/slip.h"
#include "core/solver.h"

/* What is known of a board that is wrong, or whose clues are. */
typedef struct {
    const SkBoard *board;
    const SkTables *tables;
    const SkCandidates *allowed; /* by the clues; NULL if they have no solution */
    int changes;                 /* at least so many entries must change, if there was no slip */
} SkSlipCase;

/* Looks for a slip that takes fewer changes. False if the budget ran out first. */
bool sk_find_slip(SkSlipCase known, SkBudget budget, SkSlip *slip);

/* For a puzzle with several solutions, and so for the digits of a board that has no clues: the
 * one more clue that would make their pattern symmetric and leave one solution, if there is one. */
bool sk_find_omitted_clue(const SkBoard *board, const SkTables *tables, SkBudget budget,
                          SkSlip *slip);
