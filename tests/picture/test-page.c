/* Pages with several grids: which are entries, and in what order. */
#include "drawing.h"

#include "support/grids.h"

typedef enum {
    KEY,
    BLANK,
    FILLED_IN,
    ASKEW,   /* filled in too */
    CHALKED, /* and askew */
    CROSSWORD,
} Kind;

typedef struct {
    Kind kind;
    int x, y, side; /* of the drawing, with its margin */
} Placed;

enum {
    MOST_PLACED = 12,
    WIDTH = 1600,
    HEIGHT = 1200,
};

/* White on black, which only the rarer kinds of ink find. */
static void invert(cairo_t *cr)
{
    cairo_set_operator(cr, CAIRO_OPERATOR_DIFFERENCE);
    use_colour(cr, 0xffffff);
    cairo_rectangle(cr, 0, 0, PAGE_SIDE, PAGE_SIDE);
    cairo_fill(cr);
}

/* Draws them, and compares the readings with `expected`: a letter for each grid's place in the
 * list, which is a capital for an entry. */
static void check_page(const Placed *placed, int count, bool upside_down, const char *expected)
{
    g_autoptr(cairo_surface_t) spread =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    SkGrid drawn[MOST_PLACED] = {0};
    cairo_t *cr = cairo_create(spread);

    use_colour(cr, newspaper.paper);
    cairo_paint(cr);
    if (upside_down)
        cairo_transform(cr, &(cairo_matrix_t){-1, 0, 0, -1, WIDTH, HEIGHT});
    for (int i = 0; i < count; i++) {
        Symmetry symmetry = random_symmetry(rand);
        SkBoard board = board_from(placed[i].kind == BLANK ? SAMPLE_PUZZLE : SAMPLE_YES,
                                   placed[i].kind == KEY ? SAMPLE_YES : SAMPLE_PUZZLE);
        drawn[i] = board.digits = apply_symmetry(&symmetry, &board.digits);
        board.clues = apply_symmetry(&symmetry, &board.clues);
        g_autoptr(cairo_surface_t) page =
            placed[i].kind == CROSSWORD ? draw_table(13, 13, "  #") : draw_page(&board, &newspaper);
        cairo_save(cr);
        cairo_translate(cr, placed[i].x, placed[i].y);
        cairo_rotate(cr, placed[i].kind == CHALKED || placed[i].kind == ASKEW ? 0.15 : 0);
        cairo_scale(cr, (double)placed[i].side / PAGE_SIDE, (double)placed[i].side / PAGE_SIDE);
        cairo_set_source_surface(cr, page, 0, 0);
        cairo_paint(cr);
        if (placed[i].kind == CHALKED)
            invert(cr);
        cairo_restore(cr);
    }
    cairo_destroy(cr);

    g_autoptr(SkPicture) picture = screenshot(spread);
    g_autoptr(GArray) readings = sk_picture_read(picture, NULL, NULL);
    g_autoptr(GString) order = g_string_new(NULL);
    g_assert_nonnull(readings);
    for (guint r = 0; r < readings->len; r++) {
        const SkPictureReading *reading = &g_array_index(readings, SkPictureReading, r);
        char letter = '?';
        for (int i = 0; i < count; i++)
            if (memcmp(&drawn[i], &reading->board.digits, sizeof *drawn) == 0)
                letter = (char)((reading->is_entry ? 'A' : 'a') + i);
        g_string_append_c(order, letter);
        g_assert_false(reading->ask_rules);
        g_assert_cmpint(reading->grids, ==, (int)readings->len);
    }
    g_assert_cmpstr(order->str, ==, expected);
}

static void test_larger_key_is_not_checked(void)
{
    Placed page[] = {{KEY, 0, 0, 1050}, {FILLED_IN, 1050, 0, 550}, {BLANK, 1050, 600, 550}};

    check_page(page, G_N_ELEMENTS(page), false, "Bac");
}

static void test_grid_that_is_hard_to_see(void)
{
    Placed page[] = {{KEY, 0, 0, 900}, {CHALKED, 980, 100, 620}};

    check_page(page, G_N_ELEMENTS(page), false, "Ba");
}

static void test_unfinished_before_key(void)
{
    Placed page[] = {{KEY, 0, 0, 800}, {BLANK, 800, 0, 600}, {CROSSWORD, 800, 600, 600}};

    check_page(page, G_N_ELEMENTS(page), false, "Ba");
}

static void test_reading_order(void)
{
    Placed page[] = {{FILLED_IN, 700, 600, 600},
                     {FILLED_IN, 700, 0, 560},
                     {FILLED_IN, 0, 620, 560},
                     {FILLED_IN, 0, 40, 580}};

    check_page(page, G_N_ELEMENTS(page), false, "DBCA");
    check_page(page, G_N_ELEMENTS(page), true, "DBCA");
}

static void test_clearly_larger_first(void)
{
    Placed page[] = {{BLANK, 0, 0, 500}, {BLANK, 600, 200, 900}, {BLANK, 0, 600, 500}};

    check_page(page, G_N_ELEMENTS(page), false, "BAC");
}

static void test_page_of_keys(void)
{
    Placed page[MOST_PLACED];

    for (int i = 0; i < MOST_PLACED; i++)
        page[i] = (Placed){KEY, i % 4 * 400, i / 4 * 400, 400};
    check_page(page, MOST_PLACED, false, "ABCDEFGHIJKL");
}

static void test_cut_grid_is_not_counted(void)
{
    for (int x = 920; x < 1200; x += 90) {
        Placed page[] = {{BLANK, 0, 0, 900}, {FILLED_IN, x, 0, 800}};
        check_page(page, G_N_ELEMENTS(page), false, "A");
    }
    check_page((Placed[]){{BLANK, 0, 0, 900}, {ASKEW, 1020, -160, 620}}, 2, false, "A");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/page/larger-key-is-not-checked", test_larger_key_is_not_checked);
    g_test_add_func("/page/grid-that-is-hard-to-see", test_grid_that_is_hard_to_see);
    g_test_add_func("/page/unfinished-before-key", test_unfinished_before_key);
    g_test_add_func("/page/reading-order", test_reading_order);
    g_test_add_func("/page/clearly-larger-first", test_clearly_larger_first);
    g_test_add_func("/page/page-of-keys", test_page_of_keys);
    g_test_add_func("/page/cut-grid-is-not-counted", test_cut_grid_is_not_counted);
    return g_test_run();
}
