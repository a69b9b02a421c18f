/* Rules worked out into tables, which are all that the searches know of a puzzle's kind. */
#pragma once

#include "core/sums.h"

enum {
    SK_MAX_UNITS = 3 * SK_SIZE + 2 + 4,
    SK_MAX_UNITS_OF_CELL = 6,
    SK_MAX_SUMS = SK_CELLS + SK_MAX_UNITS,
    SK_PARTITIONS = 3, /* a cell's first units are its row, its column, and its box or region */
};

typedef struct {
    uint8_t count;
    uint8_t unit[SK_MAX_UNITS_OF_CELL];
    uint8_t position[SK_MAX_UNITS_OF_CELL]; /* the cell's, within each of those */
} SkUnitsOfCell;

/* The units here are those that hold every digit; cages need not, and stand apart as sums. */
typedef struct {
    bool plain;
    int size;
    unsigned digits;
    SkCells cells;
    int step_cost; /* of a guess, beside one in a plain grid, so that a budget means like time */

    int unit_count; /* in the order of SkUnitKind: so row n is unit n, and column n is size + n */
    SkUnit unit[SK_MAX_UNITS];
    SkCells unit_cells[SK_MAX_UNITS];
    uint8_t member[SK_MAX_UNITS][SK_SIZE];
    uint16_t overlap[SK_MAX_UNITS][SK_MAX_UNITS]; /* the first one's positions in the second */
    SkUnitsOfCell units_of[SK_CELLS];
    SkCells peers[SK_CELLS]; /* the other cells of its units and its cage */

    bool unfillable; /* the sums alone allow no grid */
    int cage_count;
    int sum_count;
    SkSum sum[SK_MAX_SUMS]; /* the cages, and then the rests */
} SkTables;

/* The rules must be sound. The tables are built in `room`, unless they are the plain ones. */
const SkTables *sk_tables_for(const SkRules *rules, SkTables *room);
