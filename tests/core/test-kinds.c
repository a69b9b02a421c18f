/* Every kind of puzzle against brute force, and every argument against the referee. */
#include "core/origin.h"
#include "kinds.h"
#include "mistakes.h"
#include "referee.h"
#include "words/reasons.h"

static const SkBudget BUDGET = {.steps = SK_BUDGET_REASONS};

static int rounds(const Kind *kind, int usual)
{
    return (g_test_thorough() ? 20 : 1) * (kind->size > 6 ? usual : 4 * usual);
}

static GRand *rand_for(const Kind *kind, guint32 seed)
{
    return g_rand_new_with_seed(seed * 100 + (guint32)(kind - KINDS));
}

static void empty_cells(GRand *rand, SkGrid *grid, const SkRules *rules, int percent)
{
    for (int i = 0; i < sk_rules_cell_count(rules) * percent / 100; i++)
        grid->cell[random_cell(rand, rules)] = 0;
}

static void test_validator(const void *data)
{
    const Kind *kind = data;
    g_autoptr(GRand) rand = rand_for(kind, 1);

    for (int round = 0; round < rounds(kind, 10); round++) {
        SkBoard solved = random_solved(rand, kind);
        Naive naive = naive_new(&solved.rules);

        for (int changes = 0; changes < 24; changes++) {
            SkGrid grid = solved.digits;
            for (int cell = 0; changes % 4 == 3 && cell < SK_CELLS; cell++) /* breaks only sums */
                grid.cell[cell] = (uint8_t)(grid.cell[cell] ? kind->size + 1 - grid.cell[cell] : 0);
            for (int i = 0; i < changes % 3; i++)
                change_a_digit(rand, &grid, &solved.rules, random_cell(rand, &solved.rules));
            empty_cells(rand, &grid, &solved.rules, changes / 12 * 30);

            SkValidation found = sk_validate(&grid, &solved.rules);
            g_assert_cmpint(found.solved, ==, naive_accepts(&naive, &grid));
            g_assert_cmpint(sk_grid_is_solved(&grid, &solved.rules), ==, found.solved);
            g_assert_true(!found.broken_count || !naive_count(&naive, grid, 1));
            for (int cell = 0; cell < SK_CELLS; cell++) {
                bool clashes = false;
                for (int other = 0; other < SK_CELLS && grid.cell[cell]; other++)
                    clashes |= naive.sees[cell][other] && grid.cell[other] == grid.cell[cell];
                g_assert_cmpint(sk_cells_has(&found.clashes, cell), ==, clashes);
            }
        }
    }
}

static void test_solver(const void *data)
{
    const Kind *kind = data;
    g_autoptr(GRand) rand = rand_for(kind, 2);
    int seen[3] = {0};

    for (int round = 0; round < rounds(kind, 40); round++) {
        SkBoard board = random_solved(rand, kind);
        Naive naive = naive_new(&board.rules);
        int cell = random_cell(rand, &board.rules);
        SkGrid solution;

        empty_cells(rand, &board.digits, &board.rules,
                    g_rand_int_range(rand, 70, kind->size > 6 ? 130 : 300));
        if (round % 2)
            change_a_digit(rand, &board.digits, &board.rules, cell);

        SkSolutions found = sk_count_solutions(&board.digits, &board.rules,
                                               &(SkBudget){.steps = SK_BUDGET_FULL}, &solution);
        g_assert_cmpint(found, ==, naive_count(&naive, board.digits, 2));
        g_assert_true(!found || naive_accepts(&naive, &solution));
        seen[found]++;
    }
    g_assert_true(seen[SK_SOLUTIONS_NONE] && seen[SK_SOLUTIONS_ONE]);
}

/* How many sets of `size` cells, from `from` on, can be emptied so that the rest can be completed.
 */
static int count_repairs(const Naive *naive, SkGrid grid, int size, int from)
{
    int count = 0;

    if (size == 0)
        return naive_count(naive, grid, 1);
    for (int cell = from; cell < SK_CELLS; cell++) {
        SkGrid fewer = grid;
        fewer.cell[cell] = 0;
        count += grid.cell[cell] ? count_repairs(naive, fewer, size - 1, cell + 1) : 0;
    }
    return count;
}

static void test_repairs_are_smallest(const void *data)
{
    const Kind *kind = data;
    g_autoptr(GRand) rand = rand_for(kind, 3);

    for (int round = 0; round < rounds(kind, 6); round++) {
        SkBoard board = random_solved(rand, kind);
        Naive naive = naive_new(&board.rules);
        SkDiagnosis diagnosis;

        empty_cells(rand, &board.digits, &board.rules, round % 3 * 25);
        for (int i = 0; i < 2; i++)
            change_a_digit(rand, &board.digits, &board.rules, random_cell(rand, &board.rules));
        sk_diagnose(&board, SK_BUDGET_FULL, &diagnosis);

        int size = 0, count;
        while (!(count = count_repairs(&naive, board.digits, size, 0)))
            size++;
        g_assert_cmpint(diagnosis.repairs.size, ==, size);
        g_assert_cmpint(diagnosis.repairs.count, ==, MIN(count, SK_MAX_REPAIRS));
        g_assert_cmpint(diagnosis.status == SK_STATUS_WRONG, ==, size > 0);
    }
}

