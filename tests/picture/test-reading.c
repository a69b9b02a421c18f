#include "drawing.h"

#include "support/grids.h"

#include <math.h>

static const Camera askew = {
    900, 1000, {{130, 170}, {790, 130}, {850, 880}, {70, 840}}, .curl = 0.3, .shadow = 0.45};
static const Look plain_app = {.paper = 0xffffff, .line = 0x8890a0, .entry = 0x2060d0};

static SkPictureReading read_one(const SkPicture *picture)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) readings = sk_picture_read(picture, NULL, &error);

    g_assert_no_error(error);
    return g_array_index(readings, SkPictureReading, 0);
}

static SkPicture *photo_of(const SkBoard *board, const Look *look, const Camera *camera)
{
    g_autoptr(cairo_surface_t) page = draw_page(board, look);

    return camera ? photograph(page, camera) : screenshot(page);
}

static void assert_grid(const SkGrid *grid, const SkGrid *expected)
{
    char got[SK_CELLS + 1] = "", wanted[SK_CELLS + 1] = "";

    for (int cell = 0; cell < SK_CELLS; cell++) {
        got[cell] = ".123456789"[grid->cell[cell]];
        wanted[cell] = ".123456789"[expected->cell[cell]];
    }
    g_assert_cmpstr(got, ==, wanted);
}

static void assert_board(const SkPictureReading *reading, const SkBoard *board)
{
    assert_grid(&reading->board.digits, &board->digits);
    assert_grid(&reading->board.clues, &board->clues);
    g_assert_cmpint(sk_cells_count(&reading->questions.doubtful), <=, 5);
}

static void assert_corners(const SkPictureReading *reading, const SkPoint *corners)
{
    for (int i = 0; i < SK_CORNERS; i++)
        g_assert_cmpfloat(
            hypot(reading->corners[i].x - corners[i].x, reading->corners[i].y - corners[i].y), <,
            10);
}

static void assert_refused(const SkPicture *picture)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(sk_picture_read(picture, NULL, &error));
    g_assert_error(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_NO_GRID);
}

/* Every third cell that is no clue is still blank. */
static SkBoard half_done(void)
{
    SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);

    for (int cell = 0; cell < SK_CELLS; cell += 3)
        board.digits.cell[cell] = board.clues.cell[cell];
    return board;
}

static void test_printed_puzzle(void)
{
    SkBoard board = board_from(SAMPLE_PUZZLE, SAMPLE_PUZZLE);
    g_autoptr(SkPicture) picture = photo_of(&board, &newspaper, &askew);
    SkPictureReading reading = read_one(picture);

    assert_board(&reading, &board);
    assert_corners(&reading, askew.corners);
}

static void test_four_ways_up(void)
{
    SkBoard board = half_done();

    for (int turns = 0; turns < SK_CORNERS; turns++) {
        Camera camera = askew;
        for (int i = 0; i < SK_CORNERS; i++)
            camera.corners[i] = askew.corners[(i + turns) % SK_CORNERS];
        g_autoptr(SkPicture) picture = photo_of(&board, &newspaper, &camera);
        SkPictureReading reading = read_one(picture);
        assert_board(&reading, &board);
        assert_corners(&reading, camera.corners);
    }
}

static void test_pencil_marks_are_blanks(void)
{
    SkBoard board = half_done();
    Look pencil = newspaper;

    pencil.entry = 0x707070;
    pencil.notes = true;
    g_autoptr(SkPicture) picture = photo_of(&board, &pencil, &askew);
    SkPictureReading reading = read_one(picture);
    assert_board(&reading, &board);
}

/* Each wrong digit looks like the right one, which the rules would supply at once. */
static void test_mistakes_stay(void)
{
    static const uint8_t lookalike[] = {0, 7, 7, 8, 9, 6, 5, 1, 3, 4};

    for (int digit = 1; digit <= SK_SIZE; digit++) {
        SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);
        int cell = 0;
        while (board.digits.cell[cell] != digit || board.clues.cell[cell])
            cell++;
        board.digits.cell[cell] = lookalike[digit];
        g_autoptr(SkPicture) picture =
            digit % 3 ? photo_of(&board, &newspaper, &askew) : photo_of(&board, &plain_app, NULL);
        SkPictureReading reading = read_one(picture);
        assert_board(&reading, &board);
    }
}

static void test_digits_that_keep_no_rule(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    SkBoard board = {.digits = random_digits(rand)};
    g_autoptr(SkPicture) picture = photo_of(&board, &newspaper, &askew);
    SkPictureReading reading = read_one(picture);

    assert_board(&reading, &board);
}

