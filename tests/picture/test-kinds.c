/* The rules that a picture shows. */
#include "publisher.h"
#include "puzzles.h"

#include "picture/rules/drawn.h"
#include "picture/rules/total.h"
#include "words/writer.h"

static const Camera askew = {
    900, 1000, {{130, 170}, {790, 130}, {850, 880}, {70, 840}}, .curl = 0.2, .shadow = 0.3};

static Style printed_style(void)
{
    return (Style){newspaper,     .thin_line = 0x303030, .shading = 0xd0d0d0,
                   .thin = 0.018, .thick = 0.05,         .inset = 0.09,
                   .dash = 0.06,  .sum_size = 0.25,      .font = "sans-serif"};
}

static SkBoard puzzle_of(const char *kind)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(kind));

    return random_puzzle(rand, kind);
}

/* A screenshot if there is no camera. */
static SkPicture *picture_of(const SkBoard *board, const Style *style, const Camera *camera)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(cairo_surface_t) page = draw_puzzle(rand, board, style);

    return camera ? photograph(page, camera) : screenshot(page);
}

static SkPictureReading reading_of(const SkBoard *board, const Style *style, const Camera *camera)
{
    g_autoptr(SkPicture) picture = picture_of(board, style, camera);
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) readings = sk_picture_read(picture, NULL, &error);

    g_assert_no_error(error);
    g_assert_cmpuint(readings->len, ==, 1);
    return g_array_index(readings, SkPictureReading, 0);
}

static void assert_read(const SkPictureReading *reading, const SkBoard *board)
{
    g_autofree char *got = sk_write_board(
        &(SkBoard){reading->board.digits, .rules = reading->board.rules}, SK_LAYOUT_ROWS);
    g_autofree char *wanted =
        sk_write_board(&(SkBoard){board->digits, .rules = board->rules}, SK_LAYOUT_ROWS);

    g_assert_cmpstr(got, ==, wanted);
    g_assert_false(reading->ask_rules);
}

static void check_filled_in(const char *kind, const Style *style)
{
    SkBoard board = puzzle_of(kind);
    SkPictureReading reading = reading_of(&board, style, &askew);

    g_test_message("kind %s", kind);
    assert_read(&reading, &board);
}

static void test_kind(const void *kind)
{
    Style style = printed_style();

    check_filled_in(kind, &style);
}

static void test_tints(void)
{
    Style style = printed_style();

    style.tinted_cages = true;
    check_filled_in("9k", &style);
    style.tinted_cages = false;
    style.tinted_regions = true;
    style.thick = style.thin;
    style.thin_line = style.look.line;
    check_filled_in("9j", &style);
}

static void test_ruled_diagonals(void)
{
    Style style = printed_style();

    style.ruled_diagonals = true;
    check_filled_in("9x", &style);
}

/* The outlines are then the strongest lines near most borders. */
static void test_cages_on_faint_lines(void)
{
    SkBoard board = puzzle_of("9k");
    Style style = printed_style();

    board.digits = board.clues;
    style.thin_line = 0xd8d8d8;
    style.look.paper = 0xffffff;
    for (int solid = 0; solid < 2; solid++) {
        style.dash = solid ? 0 : 0.07;
        SkPictureReading reading = reading_of(&board, &style, solid ? NULL : &askew);
        assert_read(&reading, &board);
    }
}

static void test_digits_that_cages_need_are_clues(void)
{
    SkBoard board = puzzle_of("9k");
    SkBoard unmarked = {.digits = board.clues, .rules = board.rules};

    g_assert_true(sk_board_has_clues(&board));
    unmarked.clues = sk_clues_among_cages(&unmarked);
    g_assert_true(memcmp(&unmarked.clues, &board.clues, sizeof board.clues) == 0);
    unmarked = (SkBoard){.digits = board.digits, .rules = board.rules};
    unmarked.clues = sk_clues_among_cages(&unmarked);
    g_assert_false(sk_board_has_clues(&unmarked));
}

static void test_some_cages(void)
{
    SkBoard board = puzzle_of("9k");
    Style style = printed_style();

    for (int cell = 0; cell < SK_CELLS; cell += 4)
        sk_rules_remove_cages(&board.rules, sk_cells_only(cell));
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&board.rules))
        if (!board.rules.cage[cell])
            board.clues.cell[cell] = board.digits.cell[cell];
    SkPictureReading reading = reading_of(&board, &style, &askew);
    assert_read(&reading, &board);
}

