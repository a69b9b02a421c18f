/* Finds the fewest filled cells that must change before a grid can be completed. */
#pragma once

#include "core/solver.h"

enum {
    SK_MAX_REPAIRS = 12,
};

typedef struct {
    SkCells cells;
    SkGrid correct; /* for each of the cells its new digit, or 0 if more than one would do */
} SkRepair;

typedef struct {
    int count;       /* 0 only if the budget ran out */
    int size;        /* cells in each repair; with no repair, a proved lower bound */
    bool exhaustive; /* it is proved that there is no other repair of this size */
    bool gave_up;    /* more budget might tell more */
    SkRepair repair[SK_MAX_REPAIRS];
} SkRepairs;

/* `allowed` is what any completion must respect, such as the clues; it must have a solution. */
void sk_find_repairs(const SkGrid *grid, const SkCandidates *allowed, SkBudget budget,
                     SkRepairs *repairs);

/* The ways to complete the grid if up to `changes` of its filled cells may change. With any to
 * change, it counts the ways of one repair only. NONE if `changes` is negative. */
SkSolutions sk_solve_with_changes(const SkGrid *grid, const SkCandidates *allowed, int changes,
                                  SkBudget *budget);
