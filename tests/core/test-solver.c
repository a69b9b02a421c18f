#include "core/diagnosis.h"
#include "support/grids.h"

static SkSolutions count(const SkGrid *grid, long steps, SkGrid *solution)
{
    return sk_count_solutions(grid, &(SkRules){0}, &(SkBudget){.steps = steps}, solution);
}

static SkCandidates plain_candidates(const SkGrid *grid)
{
    return sk_candidates_from_grid(grid, sk_tables_for(&(SkRules){0}, NULL));
}

static void test_against_backtracking(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    int seen[3] = {0};

    for (int round = 0; round < 2000; round++) {
        SkGrid solution = random_solution(rand);
        SkGrid grid = solution;
        keep_cells(rand, &grid, g_rand_int_range(rand, 28, 60));
        make_wrong_guesses(rand, &grid, &solution, round % 3 == 0);
        make_typos(rand, &grid, round % 10 == 0);

        SkSolutions found = count(&grid, SK_BUDGET_FULL, &solution);
        g_assert_cmpint(found, ==, naive_count_solutions(grid, 2));
        seen[found]++;
        if (found != SK_SOLUTIONS_NONE)
            g_assert_true(naive_is_solved(&solution) &&
                          sk_board_is_solved(&(SkBoard){.digits = solution, .clues = grid}));
    }
    g_assert_cmpint(MIN(seen[0], MIN(seen[1], seen[2])), >, 100);
}

static void test_stallers(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    const SkGrid none = grid_from(STALLER_WITH_NONE);
    const SkGrid many = grid_from(STALLER_WITH_MANY);
    SkGrid solution;

    for (int round = 0; round < 200; round++) {
        Symmetry symmetry = random_symmetry(rand);
        SkGrid grid = apply_symmetry(&symmetry, &none);
        g_assert_cmpint(count(&grid, SK_BUDGET_FULL, &solution), ==, SK_SOLUTIONS_NONE);
        grid = apply_symmetry(&symmetry, &many);
        g_assert_cmpint(count(&grid, SK_BUDGET_FULL, &solution), ==, SK_SOLUTIONS_MANY);
    }
}

/* Narrows at random until the end, so that both meet solutions and every kind of contradiction. */
static bool propagate_both_ways(GRand *rand, SkCandidates fast)
{
    for (SkCandidates portable = fast;;) {
        bool possible = sk_candidates_propagate_portably(&portable);
        g_assert_cmpint(sk_candidates_propagate(&fast), ==, possible);
        if (!possible)
            return false;
        g_assert_true(memcmp(fast.places, portable.places, sizeof fast.places) == 0);
        g_assert_true(memcmp(&fast.open, &portable.open, sizeof fast.open) == 0);
        if (sk_cells_count(&fast.open) == 0)
            return true;

        for (int changes = g_rand_int_range(rand, 1, 20); changes > 0; changes--) {
            int cell = g_rand_int_range(rand, 0, SK_CELLS);
            int digit = g_rand_int_range(rand, 1, SK_SIZE + 1);
            if (!sk_cells_has(&fast.open, cell))
                continue;
            sk_candidates_exclude(&fast, cell, digit);
            sk_candidates_exclude(&portable, cell, digit);
        }
    }
}

static void test_same_on_every_processor(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    int seen[2] = {0};

    for (int round = 0; round < 5000; round++) {
        SkGrid grid = random_solution(rand);
        keep_cells(rand, &grid, g_rand_int_range(rand, 5, SK_CELLS));
        make_typos(rand, &grid, round % 4 == 0);
        seen[propagate_both_ways(rand, plain_candidates(&grid))]++;
    }
    g_assert_cmpint(MIN(seen[0], seen[1]), >, 1000);
}

/* Nothing else is amiss, so no other rule stumbles on it. */
static void test_two_clues_alone_in_a_row(void)
{
    SkGrid grid = {{5, 0, 0, 0, 5}};
    SkCandidates fast = plain_candidates(&grid);
    SkCandidates portable = fast;

    g_assert_false(sk_candidates_propagate(&fast));
    g_assert_false(sk_candidates_propagate_portably(&portable));
}

static void test_out_of_budget(void)
{
    SkGrid solution;

    g_assert_cmpint(count(&(SkGrid){0}, 5, &solution), ==, SK_SOLUTIONS_UNKNOWN);
    g_assert_cmpint(count(&(SkGrid){0}, SK_BUDGET_QUICK, &solution), ==, SK_SOLUTIONS_MANY);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/solver/against-backtracking", test_against_backtracking);
    g_test_add_func("/solver/stallers", test_stallers);
    g_test_add_func("/solver/same-on-every-processor", test_same_on_every_processor);
    g_test_add_func("/solver/two-clues-alone-in-a-row", test_two_clues_alone_in_a_row);
    g_test_add_func("/solver/out-of-budget", test_out_of_budget);
    return g_test_run();
}