static void test_sums_tell_which_way_is_up(void)
{
    SkBoard board = puzzle_of("6k");
    Style style = printed_style();

    board.digits = board.clues = (SkGrid){0};
    for (int turns = 1; turns < SK_CORNERS; turns++) {
        Camera camera = askew;
        for (int i = 0; i < SK_CORNERS; i++)
            camera.corners[i] = askew.corners[(i + turns) % SK_CORNERS];
        SkPictureReading reading = reading_of(&board, &style, &camera);
        g_assert_true(sk_rules_equal(&reading.board.rules, &board.rules));
    }
}

static void test_decoration_is_no_rule(void)
{
    SkBoard board = puzzle_of("9");
    Style style = printed_style();

    style.look.by_hand = false;
    for (style.decor = DECOR_SHADED_BOXES; style.decor <= DECOR_CURSOR; style.decor++) {
        SkPictureReading reading = reading_of(&board, &style, NULL);
        assert_read(&reading, &board);
    }
}

/* The title may say "Sudoku X", and the grid nothing. */
static void test_undrawn_rules_are_asked(void)
{
    static const char *const kinds[] = {"9x", "9w", "9j", "6x"};
    Style style = printed_style();

    style.shading = style.look.paper;
    style.thick = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        SkBoard board = puzzle_of(kinds[i]);
        g_test_message("kind %s", kinds[i]);
        g_assert_true(reading_of(&board, &style, &askew).ask_rules);
    }
}

/* Clues with no solution are misread ones, unless the boxes were only assumed. */
static void test_assumed_boxes_are_asked(void)
{
    SkBoard board = puzzle_of("9j");

    board.rules = (SkRules){0};
    board.clues = board.digits;
    g_assert_true(sk_must_ask_rules(&board, SK_SIGHT_FAINT, (SkCells){0}));
    g_assert_false(sk_must_ask_rules(&board, SK_SIGHT_CLEAR, (SkCells){0}));
}

/* The clues alone would make a proper plain puzzle. */
static void test_unreadable_sums_are_asked(void)
{
    SkBoard board = puzzle_of("9k");
    Style style = printed_style();

    memcpy(board.clues.cell + SK_SIZE, board.digits.cell + SK_SIZE, SK_CELLS - SK_SIZE);
    style.sum_size = 0.03;
    g_assert_true(reading_of(&board, &style, &askew).ask_rules);
}

static void test_one_diagonal_is_asked(void)
{
    SkBoard board = puzzle_of("9");
    Style style = printed_style();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(cairo_surface_t) page = draw_puzzle(rand, &board, &style);
    cairo_t *cr = cairo_create(page);

    cairo_move_to(cr, PAGE_MARGIN, PAGE_MARGIN);
    cairo_rel_line_to(cr, PAGE_GRID, PAGE_GRID);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.3);
    cairo_stroke(cr);
    cairo_destroy(cr);
    g_autoptr(SkPicture) picture = photograph(page, &askew);
    g_assert_true(sk_picture_read_between(picture, askew.corners, NULL).ask_rules);
}

static void test_broken_regions_are_asked(void)
{
    SkBoard board = puzzle_of("9j");
    Style style = printed_style();
    int cell = 0;

    while (board.rules.region[cell] == board.rules.region[cell + 1])
        cell++;
    board.rules.region[cell] = board.rules.region[cell + 1];
    g_assert_true(reading_of(&board, &style, &askew).ask_rules);
}

/* One wrong sum spoils the grid's total. Two that keep it leave no solution. */
static void test_wrong_sums_are_asked(void)
{
    SkBoard board = puzzle_of("9k");
    Style style = printed_style();

    board.rules.sum[0]++;
    g_assert_true(reading_of(&board, &style, &askew).ask_rules);
    board.rules.sum[board.rules.cage_count / 2]--;
    g_assert_true(reading_of(&board, &style, &askew).ask_rules);
}

