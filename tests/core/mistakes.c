#include "mistakes.h"

static SkSolutions solve(const SkGrid *puzzle, SkGrid *solution)
{
    return sk_count_solutions(puzzle, &(SkRules){0}, &(SkBudget){.steps = G_MAXINT}, solution);
}

SkGrid random_puzzle(GRand *rand, const SkGrid *solution)
{
    SkGrid puzzle = *solution;
    SkGrid found;
    int order[SK_CELLS];

    shuffle(rand, order, SK_CELLS);
    for (int i = 0; i < SK_CELLS; i++) {
        puzzle.cell[order[i]] = 0;
        if (solve(&puzzle, &found) != SK_SOLUTIONS_ONE)
            puzzle.cell[order[i]] = solution->cell[order[i]];
    }
    return puzzle;
}

SkGrid solution_of(const SkGrid *puzzle)
{
    SkGrid solution;

    g_assert_cmpint(solve(puzzle, &solution), ==, SK_SOLUTIONS_ONE);
    return solution;
}

static unsigned digits_for(const SkGrid *grid, int cell)
{
    return grid->cell[cell] ? 0 : ~digits_around(grid, cell) >> 1 & SK_ALL_DIGITS;
}

static unsigned forced_digits(const SkGrid *grid, int cell)
{
    unsigned digits = digits_for(grid, cell);

    const SkTables *tables = sk_tables_for(&(SkRules){0}, NULL);

    for (int kind = SK_UNIT_ROW; kind <= SK_UNIT_BOX && sk_count_bits(digits) > 1; kind++) {
        unsigned only_here = digits;
        for (int position = 0; position < SK_SIZE; position++) {
            int other = tables->member[tables->units_of[cell].unit[kind]][position];
            only_here &= other == cell ? digits : ~digits_for(grid, other);
        }
        if (only_here)
            return only_here;
    }
    return sk_count_bits(digits) == 1 ? digits : 0;
}

static uint8_t random_digit_of(GRand *rand, unsigned digits)
{
    for (int skip = g_rand_int_range(rand, 0, sk_count_bits(digits)); skip > 0; skip--)
        digits &= digits - 1;
    return (uint8_t)(g_bit_nth_lsf(digits, -1) + 1);
}

void fill_singles(GRand *rand, SkGrid *grid, int most)
{
    int order[SK_CELLS];

    for (int before = -1; before != most;) {
        before = most;
        shuffle(rand, order, SK_CELLS);
        for (int i = 0; i < SK_CELLS && most > 0; i++) {
            unsigned digits = forced_digits(grid, order[i]);
            if (digits) {
                grid->cell[order[i]] = random_digit_of(rand, digits);
                most--;
            }
        }
    }
}

static int guess_wrong(GRand *rand, SkGrid *grid, const SkGrid *solution)
{
    int order[SK_CELLS];

    shuffle(rand, order, SK_CELLS);
    for (int i = 0; i < (SK_SIZE - 1) * SK_CELLS; i++) {
        int cell = order[i % SK_CELLS];
        unsigned wrong = digits_for(grid, cell) & ~sk_digit_bit(solution->cell[cell]);
        if (sk_count_bits(wrong) == 1 + i / SK_CELLS) {
            grid->cell[cell] = random_digit_of(rand, wrong);
            return cell;
        }
    }
    g_assert_not_reached();
}

static unsigned missing_from_row(const SkGrid *grid, int cell)
{
    unsigned missing = SK_ALL_DIGITS;

    for (int position = 0; position < SK_SIZE; position++)
        missing &= ~sk_digit_bit(grid->cell[cell - cell % SK_SIZE + position]);
    return missing;
}

SkGrid answer_with_wrong_guess(GRand *rand, const SkGrid *puzzle, bool when_stuck, bool finish,
                               int *guess)
{
    SkGrid solution = solution_of(puzzle);
    SkGrid answer = *puzzle;

    fill_singles(rand, &answer, SK_CELLS);
    if (!when_stuck || sk_grid_equal(&answer, &solution)) {
        answer = *puzzle;
        fill_singles(rand, &answer, g_rand_int_range(rand, 0, 21));
    }
    *guess = guess_wrong(rand, &answer, &solution);
    fill_singles(rand, &answer, SK_CELLS);

    for (int cell = 0; cell < SK_CELLS && finish; cell++) {
        unsigned digits = digits_for(&answer, cell);
        if (!answer.cell[cell]) {
            answer.cell[cell] =
                random_digit_of(rand, digits ? digits : missing_from_row(&answer, cell));
            fill_singles(rand, &answer, SK_CELLS);
        }
    }
    return answer;
}

SkBoard copy_with_typos(GRand *rand, Copying copying)
{
    SkGrid solution = random_solution(rand);
    SkBoard board = {.digits = solution};

    if (copying.has_clues || copying.entries < SK_CELLS)
        board.clues = random_puzzle(rand, &solution);
    keep_cells(rand, &board.digits, copying.entries);
    if (copying.layer == SK_LAYER_ANSWER)
        board = sk_board_filled(&board);
    if (!copying.has_clues)
        board.clues = (SkGrid){0};
    make_typos(rand, copying.layer == SK_LAYER_ANSWER ? &board.digits : &board.clues,
               copying.typos);
    return board;
}

Slipped copy_with_slip(GRand *rand, Copying copying, int which)
{
    int slipping = which % SK_CELLS;
    bool doubled = which / SK_CELLS % 2;
    bool in_clues = copying.layer == SK_LAYER_CLUES;
    Slipped slipped = {
        .board = copy_with_typos(rand, copying),
        .kind = doubled ? SK_SLIP_DOUBLED : SK_SLIP_SKIPPED,
        .layer = copying.layer,
        .cell = slipping + doubled,
    };
    SkGrid *typed = in_clues ? &slipped.board.clues : &slipped.board.digits;
    int cursor = 0;

    slipped.meant = *typed;
    *typed = (SkGrid){0};
    for (int key = 0; key < SK_CELLS; key++) {
        for (int times = key == slipping ? 2 * doubled : 1; times > 0; times--) {
            if (in_clues || !slipped.board.clues.cell[cursor])
                typed->cell[cursor] = slipped.meant.cell[key];
            cursor = MIN(cursor + 1, SK_CELLS - 1);
        }
    }
    slipped.board = sk_board_filled(&slipped.board);
    return slipped;
}

int rank_of_slip(const Slipped *slipped, const SkSlip *slip)
{
    for (int rank = 0; rank < slip->count; rank++) {
        if (slip->kind == slipped->kind && slip->layer == slipped->layer &&
            slip->cells[rank] == slipped->cell)
            return rank;
    }
    return -1;
}
