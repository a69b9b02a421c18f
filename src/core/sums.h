/* Cells whose digits all differ, and add up to a known total: a cage, or the rest of a unit beside
 * the cages that lie inside it. */
#pragma once

#include "core/units.h"

enum {
    SK_MAX_DIGIT_SETS = 12, /* so many ways are there to make 20 of four digits, and never more */
};

typedef struct {
    SkUnit unit; /* the cage, or the unit that this is the rest of */
    SkCells cells;
    int total;
    int count;
    uint8_t cell[SK_SIZE];
    int set_count;
    uint16_t set[SK_MAX_DIGIT_SETS]; /* each set of `count` digits that makes the total */
} SkSum;

typedef struct {
    uint16_t digits[SK_SIZE]; /* what each cell may hold, in the order of SkSum.cell */
    unsigned used;            /* the digits of any way to fill it; none if there is no way */
    unsigned needed;          /* the digits of every way */
} SkFillings;

/* It has no sets if no digits up to `size` will do. */
SkSum sk_sum_new(SkUnit unit, SkCells cells, int total, int size);

/* What the sum leaves of the digits that each cell of the grid may hold. It goes by singles within
 * each set of digits, so it may leave a digit that a full search would not, but never a wrong total
 * once every cell has one digit. */
SkFillings sk_sum_fillings(const SkSum *sum, const uint16_t digits[SK_CELLS]);