/* Two cages without their sums, taken for one, would keep the total. */
static void test_hidden_sums_are_asked(void)
{
    SkBoard board = puzzle_of("9K");
    Style style = printed_style();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(cairo_surface_t) page = draw_puzzle(rand, &board, &style);
    cairo_t *cr = cairo_create(page);
    int pitch = PAGE_GRID / SK_SIZE, second = sk_cells_first(sk_rules_cage_cells(&board.rules, 2));

    use_colour(cr, style.look.paper);
    cairo_rectangle(cr, PAGE_MARGIN - 2, PAGE_MARGIN + 3, 32, 22);
    cairo_rectangle(cr, PAGE_MARGIN + second * pitch - 10, PAGE_MARGIN + 3, 42, 22);
    cairo_fill(cr);
    cairo_destroy(cr);
    g_autoptr(SkPicture) picture = photograph(page, &askew);
    g_assert_true(sk_picture_read_between(picture, askew.corners, NULL).ask_rules);
}

static void test_total_settles_sums(void)
{
    SkSumGuess guesses[] = {{{[3] = 0.6F, [8] = 0.4F}}, {{[11] = 0.9F, [16] = 0.1F}}, {{[7] = 1}}};
    uint8_t sums[G_N_ELEMENTS(guesses)] = {0};

    g_assert_cmpfloat(sk_settle_sums(guesses, 3, 22, sums), ==, 0);
    g_assert_cmpfloat(sk_settle_sums(guesses, 3, 21, sums), >, 0.99);
    g_assert_true(sums[0] == 3 && sums[1] == 11 && sums[2] == 7);
    /* 3 and 16 make this total too. */
    g_assert_cmpfloat_with_epsilon(sk_settle_sums(guesses, 3, 26, sums), 0.36 / 0.42, 0.01);
    g_assert_true(sums[0] == 8 && sums[1] == 11 && sums[2] == 7);
}

static void test_mistakes_do_not_put_rules_in_doubt(void)
{
    static const char *const kinds[] = {"4", "9j", "9K"};
    Style style = printed_style();

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        SkBoard board = puzzle_of(kinds[i]);
        int left = 2, size = sk_rules_size(&board.rules);
        SK_FOR_EACH_CELL (cell, sk_rules_cells(&board.rules))
            if (!board.clues.cell[cell] && left-- > 0)
                board.digits.cell[cell] = (uint8_t)(board.digits.cell[cell] % size + 1);
        SkPictureReading reading = reading_of(&board, &style, &askew);
        assert_read(&reading, &board);
    }
}

static void test_corners_of_every_size(void)
{
    static const char *const kinds[] = {"4", "5j", "6", "7j", "8"};
    Style style = printed_style();

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        SkBoard board = puzzle_of(kinds[i]);
        g_autoptr(SkPicture) picture = picture_of(&board, &style, &askew);
        SkPictureReading reading = sk_picture_read_between(picture, askew.corners, NULL);
        assert_read(&reading, &board);
    }
}

/* Blurred lines that run slightly askew can pass for level ones. */
static void test_mesh_beside_the_lines(void)
{
    const double near = PAGE_MARGIN, far = PAGE_MARGIN + PAGE_GRID, off = 17;
    SkBoard board = puzzle_of("6j");
    Style style = printed_style();
    g_autoptr(SkPicture) picture = picture_of(&board, &style, NULL);
    SkQuad turned = {{{near + off, near - off},
                      {far + off, near + off},
                      {far - off, far + off},
                      {near - off, far - off}}};
    SkMesh mesh = sk_mesh_new(&turned, 6);
    SkPictureReading reading = sk_read_mesh(picture, &mesh, NULL).reading;

    g_assert_true(sk_rules_equal(&reading.board.rules, &board.rules));
}

static void test_rough_corners_on_faint_lines(void)
{
    const int near = PAGE_MARGIN, far = PAGE_MARGIN + PAGE_GRID;
    SkBoard board = puzzle_of("6");
    Style style = printed_style();

    style.thin = style.thick = 0.01;
    style.thin_line = 0xe4e0d4;
    style.look.line = 0xd0ccc0;
    g_autoptr(SkPicture) picture = picture_of(&board, &style, NULL);
    SkPoint corners[] = {{near + 35, near + 35}, {far, near}, {far, far - 30}, {near, far}};
    SkPictureReading reading = sk_picture_read_between(picture, corners, NULL);
    assert_read(&reading, &board);
}

