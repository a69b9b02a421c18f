/* Counts the ways to complete a grid, up to two. */
#pragma once

#include "core/candidates.h"

#include <stdatomic.h>

/* Work left, in steps of search. Work is counted, not timed, so that results repeat. */
typedef struct {
    long steps;
    const atomic_bool *cancelled; /* or NULL; another thread sets it to end the search early */
} SkBudget;

/* A cancelled search ends as if its steps had run out. */
static inline bool sk_budget_is_cancelled(const SkBudget *budget)
{
    return budget->cancelled && atomic_load_explicit(budget->cancelled, memory_order_relaxed);
}

typedef enum {
    SK_SOLUTIONS_UNKNOWN = -1, /* the budget ran out */
    SK_SOLUTIONS_NONE,
    SK_SOLUTIONS_ONE,
    SK_SOLUTIONS_MANY,
} SkSolutions;

/* Stops at `limit`, which is ONE or MANY. If there is a solution, it is put in `solution`. */
SkSolutions sk_solve(const SkCandidates *start, SkSolutions limit, SkBudget *budget,
                     SkGrid *solution);

/* The same from a grid, and from a grid under sound rules up to MANY. `solution` may be NULL. */
SkSolutions sk_solve_grid(const SkGrid *grid, const SkTables *tables, SkSolutions limit,
                          SkBudget *budget, SkGrid *solution);
SkSolutions sk_count_solutions(const SkGrid *grid, const SkRules *rules, SkBudget *budget,
                               SkGrid *solution);
