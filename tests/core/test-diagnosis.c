#include "core/outcome.h"
#include "support/grids.h"

static SkDiagnosis diagnose(SkGrid digits, SkGrid clues)
{
    SkDiagnosis diagnosis;

    sk_diagnose(&(SkBoard){.digits = digits, .clues = clues}, SK_BUDGET_FULL, &diagnosis);
    return diagnosis;
}

static SkDiagnosis diagnose_alone(SkGrid digits)
{
    return diagnose(digits, (SkGrid){0});
}

static bool has_repair(const SkRepairs *repairs, const SkCells *cells)
{
    for (int i = 0; i < repairs->count; i++) {
        if (memcmp(&repairs->repair[i].cells, cells, sizeof *cells) == 0)
            return true;
    }
    return false;
}

/* Blanks every set of `left` more cells, and counts those after which the grid can be completed. */
static int count_by_force(SkGrid grid, SkCells blanked, int from, int left, const SkRepairs *found)
{
    int count = 0;

    if (left == 0) {
        count = naive_count_solutions(grid, 1);
        g_assert_true(!count || !found->exhaustive || has_repair(found, &blanked));
    }
    for (int cell = from; left > 0 && cell < SK_CELLS; cell++) {
        SkGrid less = grid;
        SkCells more = blanked;
        less.cell[cell] = 0;
        sk_cells_add(&more, cell);
        if (grid.cell[cell])
            count += count_by_force(less, more, cell + 1, left - 1, found);
    }
    return count;
}

static void assert_digits_are_forced(const SkGrid *grid, const SkRepair *repair)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        SkGrid trial = *grid;
        int fitting = 0;

        if (!sk_cells_has(&repair->cells, cell))
            continue;
        SK_FOR_EACH_CELL (emptied, repair->cells)
            trial.cell[emptied] = 0;
        for (uint8_t digit = 1; digit <= 9; digit++) {
            trial.cell[cell] = digit;
            fitting += naive_count_solutions(trial, 1);
        }
        g_assert_cmpint(fitting == 1, ==, repair->correct.cell[cell] != 0);
    }
}

static void test_fewest_by_force(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    int ties = 0;

    for (int round = 0; round < 150; round++) {
        SkGrid solution = random_solution(rand);
        SkGrid grid = solution;

        if (round % 3 == 0) {
            swap_neighbours(rand, &grid, 1);
        } else if (round % 3 == 1) {
            keep_cells(rand, &grid, round % 2 ? SK_CELLS : 45);
            make_typos(rand, &grid, round % 30 == 1 ? 3 : 2);
        } else {
            keep_cells(rand, &grid, 36);
            make_wrong_guesses(rand, &grid, &solution, 2);
        }

        SkRepairs repairs = diagnose_alone(grid).repairs;
        for (int size = 0; size < repairs.size; size++)
            g_assert_cmpint(count_by_force(grid, (SkCells){0}, 0, size, &repairs), ==, 0);
        int ways = count_by_force(grid, (SkCells){0}, 0, repairs.size, &repairs);
        g_assert_cmpint(repairs.count, ==, MIN(ways, SK_MAX_REPAIRS));
        g_assert_cmpint(repairs.exhaustive, ==, ways <= SK_MAX_REPAIRS);
        assert_digits_are_forced(&grid, &repairs.repair[0]);
        ties += ways > 1;
    }
    g_assert_cmpint(ties, >, 10);
}

static void test_promised_reach(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);

    for (int round = 0; round < 1200; round++) {
        SkGrid grid = random_solution(rand);

        keep_cells(rand, &grid, round % 6 < 4 ? SK_CELLS : g_rand_int_range(rand, 40, SK_CELLS));
        if (round % 2)
            make_typos(rand, &grid, 8);
        else
            swap_neighbours(rand, &grid, 4);

        SkDiagnosis diagnosis = diagnose_alone(grid);
        g_assert_false(diagnosis.gave_up);
        g_assert_cmpint(diagnosis.repairs.count, >, 0);
        g_assert_cmpint(diagnosis.repairs.size, <=, 8);
        for (int i = 0; i < diagnosis.repairs.count; i++) {
            SkGrid mended = grid;
            SK_FOR_EACH_CELL (cell, diagnosis.repairs.repair[i].cells)
                mended.cell[cell] = diagnosis.repairs.repair[i].correct.cell[cell];
            g_assert_cmpint(naive_count_solutions(mended, 1), ==, 1);
        }
    }
}