static void test_skipped_keys(const void *data)
{
    const Kind *kind = data;
    g_autoptr(GRand) rand = rand_for(kind, 4);

    for (int round = 0; round < rounds(kind, 5); round++) {
        SkBoard board = random_solved(rand, kind);
        int keys = sk_rules_cell_count(&board.rules);
        int skipped = g_rand_int_range(rand, 0, keys / 2);
        SkGrid meant = board.digits;
        SkDiagnosis diagnosis;

        sk_board_shift_rest(&board, SK_LAYER_ANSWER, sk_rules_cell_at(&board.rules, skipped),
                            false);
        g_assert_cmpint(sk_grid_count_filled(&board.digits), ==, keys - 1);
        sk_diagnose(&board, SK_BUDGET_FULL, &diagnosis);

        Slipped slipped = {.kind = SK_SLIP_SKIPPED,
                           .cell = sk_rules_cell_at(&board.rules, skipped)};
        g_assert_cmpint(rank_of_slip(&slipped, &diagnosis.slip), >=, 0);
        meant.cell[diagnosis.slip.cells[0]] = 0;
        g_assert_true(diagnosis.slip.count > 1 ||
                      sk_grid_equal(&diagnosis.slip.mended.digits, &meant));
        g_assert_true(sk_rules_equal(&diagnosis.slip.mended.rules, &board.rules));
    }
}

static void assert_sound(const SkArgument *argument, bool is_hint, const SkGrid *solution,
                         int seen[])
{
    g_autoptr(GArray) reasons = is_hint ? sk_describe_hint(argument) : sk_describe_why(argument);

    g_assert_true(referee_accepts(argument, is_hint, -1));
    g_assert_cmpint(solution->cell[argument->cell] == argument->digit, ==, is_hint);
    for (const SkStep *step = argument->steps; step < argument->steps + argument->count; step++) {
        seen[step->rule]++;
        /* With no step between, the supposed digit is itself the evidence for the dead end. */
        if (step->rule == SK_RULE_TRIAL && step->inner == 0)
            g_assert_true(sk_cells_has(&step->premises, step->cell));
    }
    for (guint i = 0; i < reasons->len; i++) {
        const SkReason *reason = &g_array_index(reasons, SkReason, i);

        /* No blank is left unfilled, and none was filled with nothing. */
        g_assert_false(g_regex_match_simple("[{}]|  | [.,]|\\b0\\b|^$", reason->text, 0, 0));
        g_assert_true(sk_cells_within(reason->marks.unit, sk_rules_cells(&argument->rules)));
        g_assert_cmpint(reason->marks.placed.cell[argument->cell] != 0, ==,
                        is_hint && i == reasons->len - 1);
    }
}

static void test_arguments(const void *data)
{
    const Kind *kind = data;
    g_autoptr(GRand) rand = rand_for(kind, 5);
    int seen[SK_RULE_TRIAL + 1] = {0};
    int asked = 0, found = 0;

    for (int round = 0; round < rounds(kind, 6); round++) {
        SkBoard board = random_answered(rand, kind);
        SkGrid solution = board.digits;
        SkArgument argument;
        SkDiagnosis diagnosis;

        board.digits = board.clues;
        for (int i = 0; i < kind->size; i++, found++) {
            asked++;
            if (sk_argue_hint(&board, BUDGET, &argument) != SK_ARGUMENT_FOUND)
                break;
            assert_sound(&argument, true, &solution, seen);
            board.digits.cell[argument.cell] = (uint8_t)argument.digit;
        }
        if (solve_with_a_wrong_guess(rand, &board, &solution, round % kind->size) < 0)
            continue;
        sk_diagnose(&board, SK_BUDGET_FULL, &diagnosis);
        asked++;
        if (sk_argue_why(&board, &diagnosis, SK_ANY_CELL, BUDGET, &argument) == SK_ARGUMENT_FOUND) {
            assert_sound(&argument, false, &solution, seen);
            found++;
        }
    }
    g_assert_cmpfloat(100.0 * found / asked, >=, 95);
    g_assert_cmpint(seen[SK_RULE_CAGE] > 0 && seen[SK_RULE_REST] > 0, ==, kind->cages);
}

