/* Each cell is tried as the place of the slip. Undoing it at the next cell moves only one digit, so
 * a running count of repeats rejects nearly all of them before any search. */
#include "core/shifts.h"

#include "core/repair.h"
#include "core/validator.h"

enum {
    LAST = SK_CELLS - 1,
    MOST_CHANGES = 4, /* the slip, and three wrong digits beside it */
};

typedef enum {
    SKIPPED,         /* the last cell got no key */
    DOUBLED,         /* the 82nd key overwrote the 81st */
    DOUBLED_AND_CUT, /* the 82nd key was never typed */
    WAYS,
} Way;

typedef struct {
    const SkBoard *board;
    SkLayer layer;
    const SkCandidates *allowed;
    SkBudget *budget;
    SkGrid keys;                   /* the layer as it was typed */
    SkGrid entries;                /* the answer, without what may only be the clues showing */
    SkCells hidden;                /* where a clue shows in place of whatever key was typed */
    uint8_t least[WAYS][SK_CELLS]; /* the changes that a slip there takes, at least */
} Search;

typedef struct {
    SkGrid grid;
    uint8_t times[SK_UNITS][SK_SIZE + 1];
    int repeats[SK_BOX + 1]; /* in all the rows, all the columns and all the boxes */
} Tally;

static void tally_write(Tally *tally, int cell, uint8_t digit)
{
    uint8_t old = tally->grid.cell[cell];

    for (SkUnitKind kind = SK_ROW; kind <= SK_BOX; kind++) {
        uint8_t *times = tally->times[sk_cell_unit(cell, kind)];
        tally->repeats[kind] -= old && --times[old] > 0;
        tally->repeats[kind] += digit && times[digit]++ > 0;
    }
    tally->grid.cell[cell] = digit;
}

/* Each repeat in a row needs a change of its own; likewise in a column, or in a box. */
static int tally_least_changes(const Tally *tally)
{
    int most = 0;

    for (SkUnitKind kind = SK_ROW; kind <= SK_BOX; kind++)
        most = tally->repeats[kind] > most ? tally->repeats[kind] : most;
    return most;
}

/* What belongs in the cell, if the slip was at `at`. */
static uint8_t key_for(const SkGrid *keys, Way way, int at, int cell)
{
    if (cell < at)
        return keys->cell[cell];
    if (way == SKIPPED)
        return cell == at ? 0 : keys->cell[cell - 1];
    if (way == DOUBLED && cell >= LAST - 1)
        return cell == LAST ? keys->cell[LAST] : 0;
    return cell == LAST ? 0 : keys->cell[cell + 1];
}

/* The slip, and one more for a key that it throws away without accounting for it. */
static int own_changes(const Search *search, Way way, int at)
{
    const uint8_t *keys = search->keys.cell;

    if (way == SKIPPED)
        return 1 + (keys[LAST] != 0);
    if (at == 0)
        return MOST_CHANGES + 1;
    return 1 + (keys[at] != keys[at - 1] && !sk_cells_has(&search->hidden, at) &&
                !sk_cells_has(&search->hidden, at - 1));
}

static void find_least_changes(Search *search)
{
    Tally typed = {0};

    for (int cell = 0; cell < SK_CELLS; cell++)
        tally_write(&typed, cell, search->keys.cell[cell]);
    for (Way way = SKIPPED; way < WAYS; way++) {
        Tally tally = typed;
        for (int at = LAST - 1; at >= 0; at--) {
            tally_write(&tally, at, key_for(&search->keys, way, at, at));
            tally_write(&tally, at + 1, key_for(&search->keys, way, at, at + 1));
            search->least[way][at] =
                (uint8_t)(own_changes(search, way, at) + tally_least_changes(&tally));
        }
    }
}

static SkGrid shift_back(const Search *search, Way way, int at)
{
    SkGrid grid;

    for (int cell = 0; cell < SK_CELLS; cell++)
        grid.cell[cell] = key_for(&search->keys, way, at, cell);
    return grid;
}

int sk_merge_layers(const SkGrid *clues, const SkGrid *entries, SkGrid *merged)
{
    int differences = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        uint8_t clue = clues->cell[cell];
        uint8_t entry = entries->cell[cell];
        bool differ = clue && entry && clue != entry;
        merged->cell[cell] = differ ? 0 : clue | entry;
        differences += differ;
    }
    return differences;
}

/* How many ways there are to complete the shifted layer, with so many digits changed. */
static SkSolutions complete(Search *search, SkGrid grid, int changes)
{
    if (search->layer == SK_LAYER_CLUES)
        changes -= sk_merge_layers(&grid, &search->entries, &grid);
    return sk_solve_with_changes(&grid, search->allowed, changes, search->budget);
}

