/* The search allows 0 changes, then 1, and so on. At each step it either keeps an entry or rules
 * it out, and turns back when the entries lost plus the repeats left exceed what is allowed. */
#include "core/repair.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    const SkGrid *grid;
    SkCells entries[SK_SIZE]; /* the cells that hold each digit */
    int entry_count;
    unsigned failures[SK_CELLS]; /* how often keeping the entry led straight to a dead end */
    SkBudget budget;
    SkRepairs *repairs;
    bool one_will_do;
    bool stopped; /* out of budget, or no more repairs are wanted */
} Search;

typedef struct {
    int changes;       /* no completion from here changes fewer entries */
    SkCells undecided; /* neither kept nor lost */
    SkCells clashing;  /* undecided, and in a unit with an undecided twin */
} Outlook;

/* Adds to `clashing` those of one digit's entries that share a unit, and returns how many of them
 * must go: at most one can stay in each row, each column and each box. */
static int count_plain_surplus(const SkCells *entries, SkCells *clashing)
{
    int rows = 0;
    int boxes = 0;
    uint32_t columns = 0;
    uint32_t crowded_columns = 0;

    for (int band = 0; band < SK_BANDS; band++) {
        for (int third = 0; third < 3; third++) {
            uint32_t row = entries->band[band] & (uint32_t)SK_BAND_FIRST_ROW << (third * SK_SIZE);
            uint32_t box = entries->band[band] & (uint32_t)SK_BAND_FIRST_BOX << (third * 3);

            rows += row != 0;
            boxes += box != 0;
            clashing->band[band] |= (row & (row - 1) ? row : 0) | (box & (box - 1) ? box : 0);
            crowded_columns |= columns & row >> (third * SK_SIZE);
            columns |= row >> (third * SK_SIZE);
        }
    }
    for (int band = 0; band < SK_BANDS; band++)
        clashing->band[band] |= entries->band[band] & (crowded_columns * SK_BAND_FIRST_COLUMN);

    int room = sk_count_bits(columns);
    room = rows < room ? rows : room;
    room = boxes < room ? boxes : room;
    return sk_cells_count(entries) - room;
}

/* The same for any rules. Also, one must go of each pair that see each other. */
static int count_surplus(const SkTables *tables, SkCells entries, SkCells *clashing)
{
    unsigned met[SK_PARTITIONS] = {0};
    SkCells unpaired = entries;
    int surplus = 0;

    SK_FOR_EACH_CELL (cell, entries) {
        int twin = sk_cells_first(sk_cells_common(unpaired, tables->peers[cell]));

        if (sk_cells_any(sk_cells_common(entries, tables->peers[cell])))
            sk_cells_add(clashing, cell);
        if (twin != SK_NO_CELL && sk_cells_has(&unpaired, cell)) {
            unpaired = sk_cells_without(unpaired,
                                        sk_cells_union(sk_cells_only(cell), sk_cells_only(twin)));
            surplus++;
        }
        for (int i = 0; i < SK_PARTITIONS; i++)
            met[i] |= 1U << tables->units_of[cell].unit[i];
    }
    for (int i = 0; i < SK_PARTITIONS; i++) {
        int crowded = sk_cells_count(&entries) - sk_count_bits(met[i]);
        surplus = crowded > surplus ? crowded : surplus;
    }
    return surplus;
}

static Outlook survey(const Search *search, const SkCandidates *candidates)
{
    Outlook outlook = {0};
    SkCells alive = {0};

    for (int index = 0; index < SK_SIZE; index++) {
        SkCells undecided;
        for (int band = 0; band < SK_BANDS; band++) {
            uint32_t cells =
                search->entries[index].band[band] & candidates->places[index].band[band];
            alive.band[band] |= cells;
            undecided.band[band] = cells & candidates->open.band[band];
            outlook.undecided.band[band] |= undecided.band[band];
        }
        outlook.changes += candidates->tables->plain
                               ? count_plain_surplus(&undecided, &outlook.clashing)
                               : count_surplus(candidates->tables, undecided, &outlook.clashing);
    }
    outlook.changes += search->entry_count - sk_cells_count(&alive);
    return outlook;
}

/* With no change to spare, an entry that clashes with nothing has to stay. */
static bool keep_peaceful_entries(const Search *search, const Outlook *outlook,
                                  SkCandidates *candidates)
{
    bool kept = false;

    for (int band = 0; band < SK_BANDS; band++) {
        uint32_t cells = outlook->undecided.band[band] & ~outlook->clashing.band[band];
        for (; cells; cells &= cells - 1) {
            int cell = sk_first_cell(band, cells);
            sk_candidates_place(candidates, cell, search->grid->cell[cell]);
            kept = true;
        }
    }
    return kept;
}

static int most_suspect(const Search *search, const SkCells *among)
{
    int best = -1;

    for (int band = 0; band < SK_BANDS; band++) {
        for (uint32_t cells = among->band[band]; cells; cells &= cells - 1) {
            int cell = sk_first_cell(band, cells);
            if (best < 0 || search->failures[cell] > search->failures[best])
                best = cell;
        }
    }
    return best;
}

