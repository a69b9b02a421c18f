#include "core/validator.h"

static inline unsigned digits_in_unit(const SkGrid *grid, int unit)
{
    /* A table is quicker than sk_digit_bit(), and this is the checker's inner loop. */
    static const uint16_t bit_of[] = {0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    unsigned digits = 0;

    for (int position = 0; position < SK_SIZE; position++)
        digits |= bit_of[grid->cell[sk_unit_cell(unit, position)]];
    return digits;
}

bool sk_grid_is_solved(const SkGrid *grid)
{
    /* Nine cells that hold all nine digits hold each one once. */
    for (int unit = 0; unit < SK_UNITS; unit++) {
        if (digits_in_unit(grid, unit) != SK_ALL_DIGITS)
            return false;
    }
    return true;
}

static unsigned repeats_in_unit(const SkGrid *grid, int unit)
{
    unsigned seen = 0;
    unsigned repeated = 0;

    for (int position = 0; position < SK_SIZE; position++) {
        unsigned bit = sk_digit_bit(grid->cell[sk_unit_cell(unit, position)]);
        repeated |= seen & bit;
        seen |= bit;
    }
    return repeated;
}

SkValidation sk_validate(const SkGrid *grid)
{
    SkValidation result = {
        .solved = sk_grid_is_solved(grid),
        .blanks = SK_CELLS - sk_grid_count_filled(grid),
    };

    for (int unit = 0; unit < SK_UNITS && !result.solved; unit++) {
        unsigned repeated = repeats_in_unit(grid, unit);
        if (!repeated)
            continue;

        unsigned missing = SK_ALL_DIGITS & ~digits_in_unit(grid, unit);
        result.broken[result.broken_count++] = (SkBrokenUnit){unit, repeated, missing};
        for (int position = 0; position < SK_SIZE; position++) {
            int cell = sk_unit_cell(unit, position);
            if (sk_digit_bit(grid->cell[cell]) & repeated)
                sk_cells_add(&result.clashes, cell);
        }
    }
    return result;
}
