#include "core/reasons/position.h"

void sk_position_remove(SkPosition *position, int candidate)
{
    int cell = sk_candidate_cell(candidate);
    int index = sk_candidate_digit(candidate) - 1;
    const SkUnitsOfCell *units = &position->tables->units_of[cell];

    position->notes.cell[cell] &= (uint16_t) ~(1U << index);
    for (int i = 0; i < units->count; i++)
        position->places[units->unit[i]][index] &= (uint16_t) ~(1U << units->position[i]);
}

SkCandidateList sk_position_rivals(const SkPosition *position, int candidate)
{
    SkCandidateList rivals;
    int cell = sk_candidate_cell(candidate);
    int digit = sk_candidate_digit(candidate);

    rivals.count = 0;
    for (unsigned rest = position->notes.cell[cell] & ~sk_digit_bit(digit); rest; rest &= rest - 1)
        sk_candidate_list_add(&rivals, sk_candidate(cell, __builtin_ctz(rest) + 1));

    /* Each peer is written down, but only counted if it has the digit: a branch would cost more. */
    SK_FOR_EACH_CELL (peer, position->tables->peers[cell]) {
        rivals.candidate[rivals.count] = (uint16_t)sk_candidate(peer, digit);
        rivals.count += position->notes.cell[peer] >> (digit - 1) & 1;
    }
    return rivals;
}

void sk_position_place(SkPosition *position, int candidate)
{
    int cell = sk_candidate_cell(candidate);
    int digit = sk_candidate_digit(candidate);
    const SkUnitsOfCell *units = &position->tables->units_of[cell];
    SkCandidateList rivals = sk_position_rivals(position, candidate);

    for (int i = 0; i < rivals.count; i++)
        sk_position_remove(position, rivals.candidate[i]);
    sk_position_remove(position, candidate);
    position->grid.cell[cell] = (uint8_t)digit;
    for (int i = 0; i < units->count; i++)
        position->held[units->unit[i]] |= (uint16_t)sk_digit_bit(digit);
}

SkPosition sk_position_from(const SkGrid *grid, const SkTables *tables)
{
    SkPosition position = {.tables = tables};

    SK_FOR_EACH_CELL (cell, tables->cells)
        position.notes.cell[cell] = (uint16_t)tables->digits;
    for (int unit = 0; unit < tables->unit_count; unit++) {
        for (int index = 0; index < tables->size; index++)
            position.places[unit][index] = (uint16_t)tables->digits;
    }
    SK_FOR_EACH_CELL (cell, sk_filled_cells(grid))
        sk_position_place(&position, sk_candidate(cell, grid->cell[cell]));
    return position;
}

bool sk_position_is_among(const SkPosition *position, int candidate, int count)
{
    int cell = sk_candidate_cell(candidate);
    int index = sk_candidate_digit(candidate) - 1;
    const SkUnitsOfCell *units = &position->tables->units_of[cell];
    bool among = sk_count_bits(position->notes.cell[cell]) == count;

    for (int i = 0; i < units->count; i++)
        among |= sk_count_bits(position->places[units->unit[i]][index]) == count;
    return among;
}