/* Every entry is kept or lost by now. If the rest can be filled in, the lost ones are a repair. */
static void try_to_complete(Search *search, const SkCandidates *candidates)
{
    SkRepairs *repairs = search->repairs;
    SkRepair repair = {0};
    SkGrid solution;
    SkSolutions found = sk_solve(candidates, SK_SOLUTIONS_ONE, &search->budget, &solution);

    if (found == SK_SOLUTIONS_NONE)
        return;
    if (found == SK_SOLUTIONS_UNKNOWN || repairs->count == SK_MAX_REPAIRS) {
        repairs->gave_up = found == SK_SOLUTIONS_UNKNOWN;
        search->stopped = true;
        return;
    }
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (search->grid->cell[cell] && search->grid->cell[cell] != solution.cell[cell]) {
            sk_cells_add(&repair.cells, cell);
            repair.correct.cell[cell] = solution.cell[cell];
        }
    }
    repairs->repair[repairs->count++] = repair;
    search->stopped = search->one_will_do;
}

/* False if the candidates were a dead end before any branching. */
static bool explore(Search *search, SkCandidates candidates)
{
    bool branched = false;

    while (!search->stopped) {
        search->budget.steps -= candidates.tables->step_cost;
        if (search->budget.steps < 0 || sk_budget_is_cancelled(&search->budget)) {
            search->stopped = search->repairs->gave_up = true;
            break;
        }
        if (!sk_candidates_propagate(&candidates))
            break;

        Outlook outlook = survey(search, &candidates);
        int spare = search->repairs->size - outlook.changes;
        if (spare < 0)
            break;
        if (spare == 0 && keep_peaceful_entries(search, &outlook, &candidates))
            continue;

        int cell = most_suspect(search, &outlook.clashing);
        if (cell < 0)
            cell = most_suspect(search, &outlook.undecided);
        if (cell < 0) {
            try_to_complete(search, &candidates);
            break;
        }

        SkCandidates keeping = candidates;
        sk_candidates_place(&keeping, cell, search->grid->cell[cell]);
        search->failures[cell] += !explore(search, keeping);
        sk_candidates_exclude(&candidates, cell, search->grid->cell[cell]);
        branched = true;
    }
    return branched;
}

static void keep_all_but(const SkGrid *grid, const SkCells *lost, SkCandidates *candidates)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (grid->cell[cell] && !sk_cells_has(lost, cell))
            sk_candidates_place(candidates, cell, grid->cell[cell]);
    }
}

/* Blanks each new digit for which some completion has another. False if the budget ran out. */
static bool drop_unforced_digits(const SkGrid *grid, SkCandidates kept, SkBudget *budget,
                                 SkRepair *repair)
{
    keep_all_but(grid, &repair->cells, &kept);
    sk_candidates_propagate(&kept);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!repair->correct.cell[cell] || !sk_cells_has(&kept.open, cell))
            continue;

        SkCandidates otherwise = kept;
        SkGrid other;
        sk_candidates_exclude(&otherwise, cell, repair->correct.cell[cell]);
        SkSolutions found = sk_solve(&otherwise, SK_SOLUTIONS_ONE, budget, &other);
        if (found == SK_SOLUTIONS_UNKNOWN)
            return false;
        for (int later = cell; found == SK_SOLUTIONS_ONE && later < SK_CELLS; later++) {
            if (other.cell[later] != repair->correct.cell[later])
                repair->correct.cell[later] = 0;
        }
    }
    return true;
}

static int in_reading_order(const void *a, const void *b)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int order = sk_cells_has(&((const SkRepair *)b)->cells, cell) -
                    sk_cells_has(&((const SkRepair *)a)->cells, cell);
        if (order)
            return order;
    }
    return 0;
}

static Search begin_search(const SkGrid *grid, SkBudget budget, SkRepairs *repairs)
{
    Search search = {
        .grid = grid,
        .entry_count = sk_grid_count_filled(grid),
        .budget = budget,
        .repairs = repairs,
    };

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (grid->cell[cell])
            sk_cells_add(&search.entries[grid->cell[cell] - 1], cell);
    }
    *repairs = (SkRepairs){0};
    return search;
}

void sk_find_repairs(const SkGrid *grid, const SkCandidates *allowed, SkBudget budget,
                     SkRepairs *repairs)
{
    assert(grid && allowed && repairs);

    Search search = begin_search(grid, budget, repairs);
    for (;; repairs->size++) {
        explore(&search, *allowed);
        if (repairs->count || search.stopped)
            break;
    }
    repairs->exhaustive = !search.stopped;
    qsort(repairs->repair, (size_t)repairs->count, sizeof(SkRepair), in_reading_order);

    /* On a budget of its own, so that a search cut short still reports what it found. */
    for (int i = 0; i < repairs->count; i++) {
        if (!drop_unforced_digits(grid, *allowed, &budget, &repairs->repair[i])) {
            repairs->count = i;
            repairs->exhaustive = false;
            repairs->gave_up = true;
        }
    }
}

SkSolutions sk_solve_with_changes(const SkGrid *grid, const SkCandidates *allowed, int changes,
                                  SkBudget *budget)
{
    assert(grid && allowed && budget);

    SkRepairs repairs = {0};
    SkCandidates kept = *allowed;
    SkGrid solution;

    if (changes < 0)
        return SK_SOLUTIONS_NONE;
    if (changes > 0) {
        Search search = begin_search(grid, *budget, &repairs);
        search.one_will_do = true;
        repairs.size = changes;
        explore(&search, *allowed);
        *budget = search.budget;
        if (repairs.count == 0)
            return repairs.gave_up ? SK_SOLUTIONS_UNKNOWN : SK_SOLUTIONS_NONE;
    }
    keep_all_but(grid, &repairs.repair[0].cells, &kept);
    return sk_solve(&kept, SK_SOLUTIONS_MANY, budget, &solution);
}
