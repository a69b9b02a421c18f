#include "core/candidates-tables.h"

static void keep_only(SkCandidates *candidates, int cell, unsigned digits)
{
    for (int digit = 1; digit <= SK_SIZE; digit++) {
        if (!(digits & sk_digit_bit(digit)))
            sk_candidates_exclude(candidates, cell, digit);
    }
}

/* The digit must go in one of the cells, so it goes in none that sees them all. */
static void confine(SkCandidates *candidates, int index, SkCells cells)
{
    SkCells seeing = candidates->places[index];

    while (sk_cells_any(cells) && sk_cells_any(seeing))
        seeing = sk_cells_common(seeing, candidates->tables->peers[sk_cells_take(&cells)]);
    candidates->places[index] = sk_cells_without(candidates->places[index], seeing);
}

/* Settles each cell that has one digit left, until none has. False if one has no digit. */
static bool settle_lone_digits(SkCandidates *candidates)
{
    for (;;) {
        SkCells once = {0};
        SkCells twice = {0};

        for (int index = 0; index < SK_SIZE; index++) {
            twice = sk_cells_union(twice, sk_cells_common(once, candidates->places[index]));
            once = sk_cells_union(once, candidates->places[index]);
        }
        if (!sk_cells_within(candidates->tables->cells, once))
            return false;

        SkCells lone = sk_cells_without(candidates->open, twice);
        if (!sk_cells_any(lone))
            return true;
        candidates->open = twice;
        for (int index = 0; index < SK_SIZE; index++) {
            SkCells *places = &candidates->places[index];
            SK_FOR_EACH_CELL (cell, sk_cells_common(lone, *places))
                *places = sk_cells_without(*places, candidates->tables->peers[cell]);
        }
    }
}

/* In the units where the digit has `lost` places. */
static bool narrow_digit(SkCandidates *candidates, int index, SkCells lost)
{
    const SkTables *tables = candidates->tables;

    for (int unit = 0; unit < tables->unit_count; unit++) {
        if (!sk_cells_any(sk_cells_common(lost, tables->unit_cells[unit])))
            continue;

        SkCells places = sk_cells_common(candidates->places[index], tables->unit_cells[unit]);
        SkCells others = places;
        int first = sk_cells_take(&others);
        if (first == SK_NO_CELL)
            return false;
        if (sk_cells_any(others))
            confine(candidates, index, places);
        else if (sk_cells_has(&candidates->open, first))
            keep_only(candidates, first, 1U << index);
    }
    return true;
}

static bool narrow_sum(SkCandidates *candidates, const SkSum *sum, uint16_t digits[SK_CELLS])
{
    SkFillings fillings = sk_sum_fillings(sum, digits);

    if (!fillings.used)
        return false;
    for (int i = 0; i < sum->count; i++) {
        if (digits[sum->cell[i]] != fillings.digits[i])
            keep_only(candidates, sum->cell[i], fillings.digits[i]);
        digits[sum->cell[i]] = fillings.digits[i];
    }
    for (unsigned needed = fillings.needed; needed; needed &= needed - 1) {
        int index = __builtin_ctz(needed);
        confine(candidates, index, sk_cells_common(candidates->places[index], sum->cells));
    }
    return true;
}

static bool narrow_sums(SkCandidates *candidates, SkCells changed)
{
    const SkTables *tables = candidates->tables;
    uint16_t digits[SK_CELLS] = {0};

    for (int index = 0; index < SK_SIZE; index++) {
        SK_FOR_EACH_CELL (cell, candidates->places[index])
            digits[cell] |= (uint16_t)(1U << index);
    }
    for (const SkSum *sum = tables->sum; sum < tables->sum + tables->sum_count; sum++) {
        if (sk_cells_any(sk_cells_common(changed, sum->cells)) &&
            !narrow_sum(candidates, sum, digits))
            return false;
    }
    return true;
}

bool sk_propagate_by_tables(SkCandidates *candidates)
{
    const SkTables *tables = candidates->tables;
    SkCells unsummed = {0}; /* changed since the sums, which cost most, were last looked at */

    while (!tables->unfillable && settle_lone_digits(candidates)) {
        SkCells changed = {0};

        for (int index = 0; index < tables->size; index++) {
            SkCells lost = sk_cells_without(candidates->narrowed[index], candidates->places[index]);
            if (candidates->narrowed[index].band[0] == SK_NEVER_NARROWED)
                lost = tables->cells;
            candidates->narrowed[index] = candidates->places[index];
            if (sk_cells_any(lost) && !narrow_digit(candidates, index, lost))
                return false;
            changed = sk_cells_union(changed, lost);
        }
        unsummed = sk_cells_union(unsummed, changed);
        if (sk_cells_any(changed))
            continue;
        if (!tables->sum_count || !sk_cells_any(unsummed))
            return true;
        if (!narrow_sums(candidates, unsummed))
            return false;
        unsummed = (SkCells){0};
    }
    return false;
}
