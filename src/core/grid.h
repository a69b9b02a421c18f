/* A grid of 81 digits as a plain value, sets of its cells, and its geometry.
 * Cells, rows, columns, boxes and units count from 0, in reading order. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    SK_SIZE = 9,
    SK_CELLS = 81,
    SK_BANDS = 3, /* a band is three rows: one line of boxes */
    SK_BAND_CELLS = 27,
    SK_UNITS = 27, /* the nine rows, then the nine columns, then the nine boxes */
    SK_ALL_DIGITS = 0x1ff,
};

typedef enum {
    SK_ROW,
    SK_COLUMN,
    SK_BOX,
} SkUnitKind;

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

static inline SkUnitKind sk_unit_kind(int unit)
{
    return (SkUnitKind)(unit / SK_SIZE);
}

/* The cell at a position (0-8) of a unit. */
static inline int sk_unit_cell(int unit, int position)
{
    int number = unit % SK_SIZE;

    if (sk_unit_kind(unit) == SK_ROW)
        return number * SK_SIZE + position;
    if (sk_unit_kind(unit) == SK_COLUMN)
        return position * SK_SIZE + number;
    return (number / 3 * 3 + position / 3) * SK_SIZE + number % 3 * 3 + position % 3;
}

/* The unit of a kind that holds the cell. */
static inline int sk_cell_unit(int cell, SkUnitKind kind)
{
    if (kind == SK_ROW)
        return cell / SK_SIZE;
    if (kind == SK_COLUMN)
        return SK_SIZE + cell % SK_SIZE;
    return 2 * SK_SIZE + cell / SK_BAND_CELLS * 3 + cell % SK_SIZE / 3;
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