/* Of places that take as many changes, those with a higher number are likelier. */
static int likelihood(const Search *search, Way way, int at, SkSolutions solutions)
{
    bool on_a_clue = sk_cells_has(&search->hidden, at) ||
                     (way != SKIPPED && at > 0 && sk_cells_has(&search->hidden, at - 1));

    return 8 * (solutions == SK_SOLUTIONS_ONE) + 4 * (own_changes(search, way, at) == 1) +
           2 * (way != DOUBLED_AND_CUT) + !on_a_clue;
}

static SkBoard mend(const Search *search, Way way, int at)
{
    const SkBoard *board = search->board;
    SkGrid shifted = shift_back(search, way, at);

    if (search->layer == SK_LAYER_ANSWER) {
        for (int cell = 0; cell < SK_CELLS; cell++) {
            if (sk_cells_has(&search->hidden, cell) && !shifted.cell[cell])
                shifted.cell[cell] = board->clues.cell[cell];
        }
        return (SkBoard){shifted, board->clues, board->rules};
    }

    /* A digit under a misplaced clue stays only if it is the answer's own, and fits. */
    SkBoard mended = {board->digits, shifted, board->rules};
    SkBoard filled = sk_board_filled(&mended);
    SkCells clashes = sk_validate(&filled.digits).clashes;
    SkCells overwritten = sk_board_overwritten_clues(board);
    for (int cell = at; cell < SK_CELLS; cell++) {
        bool fits = shifted.cell[cell] ? shifted.cell[cell] == board->digits.cell[cell]
                                       : !sk_cells_has(&clashes, cell);
        if (!fits || sk_cells_count(&overwritten) == 0)
            mended.digits.cell[cell] = search->entries.cell[cell];
    }
    return mended;
}

/* Lists the likeliest place, and the others that are as good but for being on a clue. */
static SkShift gather(const Search *search, int scores[WAYS][SK_CELLS], Way way, int at)
{
    SkSlip slip = {
        .kind = way == SKIPPED ? SK_SLIP_SKIPPED : SK_SLIP_DOUBLED,
        .layer = search->layer,
        .mended = mend(search, way, at),
    };
    int best = scores[way][at];

    for (int score = best; score >= best / 2 * 2; score--) {
        for (int cell = 0; cell < LAST; cell++) {
            if (scores[way][cell] == score)
                slip.cells[slip.count++] = (uint8_t)cell;
        }
    }
    return (SkShift){.slip = slip, .unique = best >= 8};
}

static SkShift find_with_changes(Search *search, int changes)
{
    int scores[WAYS][SK_CELLS];
    Way best_way = SKIPPED;
    int best_at = 0;

    for (Way way = SKIPPED; way < WAYS; way++) {
        SkGrid judged = {0};
        int judged_with = -1;
        SkSolutions solutions = SK_SOLUTIONS_NONE;

        for (int at = 0; at < LAST; at++) {
            scores[way][at] = -1;
            if (search->least[way][at] > changes)
                continue;

            /* Along a run of blanks, every place gives the same grid. */
            SkGrid grid = shift_back(search, way, at);
            int spare = changes - own_changes(search, way, at);
            if (spare != judged_with || !sk_grid_equal(&grid, &judged))
                solutions = complete(search, grid, spare);
            judged = grid;
            judged_with = spare;

            if (solutions == SK_SOLUTIONS_UNKNOWN)
                return (SkShift){0};
            if (solutions != SK_SOLUTIONS_NONE)
                scores[way][at] = likelihood(search, way, at, solutions);
            if (scores[way][at] > scores[best_way][best_at]) {
                best_way = way;
                best_at = at;
            }
        }
    }
    return scores[best_way][best_at] < 0 ? (SkShift){0} : gather(search, scores, best_way, best_at);
}

SkShift sk_find_shift(const SkBoard *board, SkLayer layer, const SkCandidates *allowed, int most,
                      SkBudget *budget)
{
    Search search = {board, layer, allowed, budget, .entries = board->digits};
    SkCells overwritten = sk_board_overwritten_clues(board);
    SkShift shift = {0};

    /* The window refuses a key that differs from a clue, so where one does, none was refused. */
    bool refusing = layer == SK_LAYER_ANSWER && sk_cells_count(&overwritten) == 0;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!board->clues.cell[cell] || board->clues.cell[cell] != board->digits.cell[cell])
            continue;
        if (refusing)
            sk_cells_add(&search.hidden, cell);
        if (refusing || layer == SK_LAYER_CLUES)
            search.entries.cell[cell] = 0;
    }
    search.keys = layer == SK_LAYER_CLUES ? board->clues : search.entries;
    find_least_changes(&search);

    for (int changes = 1; changes <= most && changes <= MOST_CHANGES && !shift.slip.kind;
         changes++) {
        shift = find_with_changes(&search, changes);
        shift.changes = changes;
    }
    return shift;
}
