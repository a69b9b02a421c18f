#include "model/picture.h"
#include "model/typing.h"
#include "user.h"

#include <cairo.h>

enum {
    CELL = 50,
    EDGE = 40,
    SIDE = SK_SIZE * CELL,
};

/* A printed grid; with NULL, a blank page. */
static GFile *draw(const char *name, const char *grid)
{
    GFile *file = scratch_file(name, NULL);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE + 2 * EDGE, SIDE + 2 * EDGE);
    cairo_t *cairo = cairo_create(surface);

    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_translate(cairo, EDGE, EDGE);
    cairo_set_font_size(cairo, 32);
    for (int line = 0; grid && line <= SK_SIZE; line++) {
        int width = line % 3 ? 1 : 3;
        cairo_rectangle(cairo, line * CELL - 1, 0, width, SIDE);
        cairo_rectangle(cairo, 0, line * CELL - 1, SIDE, width);
        cairo_fill(cairo);
    }
    for (int cell = 0; grid && cell < SK_CELLS; cell++) {
        int row = cell / SK_SIZE;
        cairo_move_to(cairo, cell % SK_SIZE * CELL + 15, row * CELL + 37);
        cairo_show_text(cairo, (char[]){(char)(grid[cell] == '.' ? ' ' : grid[cell]), 0});
    }
    g_assert_cmpint(cairo_surface_write_to_png(surface, g_file_peek_path(file)), ==, 0);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return file;
}

/* What the reader doubts depends on its weights, so the tests say it for themselves. */
static void doubt(User *user, int first, int second)
{
    SkState *state = (SkState *)user->state;

    sk_picture_begin(state, state->picture.source,
                     sk_cells_union(sk_cells_only(first), sk_cells_only(second)));
    sk_state_changed(state);
    take(user, SK_DO_CONFIRM);
}

static void test_walk(void)
{
    g_autoptr(GFile) file = draw("puzzle.png", SAMPLE_PUZZLE);
    g_autoptr(User) user = user_new();
    g_autofree char *corrected = with(SAMPLE_PUZZLE, AT(2, 1), '2');

    open_file(user, file);
    assert_shows(user, SAMPLE_PUZZLE, NULL);
    doubt(user, AT(1, 2), AT(2, 1));
    assert_says(user, "Is this read right?", "Row 1, column 2 is read as 5");
    g_assert_cmpint(card_of(user)->piece, ==, AT(1, 2));
    type(user, "\n");
    assert_says(user, "Is this read right?", "Row 2, column 1 is read as empty");

    take(user, SK_DO_CHECK);
    assert_says(user, "Not finished", "1 cell may be misread");
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, AT(2, 1)));
    type(user, "2");
    assert_shows(user, corrected, NULL);
    g_assert_cmpstr(card_of(user)->headline, ==, "Not finished");
    g_assert_null(strstr(card_of(user)->text->str, "misread"));
    take(user, SK_DO_UNDO);
    assert_says(user, "Is this read right?", "Row 2, column 1");
}

static void test_save_never_overwrites_the_picture(void)
{
    g_autoptr(GFile) file = draw("grid.png", SAMPLE_YES);
    g_autoptr(GBytes) before = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    take(user, SK_DO_SAVE);
    choose(user, "grid.sdk", file);
    assert_notice(user, "the picture would be lost");

    g_autoptr(GBytes) after = g_file_load_bytes(file, NULL, NULL, NULL);
    g_assert_true(g_bytes_equal(before, after));
}

static void test_no_grid_keeps_the_board(void)
{
    g_autoptr(GFile) blank = draw("blank.png", NULL);
    g_autoptr(GFile) document = scratch_file("scan.pdf", "%PDF-1.4\n");
    g_autoptr(User) user = user_new();

    type(user, "123");
    open_file(user, blank);
    reply(user, "corners", &(SkReply){0});
    assert_notice(user, "“blank.png”");
    open_file(user, document);
    assert_notice(user, "PDF");
    assert_shows(user, "123", NULL);
}