static void test_origin(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    int tried = 0, named = 0, few = 0;

    for (int round = 0; round < 300; round++) {
        SkGrid solution = random_solution(rand);
        SkBoard board = {.clues = random_puzzle(rand, &solution)};
        SkDiagnosis diagnosis;
        SkArgument argument;
        int guess;

        board.digits = answer_with_wrong_guess(rand, &board.clues, round % 2, false, &guess);
        sk_diagnose(&board, SK_BUDGET_FULL, &diagnosis);
        if (sk_cells_count(&diagnosis.impossible) < 3)
            continue;

        SkOrigin origin = sk_find_origin(&board, &diagnosis);
        g_assert_true(sk_cells_within(origin.cells, diagnosis.impossible));
        g_assert_cmpint(origin.followers, <, sk_cells_count(&diagnosis.impossible));
        tried++;
        named += sk_cells_has(&origin.cells, guess);
        few += sk_cells_count(&origin.cells) <= 4;
        if (round % 10 == 0 &&
            sk_argue_why(&board, &diagnosis, SK_ANY_CELL, BUDGET, &argument) == SK_ARGUMENT_FOUND)
            g_assert_true(sk_cells_has(&origin.cells, argument.cell));
    }
    g_test_message("named in %d of %d, with at most four cells in %d", named, tried, few);
    g_assert_cmpint(tried, >, 150);
    g_assert_cmpint(few, >, tried / 2);
    g_assert_cmpfloat(100.0 * named / tried, >=, 95);
}

/* In an empty killer no single leads anywhere, so the right entries must be taken as they are. */
static void test_origin_after_harder_steps(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    int tried = 0, named = 0;

    for (int round = 0; round < 60; round++) {
        SkBoard board = random_answered(rand, &(Kind){.size = 9, .cages = true});
        SkGrid solution = board.digits;
        SkDiagnosis diagnosis;

        int guess = solve_with_a_wrong_guess(rand, &board, &solution, 25);
        sk_diagnose(&board, SK_BUDGET_FULL, &diagnosis);
        int wrong = sk_cells_count(&diagnosis.impossible);
        tried += wrong >= 3;
        SkOrigin origin = sk_find_origin(&board, &diagnosis);
        named += wrong >= 3 && sk_cells_has(&origin.cells, guess);
    }
    g_assert_cmpint(tried, >, 20);
    g_assert_cmpfloat(100.0 * named / tried, >=, 90);
}

static void test_two_cells_cannot_share_a_digit_of_a_sum(void)
{
    SkSum sum = sk_sum_new((SkUnit){SK_UNIT_CAGE, 0}, (SkCells){{0xf}}, 10, 9);

    g_assert_cmphex(sk_sum_fillings(&sum, (uint16_t[SK_CELLS]){1, 2, 0xe, 0xe}).digits[2], ==, 0xc);
    g_assert_cmphex(sk_sum_fillings(&sum, (uint16_t[SK_CELLS]){1, 1, 0xe, 0xe}).used, ==, 0);
}

static int mirrored(int way, int cell)
{
    int row = cell / 9, column = cell % 9;
    const int images[] = {80 - cell, row * 9 + 8 - column, (8 - row) * 9 + column, column * 9 + row,
                          80 - (column * 9 + row)};

    return images[way];
}

static void test_a_clue_left_out_of_any_symmetry(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(8);

    for (int way = 0; way < 5; way++) {
        SkGrid puzzle = random_solution(rand);
        int order[SK_CELLS], found = 0;

        shuffle(rand, order, SK_CELLS);
        for (int i = 0; i < SK_CELLS; i++) {
            SkGrid fewer = puzzle;
            fewer.cell[order[i]] = fewer.cell[mirrored(way, order[i])] = 0;
            puzzle = naive_count_solutions(fewer, 2) == 1 ? fewer : puzzle;
        }
        SK_FOR_EACH_CELL (cell, sk_filled_cells(&puzzle)) {
            SkBoard board = {.clues = puzzle};
            SkDiagnosis diagnosis;

            board.clues.cell[cell] = 0;
            sk_diagnose(&board, SK_BUDGET_FULL, &diagnosis);
            if (diagnosis.solutions != SK_SOLUTIONS_MANY || mirrored(way, cell) == cell)
                continue;
            g_assert_true(diagnosis.slip.kind == SK_SLIP_OMITTED &&
                          diagnosis.slip.cells[0] == cell);
            found++;
        }
        g_assert_cmpint(found, >, 0);
    }
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc test;
    } tests[] = {
        {"validator", test_validator},
        {"solver", test_solver},
        {"repairs-are-smallest", test_repairs_are_smallest},
        {"skipped-keys", test_skipped_keys},
        {"arguments", test_arguments},
    };

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++) {
        for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT; kind++) {
            g_autofree char *path = g_strdup_printf("/kinds/%s/%s", tests[i].name, kind->name);
            g_test_add_data_func(path, kind, tests[i].test);
        }
    }
    g_test_add_func("/kinds/two-cells-cannot-share", test_two_cells_cannot_share_a_digit_of_a_sum);
    g_test_add_func("/kinds/a-clue-left-out", test_a_clue_left_out_of_any_symmetry);
    g_test_add_func("/kinds/origin", test_origin);
    g_test_add_func("/kinds/origin-after-harder-steps", test_origin_after_harder_steps);
    return g_test_run();
}
