/* The cells' readings and styles are set here, with no picture. */
#include "picture/read/clues.h"

#include "support/grids.h"

/* All of it is print: black in `dark`, and blue elsewhere. */
static SkGrid clues_of(const SkGrid *grid, const SkGrid *dark, bool on_screen)
{
    enum {
        SIDE = SK_SIZE * SK_PICTURE_CELL_PIXELS + 2 * SK_SHEET_MARGIN
    };
    g_autofree uint8_t *pixels = g_malloc0_n(SIDE, (size_t)3 * SIDE);
    SkDigits digits = {.mesh.size = SK_SIZE,
                       .sheet = {SIDE, SIDE, 3 * SIDE, pixels},
                       .on_screen = on_screen,
                       .grid = *grid};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        digits.guesses[cell].mark[SK_MARK_PRINTED] = 1;
        digits.styles[cell] = (SkStyle){.ground = {255, 255, 255}, .stroke = 4, .height = 36};
        digits.styles[cell].ink[2] = dark->cell[cell] ? 0 : 220;
    }
    return sk_find_clues(&digits, &(SkRules){0});
}

static void test_ink_must_make_a_puzzle(void)
{
    SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);
    SkGrid clues = clues_of(&board.digits, &board.clues, true), band = {0};

    g_assert_true(sk_grid_equal(&clues, &board.clues));

    /* Neither the top band nor the rest has just one solution. */
    memcpy(band.cell, board.digits.cell, SK_BAND_CELLS);
    clues = clues_of(&board.digits, &band, true);
    g_assert_cmpint(sk_grid_count_filled(&clues), ==, 0);
}

static void test_print_may_clash_a_little(void)
{
    SkGrid print = board_from(SAMPLE_PUZZLE, NULL).digits;

    print.cell[0] = print.cell[1];
    SkGrid clues = clues_of(&print, &print, false);
    g_assert_true(sk_grid_equal(&clues, &print));
}

static void test_print_full_of_clashes_is_no_puzzle(void)
{
    SkGrid print = board_from(SAMPLE_PUZZLE, NULL).digits;

    for (int cell = 0; cell < SK_CELLS; cell++)
        print.cell[cell] = print.cell[cell] ? (uint8_t)(1 + cell % 4) : 0;
    SkGrid clues = clues_of(&print, &print, false);
    g_assert_cmpint(sk_grid_count_filled(&clues), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/clues/ink-must-make-a-puzzle", test_ink_must_make_a_puzzle);
    g_test_add_func("/clues/print-may-clash-a-little", test_print_may_clash_a_little);
    g_test_add_func("/clues/print-full-of-clashes-is-no-puzzle",
                    test_print_full_of_clashes_is_no_puzzle);
    return g_test_run();
}
