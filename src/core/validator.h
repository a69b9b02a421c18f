/* The rules of Sudoku: every row, column and box holds 1-9 exactly once. */
#pragma once

#include "core/grid.h"

typedef struct {
    int unit;
    unsigned repeated; /* sets of digits; see sk_digit_bit() */
    unsigned missing;
} SkBrokenUnit;

typedef struct {
    bool solved;
    int blanks;
    int broken_count;
    SkBrokenUnit broken[SK_UNITS]; /* the units that repeat a digit, in order */
    SkCells clashes;               /* the cells that hold a repeated digit */
} SkValidation;

/* The verdict alone, for callers that check millions of grids. */
bool sk_grid_is_solved(const SkGrid *grid);

SkValidation sk_validate(const SkGrid *grid);
