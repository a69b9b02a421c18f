#include "core/reasons/arithmetic.h"

unsigned sk_sum_open_cells(const SkPosition *position, const SkSum *sum)
{
    unsigned open = 0;

    for (int i = 0; i < sum->count; i++)
        open |= (unsigned)!position->grid.cell[sum->cell[i]] << i;
    return open;
}

/* The candidates, with each digit that is placed in the sum as its cell's only one. */
static SkNotes options_in(const SkPosition *position, const SkSum *sum)
{
    SkNotes options = position->notes;

    for (int i = 0; i < sum->count; i++)
        options.cell[sum->cell[i]] |= (uint16_t)sk_digit_bit(position->grid.cell[sum->cell[i]]);
    return options;
}

SkFillings sk_sum_fillings_in(const SkPosition *position, const SkSum *sum)
{
    SkNotes options = options_in(position, sum);

    return sk_sum_fillings(sum, options.cell);
}

SkCandidateList sk_sum_removes(const SkPosition *position, const SkSum *sum, unsigned cells,
                               unsigned digits)
{
    SkFillings fillings = sk_sum_fillings_in(position, sum);
    SkCandidateList removes;

    removes.count = 0;
    for (; cells; cells &= cells - 1) {
        int cell = sum->cell[__builtin_ctz(cells)];
        unsigned unused = position->notes.cell[cell] & ~fillings.digits[__builtin_ctz(cells)];
        for (unused &= digits; unused; unused &= unused - 1)
            sk_candidate_list_add(&removes, sk_candidate(cell, __builtin_ctz(unused) + 1));
    }
    return removes;
}

static bool uses_any(const SkSum *sum, const SkNotes *options, const unsigned digits[SK_SIZE])
{
    SkFillings fillings = sk_sum_fillings(sum, options->cell);
    unsigned used = 0;

    for (int i = 0; i < sum->count; i++)
        used |= fillings.digits[i] & digits[i];
    return used;
}

SkCandidateList sk_sum_needs(const SkPosition *position, const SkSum *sum, unsigned cells,
                             unsigned digits, const SkNotes *relevant)
{
    SkNotes options = options_in(position, sum);
    SkFillings fillings = sk_sum_fillings(sum, options.cell);
    SkCandidateList needs = {0};
    unsigned removed[SK_SIZE] = {0};

    for (int i = 0; i < sum->count; i++) {
        if (cells >> i & 1)
            removed[i] = position->notes.cell[sum->cell[i]] & digits & ~fillings.digits[i];
    }

    /* Each candidate that is gone is brought back, and stays if the move still holds. */
    for (int i = 0; i < sum->count; i++) {
        int cell = sum->cell[i];
        unsigned gone =
            (relevant ? relevant->cell[cell] : position->tables->digits) & ~options.cell[cell];

        if (position->grid.cell[cell]) {
            sk_candidate_list_add(&needs, sk_candidate(cell, position->grid.cell[cell]));
            continue;
        }
        for (; gone; gone &= gone - 1) {
            uint16_t before = options.cell[cell];
            options.cell[cell] |= (uint16_t)(gone & -gone);
            if (uses_any(sum, &options, removed)) {
                options.cell[cell] = before;
                sk_candidate_list_add(&needs, sk_candidate(cell, __builtin_ctz(gone) + 1));
            }
        }
    }
    return needs;
}

bool sk_spoils_a_cage(const SkPosition *position, int candidate)
{
    const SkTables *tables = position->tables;

    for (const SkSum *cage = tables->sum; cage < tables->sum + tables->cage_count; cage++) {
        if (!sk_cells_has(&cage->cells, sk_candidate_cell(candidate)))
            continue;

        int total = sk_candidate_digit(candidate);
        for (int i = 0; i < cage->count; i++)
            total += position->grid.cell[cage->cell[i]];
        return sk_at_most_one(sk_sum_open_cells(position, cage)) && total != cage->total;
    }
    return false;
}
