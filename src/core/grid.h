/* A grid of 81 digits as a plain value, and sets of its cells.
 * Cells, rows, columns and units count from 0, in reading order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    SK_SIZE = 9,
    SK_CELLS = 81,
    SK_BANDS = 3, /* a band is three rows: one line of boxes */
    SK_BAND_CELLS = 27,
    SK_ALL_DIGITS = 0x1ff,
};

typedef struct {
    uint8_t cell[SK_CELLS]; /* 1-9, or 0 for a blank */
} SkGrid;

/* A set of cells: 27 bits for each band. */
typedef struct {
    uint32_t band[SK_BANDS];
} SkCells;

/* The digit's bit in a set of digits. A blank has none. */
static inline unsigned sk_digit_bit(int digit)
{
    return (1U << digit) >> 1;
}

static inline int sk_grid_count_filled(const SkGrid *grid)
{
    int filled = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        filled += grid->cell[cell] != 0;
    return filled;
}

static inline bool sk_grid_equal(const SkGrid *a, const SkGrid *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

static inline int sk_count_bits(uint32_t bits)
{
    bits -= (bits >> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
    return (int)((((bits + (bits >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24);
}

static inline bool sk_at_most_one(unsigned bits)
{
    return !(bits & (bits - 1));
}

static inline bool sk_cells_has(const SkCells *cells, int cell)
{
    return (cells->band[cell / SK_BAND_CELLS] >> (cell % SK_BAND_CELLS)) & 1;
}

static inline void sk_cells_add(SkCells *cells, int cell)
{
    cells->band[cell / SK_BAND_CELLS] |= 1U << (cell % SK_BAND_CELLS);
}

static inline int sk_cells_count(const SkCells *cells)
{
    return sk_count_bits(cells->band[0]) + sk_count_bits(cells->band[1]) +
           sk_count_bits(cells->band[2]);
}
