/* Counts the ways to complete a grid, up to two. */
#pragma once

#include "core/candidates.h"

/* Work left, in steps of search. Work is counted, not timed, so that results repeat. */
typedef struct {
    long steps;
} SkBudget;

typedef enum {
    SK_SOLUTIONS_UNKNOWN = -1, /* the budget ran out */
    SK_SOLUTIONS_NONE,
    SK_SOLUTIONS_ONE,
    SK_SOLUTIONS_MANY,
} SkSolutions;

/* Stops at `limit`, which is ONE or MANY. If there is a solution, it is put in `solution`. */
SkSolutions sk_solve(const SkCandidates *start, SkSolutions limit, SkBudget *budget,
                     SkGrid *solution);
