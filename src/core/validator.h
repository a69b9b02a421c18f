/* What can be seen without solving: no unit repeats a digit, and each cage makes its sum. */
#pragma once

#include "core/tables.h"

typedef struct {
    SkUnit unit;
    uint16_t repeated; /* sets of digits; see sk_digit_bit() */
    uint16_t missing;  /* none for a cage */
    uint16_t total;    /* of the digits that are written */
} SkBrokenUnit;

typedef struct {
    bool solved;
    int blanks;
    SkCells clashes; /* the cells that hold a repeated digit */

    /* In order. A cage is also broken if it is full and misses its sum, or reaches it too soon. */
    int broken_count;
    SkBrokenUnit broken[SK_MAX_UNITS + SK_CELLS];
} SkValidation;

/* The verdict alone, for callers that check millions of grids. The rules must be sound. */
bool sk_grid_is_solved(const SkGrid *grid, const SkRules *rules);

SkValidation sk_validate(const SkGrid *grid, const SkRules *rules);
