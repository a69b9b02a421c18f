/* The network's opinion and the cells' styles are set here, so that one kind of evidence at a time
 * has to tell print from handwriting. */
#include "drawing.h"

#include "picture/find/locate.h"
#include "picture/read/print.h"
#include "support/grids.h"

#include <math.h>

static void set_odds(SkDigits *digits, int cell, float log_odds)
{
    float *mark = digits->guesses[cell].mark;

    mark[SK_MARK_PRINTED] = 1 / (1 + expf(-log_odds));
    mark[SK_MARK_HANDWRITTEN] = 1 - mark[SK_MARK_PRINTED];
}

/* A page whose styles tell nothing, and about which the network is right. */
static SkDigits page_of(const SkBoard *drawn, const SkGrid *clues)
{
    g_autoptr(cairo_surface_t) page = draw_page(drawn, &newspaper);
    g_autoptr(SkPicture) picture = screenshot(page);
    g_autoptr(GArray) fits = sk_locate_grids(&picture->image, NULL);
    SkDigits digits;

    g_assert_cmpuint(fits->len, >, 0);
    sk_digits_read(&picture->image, &g_array_index(fits, SkFit, 0).mesh, &digits);
    digits.grid = drawn->digits;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        digits.styles[cell] = (SkStyle){.ground = {200, 200, 200}, .stroke = 4, .height = 36};
        set_odds(&digits, cell, clues->cell[cell] ? 7 : -7);
    }
    return digits;
}

static void assert_printed(SkDigits *digits, const SkGrid *expected)
{
    SkGrid printed = sk_printed_digits(digits);

    for (int cell = 0; cell < SK_CELLS; cell++)
        g_assert_cmpint(printed.cell[cell], ==, expected->cell[cell]);
    sk_image_clear(&digits->sheet);
}

static SkBoard lopsided_board(void)
{
    SkBoard board = board_from(SAMPLE_YES, SAMPLE_YES);

    for (int cell = 0; cell < SK_CELLS; cell++)
        if (cell >= 4 * SK_SIZE)
            board.clues.cell[cell] = 0;
    return board;
}

static void test_neat_hand_is_no_copy(void)
{
    SkBoard board = lopsided_board();
    SkDigits digits = page_of(&board, &board.clues);

    for (int cell = SK_CELLS - 3; cell < SK_CELLS; cell++)
        set_odds(&digits, cell, 1);
    assert_printed(&digits, &board.clues);
}

static void test_copy_is_print(void)
{
    SkBoard board = lopsided_board();
    SkDigits digits = page_of(&board, &board.clues);

    set_odds(&digits, 0, -3);
    assert_printed(&digits, &board.clues);
}

/* Every digit is drawn as print, so that copies tell nothing either. */
static void test_symmetry(void)
{
    SkBoard drawn = board_from(SAMPLE_YES, SAMPLE_YES), board = drawn;

    for (int cell = 0; cell < SK_CELLS; cell++)
        if (cell >= 2 * SK_SIZE && cell < 7 * SK_SIZE)
            board.clues.cell[cell] = 0;
    SkDigits digits = page_of(&drawn, &board.clues);
    set_odds(&digits, 0, -3);
    set_odds(&digits, 3 * SK_SIZE, 1);
    assert_printed(&digits, &board.clues);
}

static void test_plain_print_needs_no_opposite(void)
{
    SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);

    board.clues.cell[0] = board.digits.cell[0];
    SkDigits digits = page_of(&board, &board.clues);
    assert_printed(&digits, &board.clues);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/print/neat-hand-is-no-copy", test_neat_hand_is_no_copy);
    g_test_add_func("/print/copy-is-print", test_copy_is_print);
    g_test_add_func("/print/symmetry", test_symmetry);
    g_test_add_func("/print/plain-print-needs-no-opposite", test_plain_print_needs_no_opposite);
    return g_test_run();
}
