#include "core/candidates.h"

#include "core/candidates-avx2.h"
#include "core/candidates-tables.h"

static uint32_t row_of(int cell)
{
    return (uint32_t)SK_BAND_FIRST_ROW << (cell % SK_BAND_CELLS / SK_SIZE * SK_SIZE);
}

void sk_candidates_place(SkCandidates *candidates, int cell, int digit)
{
    /* Leaving the digit one place in its row is enough: propagation does the rest. */
    candidates->places[digit - 1].band[cell / SK_BAND_CELLS] &=
        ~row_of(cell) | 1U << (cell % SK_BAND_CELLS);
}

/* The whole of each row that has any of the cells. */
static uint32_t rows_of(uint32_t cells)
{
    uint32_t low = SK_BAND_ALL & ~SK_BAND_ROW_ENDS;
    uint32_t ends = (((cells & low) + low) | cells) & SK_BAND_ROW_ENDS;

    return (ends >> 8) * SK_BAND_FIRST_ROW;
}

static void find_digits(const SkGrid *grid, SkCells holding[SK_SIZE + 1])
{
#ifdef SK_CAN_BUILD_AVX2
    if (__builtin_cpu_supports("avx2")) {
        sk_avx2_find_digits(grid, holding);
        return;
    }
#endif
    for (int cell = 0; cell < SK_CELLS; cell++)
        sk_cells_add(&holding[grid->cell[cell]], cell);
}

SkCandidates sk_candidates_from_grid(const SkGrid *grid, const SkTables *tables)
{
    SkCandidates candidates = {.open = tables->cells, .tables = tables};
    SkCells holding[SK_SIZE + 1] = {0};

    find_digits(grid, holding);
    holding[0] = sk_cells_common(holding[0], tables->cells);
    for (int digit = 1; digit <= tables->size; digit++) {
        for (int band = 0; band < SK_BANDS; band++) {
            uint32_t given = holding[digit].band[band];
            candidates.places[digit - 1].band[band] =
                given | (holding[0].band[band] & ~rows_of(given));
        }
        candidates.narrowed[digit - 1].band[0] = SK_NEVER_NARROWED;
    }
    return candidates;
}

static uint32_t next_row(uint32_t bits)
{
    return (bits >> 9 | bits << 18) & SK_BAND_ALL;
}

static uint32_t next_box(uint32_t bits)
{
    return (bits >> 3 & 0077077077) | (bits << 6 & 0700700700);
}

static uint32_t next_column_in_box(uint32_t bits)
{
    return (bits >> 1 & 0333333333) | (bits << 2 & 0444444444);
}

/* In a 3x3 table, a digit takes one square in each line, both ways. Given the table and its two
 * sideways rotations, this keeps the squares that are part of some such choice. */
static uint32_t matchable(uint32_t table, uint32_t once, uint32_t twice)
{
    return table & next_row((once & next_row(twice)) | (twice & next_row(once)));
}

/* Within a band the table is rows against boxes. */
static uint32_t narrow_band(uint32_t places)
{
    uint32_t table = (places | places >> 1 | places >> 2) & SK_BAND_TRIPLE_STARTS;
    uint32_t rotated = next_box(table);

    return places & (matchable(table, rotated, next_box(rotated)) * 7);
}

/* Down each stack of boxes the table is bands against columns; all three stacks go at once. */
static uint32_t narrow_stacks(uint32_t table)
{
    uint32_t rotated = next_column_in_box(table);

    return matchable(table, rotated, next_column_in_box(rotated));
}

/* The places that are alone in their row. Every row must have at least one. */
static uint32_t alone_in_row(uint32_t places)
{
    return places & ~rows_of(places & (places - SK_BAND_FIRST_COLUMN));
}

static bool narrow_digit(SkCandidates *candidates, int index)
{
    SkCells places = candidates->places[index];
    uint32_t columns = 0;

    for (int band = 0; band < SK_BANDS; band++) {
        places.band[band] = narrow_band(places.band[band]);
        if (!places.band[band])
            return false;
        columns |= sk_band_columns(places.band[band]) << (band * SK_SIZE);
    }
    candidates->narrowed[index] = places;
    columns = narrow_stacks(columns);

    for (int band = 0; band < SK_BANDS; band++) {
        uint32_t settled = alone_in_row(places.band[band]);
        uint32_t allowed = (columns >> (band * SK_SIZE)) & SK_BAND_FIRST_ROW;

        candidates->open.band[band] &= ~settled;
        for (int other = 0; other < SK_SIZE; other++)
            candidates->places[other].band[band] &= ~settled;
        candidates->places[index].band[band] = places.band[band] & (allowed * SK_BAND_FIRST_COLUMN);
    }
    return true;
}

/* Places each digit that is the last one left for a cell. False if a cell has none. */
static bool place_lone_digits(SkCandidates *candidates, int band, bool *progress)
{
    uint32_t once = 0;
    uint32_t twice = 0;

    for (int index = 0; index < SK_SIZE; index++) {
        twice |= once & candidates->places[index].band[band];
        once |= candidates->places[index].band[band];
    }

    uint32_t lone = candidates->open.band[band] & ~twice;
    for (int index = 0; lone && index < SK_SIZE; index++) {
        uint32_t cells = lone & candidates->places[index].band[band];
        for (; cells; cells &= cells - 1)
            sk_candidates_place(candidates, sk_first_cell(band, cells), index + 1);
    }
    *progress |= lone != 0;
    return once == SK_BAND_ALL;
}

static bool has_news(const SkCandidates *candidates, int index)
{
    const uint32_t *now = candidates->places[index].band;
    const uint32_t *before = candidates->narrowed[index].band;

    return ((now[0] ^ before[0]) | (now[1] ^ before[1]) | (now[2] ^ before[2])) != 0;
}

bool sk_candidates_propagate_portably(SkCandidates *candidates)
{
    for (bool progress = true; progress;) {
        progress = false;
        for (int index = 0; index < SK_SIZE; index++) {
            if (!has_news(candidates, index))
                continue;
            if (!narrow_digit(candidates, index))
                return false;
            progress = true;
        }
        for (int band = 0; band < SK_BANDS; band++) {
            if (!place_lone_digits(candidates, band, &progress))
                return false;
        }
    }
    return true;
}

bool sk_candidates_propagate(SkCandidates *candidates)
{
    if (!candidates->tables->plain)
        return sk_propagate_by_tables(candidates);
#ifdef SK_CAN_BUILD_AVX2
    if (__builtin_cpu_supports("avx2"))
        return sk_avx2_propagate(candidates);
#endif
    return sk_candidates_propagate_portably(candidates);
}

SkGrid sk_candidates_to_grid(const SkCandidates *candidates)
{
    /* Three places are taken from each band without a look, which is quicker than a branch. Where
     * a small grid has fewer, they land beyond its cells. */
    const uint32_t beyond = 1U << 31;
    uint8_t digits[SK_BANDS][32] = {0};
    SkGrid grid;

    for (int index = 0; index < SK_SIZE; index++) {
        for (int band = 0; band < SK_BANDS; band++) {
            uint32_t cells = candidates->places[index].band[band];
            for (int row = 0; row < 3; row++, cells &= cells - 1)
                digits[band][__builtin_ctz(cells | beyond)] = (uint8_t)(index + 1);
        }
    }
    for (size_t band = 0; band < SK_BANDS; band++)
        memcpy(&grid.cell[band * SK_BAND_CELLS], digits[band], SK_BAND_CELLS);
    return grid;
}
