#include "support/grids.h"

/* A board with only a first row. */
static SkBoard row_board(const char *digits, const char *clues)
{
    g_autofree char *rest = g_strnfill(SK_CELLS - SK_SIZE, '.');
    g_autofree char *all_digits = g_strconcat(digits, rest, NULL);
    g_autofree char *all_clues = g_strconcat(clues, rest, NULL);

    return (SkBoard){.digits = grid_from(all_digits), .clues = grid_from(all_clues)};
}

static void assert_row(const SkBoard *board, const char *digits, const char *clues)
{
    SkBoard expected = row_board(digits, clues);
    SkBoard shown = sk_board_filled(board);

    g_assert_true(sk_board_equal(&shown, &expected));
}

static void test_answer_keeps_clues(void)
{
    SkBoard board = row_board("5........", "5........");

    g_assert_false(sk_board_write(&board, SK_LAYER_ANSWER, 0, 6));
    g_assert_true(sk_board_write(&board, SK_LAYER_ANSWER, 0, 5));
    g_assert_true(sk_board_write(&board, SK_LAYER_ANSWER, 0, 0));
    g_assert_false(sk_board_can_erase(&board, SK_LAYER_ANSWER, 0));
    assert_row(&board, "5........", "5........");
}

static void test_clues_before_the_answer(void)
{
    SkBoard board = {0};

    sk_board_write(&board, SK_LAYER_CLUES, 0, 5);
    sk_board_write(&board, SK_LAYER_CLUES, 1, 6);
    sk_board_write(&board, SK_LAYER_CLUES, 0, 7);
    sk_board_write(&board, SK_LAYER_CLUES, 1, 0);
    assert_row(&board, "7........", "7........");
}

static void test_clues_after_the_answer(void)
{
    SkBoard board = row_board("123456789", ".........");

    sk_board_write(&board, SK_LAYER_CLUES, 0, 1);
    sk_board_write(&board, SK_LAYER_CLUES, 1, 9);
    sk_board_toggle_clue(&board, 2);
    sk_board_toggle_clue(&board, 3);
    sk_board_write(&board, SK_LAYER_CLUES, 3, 0);
    assert_row(&board, "123456789", "193......");
    g_assert_true(sk_board_breaks_a_rule(&board));
}

static void test_mending_clues_keeps_the_answer(void)
{
    SkBoard board = row_board("3........", ".........");

    board.digits.cell[8] = 9;
    sk_board_write(&board, SK_LAYER_CLUES, 0, 3);
    sk_board_write(&board, SK_LAYER_CLUES, 0, 4);
    sk_board_write(&board, SK_LAYER_CLUES, 0, 0);
    sk_board_write(&board, SK_LAYER_CLUES, 1, 5);
    sk_board_write(&board, SK_LAYER_CLUES, 2, 7);
    sk_board_write(&board, SK_LAYER_CLUES, 2, 0);
    sk_board_open_gap(&board, SK_LAYER_CLUES, 0);
    assert_row(&board, "3.5.....9", "..5......");
}

static void test_gaps(void)
{
    SkBoard board = row_board("124567893", ".........");

    sk_board_open_gap(&board, SK_LAYER_ANSWER, 2);
    assert_row(&board, "12.456789", ".........");
    sk_board_close_gap(&board, SK_LAYER_ANSWER, 0);
    assert_row(&board, "2.456789.", ".........");

    board = row_board("12345....", "..3......");
    sk_board_open_gap(&board, SK_LAYER_ANSWER, 0);
    assert_row(&board, ".13245...", "..3......");
}

static void test_set_clues(void)
{
    SkBoard puzzle = row_board(".2.......", ".........");
    SkBoard answered = row_board("134......", "1........");
    SkBoard unanswered = row_board("1........", "1........");

    sk_board_set_clues(&answered, sk_board_puzzle(&puzzle));
    sk_board_set_clues(&unanswered, sk_board_puzzle(&puzzle));
    assert_row(&answered, "134......", ".2.......");
    assert_row(&unanswered, ".2.......", ".2.......");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board/answer-keeps-clues", test_answer_keeps_clues);
    g_test_add_func("/board/clues-before-the-answer", test_clues_before_the_answer);
    g_test_add_func("/board/clues-after-the-answer", test_clues_after_the_answer);
    g_test_add_func("/board/mending-clues-keeps-the-answer", test_mending_clues_keeps_the_answer);
    g_test_add_func("/board/gaps", test_gaps);
    g_test_add_func("/board/set-clues", test_set_clues);
    return g_test_run();
}