static void test_corners(void)
{
    static const SkPoint corners[] = {
        {EDGE, EDGE}, {EDGE + SIDE, EDGE}, {EDGE + SIDE, EDGE + SIDE}, {EDGE, EDGE + SIDE}};
    static const SkPoint margin[] = {{1, 1}, {30, 1}, {30, 30}, {1, 30}};
    g_autoptr(GFile) file = draw("grid.png", SAMPLE_YES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    take(user, SK_DO_FIND_CORNERS);
    reply(user, "corners", &(SkReply){.corners = margin});
    g_assert_cmpint(sk_grid_count_filled(&board_of(user)->digits), <, SK_CELLS / 2);
    take(user, SK_DO_FIND_CORNERS);
    reply(user, "corners", &(SkReply){.corners = corners});
    assert_shows(user, SAMPLE_YES, NULL);
}

static void test_a_pasted_picture_is_unsaved_work(void)
{
    g_autoptr(GFile) file = draw("grid.png", SAMPLE_YES);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    g_autoptr(User) user = user_new();

    take(user, SK_DO_PASTE);
    reply(user, "clipboard", &(SkReply){.bytes = bytes});
    assert_shows(user, SAMPLE_YES, NULL);
    take(user, SK_DO_CLOSE);
    assert_holds_words(user->asked, "Save this grid");
}

static SkGrade grade_of(User *user, guint row)
{
    return sk_item_get_grade(sk_rows_get(user->state->list->rows, row));
}

static void test_corrections_reach_the_list(void)
{
    g_autoptr(GFile) folder = scratch_file("class", NULL);
    g_autoptr(GFile) exported = scratch_file("out.csv", NULL);
    g_autofree char *csv = NULL;
    g_autofree char *misread = with(SAMPLE_YES, 0, '8');
    g_autoptr(User) user = user_new();

    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    g_object_unref(scratch_file("class/a.txt", SAMPLE_YES));
    g_object_unref(draw("class/b.png", misread));
    open_file(user, folder);
    g_assert_cmpint(grade_of(user, 1), ==, SK_GRADE_NO);
    take(user, SK_DO_NEXT);
    WAIT_UNTIL(sk_picture_get_photo(user->state));

    doubt(user, 0, 1);
    type(user, "3\n");
    g_assert_cmpint(grade_of(user, 1), ==, SK_GRADE_YES);
    take(user, SK_DO_PREVIOUS);
    take(user, SK_DO_NEXT);
    assert_shows(user, SAMPLE_YES, NULL);

    sk_session_apply(user->session,
                     sk_command(SK_DO_UNMARK_CLUES, 0)); /* if the reader found any */
    type(user, "9");
    sk_list_arrange(user->state->list, &(SkArrangement){.search = "a.txt"});
    settle(user);
    take(user, SK_DO_EXPORT);
    answer(user, "misread?", SK_ANSWER_KEEP);
    choose(user, ".csv", exported);
    g_assert_cmpint(grade_of(user, 1), ==, SK_GRADE_NO);

    take(user, SK_DO_CLOSE);
    answer(user, "Export the list first?", SK_ANSWER_KEEP);
    choose(user, ".csv", exported);
    g_assert_true(user->closed && g_file_load_contents(exported, NULL, &csv, NULL, NULL, NULL));
    assert_holds_words(csv, "b.png");
}

static void test_doubt_is_never_dropped(void)
{
    g_autofree char *misread = with(SAMPLE_YES, 0, '8');
    g_autoptr(GFile) file = draw("grid.png", misread);
    SkBoard puzzle = {.clues = grid_from(SAMPLE_PUZZLE)};
    g_autoptr(User) user = user_new();

    open_file(user, file);
    sk_typing_set_puzzle((SkState *)user->state, &puzzle);
    doubt(user, 0, 1);
    take(user, SK_DO_CHECK_CELL);
    assert_says(user, "This cell", "may be misread");
    take(user, SK_DO_CHECK);
    take(user, SK_DO_SHOW_WHERE);
    g_assert_cmpint(card_of(user)->piece, ==, 0);
    g_assert_false(sk_session_can(user->session, SK_DO_ERASE_WRONG));
    paste(user, SAMPLE_YES);
    g_assert_null(user->state->picture.source);
}

static void test_a_misread_clue_is_corrected_as_a_clue(void)
{
    g_autoptr(GFile) sample = g_file_new_for_path(SAMPLE_PHOTO);
    g_autoptr(User) user = user_new();

    open_file(user, sample);
    g_assert_cmpint(board_of(user)->clues.cell[1], ==, 5);
    doubt(user, 0, 1);
    type(user, "12");
    g_assert_cmpint(board_of(user)->clues.cell[0], ==, 0);
    g_assert_cmpint(board_of(user)->clues.cell[1], ==, 2);
}

static void test_the_list_admits_doubt(void)
{
    g_autoptr(GFile) file = draw("grid.png", SAMPLE_YES);
    g_autoptr(SkCollection) source = sk_collection_new_for_file(file, false, &(SkStop){0});
    g_autoptr(GPtrArray) none = g_ptr_array_new();

    source->photo->reading.questions.doubtful = sk_cells_only(0);
    g_autoptr(SkList) list = sk_list_new(source, none, &(SkBoard){0});
    WAIT_UNTIL(sk_list_is_settled(list));
    g_autofree char *note = sk_rows_note(list->rows, 0);
    assert_holds_words(note, "may be misread");
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/picture/walk", test_walk);
    g_test_add_func("/picture/save-never-overwrites-the-picture",
                    test_save_never_overwrites_the_picture);
    g_test_add_func("/picture/no-grid-keeps-the-board", test_no_grid_keeps_the_board);
    g_test_add_func("/picture/corners", test_corners);
    g_test_add_func("/picture/a-pasted-picture-is-unsaved-work",
                    test_a_pasted_picture_is_unsaved_work);
    g_test_add_func("/picture/corrections-reach-the-list", test_corrections_reach_the_list);
    g_test_add_func("/picture/doubt-is-never-dropped", test_doubt_is_never_dropped);
    g_test_add_func("/picture/a-misread-clue-is-corrected-as-a-clue",
                    test_a_misread_clue_is_corrected_as_a_clue);
    g_test_add_func("/picture/the-list-admits-doubt", test_the_list_admits_doubt);
    return g_test_run();
}