static void test_symmetry(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);

    for (int round = 0; round < 400; round++) {
        SkGrid grid = random_solution(rand);
        SkGrid clues = grid;
        Symmetry symmetry = random_symmetry(rand);

        keep_cells(rand, &clues, round % 2 ? 0 : 30);
        keep_cells(rand, &grid, round % 3 ? SK_CELLS : 55);
        make_typos(rand, &grid, round % 5);
        swap_neighbours(rand, &grid, round % 7 % 2);

        SkDiagnosis plain = diagnose(grid, clues);
        SkDiagnosis turned =
            diagnose(apply_symmetry(&symmetry, &grid), apply_symmetry(&symmetry, &clues));
        g_assert_cmpint(plain.status, ==, turned.status);
        g_assert_cmpint(plain.solutions, ==, turned.solutions);
        g_assert_cmpint(plain.repairs.size, ==, turned.repairs.size);
        g_assert_cmpint(plain.repairs.count, ==, turned.repairs.count);

        for (int i = 0; plain.repairs.exhaustive && i < plain.repairs.count; i++) {
            SkCells cells = {0};
            for (int cell = 0; cell < SK_CELLS; cell++) {
                if (sk_cells_has(&plain.repairs.repair[i].cells, cell))
                    sk_cells_add(&cells, symmetry.cell[cell]);
            }
            g_assert_true(has_repair(&turned.repairs, &cells));
        }
        if (plain.repairs.count == 1) {
            SkGrid correct = apply_symmetry(&symmetry, &plain.repairs.repair[0].correct);
            g_assert_true(sk_grid_equal(&correct, &turned.repairs.repair[0].correct));
        }
    }
}

static void test_impossible_entries_by_force(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(8);

    for (int round = 0; round < 100; round++) {
        SkGrid grid = random_solution(rand);
        SkGrid clues = grid;

        keep_cells(rand, &clues, 34);
        make_typos(rand, &grid, 6);
        SkDiagnosis diagnosis = diagnose(grid, clues);
        for (int cell = 0; cell < SK_CELLS; cell++) {
            SkGrid trial = clues;
            trial.cell[cell] = grid.cell[cell];
            bool overwritten = clues.cell[cell] && clues.cell[cell] != grid.cell[cell];
            g_assert_cmpint(sk_cells_has(&diagnosis.overwritten, cell), ==, overwritten);
            g_assert_cmpint(sk_cells_has(&diagnosis.impossible, cell), ==,
                            overwritten || naive_count_solutions(trial, 1) == 0);
        }
    }
}

static void test_sample(void)
{
    SkRepairs repairs = diagnose_alone(grid_from(SAMPLE_NO)).repairs;

    g_assert_cmpint(repairs.count, ==, 1);
    g_assert_cmpint(repairs.size, ==, 1);
    g_assert_true(repairs.exhaustive);
    g_assert_cmpint(repairs.repair[0].correct.cell[54], ==, 4);
}

static void test_statuses(void)
{
    static const struct {
        const char *digits;
        const char *clues;
        SkStatus status;
        SkSolutions solutions;
    } cases[] = {
        {SAMPLE_YES, NULL, SK_STATUS_SOLVED, 1},
        {SAMPLE_YES, SAMPLE_PUZZLE, SK_STATUS_SOLVED, 1},
        {SAMPLE_PUZZLE, NULL, SK_STATUS_UNFINISHED, 1},
        {STALLER_WITH_MANY, NULL, SK_STATUS_UNFINISHED, 2},
        {STALLER_WITH_NONE, NULL, SK_STATUS_WRONG, 0},
        {STALLER_WITH_NONE, STALLER_WITH_NONE, SK_STATUS_BAD_CLUES, 0},
        {DEAD_END, NULL, SK_STATUS_WRONG, 0},
        {CLASHING_CLUES, CLASHING_CLUES, SK_STATUS_BAD_CLUES, 0},
        {SPARSE_CLASH, NULL, SK_STATUS_WRONG, 0},
        {TWO_WAY_FIRST, TWO_WAY_PUZZLE, SK_STATUS_SOLVED, 2},
        {TWO_WAY_SECOND, TWO_WAY_PUZZLE, SK_STATUS_SOLVED, 2},
        {TWO_WAY_FIRST, SAMPLE_PUZZLE, SK_STATUS_WRONG, 1},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SkBoard board = board_from(cases[i].digits, cases[i].clues);
        SkDiagnosis diagnosis = diagnose(board.digits, board.clues);
        g_assert_cmpint(diagnosis.status, ==, cases[i].status);
        g_assert_cmpint(diagnosis.solutions, ==, cases[i].solutions);
        g_assert_false(diagnosis.gave_up);
    }
}

