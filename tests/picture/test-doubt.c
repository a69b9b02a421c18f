#include "picture/read/doubt.h"

#include "support/grids.h"

enum {
    CELL = 1, /* a 5 */
    BLANK = 1,
};

/* Every cell is certain but CELL, which may be `rival` instead. */
static unsigned rivals_of(const char *grid, SkMark mark, int rival, float chance)
{
    SkDigits digits = {.mesh.size = SK_SIZE, .grid = grid_from(grid)};

    for (int cell = 0; cell < SK_CELLS; cell++)
        digits.guesses[cell].digit[digits.grid.cell[cell]] = 1;
    digits.guesses[CELL].mark[mark] = 1;
    digits.guesses[CELL].digit[rival] += chance;
    SkRivals rivals = sk_find_rivals(&digits);
    for (int cell = 0; cell < SK_CELLS; cell++)
        g_assert_true(cell == CELL || sk_rivals_of(&rivals, cell) == 0);
    return sk_rivals_of(&rivals, CELL);
}

static void test_handwriting_keeps_remoter_rivals(void)
{
    g_assert_cmphex(rivals_of(SAMPLE_YES, SK_MARK_HANDWRITTEN, 8, 3e-5F), ==, 1U << 8);
    g_assert_cmphex(rivals_of(SAMPLE_YES, SK_MARK_HANDWRITTEN, 8, 1e-7F), ==, 0);
    g_assert_cmphex(rivals_of(SAMPLE_YES, SK_MARK_PRINTED, 8, 3e-4F), ==, 0);
    g_assert_cmphex(rivals_of(SAMPLE_YES, SK_MARK_PRINTED, 8, 0.01F), ==, 1U << 8);
}

static void test_blank_is_remote_on_a_full_page(void)
{
    g_assert_cmphex(rivals_of(SAMPLE_PUZZLE, SK_MARK_HANDWRITTEN, 0, 0.005F), ==, BLANK);
    g_assert_cmphex(rivals_of(SAMPLE_YES, SK_MARK_HANDWRITTEN, 0, 0.005F), ==, 0);
    g_assert_cmphex(rivals_of(SAMPLE_YES, SK_MARK_HANDWRITTEN, 0, 0.1F), ==, BLANK);
}

static void test_junk_may_be_anything(void)
{
    g_assert_cmphex(rivals_of(SAMPLE_YES, SK_MARK_JUNK, 8, 0), ==, 0x3ff & ~(1U << 5));
}

/* One cell of a 6x6 looks like a 7, or else like a 1. */
static SkDigits limited(float seven)
{
    SkDigits digits = {.mesh.size = 6};

    for (int cell = 0; cell < SK_CELLS; cell++)
        digits.guesses[cell].digit[0] = 1;
    digits.guesses[CELL] = (SkGuess){.digit = {[1] = 1 - seven, [7] = seven}};
    sk_digits_limit(&digits);
    return digits;
}

static void test_digit_too_large(void)
{
    g_assert_cmpint(limited(0.6F).grid.cell[CELL], ==, 1);

    SkDigits digits = limited(0.9999F);
    SkRivals rivals = sk_find_rivals(&digits);
    g_assert_cmpint(digits.grid.cell[CELL], ==, 0);
    g_assert_cmphex(sk_rivals_of(&rivals, CELL), ==, 0x7e);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/doubt/handwriting-keeps-remoter-rivals",
                    test_handwriting_keeps_remoter_rivals);
    g_test_add_func("/doubt/blank-is-remote-on-a-full-page", test_blank_is_remote_on_a_full_page);
    g_test_add_func("/doubt/junk-may-be-anything", test_junk_may_be_anything);
    g_test_add_func("/doubt/digit-too-large", test_digit_too_large);
    return g_test_run();
}
