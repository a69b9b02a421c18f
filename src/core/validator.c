#include "core/validator.h"

enum {
    PLAIN_UNITS = 27,
};

/* The short cut for a plain grid counts each unit's digits in one number, with a hexadecimal figure
 * for each digit. */
static inline void count_digits(const SkGrid *grid, uint64_t counts[PLAIN_UNITS])
{
    static const uint64_t one[] = {0,       0x1,      0x10,      0x100,      0x1000,
                                   0x10000, 0x100000, 0x1000000, 0x10000000, 0x100000000};

    for (int row = 0; row < SK_SIZE; row++) {
        for (int stack = 0; stack < 3; stack++) {
            uint64_t triple = 0;
            for (int column = 3 * stack; column < 3 * stack + 3; column++) {
                uint64_t digit = one[grid->cell[row * SK_SIZE + column]];
                counts[SK_SIZE + column] += digit;
                triple += digit;
            }
            counts[row] += triple;
            counts[2 * SK_SIZE + row / 3 * 3 + stack] += triple;
        }
    }
}

/* The units that repeat a digit, in the order of the tables. */
static inline uint64_t find_plain_repeats(const SkGrid *grid)
{
    const uint64_t more_than_one = 0xeeeeeeeee;
    uint64_t counts[PLAIN_UNITS] = {0};
    uint64_t all = 0;
    uint64_t units = 0;

    count_digits(grid, counts);
    for (int unit = 0; unit < PLAIN_UNITS; unit++)
        all |= counts[unit];
    for (int unit = 0; unit < PLAIN_UNITS && all & more_than_one; unit++)
        units |= (uint64_t)((counts[unit] & more_than_one) != 0) << unit;
    return units;
}

/* `sum` is NULL unless it is a cage. */
static void check_unit(const SkGrid *grid, SkBrokenUnit broken, SkCells cells, const SkSum *sum,
                       SkValidation *result)
{
    unsigned held = 0;
    bool full = true;

    SK_FOR_EACH_CELL (cell, cells) {
        unsigned digit = sk_digit_bit(grid->cell[cell]);
        broken.repeated |= (uint16_t)(held & digit);
        broken.total += grid->cell[cell];
        held |= digit;
        full &= digit != 0;
    }
    bool misses_sum = sum && (full ? broken.total != sum->total : broken.total >= sum->total);
    if (!broken.repeated && !misses_sum)
        return;

    broken.missing &= (uint16_t)~held;
    result->broken[result->broken_count++] = broken;
    SK_FOR_EACH_CELL (cell, cells) {
        if (sk_digit_bit(grid->cell[cell]) & broken.repeated)
            sk_cells_add(&result->clashes, cell);
    }
}

bool sk_grid_is_solved(const SkGrid *grid, const SkRules *rules)
{
    if (!sk_rules_are_plain(rules))
        return sk_validate(grid, rules).solved;
    return !memchr(grid->cell, 0, SK_CELLS) && !find_plain_repeats(grid);
}

SkValidation sk_validate(const SkGrid *grid, const SkRules *rules)
{
    SkValidation result = {.blanks = sk_rules_cell_count(rules) - sk_grid_count_filled(grid)};
    SkTables room;
    const SkTables *tables = sk_tables_for(rules, &room);
    uint64_t suspects =
        tables->plain ? find_plain_repeats(grid) : (UINT64_C(1) << tables->unit_count) - 1;

    for (; suspects; suspects &= suspects - 1) {
        int unit = __builtin_ctzll(suspects);
        check_unit(grid, (SkBrokenUnit){tables->unit[unit], .missing = (uint16_t)tables->digits},
                   tables->unit_cells[unit], NULL, &result);
    }
    for (const SkSum *cage = tables->sum; cage < tables->sum + tables->cage_count; cage++)
        check_unit(grid, (SkBrokenUnit){.unit = cage->unit}, cage->cells, cage, &result);
    result.solved = result.blanks == 0 && result.broken_count == 0;
    return result;
}