static void test_giving_up(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(9);
    SkGrid noise = random_digits(rand);
    SkDiagnosis first = diagnose_alone(noise);
    SkDiagnosis starved;

    g_assert_true(first.gave_up);
    g_assert_false(first.repairs.exhaustive);
    g_assert_cmpint(first.status, ==, SK_STATUS_WRONG);
    g_assert_cmpint(first.validation.broken_count, >, 0);
    g_assert_cmpint(first.repairs.size, ==, diagnose_alone(noise).repairs.size);

    sk_diagnose(&(SkBoard){.digits = grid_from(STALLER_WITH_MANY)}, 3, &starved);
    g_assert_cmpint(starved.status, ==, SK_STATUS_UNKNOWN);
}

/* A search cut short may hold one repair, and must not pass it off as the only one. */
static void test_exhaustive_only_when_it_is(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(10);
    int lone_but_unsure = 0;

    for (int round = 0; round < 30; round++) {
        SkGrid solution = random_solution(rand);
        SkBoard board = {.digits = solution};

        keep_cells(rand, &board.digits, 36);
        make_wrong_guesses(rand, &board.digits, &solution, 2);
        SkRepairs all = diagnose_alone(board.digits).repairs;
        for (long steps = 1; steps < 200; steps++) {
            SkDiagnosis cut;
            sk_diagnose(&board, steps, &cut);
            bool complete = all.exhaustive && cut.repairs.count == all.count;
            g_assert_true(!cut.repairs.exhaustive || (complete && !cut.repairs.gave_up));
            g_assert_true(!sk_outcome_of(&board, &cut).certain || (complete && all.count == 1));
            lone_but_unsure += cut.repairs.count == 1 && all.count > 1;
        }
    }
    g_assert_cmpint(lone_but_unsure, >, 0);
}

static void test_outcomes(void)
{
    const SkBudget budget = {.steps = SK_BUDGET_FULL};
    SkBoard board = board_from(SAMPLE_NO, NULL);
    SkOutcome outcome = sk_judge(&board, budget);

    g_assert_true(outcome.wrong == 1 && sk_cells_has(&outcome.wrong_cells, 54));
    g_assert_true(outcome.certain && !outcome.proved && !outcome.other_puzzle);

    board = board_from(TWO_WAY_FIRST, SAMPLE_PUZZLE);
    outcome = sk_judge(&board, budget);
    g_assert_true(outcome.proved && outcome.other_puzzle);

    board = board_from(CLASHING_CLUES, CLASHING_CLUES);
    g_assert_cmpint(sk_judge(&board, budget).wrong, ==, SK_WRONG_UNKNOWN);

    board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);
    board.digits.cell[1] = 0;
    outcome = sk_judge(&board, budget);
    g_assert_true(outcome.status == SK_STATUS_SOLVED && outcome.blanks == 0 && !outcome.proved);
    board.digits.cell[0] = 0;
    outcome = sk_judge(&board, budget);
    g_assert_true(outcome.status == SK_STATUS_UNFINISHED && outcome.blanks == 1);
}

static void test_ambiguity(void)
{
    const SkBudget budget = {.steps = SK_BUDGET_FULL};
    SkBoard board = board_from(TWO_WAY_SECOND, TWO_WAY_PUZZLE);
    SkCells cells;

    g_assert_true(sk_find_ambiguity(&board, budget, &cells));
    for (int cell = 0; cell < SK_CELLS; cell++)
        g_assert_cmpint(sk_cells_has(&cells, cell), ==,
                        TWO_WAY_FIRST[cell] != TWO_WAY_SECOND[cell]);
    board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);
    g_assert_false(sk_find_ambiguity(&board, budget, &cells));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/diagnosis/sample", test_sample);
    g_test_add_func("/diagnosis/statuses", test_statuses);
    g_test_add_func("/diagnosis/fewest-by-force", test_fewest_by_force);
    g_test_add_func("/diagnosis/impossible-entries-by-force", test_impossible_entries_by_force);
    g_test_add_func("/diagnosis/promised-reach", test_promised_reach);
    g_test_add_func("/diagnosis/symmetry", test_symmetry);
    g_test_add_func("/diagnosis/giving-up", test_giving_up);
    g_test_add_func("/diagnosis/exhaustive-only-when-it-is", test_exhaustive_only_when_it_is);
    g_test_add_func("/diagnosis/outcomes", test_outcomes);
    g_test_add_func("/diagnosis/ambiguity", test_ambiguity);
    return g_test_run();
}
