/* Each cell is tried as the place of the slip. Undoing it at the next cell moves only one digit, so
 * a running count of repeats rejects nearly all of them before any search.
 * Places count keys, in typing order; only in a 9x9 are they the cells. */
#include "core/shifts.h"

#include "core/repair.h"
#include "core/validator.h"

enum {
    TOO_MANY_CHANGES = 99,
    CELLS_FOR_EACH_TYPO = 26,
};

typedef enum {
    SKIPPED,         /* the last cell got no key */
    DOUBLED,         /* the key too many overwrote the last */
    DOUBLED_AND_CUT, /* the last key was never typed */
    WAYS,
} Way;

typedef struct {
    const SkBoard *board;
    SkLayer layer;
    const SkCandidates *allowed;
    SkBudget *budget;
    int last;
    uint8_t cell[SK_CELLS];        /* of each place */
    uint8_t keys[SK_CELLS];        /* the layer as it was typed */
    bool hidden[SK_CELLS];         /* where a clue shows in place of whatever key was typed */
    SkGrid entries;                /* the answer, without what may only be the clues showing */
    uint8_t least[WAYS][SK_CELLS]; /* the changes that a slip there takes, at least */
} Search;

typedef struct {
    SkGrid grid;
    uint8_t times[SK_PARTITIONS * SK_SIZE][SK_SIZE + 1];
    int repeats[SK_PARTITIONS]; /* in all the rows, all the columns and all the regions */
} Tally;

static void tally_write(Tally *tally, const Search *search, int at, uint8_t digit)
{
    const SkUnitsOfCell *units = &search->allowed->tables->units_of[search->cell[at]];
    uint8_t old = tally->grid.cell[at];

    for (int i = 0; i < SK_PARTITIONS; i++) {
        uint8_t *times = tally->times[units->unit[i]];
        tally->repeats[i] -= old && --times[old] > 0;
        tally->repeats[i] += digit && times[digit]++ > 0;
    }
    tally->grid.cell[at] = digit;
}

/* Each repeat in a row needs a change of its own; likewise in a column, or in a box. */
static int tally_least_changes(const Tally *tally)
{
    int most = 0;

    for (int i = 0; i < SK_PARTITIONS; i++)
        most = tally->repeats[i] > most ? tally->repeats[i] : most;
    return most;
}

/* What belongs in the place, if the slip was at `at`. */
static uint8_t key_for(const Search *search, Way way, int at, int place)
{
    const uint8_t *keys = search->keys;

    if (place < at)
        return keys[place];
    if (way == SKIPPED)
        return place == at ? 0 : keys[place - 1];
    if (way == DOUBLED && place >= search->last - 1)
        return place == search->last ? keys[place] : 0;
    return place == search->last ? 0 : keys[place + 1];
}

/* The slip, and one more for a key that it throws away without accounting for it. */
static int own_changes(const Search *search, Way way, int at)
{
    const uint8_t *keys = search->keys;

    if (way == SKIPPED)
        return 1 + (keys[search->last] != 0);
    if (at == 0)
        return TOO_MANY_CHANGES;
    return 1 + (keys[at] != keys[at - 1] && !search->hidden[at] && !search->hidden[at - 1]);
}

static void find_least_changes(Search *search)
{
    Tally typed = {0};

    for (int at = 0; at <= search->last; at++)
        tally_write(&typed, search, at, search->keys[at]);
    for (Way way = SKIPPED; way < WAYS; way++) {
        Tally tally = typed;
        for (int at = search->last - 1; at >= 0; at--) {
            tally_write(&tally, search, at, key_for(search, way, at, at));
            tally_write(&tally, search, at + 1, key_for(search, way, at, at + 1));
            search->least[way][at] =
                (uint8_t)(own_changes(search, way, at) + tally_least_changes(&tally));
        }
    }
}

static SkGrid shift_back(const Search *search, Way way, int at)
{
    SkGrid grid = {0};

    for (int place = 0; place <= search->last; place++)
        grid.cell[search->cell[place]] = key_for(search, way, at, place);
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
    bool on_a_clue = search->hidden[at] || (way != SKIPPED && at > 0 && search->hidden[at - 1]);

    return 8 * (solutions == SK_SOLUTIONS_ONE) + 4 * (own_changes(search, way, at) == 1) +
           2 * (way != DOUBLED_AND_CUT) + !on_a_clue;
}

static SkBoard mend(const Search *search, Way way, int at)
{
    const SkBoard *board = search->board;
    SkGrid shifted = shift_back(search, way, at);

    if (search->layer == SK_LAYER_ANSWER) {
        for (int place = 0; place <= search->last; place++) {
            int cell = search->cell[place];
            if (search->hidden[place] && !shifted.cell[cell])
                shifted.cell[cell] = board->clues.cell[cell];
        }
        return (SkBoard){shifted, board->clues, board->rules};
    }

    /* A digit under a misplaced clue stays only if it is the answer's own, and fits. */
    SkBoard mended = {board->digits, shifted, board->rules};
    SkBoard filled = sk_board_filled(&mended);
    SkCells clashes = sk_validate(&filled.digits, &board->rules).clashes;
    SkCells overwritten = sk_board_overwritten_clues(board);
    for (int cell = search->cell[at]; cell < SK_CELLS; cell++) {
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
        for (int place = 0; place < search->last; place++) {
            if (scores[way][place] == score)
                slip.cells[slip.count++] = search->cell[place];
        }
    }
    return (SkShift){.slip = slip, .unique = best >= 8};
}

static SkShift find_with_changes(Search *search, int changes)
{
    int scores[WAYS][SK_CELLS] = {{-1}};
    Way best_way = SKIPPED;
    int best_at = 0;

    for (Way way = SKIPPED; way < WAYS; way++) {
        SkGrid judged = {0};
        int judged_with = -1;
        SkSolutions solutions = SK_SOLUTIONS_NONE;

        for (int at = 0; at < search->last; at++) {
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
    Search search = {board,
                     layer,
                     allowed,
                     budget,
                     .last = sk_rules_cell_count(&board->rules) - 1,
                     .entries = board->digits};
    SkCells overwritten = sk_board_overwritten_clues(board);
    SkShift shift = {0};

    /* The window refuses a key that differs from a clue, so where one does, none was refused. */
    bool refusing = layer == SK_LAYER_ANSWER && sk_cells_count(&overwritten) == 0;
    int place = 0;
    SK_FOR_EACH_CELL (cell, allowed->tables->cells) {
        bool shows_clue =
            board->clues.cell[cell] && board->clues.cell[cell] == board->digits.cell[cell];
        if (shows_clue && (refusing || layer == SK_LAYER_CLUES))
            search.entries.cell[cell] = 0;
        search.cell[place] = (uint8_t)cell;
        search.hidden[place] = shows_clue && refusing;
        search.keys[place++] =
            (layer == SK_LAYER_CLUES ? &board->clues : &search.entries)->cell[cell];
    }
    find_least_changes(&search);

    /* The slip, and in a 9x9 three typos beside it. So many would mend any small grid. */
    int plausible = 1 + search.last / CELLS_FOR_EACH_TYPO;
    for (int changes = 1; changes <= most && changes <= plausible && !shift.slip.kind; changes++) {
        shift = find_with_changes(&search, changes);
        shift.changes = changes;
    }
    return shift;
}
