#include "model/printout.h"
#include "model/typing.h"
#include "user.h"
#include "words/writer.h"

#include <cairo.h>
#include <glib/gstdio.h>

enum {
    CELL = 50,
    EDGE = 40,
    SIDE = SK_SIZE * CELL,
};

static void draw_grid(cairo_t *cairo, const char *grid)
{
    for (int line = 0; line <= SK_SIZE; line++) {
        int width = line % 3 ? 1 : 3;
        cairo_rectangle(cairo, line * CELL - 1, 0, width, SIDE);
        cairo_rectangle(cairo, 0, line * CELL - 1, SIDE, width);
        cairo_fill(cairo);
    }
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int row = cell / SK_SIZE;
        cairo_move_to(cairo, cell % SK_SIZE * CELL + 15, row * CELL + 37);
        cairo_show_text(cairo, (char[]){(char)(grid[cell] == '.' ? ' ' : grid[cell]), 0});
    }
}

/* Printed grids side by side, one for each 81 characters; with none, a blank page. */
static GFile *draw(const char *name, const char *grids)
{
    GFile *file = scratch_file(name, NULL);
    int count = (int)strlen(grids) / SK_CELLS;
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, MAX(count, 1) * (SIDE + 2 * EDGE), SIDE + 2 * EDGE);
    cairo_t *cairo = cairo_create(surface);

    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_paint(cairo);
    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_translate(cairo, EDGE, EDGE);
    cairo_set_font_size(cairo, 32);
    for (; *grids; grids += SK_CELLS) {
        draw_grid(cairo, grids);
        cairo_translate(cairo, SIDE + 2 * EDGE, 0);
    }
    g_assert_cmpint(cairo_surface_write_to_png(surface, g_file_peek_path(file)), ==, 0);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return file;
}

/* What the reader doubts depends on its weights, so the tests say it for themselves. */
static SkPictureReading *reading_of(User *user)
{
    return &((SkState *)user->state)->picture.reading;
}

static void doubt(User *user, int cell, int rival)
{
    sk_rivals_set(&reading_of(user)->rivals, cell, rival, 0.3F);
}

/* The right answer, but with 8 and 9 read for its first and last digits. */
static User *with_two_misreadings(GFile **file)
{
    g_autofree char *one = with(SAMPLE_YES, 0, '8');
    g_autofree char *two = with(one, SK_CELLS - 1, '9');
    User *user = user_new();

    *file = draw("grid.png", two);
    open_file(user, *file);
    sk_typing_set_puzzle((SkState *)user->state, &(SkBoard){.clues = grid_from(SAMPLE_PUZZLE)});
    doubt(user, 0, 3);
    doubt(user, SK_CELLS - 1, 3);
    doubt(user, 2, 1); /* it fits as it is read */
    g_string_truncate(user->heard, 0);
    take(user, SK_DO_CHECK);
    return user;
}

static void test_unsure_until_answered(void)
{
    g_autoptr(GFile) file = NULL;
    g_autoptr(User) user = with_two_misreadings(&file);

    assert_says(user, "UNSURE", "1 more may follow");
    g_assert_null(strstr(card_of(user)->text->str, "column"));
    g_assert_false(sk_cells_any(card_of(user)->unconfirmed) || user->state->cursor.chosen);
    move_to(user, 5);
    assert_says(user, "UNSURE", "go on with the questions");
    take(user, SK_DO_CHECK_CELL);
    assert_says(user, "UNSURE", "Does this say");

    SkPrintout *printout = sk_printout_new(user->state, false, SK_PAPER_WHERE);
    SkPrintoutPage page = sk_printout_make_page(printout, 0);
    assert_holds_words(page.error, "UNSURE");
    g_free(page.name);
    g_free(page.error);
    sk_printout_free(printout);

    type(user, "33");
    assert_says(user, "YES", "rests on 1 unclear digit");
    g_assert_null(strstr(user->heard->str, "NO"));
    take(user, SK_DO_UNDO);
    take(user, SK_DO_CHECK);
    assert_says(user, "UNSURE", "Does this say");
}

