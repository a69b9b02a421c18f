/* Where each digit can still go. The solver and the repair search copy this value at each guess. */
#pragma once

#include "core/tables.h"

/* Masks within a band. In octal, each figure is the three cells of one row of a box. */
enum {
    SK_BAND_ALL = 0777777777,
    SK_BAND_FIRST_ROW = 0777,
    SK_BAND_FIRST_COLUMN = 0001001001,
    SK_BAND_FIRST_BOX = 0007007007,
    SK_BAND_ROW_ENDS = 0400400400,
    SK_BAND_TRIPLE_STARTS = 0111111111,
};

/* A first band that no set of places has, so that every digit is narrowed at least once. */
#define SK_NEVER_NARROWED UINT32_MAX

typedef struct {
    SkCells places[SK_SIZE];   /* indexed by digit - 1 */
    SkCells narrowed[SK_SIZE]; /* the places when last narrowed, to skip digits with no news */
    SkCells open;              /* the cells whose digit is not settled */
    const SkTables *tables;
} SkCandidates;

static inline void sk_candidates_exclude(SkCandidates *candidates, int cell, int digit)
{
    candidates->places[digit - 1].band[cell / SK_BAND_CELLS] &= ~(1U << (cell % SK_BAND_CELLS));
}

/* The cell of a band's lowest bit. */
static inline int sk_first_cell(int band, uint32_t bits)
{
    return band * SK_BAND_CELLS + __builtin_ctz(bits);
}

/* The columns (nine bits) in which a band has any of the cells. */
static inline uint32_t sk_band_columns(uint32_t cells)
{
    return (cells | cells >> 9 | cells >> 18) & SK_BAND_FIRST_ROW;
}