static void test_unruled_grid_is_asked_until_confirmed(void)
{
    SkBoard board = puzzle_of("6");
    Style style = printed_style();
    Camera flat = askew;

    flat.curl = 0;
    style.shading = style.thin_line = style.look.line = style.look.paper;
    g_autoptr(SkPicture) picture = picture_of(&board, &style, &flat);
    SkPictureReading reading = sk_picture_read_between(picture, flat.corners, NULL);
    g_assert_true(reading.ask_rules);
    g_assert_cmpint(sk_rules_size(&reading.board.rules), ==, 6);

    board.rules.diagonals = true;
    reading = sk_picture_read_between(picture, flat.corners, &board.rules);
    assert_read(&reading, &board);
}

static void test_never_wrong_without_asking(void)
{
    static const char *const kinds[] = {"4j", "6t", "6jk", "8x", "9jx", "9w", "9xk", "9"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        SkBoard board = random_puzzle(rand, kinds[i]);
        Style style = random_style(rand, &board.rules, true);
        Camera camera = random_camera(rand);
        /* Too small for much of what is drawn. */
        camera.width = camera.height = camera.width / 3;
        for (int c = 0; c < SK_CORNERS; c++)
            camera.corners[c] = (SkPoint){camera.corners[c].x / 3, camera.corners[c].y / 3};
        g_autoptr(SkPicture) picture = picture_of(&board, &style, &camera);
        SkPictureReading reading = sk_picture_read_between(picture, camera.corners, NULL);
        g_test_message("kind %s", kinds[i]);
        g_assert_true(reading.ask_rules || sk_rules_equal(&reading.board.rules, &board.rules));
    }
}

int main(int argc, char **argv)
{
    static const char *const kinds[] = {"4",  "6",  "6t", "8",  "8t",  "5j", "7j",
                                        "9j", "9x", "9w", "9k", "9xw", "6jk"};

    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autofree char *name = g_strconcat("/kinds/", kinds[i], NULL);
        g_test_add_data_func(name, kinds[i], test_kind);
    }
    g_test_add_func("/kinds/tints", test_tints);
    g_test_add_func("/kinds/ruled-diagonals", test_ruled_diagonals);
    g_test_add_func("/kinds/cages-on-faint-lines", test_cages_on_faint_lines);
    g_test_add_func("/kinds/digits-that-cages-need-are-clues",
                    test_digits_that_cages_need_are_clues);
    g_test_add_func("/kinds/some-cages", test_some_cages);
    g_test_add_func("/kinds/sums-tell-which-way-is-up", test_sums_tell_which_way_is_up);
    g_test_add_func("/kinds/decoration-is-no-rule", test_decoration_is_no_rule);
    g_test_add_func("/kinds/undrawn-rules-are-asked", test_undrawn_rules_are_asked);
    g_test_add_func("/kinds/assumed-boxes-are-asked", test_assumed_boxes_are_asked);
    g_test_add_func("/kinds/unreadable-sums-are-asked", test_unreadable_sums_are_asked);
    g_test_add_func("/kinds/one-diagonal-is-asked", test_one_diagonal_is_asked);
    g_test_add_func("/kinds/broken-regions-are-asked", test_broken_regions_are_asked);
    g_test_add_func("/kinds/wrong-sums-are-asked", test_wrong_sums_are_asked);
    g_test_add_func("/kinds/hidden-sums-are-asked", test_hidden_sums_are_asked);
    g_test_add_func("/kinds/total-settles-sums", test_total_settles_sums);
    g_test_add_func("/kinds/mistakes-do-not-put-rules-in-doubt",
                    test_mistakes_do_not_put_rules_in_doubt);
    g_test_add_func("/kinds/corners-of-every-size", test_corners_of_every_size);
    g_test_add_func("/kinds/mesh-beside-the-lines", test_mesh_beside_the_lines);
    g_test_add_func("/kinds/rough-corners-on-faint-lines", test_rough_corners_on_faint_lines);
    g_test_add_func("/kinds/unruled-grid-is-asked-until-confirmed",
                    test_unruled_grid_is_asked_until_confirmed);
    g_test_add_func("/kinds/never-wrong-without-asking", test_never_wrong_without_asking);
    return g_test_run();
}
