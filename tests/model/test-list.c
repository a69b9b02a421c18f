#include "model/files/reading.h"
#include "model/printout.h"
#include "user.h"

/* In natural order: right, two wrong digits, unreadable, unfinished, and another puzzle's. */
static User *with_a_class(void)
{
    g_autoptr(GFile) folder = scratch_file("class", NULL);
    g_autofree char *slip = with(SAMPLE_YES, 0, '1');
    g_autofree char *slips = with(slip, AT(9, 1), '1');
    g_autofree char *unfinished = with(SAMPLE_YES, 0, '.');
    const char *files[][2] = {
        {"class/10.txt", TWO_WAY_FIRST}, {"class/1.txt", SAVED_YES},  {"class/2.txt", slips},
        {"class/3.txt", "forgot it"},    {"class/4.txt", unfinished}, {"class/.notes", "hidden"},
    };
    User *user = user_new();

    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++)
        g_object_unref(scratch_file(files[i][0], files[i][1]));
    open_file(user, folder);
    return user;
}

static void assert_listed(User *user, const char *expected)
{
    static const char letters[] = "DN?UY-";
    GListModel *list = G_LIST_MODEL(user->state->list);
    const SkRows *rows = user->state->list->rows;
    g_autoptr(GString) found = g_string_new(NULL);

    for (guint position = 0; position < g_list_model_get_n_items(list); position++) {
        g_autoptr(SkResult) result = g_list_model_get_item(list, position);
        guint row = SK_RESULT(result)->row;
        g_autofree char *name = sk_rows_name(rows, row);
        g_string_append_printf(found, "%s%d%c", position ? " " : "",
                               (int)g_ascii_strtoll(name, NULL, 10),
                               letters[sk_item_get_grade(sk_rows_get(rows, row))]);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

static void arrange(User *user, SkArrangement arrangement, const char *expected)
{
    sk_list_arrange(user->state->list, &arrangement);
    settle(user);
    assert_listed(user, expected);
}

static void give_the_puzzle(User *user)
{
    g_autoptr(GFile) puzzle = scratch_file("puzzle.txt", SAMPLE_PUZZLE);

    take(user, SK_DO_OPEN_CLUES);
    choose(user, "Puzzle", puzzle);
}

static void test_sort_and_filter(void)
{
    g_autoptr(User) user = with_a_class();

    assert_listed(user, "1Y 2N 3D 4U 10Y");
    arrange(user, (SkArrangement){.sort = SK_SORT_VERDICT}, "3D 2N 4U 1Y 10Y");
    arrange(user, (SkArrangement){.sort = SK_SORT_NAME, .reversed = true}, "10Y 4U 3D 2N 1Y");
    arrange(user, (SkArrangement){.sort = SK_SORT_BLANKS}, "4U 1Y 2N 10Y 3D");
    arrange(user, (SkArrangement){.sort = SK_SORT_WRONG}, "2N 1Y 4U 10Y 3D");
    arrange(user, (SkArrangement){.search = "UNFINISHED"}, "4U");
    arrange(user, (SkArrangement){.filter = SK_FILTER_YES}, "1Y 10Y");
    take(user, SK_DO_NEXT);
    assert_shows(user, TWO_WAY_FIRST, NULL);
    g_assert_false(sk_session_can(user->session, SK_DO_NEXT));
}

static void test_one_puzzle_for_all(void)
{
    g_autoptr(User) user = with_a_class();

    give_the_puzzle(user);
    assert_listed(user, "1Y 2N 3D 4U 10N");
    take(user, SK_DO_NEXT);
    assert_shows(user, NULL, SAMPLE_PUZZLE);
    assert_says(user, "NO", "2 digits are wrong");
    assert_holds_words(user->heard->str, "2.txt. NO.");
    remove_puzzle(user);
    assert_listed(user, "1Y 2N 3D 4U 10Y");

    take(user, SK_DO_PREVIOUS);
    enter(user, SAMPLE_PUZZLE, NULL);
    take(user, SK_DO_SHARE_CLUES);
    assert_listed(user, "1Y 2N 3D 4U 10N");
}

static void test_next_mistake_finds_a_dead_end(void)
{
    g_autoptr(GFile) file = scratch_file("a.sdm", SAMPLE_YES "\n" SAMPLE_PUZZLE "\n" GUESS_ANSWER);
    g_autoptr(GFile) right = scratch_file("b.sdm", SAMPLE_YES "\n" SAMPLE_PUZZLE);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    take(user, SK_DO_NEXT_MISTAKE);
    assert_says(user, "NO", "cannot be finished");
    take(user, SK_DO_NEXT_MISTAKE);
    assert_notice(user, "No other grid");
    open_file(user, right);
    take(user, SK_DO_NEXT_MISTAKE);
    assert_notice(user, "No mistake");
}

static void test_edits_ask_before_moving(void)
{
    g_autoptr(User) user = with_a_class();

    type(user, "9");
    sk_session_apply(user->session, sk_command(SK_DO_NEXT, 0));
    sk_session_apply(user->session, sk_command(SK_DO_NEXT, 0));
    answer(user, "Keep your changes", SK_ANSWER_CANCEL);
    g_assert_true(user->state->row == 0 && !user->asked);
    sk_session_apply(user->session, sk_command(SK_DO_GO_TO, (int)2));
    answer(user, "Keep your changes", SK_ANSWER_DESTROY);
    assert_says(user, "Unreadable", "could not be read");
    sk_session_apply(user->session, sk_command(SK_DO_GO_TO, (int)5));
    assert_notice(user, "from 1 to 5");
}

static void test_a_single_grid_has_no_list(void)
{
    g_autoptr(User) user = with_a_class();
    g_autoptr(GFile) file = scratch_file("class/1.txt", NULL);
    g_autoptr(GFile) empty = scratch_file("class/old", NULL);

    g_assert_true(g_file_make_directory(empty, NULL, NULL));
    open_file(user, empty);
    assert_notice(user, "“old”: this folder has no files");
    g_assert_nonnull(user->state->list);
    open_file(user, file);
    g_assert_null(user->state->list);
}

static void test_stop_and_go_on(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) none = g_ptr_array_new();

    for (int i = 0; i < 5000; i++)
        g_string_append(text, i % 5 ? SAMPLE_YES "\n" : SAMPLE_NO "\n");

    g_autoptr(GFile) file = scratch_file("many.sdm", text->str);
    g_autoptr(SkCollection) collection =
        sk_read_collection(&(SkToRead){.file = file}, &(SkStop){0});
    g_autoptr(GPtrArray) opened = g_ptr_array_new();
    g_ptr_array_add(opened, file);

    g_autoptr(SkList) results = sk_list_new(opened, collection, none);
    const SkProgress *progress = &results->progress;

    g_assert_true(progress->running);
    sk_list_stop(results);
    g_assert_true(!progress->running && progress->done < 1);
    sk_list_resume(results);
    WAIT_UNTIL(sk_list_is_settled(results));
    g_assert_cmpuint(progress->grades[SK_GRADE_NO], ==, 1000);
    g_assert_cmpuint(progress->grades[SK_GRADE_YES], ==, 4000);
}

static void test_export(void)
{
    g_autoptr(User) user = with_a_class();
    g_autoptr(GFile) pupil = scratch_file("class/1.txt", NULL);
    g_autoptr(GFile) file = scratch_file("out.csv", NULL);
    g_autofree char *csv = NULL;

    take(user, SK_DO_EXPORT);
    choose(user, "class-results.csv", pupil);
    assert_holds(pupil, SAVED_YES);

    give_the_puzzle(user);
    arrange(user, (SkArrangement){.filter = SK_FILTER_NO}, "2N 10N");
    take(user, SK_DO_EXPORT);
    choose(user, "class-results.csv", file);
    g_assert_true(g_file_load_contents(file, NULL, &csv, NULL, NULL, NULL));
    assert_holds_words(csv, "picture\r\n2.txt,1,2.txt,NO,wrong,0,2,r1c1 r9c1,1,");
    g_assert_null(strstr(csv, "YES"));
}

static void assert_page(User *user, SkPaperHelp help, int marked, int unveiled, int blanks)
{
    SkPrintout *printout = sk_printout_new(user->state, true, help);
    SkPrintoutPage page = sk_printout_make_page(printout, 1);

    g_assert_cmpstr(page.name, ==, "2.txt");
    g_assert_cmpint(sk_cells_count(&page.report->marks.culprits), ==, marked);
    g_assert_cmpint(sk_grid_count_filled(&page.report->marks.new_digits), ==, unveiled);
    g_assert_cmpint(SK_CELLS - sk_grid_count_filled(&page.board.digits), ==, blanks);
    g_free(page.name);
    sk_report_free(page.report);
    sk_printout_free(printout);
}

static void test_paper_has_only_the_help_chosen(void)
{
    g_autoptr(User) user = with_a_class();

    assert_page(user, SK_PAPER_ERASED, 0, 0, 0); /* without clues it would be a guess */
    give_the_puzzle(user);
    assert_page(user, SK_PAPER_VERDICT, 0, 0, 0);
    assert_page(user, SK_PAPER_WHERE, 2, 0, 0);
    assert_page(user, SK_PAPER_DIGITS, 2, 2, 0);
    assert_page(user, SK_PAPER_ERASED, 0, 0, 2);

    take(user, SK_DO_NEXT);
    g_assert_cmpint(sk_printout_usual_help(user->state), ==, SK_PAPER_VERDICT);
    take(user, SK_DO_SHOW_WHERE);
    take(user, SK_DO_SHOW_DIGIT);
    g_assert_cmpint(sk_printout_usual_help(user->state), ==, SK_PAPER_WHERE);

    SkPrintout *printout = sk_printout_new(user->state, false, SK_PAPER_WHERE);
    SkPrintoutPage page = sk_printout_make_page(printout, 0);
    g_assert_cmpint(sk_grid_count_filled(&page.report->marks.new_digits), ==, 0);
    g_free(page.name);
    sk_report_free(page.report);
    sk_printout_free(printout);
}

static void test_no_old_verdict_under_a_new_name(void)
{
    g_autoptr(GFile) file = scratch_file("a.sdm", SAMPLE_NO "\n" SAMPLE_YES);
    g_autoptr(User) user = user_new();

    type(user, SAMPLE_YES "\n");
    g_string_truncate(user->heard, 0);
    open_file(user, file);
    answer(user, "Save this grid", SK_ANSWER_DESTROY);
    assert_holds_words(user->heard->str, "Line 1. NO.");
    g_assert_null(strstr(user->heard->str, "YES"));
}

static void test_a_saved_file_updates_its_row(void)
{
    g_autoptr(User) user = with_a_class();
    g_autoptr(GFile) file = scratch_file("class/1.txt", NULL);

    type(user, "9");
    take(user, SK_DO_SAVE_GRID);
    choose(user, "1", file);
    assert_listed(user, "1N 2N 3D 4U 10Y");
}

static void test_a_typed_puzzle_is_unsaved_work(void)
{
    g_autoptr(User) user = with_a_class();

    enter(user, SAMPLE_PUZZLE, NULL);
    take(user, SK_DO_SHARE_CLUES);
    take(user, SK_DO_NEXT);
    take(user, SK_DO_CLOSE);
    answer(user, "Save this list", SK_ANSWER_DESTROY);
    g_assert_true(user->closed);
}

static void test_an_answer_key_is_no_puzzle(void)
{
    g_autoptr(User) user = with_a_class();

    take(user, SK_DO_SHARE_CLUES);
    assert_notice(user, "not a puzzle");
    assert_listed(user, "1Y 2N 3D 4U 10Y");
}

static void test_next_mistake_stops_at_damage(void)
{
    g_autoptr(User) user = with_a_class();

    take(user, SK_DO_NEXT_MISTAKE);
    take(user, SK_DO_NEXT_MISTAKE);
    assert_says(user, "Unreadable", "");
}

static void test_rows_are_judged_as_they_are_shown(void)
{
    g_autofree char *omitting = with(SAMPLE_YES, 1, '.');
    g_autofree char *text =
        g_strconcat(SAMPLE_PUZZLE "," SAMPLE_YES "\n" SAMPLE_PUZZLE ",", omitting, NULL);
    g_autoptr(GFile) file = scratch_file("two.csv", text);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    take(user, SK_DO_NEXT);
    assert_says(user, "YES", "");
    g_assert_cmpuint(user->state->list->progress.grades[SK_GRADE_YES], ==, 2);
}

static void test_paper_erases_nothing_after_a_slip(void)
{
    g_autoptr(GString) skipped = g_string_erase(g_string_new(SAMPLE_YES "."), 13, 1);
    g_autoptr(User) user = with_a_class();

    g_object_unref(scratch_file("class/2.txt", skipped->str));
    g_autoptr(GFile) folder = scratch_file("class", NULL);
    open_file(user, folder);
    give_the_puzzle(user);
    assert_page(user, SK_PAPER_ERASED, 0, 0, 1);
}

static void test_the_puzzle_brings_its_rules(void)
{
    g_autoptr(GFile) folder = scratch_file("class", NULL);
    g_autoptr(GFile) puzzle = scratch_file("killer.sdk", KILLER);
    g_autoptr(User) user = user_new();

    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    g_object_unref(scratch_file("class/1.txt", "[State]\n1234\n3412\n4321\n2143\n"));
    g_object_unref(scratch_file("class/2.txt", "[State]\n2134\n3421\n4312\n1243\n"));
    g_object_unref(scratch_file("class/3.txt", SAVED_YES));
    open_file(user, folder);
    take(user, SK_DO_OPEN_CLUES);
    choose(user, "Puzzle", puzzle);
    g_assert_cmpint(board_of(user)->rules.cage_count, ==, 4);
    take(user, SK_DO_NEXT);
    g_assert_cmpint(board_of(user)->rules.cage_count, ==, 4);
    take(user, SK_DO_NEXT);
    assert_says(user, "Unreadable", "the puzzle is 4×4");
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/list/sort-and-filter", test_sort_and_filter);
    g_test_add_func("/list/one-puzzle-for-all", test_one_puzzle_for_all);
    g_test_add_func("/list/next-mistake-finds-a-dead-end", test_next_mistake_finds_a_dead_end);
    g_test_add_func("/list/edits-ask-before-moving", test_edits_ask_before_moving);
    g_test_add_func("/list/a-single-grid-has-no-list", test_a_single_grid_has_no_list);
    g_test_add_func("/list/stop-and-go-on", test_stop_and_go_on);
    g_test_add_func("/list/export", test_export);
    g_test_add_func("/list/paper-has-only-the-help-chosen", test_paper_has_only_the_help_chosen);
    g_test_add_func("/list/no-old-verdict-under-a-new-name", test_no_old_verdict_under_a_new_name);
    g_test_add_func("/list/a-saved-file-updates-its-row", test_a_saved_file_updates_its_row);
    g_test_add_func("/list/a-typed-puzzle-is-unsaved-work", test_a_typed_puzzle_is_unsaved_work);
    g_test_add_func("/list/an-answer-key-is-no-puzzle", test_an_answer_key_is_no_puzzle);
    g_test_add_func("/list/next-mistake-stops-at-damage", test_next_mistake_stops_at_damage);
    g_test_add_func("/list/rows-are-judged-as-they-are-shown",
                    test_rows_are_judged_as_they_are_shown);
    g_test_add_func("/list/paper-erases-nothing-after-a-slip",
                    test_paper_erases_nothing_after_a_slip);
    g_test_add_func("/list/the-puzzle-brings-its-rules", test_the_puzzle_brings_its_rules);
    return g_test_run();
}