static void test_screens(void)
{
    static const Look looks[] = {
        {.paper = 0xffffff, .line = 0xc0c8d0, .clue = 0x344861, .entry = 0x0072e3, .notes = true},
        {.paper = 0x181818, .line = 0x505050, .clue = 0xf0f0f0, .entry = 0x70a0ff, .notes = true},
        {.paper = 0x505050, .line = 0x101010, .clue = 0xffffff, .entry = 0xff2020},
        {.paper = 0xffffff, .bold_clues = true},
        {.paper = 0xffffff, .clue_ground = 0xdfdfdf},
        {.paper = 0x000000,
         .line = 0xa080e0,
         .clue = 0xe0e0e0,
         .entry = 0x808080,
         .only_boxes = true},
    };
    SkBoard board = half_done();

    for (size_t i = 0; i < G_N_ELEMENTS(looks); i++) {
        g_test_message("look %zu", i);
        g_autoptr(SkPicture) picture = photo_of(&board, &looks[i], NULL);
        SkPictureReading reading = read_one(picture);
        assert_board(&reading, &board);
    }
}

static void test_screen_that_hides_its_clues(void)
{
    SkBoard board = half_done();
    g_autoptr(SkPicture) picture = photo_of(&board, &(Look){.paper = 0xffffff}, NULL);
    SkPictureReading reading = read_one(picture);

    board.clues = (SkGrid){0};
    assert_board(&reading, &board);
}

/* The keys are a tenth row, ruled like the rest. */
static void test_keypad_is_left_out(void)
{
    SkBoard board = half_done(), keys = board_from(SAMPLE_NO, NULL);
    g_autoptr(cairo_surface_t) page = draw_page(&board, &plain_app);
    g_autoptr(cairo_surface_t) keypad = draw_page(&keys, &plain_app);
    cairo_t *cr = cairo_create(page);

    cairo_set_source_surface(cr, keypad, 0, PAGE_GRID);
    cairo_rectangle(cr, 0, PAGE_MARGIN + PAGE_GRID, PAGE_SIDE, (double)PAGE_GRID / SK_SIZE + 1);
    cairo_fill(cr);
    cairo_destroy(cr);
    g_autoptr(SkPicture) picture = screenshot(page);
    SkPictureReading reading = read_one(picture);
    assert_board(&reading, &board);
}

static void test_other_grids_are_refused(void)
{
    static const struct {
        int size, box;
        const char *symbols;
    } tables[] = {
        {4, 4, "1234 "},           {6, 3, "123456789  "}, {7, 7, "123456789"},
        {8, 8, "12345678   "},     {10, 5, "123456789 "}, {12, 3, "123456789ABC    "},
        {16, 4, "123456789     "}, {9, 9, "   #"},        {9, 9, "AEHKMNRT#"},
        {15, 15, "AEHKMNRT  #"},   {9, 3, " "},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++) {
        g_test_message("table %zu", i);
        g_autoptr(cairo_surface_t) page =
            draw_table(tables[i].size, tables[i].box, tables[i].symbols);
        g_autoptr(SkPicture) picture = i % 2 ? photograph(page, &askew) : screenshot(page);
        assert_refused(picture);
    }
}

static void test_odd_sizes(void)
{
    static const int sizes[][2] = {{1, 1}, {1, 3000}, {3000, 1}, {2, 2}, {17, 31}};

    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(cairo_surface_t) page =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, sizes[i][0], sizes[i][1]);
        g_autoptr(SkPicture) picture = screenshot(page);
        assert_refused(picture);
        SkPictureReading reading = sk_picture_read_between(picture, askew.corners, NULL);
        g_assert_true(sk_board_is_empty(&reading.board));
    }
}

/* Roughly placed, in no order, on a picture that is upside down and was reduced to half. */
static void test_given_corners(void)
{
    SkBoard board = half_done();
    Camera camera = askew;
    SkPoint full[SK_CORNERS];

    for (int i = 0; i < SK_CORNERS; i++) {
        camera.corners[i] = askew.corners[(i + 2) % SK_CORNERS];
        full[i] = (SkPoint){2 * camera.corners[i].x, 2 * camera.corners[i].y};
    }
    g_autoptr(SkPicture) picture = photo_of(&board, &newspaper, &camera);
    picture->full_width *= 2;
    picture->full_height *= 2;
    SkPoint dragged[] = {
        {full[1].x + 20, full[1].y}, full[3], {full[0].x, full[0].y - 20}, full[2]};
    SkPictureReading reading = sk_picture_read_between(picture, dragged, NULL);
    assert_board(&reading, &board);
    for (int i = 0; i < SK_CORNERS; i++)
        reading.corners[i] = (SkPoint){reading.corners[i].x / 2, reading.corners[i].y / 2};
    assert_corners(&reading, camera.corners);
}

static void test_given_corners_need_no_lines(void)
{
    SkBoard board = half_done();
    Look unruled = newspaper;

    unruled.line = unruled.paper;
    Camera camera = askew;
    camera.curl = 0;
    g_autoptr(SkPicture) picture = photo_of(&board, &unruled, &camera);
    SkPictureReading reading = sk_picture_read_between(picture, askew.corners, NULL);
    assert_board(&reading, &board);
}

