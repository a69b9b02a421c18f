#include "core/diagnosis.h"
#include "support/grids.h"
#include "support/timings.h"

#include <stdio.h>

static SkGrid eight_typos(GRand *rand)
{
    SkGrid grid = random_solution(rand);

    make_typos(rand, &grid, 8);
    return grid;
}

static SkGrid four_swaps(GRand *rand)
{
    SkGrid grid = random_solution(rand);

    swap_neighbours(rand, &grid, 4);
    return grid;
}

static SkGrid unfinished_with_typos(GRand *rand)
{
    SkGrid grid = random_solution(rand);

    keep_cells(rand, &grid, g_rand_int_range(rand, 30, SK_CELLS));
    make_typos(rand, &grid, 8);
    return grid;
}

static SkGrid wrong_guesses(GRand *rand)
{
    SkGrid solution = random_solution(rand);
    SkGrid grid = solution;

    keep_cells(rand, &grid, g_rand_int_range(rand, 30, 50));
    make_wrong_guesses(rand, &grid, &solution, 8);
    return grid;
}

static SkGrid staller(GRand *rand)
{
    Symmetry symmetry = random_symmetry(rand);
    SkGrid grid = grid_from(g_rand_boolean(rand) ? STALLER_WITH_NONE : STALLER_WITH_MANY);

    return apply_symmetry(&symmetry, &grid);
}

static void measure(const char *what, SkGrid (*make)(GRand *), int count)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(GArray) timings = g_array_new(FALSE, FALSE, sizeof(gint64));
    int gave_up = 0;

    for (int i = 0; i < count; i++) {
        SkBoard board = {.digits = make(rand)};
        SkDiagnosis diagnosis;
        gint64 start = g_get_monotonic_time();

        sk_diagnose(&board, SK_BUDGET_FULL, &diagnosis);
        gint64 taken = g_get_monotonic_time() - start;
        g_array_append_val(timings, taken);
        gave_up += diagnosis.gave_up;
    }
    report_timings(what, timings);
    printf("    out of budget: %d\n", gave_up);
}

int main(void)
{
    measure("8 typos", eight_typos, 5000);
    measure("4 swaps", four_swaps, 3000);
    measure("8 typos, unfinished", unfinished_with_typos, 3000);
    measure("8 wrong digits that clash with nothing", wrong_guesses, 200);
    measure("Grids that stall a backtracker", staller, 500);
    measure("81 random digits", random_digits, 20);
    return 0;
}