static void test_a_confirmed_mistake_stays_ringed(void)
{
    g_autoptr(GFile) file = NULL;
    g_autoptr(User) user = with_two_misreadings(&file);

    type(user, "\n\n"); /* the key for Check answers no question */
    assert_says(user, "UNSURE", "1 more may follow");
    take(user, SK_DO_NEXT_STEP);
    assert_says(user, "A digit to confirm", "");
    type(user, (char[]){(char)('0' + board_of(user)->digits.cell[card_of(user)->piece]), 0});
    assert_says(user, "NO", "2 digits are wrong");
    take(user, SK_DO_SHOW_WHERE);
    g_assert_cmpint(card_of(user)->foremost, ==, SK_NO_CELL);
    take(user, SK_DO_ERASE_WRONG);
    g_assert_cmpint(sk_cells_count(&card_of(user)->wrong_on_paper), ==, 2);
    take(user, SK_DO_UNDO);
    g_assert_false(sk_cells_any(card_of(user)->wrong_on_paper));
}

static void test_a_draft_keeps_the_picture(void)
{
    g_autoptr(GFile) file = NULL;
    g_autofree char *drafts = g_build_filename(g_get_user_state_dir(), "sudokode", "drafts", NULL);
    g_autoptr(User) user = with_two_misreadings(&file);

    type(user, "3");
    g_clear_pointer(&user, user_free);
    g_assert_true(g_file_delete(file, NULL, NULL));

    user = user_new();
    g_assert_true(sk_session_recover(user->session));
    g_assert_nonnull(user->state->picture.straightened);
    g_assert_true(g_file_equal(sk_document_get_origin(&user->state->document), file));
    assert_says(user, "UNSURE", "Does this say");
    type(user, "3");
    assert_says(user, "YES", "");

    take(user, SK_DO_CLOSE);
    answer(user, "Save this grid", SK_ANSWER_DESTROY);
    g_clear_pointer(&user, user_free);
    g_assert_cmpint(count_in(drafts, ""), ==, 0);
}

