/* Operations on whole sets of cells. */
#pragma once

#include "core/grid.h"

enum {
    SK_NO_CELL = -1,
};

static inline SkCells sk_cells_only(int cell)
{
    SkCells cells = {0};

    sk_cells_add(&cells, cell);
    return cells;
}

static inline SkCells sk_cells_without(SkCells cells, SkCells others)
{
    for (int band = 0; band < SK_BANDS; band++)
        cells.band[band] &= ~others.band[band];
    return cells;
}

static inline bool sk_cells_any(SkCells cells)
{
    return cells.band[0] | cells.band[1] | cells.band[2];
}

static inline SkCells sk_cells_union(SkCells cells, SkCells others)
{
    for (int band = 0; band < SK_BANDS; band++)
        cells.band[band] |= others.band[band];
    return cells;
}

static inline SkCells sk_cells_common(SkCells cells, SkCells others)
{
    for (int band = 0; band < SK_BANDS; band++)
        cells.band[band] &= others.band[band];
    return cells;
}

static inline bool sk_cells_within(SkCells cells, SkCells others)
{
    return !sk_cells_any(sk_cells_without(cells, others));
}

/* SK_NO_CELL if there is none. */
static inline int sk_cells_first(SkCells cells)
{
    for (int band = 0; band < SK_BANDS; band++) {
        if (cells.band[band])
            return band * SK_BAND_CELLS + __builtin_ctz(cells.band[band]);
    }
    return SK_NO_CELL;
}

/* Removes the first cell, and returns it. */
static inline int sk_cells_take(SkCells *cells)
{
    for (int band = 0; band < SK_BANDS; band++) {
        uint32_t bits = cells->band[band];
        if (bits) {
            cells->band[band] = bits & (bits - 1);
            return band * SK_BAND_CELLS + __builtin_ctz(bits);
        }
    }
    return SK_NO_CELL;
}

/* In reading order, over a copy of the set. The outer loop only gives that copy a scope. */
#define SK_FOR_EACH_CELL(name, cells)                                                              \
    for (SkCells name##_left = (cells), *name##_set = &name##_left; name##_set; name##_set = NULL) \
        for (int(name) = sk_cells_take(name##_set); (name) != SK_NO_CELL;                          \
             (name) = sk_cells_take(name##_set))

static inline SkCells sk_filled_cells(const SkGrid *grid)
{
    SkCells cells = {0};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (grid->cell[cell])
            sk_cells_add(&cells, cell);
    }
    return cells;
}

/* The first of the cells at or after `from`, wrapping round; SK_NO_CELL if there is none. */
static inline int sk_cells_next(SkCells cells, int from)
{
    for (int step = 0; step < SK_CELLS; step++) {
        if (sk_cells_has(&cells, (from + step) % SK_CELLS))
            return (from + step) % SK_CELLS;
    }
    return SK_NO_CELL;
}
