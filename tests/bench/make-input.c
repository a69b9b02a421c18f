/* Usage: make-input lines|pairs|rows|puzzles COUNT
 * Prints the same grids every time. A tenth of the solutions have a typo. */
#include "core/diagnosis.h"
#include "support/grids.h"
#include "words/writer.h"

#include <stdio.h>

enum {
    ORIGINALS = 1000, /* the rest are rearrangements of these */
};

/* Blanks cells in random order for as long as the solution stays the only one. */
static SkGrid minimal_puzzle(GRand *rand, SkGrid grid)
{
    Symmetry order = random_symmetry(rand);

    for (int i = 0; i < SK_CELLS; i++) {
        SkGrid fewer = grid;
        SkGrid solution;
        fewer.cell[order.cell[i * 37 % SK_CELLS]] = 0;
        if (sk_count_solutions(&fewer, &(SkRules){0}, &(SkBudget){.steps = SK_BUDGET_FULL},
                               &solution) == SK_SOLUTIONS_ONE)
            grid = fewer;
    }
    return grid;
}

static void print(const SkBoard *board, SkLayout layout)
{
    g_autofree char *text = sk_write_board(board, layout);

    fputs(text, stdout);
}

int main(int argc, char **argv)
{
    static SkBoard originals[ORIGINALS];
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    g_return_val_if_fail(argc == 3, 2);
    gint64 count = g_ascii_strtoll(argv[2], NULL, 10);
    bool pairs = g_str_equal(argv[1], "pairs");

    if (g_str_equal(argv[1], "puzzles")) {
        for (gint64 i = 0; i < count; i++)
            print(&(SkBoard){.digits = minimal_puzzle(rand, random_solution(rand))},
                  SK_LAYOUT_LINE);
        return 0;
    }

    for (int i = 0; i < ORIGINALS; i++) {
        originals[i].digits = random_solution(rand);
        if (pairs)
            originals[i].clues = minimal_puzzle(rand, originals[i].digits);
    }
    if (pairs)
        puts("puzzle,solution");

    Symmetry symmetry = random_symmetry(rand);
    for (gint64 i = 0; i < count; i++) {
        const SkBoard *original = &originals[i % ORIGINALS];
        if (i % ORIGINALS == 0)
            symmetry = random_symmetry(rand);

        SkBoard board = {.digits = apply_symmetry(&symmetry, &original->digits),
                         .clues = apply_symmetry(&symmetry, &original->clues)};
        if (g_rand_int_range(rand, 0, 10) == 0)
            make_typos(rand, &board.digits, 1);
        print(&board, g_str_equal(argv[1], "rows") ? SK_LAYOUT_ROWS : SK_LAYOUT_LINE);
    }
    return 0;
}