static void test_doubtful_rules(void)
{
    g_autoptr(GFile) file = draw("grid.png", SAMPLE_YES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    reading_of(user)->ask_rules = true;
    type(user, "\n\n");
    assert_says(user, "UNSURE", "The rules were read as");
    take(user, SK_DO_ACCEPT);
    assert_says(user, "YES", "");

    /* To correct them is an answer too. */
    SkBoard board = user->state->document.typed;
    reading_of(user)->ask_rules = board.rules.diagonals = true;
    sk_state_edit((SkState *)user->state, &board);
    take(user, SK_DO_CHECK);
    g_assert_true(board_of(user)->rules.diagonals && !reading_of(user)->ask_rules);
    g_assert_cmpint(card_of(user)->tone, !=, SK_TONE_YES);
}

static void test_another_grid_of_the_page(void)
{
    g_autoptr(GFile) file = draw("page.png", SAMPLE_PUZZLE GUESS_CLUES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    assert_shows(user, SAMPLE_PUZZLE, NULL);
    assert_says(user, "Not finished", "one of 2 grids");
    take(user, SK_DO_FIND_CORNERS);
    reply(
        user, "corners",
        &(SkReply){.corners = sk_collection_get_reading(user->state->picture.source, 1)->corners});
    assert_shows(user, GUESS_CLUES, NULL);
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
    g_autoptr(GFile) blank = draw("blank.png", "");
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
    WAIT_UNTIL(user->state->picture.straightened);

    doubt(user, 0, 3);
    sk_rows_correct(user->state->list->rows, 1, reading_of(user));
    sk_list_rejudge(user->state->list);
    take(user, SK_DO_CHECK);
    g_assert_cmpint(grade_of(user, 1), ==, SK_GRADE_UNSURE);

    /* The open question is saved too, and tomorrow the picture is beside it again. */
    take(user, SK_DO_SAVE);
    choose(user, ".csv", exported);
    open_file(user, exported);
    take(user, SK_DO_NEXT);
    WAIT_UNTIL(user->state->picture.straightened);
    const SkRows *rows = user->state->list->rows;
    g_auto(SkRowTexts) shown = sk_rows_describe(rows, 1, sk_rows_get(rows, 1));
    g_assert_cmpstr(shown.texts[SK_TEXT_VERDICT], ==, "UNSURE");
    assert_holds_words(shown.texts[SK_TEXT_NOTE], "1 cell may be misread");
    type(user, "3");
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
    answer(user, "Keep your changes", SK_ANSWER_KEEP);
    choose(user, ".csv", exported);
    assert_notice(user, "would be lost");
    g_assert_cmpint(grade_of(user, 1), ==, SK_GRADE_NO);

    take(user, SK_DO_CLOSE);
    answer(user, "Save this list first?", SK_ANSWER_KEEP);
    g_assert_true(user->closed && g_file_load_contents(exported, NULL, &csv, NULL, NULL, NULL));
    assert_holds_words(csv, ",class/b.png ");

    g_object_unref(draw("class/b.png", SAMPLE_NO));
    g_autoptr(User) next = user_new();
    open_file(next, exported);
    take(next, SK_DO_NEXT);
    WAIT_UNTIL(next->state->notice);
    assert_notice(next, "“b.png” is gone, or is another");
    g_assert_true(next->state->picture.is_lost && !next->state->picture.straightened &&
                  grade_of(next, 1) == SK_GRADE_NO);
}

static void test_a_misread_clue_is_corrected_as_a_clue(void)
{
    g_autoptr(GFile) sample = g_file_new_for_path(SAMPLE_PHOTO);
    g_autoptr(User) user = user_new();

    open_file(user, sample);
    g_assert_cmpint(board_of(user)->clues.cell[1], ==, 5);
    /* Misread as 2, where the 5 is printed. */
    SkBoard board = user->state->document.typed;
    board.clues.cell[1] = 2;
    sk_state_edit((SkState *)user->state, &board);
    reading_of(user)->board = *board_of(user);
    doubt(user, 1, 5);
    take(user, SK_DO_CHECK);
    g_assert_cmpint(card_of(user)->piece, ==, 1);
    type(user, "5");
    g_assert_cmpint(board_of(user)->clues.cell[1], ==, 5);
}

static void test_an_answer_alone_is_drafted(void)
{
    g_autofree char *misread = with(SAMPLE_YES, 0, '8');
    g_autoptr(GFile) file = draw("grid.png", misread);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    doubt(user, 0, 3);
    take(user, SK_DO_CHECK);
    take(user, SK_DO_ACCEPT);
    g_clear_pointer(&user, user_free);

    user = user_new();
    g_assert_true(sk_session_recover(user->session));
    assert_says(user, "NO", "");
}

static void test_adjusted_corners_keep_the_rules(void)
{
    static const SkPoint corners[] = {
        {EDGE + 2, EDGE}, {EDGE + SIDE, EDGE}, {EDGE + SIDE, EDGE + SIDE}, {EDGE, EDGE + SIDE}};
    g_autoptr(GFile) file = draw("grid.png", SAMPLE_YES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_DIAGONALS);
    take(user, SK_DO_FIND_CORNERS);
    reply(user, "corners", &(SkReply){.corners = corners});
    answer(user, "Save this grid", SK_ANSWER_DESTROY);
    g_assert_true(board_of(user)->rules.diagonals);
}

static void test_another_size_reads_it_again(void)
{
    g_autoptr(GFile) file = draw("grid.png", SAMPLE_YES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    press(user, SK_DO_SET_SIZE, 6);
    take(user, SK_DO_CHECK);
    g_assert_cmpint(reading_of(user)->mesh.size, ==, 6);
    press(user, SK_DO_SET_SIZE, 9);
    take(user, SK_DO_CHECK);
    assert_shows(user, SAMPLE_YES, NULL);
    assert_says(user, "YES", "");
}

static void test_undoing_a_paste_brings_the_questions_back(void)
{
    g_autoptr(GFile) file = NULL;
    g_autoptr(User) user = with_two_misreadings(&file);
    g_autofree char *same = sk_write_board(board_of(user), SK_LAYOUT_ROWS);

    paste(user, same);
    take(user, SK_DO_CHECK);
    assert_says(user, "UNSURE", "Does this say");

    paste(user, SAMPLE_PUZZLE "," SAMPLE_YES);
    for (int times = 0; times < 2; times++) {
        take(user, SK_DO_CHECK);
        assert_says(user, "YES", "");
        g_assert_null(user->state->picture.source);
        take(user, SK_DO_UNDO);
        take(user, SK_DO_CHECK);
        assert_says(user, "UNSURE", "Does this say");
        take(user, SK_DO_REDO);
    }

    /* Another step takes the place of the paste. */
    take(user, SK_DO_UNDO);
    move_to(user, 0);
    type(user, "3");
    take(user, SK_DO_UNDO);
    take(user, SK_DO_CHECK);
    assert_says(user, "UNSURE", "Does this say");
}

/* A bare puzzle, with 2 read for the 5 in its second cell. */
static User *with_a_doubtful_clue(void)
{
    g_autofree char *misread = with(SAMPLE_PUZZLE, 1, '2');
    g_autoptr(GFile) file = draw("puzzle.png", misread);
    User *user = user_new();

    open_file(user, file);
    take(user, SK_DO_MARK_CLUES);
    doubt(user, 1, 5);
    take(user, SK_DO_CHECK);
    return user;
}

static void test_clues_that_are_kept_stay_in_doubt(void)
{
    g_autofree char *gap = with(SAMPLE_YES, 1, '.');
    g_autoptr(GFile) file = scratch_file("answer.txt", SAVED_YES);
    g_autoptr(User) pasting = with_a_doubtful_clue();
    g_autoptr(User) opening = with_a_doubtful_clue();

    paste(pasting, gap);
    take(pasting, SK_DO_CHECK);
    assert_says(pasting, "UNSURE", "Does this say 2");

    open_file(opening, file);
    answer(opening, "Save this grid", SK_ANSWER_DESTROY);
    answer(opening, "Keep the clues", SK_ANSWER_KEEP);
    assert_notice(opening, "may be misread");
}

static void test_a_draft_keeps_the_doubts_without_the_picture(void)
{
    g_autoptr(GFile) file = NULL;
    g_autofree char *drafts = g_build_filename(g_get_user_state_dir(), "sudokode", "drafts", NULL);
    g_autoptr(User) user = with_two_misreadings(&file);

    g_clear_pointer(&user, user_free);
    g_autoptr(GDir) listing = g_dir_open(drafts, 0, NULL);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(drafts, name, NULL);
        if (g_str_has_suffix(name, ".picture"))
            g_assert_no_errno(g_unlink(path));
    }

    for (int launches = 0; launches < 2; launches++) {
        g_clear_pointer(&user, user_free);
        user = user_new();
        g_assert_true(sk_session_recover(user->session));
        assert_says(user, "UNSURE", "It is in row");
    }
    type(user, "33");
    assert_says(user, "YES", "");
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/picture/unsure-until-answered", test_unsure_until_answered);
    g_test_add_func("/picture/a-confirmed-mistake-stays-ringed",
                    test_a_confirmed_mistake_stays_ringed);
    g_test_add_func("/picture/a-draft-keeps-the-picture", test_a_draft_keeps_the_picture);
    g_test_add_func("/picture/doubtful-rules", test_doubtful_rules);
    g_test_add_func("/picture/another-grid-of-the-page", test_another_grid_of_the_page);

    g_test_add_func("/picture/save-never-overwrites-the-picture",
                    test_save_never_overwrites_the_picture);
    g_test_add_func("/picture/no-grid-keeps-the-board", test_no_grid_keeps_the_board);
    g_test_add_func("/picture/corners", test_corners);
    g_test_add_func("/picture/a-pasted-picture-is-unsaved-work",
                    test_a_pasted_picture_is_unsaved_work);
    g_test_add_func("/picture/corrections-reach-the-list", test_corrections_reach_the_list);
    g_test_add_func("/picture/a-misread-clue-is-corrected-as-a-clue",
                    test_a_misread_clue_is_corrected_as_a_clue);
    g_test_add_func("/picture/an-answer-alone-is-drafted", test_an_answer_alone_is_drafted);
    g_test_add_func("/picture/adjusted-corners-keep-the-rules",
                    test_adjusted_corners_keep_the_rules);
    g_test_add_func("/picture/another-size-reads-it-again", test_another_size_reads_it_again);
    g_test_add_func("/picture/undoing-a-paste-brings-the-questions-back",
                    test_undoing_a_paste_brings_the_questions_back);
    g_test_add_func("/picture/clues-that-are-kept-stay-in-doubt",
                    test_clues_that_are_kept_stay_in_doubt);
    g_test_add_func("/picture/a-draft-keeps-the-doubts-without-the-picture",
                    test_a_draft_keeps_the_doubts_without_the_picture);
    return g_test_run();
}
