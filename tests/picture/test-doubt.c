#include "picture/read/doubt.h"

#include "support/grids.h"

enum {
    CELL = 0
}; /* an entry, and a 3 in the solution */

/* Every cell is certain but CELL, which may be `rival` instead. */
static bool is_doubtful(SkBoard board, int digit, int rival, float chance)
{
    SkGuess guesses[SK_CELLS] = {0};

    board.digits.cell[CELL] = (uint8_t)digit;
    for (int cell = 0; cell < SK_CELLS; cell++)
        guesses[cell].digit[board.digits.cell[cell]] = 1;
    guesses[CELL].digit[digit] -= chance;
    guesses[CELL].digit[rival] += chance;

    SkCells doubtful = sk_doubtful_cells(guesses, &board);
    g_assert_cmpint(sk_cells_count(&doubtful), ==, sk_cells_has(&doubtful, CELL));
    return sk_cells_has(&doubtful, CELL);
}

static void test_rules_never_remove_doubt(void)
{
    g_assert_true(is_doubtful(board_from(SAMPLE_YES, SAMPLE_PUZZLE), 3, 8, 0.3F));
    g_assert_false(is_doubtful(board_from(SAMPLE_YES, SAMPLE_PUZZLE), 3, 8, 0.002F));
}

static void test_rival_that_mends_a_clash(void)
{
    g_assert_true(is_doubtful(board_from(SAMPLE_YES, NULL), 8, 3, 0.002F));
    g_assert_false(is_doubtful(board_from(SAMPLE_YES, NULL), 8, 6, 0.002F));
}

/* A 1 clashes with nothing here. */
static void test_rival_that_is_the_solution(void)
{
    g_assert_true(is_doubtful(board_from(SAMPLE_PUZZLE, SAMPLE_PUZZLE), 1, 3, 0.002F));
    g_assert_false(is_doubtful(board_from(SAMPLE_PUZZLE, SAMPLE_PUZZLE), 1, 7, 0.002F));
}

static void test_plain_mistake_is_not_given_away(void)
{
    g_assert_false(is_doubtful(board_from(SAMPLE_PUZZLE, SAMPLE_PUZZLE), 1, 3, 1e-7F));
}

static void test_grid_that_cannot_be_finished(void)
{
    g_assert_true(is_doubtful(board_from(SAMPLE_PUZZLE, NULL), 1, 7, 0.02F));
    g_assert_false(is_doubtful(board_from(SAMPLE_PUZZLE, NULL), 3, 7, 0.02F));
}

static void test_junk(void)
{
    SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);
    SkGuess guesses[SK_CELLS] = {0};

    for (int cell = 0; cell < SK_CELLS; cell++)
        guesses[cell].digit[board.digits.cell[cell]] = 1;
    guesses[CELL].mark[SK_MARK_JUNK] = 0.9F;
    SkCells doubtful = sk_doubtful_cells(guesses, &board);
    g_assert_true(sk_cells_has(&doubtful, CELL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/doubt/rules-never-remove-doubt", test_rules_never_remove_doubt);
    g_test_add_func("/doubt/rival-that-mends-a-clash", test_rival_that_mends_a_clash);
    g_test_add_func("/doubt/rival-that-is-the-solution", test_rival_that_is_the_solution);
    g_test_add_func("/doubt/plain-mistake-is-not-given-away", test_plain_mistake_is_not_given_away);
    g_test_add_func("/doubt/grid-that-cannot-be-finished", test_grid_that_cannot_be_finished);
    g_test_add_func("/doubt/junk", test_junk);
    return g_test_run();
}