static void test_absurd_corners(void)
{
    static const SkPoint absurd[][SK_CORNERS] = {
        {{5, 5}, {5, 5}, {5, 5}, {5, 5}},
        {{0, 0}, {100, 100}, {200, 200}, {300, 300}},
        {{0, 0}, {800, 0}, {100, 100}, {0, 800}},
        {{-1e300, 0}, {INFINITY, 0}, {NAN, 900}, {0, 1e300}},
    };
    SkBoard board = half_done();
    g_autoptr(SkPicture) picture = photo_of(&board, &plain_app, NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(absurd); i++) {
        SkPictureReading reading = sk_picture_read_between(picture, absurd[i], NULL);
        for (int c = 0; c < SK_CORNERS; c++)
            g_assert_true(isfinite(reading.corners[c].x) && isfinite(reading.corners[c].y));
    }
}

static void test_straightened(void)
{
    SkBoard board = half_done();
    Look look = {.paper = 0xffffff, .clue_ground = 0xffd0d0};
    Camera sideways = {900,
                       1000,
                       {askew.corners[1], askew.corners[2], askew.corners[3], askew.corners[0]},
                       .curl = 0.3};
    g_autoptr(SkPicture) picture = photo_of(&board, &look, &sideways);
    SkPictureReading reading = read_one(picture);
    SkImage flat = sk_picture_straighten(picture, &reading);

    g_assert_cmpint(flat.width, ==, SK_SIZE * (gint64)SK_PICTURE_CELL_PIXELS);
    g_assert_cmpint(flat.height, ==, flat.width);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        for (int inset = 7; inset < SK_PICTURE_CELL_PIXELS; inset += 49) {
            ptrdiff_t x = cell % SK_SIZE * SK_PICTURE_CELL_PIXELS + inset;
            ptrdiff_t y = cell / SK_SIZE * SK_PICTURE_CELL_PIXELS + inset;
            const uint8_t *pixel = flat.pixels + y * flat.stride + 3 * x;
            g_assert_cmpint(pixel[0] > pixel[2] + 20, ==, board.clues.cell[cell] != 0);
        }
    }
    sk_image_clear(&flat);
}

static void test_cancelled(void)
{
    SkBoard board = half_done();
    g_autoptr(SkPicture) picture = photo_of(&board, &plain_app, NULL);
    g_autoptr(GError) error = NULL;
    atomic_bool cancelled = true;

    g_assert_null(sk_picture_read(picture, &cancelled, &error));
    g_assert_error(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_CANCELLED);
}

static void assert_file_reads(const char *path)
{
    SkGrid expected = grid_from(
        "4....7.5.2....67...53.8......7192.3..3.....7..6.7351......5.38...58....9.7.9....2");
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, NULL);
    g_autoptr(SkPicture) picture =
        sk_picture_decode(g_mapped_file_get_contents(file), g_mapped_file_get_length(file), NULL);
    SkPictureReading reading = read_one(picture);

    assert_grid(&reading.board.digits, &expected);
    g_assert_false(sk_cells_any(reading.questions.ask));
}

static void test_crease_is_no_digit(void)
{
    assert_file_reads(HERE "/drawn/crease.jpg");
}

static void test_small_digits_on_tiles(void)
{
    assert_file_reads(HERE "/drawn/tiles.png");
}

static void *read_sample(void *reading)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(SAMPLE_PHOTO, false, NULL);
    g_autoptr(SkPicture) picture =
        sk_picture_decode(g_mapped_file_get_contents(file), g_mapped_file_get_length(file), NULL);

    *(SkPictureReading *)reading = read_one(picture);
    return NULL;
}

/* It comes first, so that the threads race to load the library and the weights. */
static void test_sample_in_threads(void)
{
    SkPictureReading readings[3];
    GThread *threads[G_N_ELEMENTS(readings)];
    SkBoard board = sample_board();

    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++)
        threads[i] = g_thread_new("reader", read_sample, &readings[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(threads); i++) {
        g_thread_join(threads[i]);
        assert_board(&readings[i], &board);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reading/sample-in-threads", test_sample_in_threads);
    g_test_add_func("/reading/printed-puzzle", test_printed_puzzle);
    g_test_add_func("/reading/four-ways-up", test_four_ways_up);
    g_test_add_func("/reading/pencil-marks-are-blanks", test_pencil_marks_are_blanks);
    g_test_add_func("/reading/mistakes-stay", test_mistakes_stay);
    g_test_add_func("/reading/digits-that-keep-no-rule", test_digits_that_keep_no_rule);
    g_test_add_func("/reading/crease-is-no-digit", test_crease_is_no_digit);
    g_test_add_func("/reading/small-digits-on-tiles", test_small_digits_on_tiles);
    g_test_add_func("/reading/screens", test_screens);
    g_test_add_func("/reading/screen-that-hides-its-clues", test_screen_that_hides_its_clues);
    g_test_add_func("/reading/keypad-is-left-out", test_keypad_is_left_out);
    g_test_add_func("/reading/other-grids-are-refused", test_other_grids_are_refused);
    g_test_add_func("/reading/odd-sizes", test_odd_sizes);
    g_test_add_func("/reading/given-corners", test_given_corners);
    g_test_add_func("/reading/given-corners-need-no-lines", test_given_corners_need_no_lines);
    g_test_add_func("/reading/absurd-corners", test_absurd_corners);
    g_test_add_func("/reading/straightened", test_straightened);
    g_test_add_func("/reading/cancelled", test_cancelled);
    return g_test_run();
}
