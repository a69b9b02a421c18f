/* A list as a document: saved and opened again, or recovered from its draft. */
#include "model/files/drafts.h"
#include "model/list/showing.h"
#include "model/list/texts.h"
#include "model/puzzle.h"
#include "user.h"

#include <glib/gstdio.h>

#define SHORT_ROW                                                                                  \
    "357648912\n21653974\n948712536\n521486397\n463197285\n789325164\n632974851\n174853629\n"      \
    "895261473\n"
#define MARKED "Zoë; \"Z\"=YES|=2=YES|sub/3.txt=NO"

static void put(const char *name, const char *text)
{
    g_object_unref(scratch_file(name, text));
}

static User *opening(const char *name)
{
    g_autoptr(GFile) file = scratch_file(name, NULL);
    User *user = user_new();

    open_file(user, file);
    return user;
}

static void choose_name(User *user, const char *words, const char *name)
{
    g_autoptr(GFile) file = scratch_file(name, NULL);

    choose(user, words, file);
}

static void rename_to(User *user, const char *name)
{
    g_autoptr(GBytes) bytes = g_bytes_new(name, strlen(name));

    sk_session_apply(user->session, (SkCommand){SK_DO_RENAME, .bytes = bytes});
    settle(user);
}

static void assert_rows(User *user, const char *expected)
{
    const SkRows *rows = user->state->list->rows;
    g_autoptr(GString) found = g_string_new(NULL);

    for (guint row = 0; row < rows->items->len; row++) {
        g_auto(SkRowTexts) shown = sk_rows_describe(rows, row, sk_rows_get(rows, row));
        g_string_append_printf(found, "%s%s=%s", row ? "|" : "", shown.texts[SK_TEXT_NAME],
                               shown.texts[SK_TEXT_VERDICT]);
    }
    g_assert_cmpstr(found->str, ==, expected);
}

/* Shutting leaves the draft, as a kill does. */
static void restart(User **user)
{
    user_free(*user);
    *user = user_new();
    g_assert_true(sk_session_recover((*user)->session));
    settle(*user);
}

static char *read_file(const char *name)
{
    g_autoptr(GFile) file = scratch_file(name, NULL);
    g_autoptr(GBytes) bytes = g_file_load_bytes(file, NULL, NULL, NULL);

    g_assert_nonnull(bytes);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* One right, one corrected, and one who answered another puzzle. */
static User *with_a_marked_class(void)
{
    g_autoptr(GFile) folder = scratch_file("class/sub", NULL);
    g_autofree char *slip = with(SAMPLE_YES, 0, '1');

    g_assert_true(g_file_make_directory_with_parents(folder, NULL, NULL));
    put("class/1.txt", SAVED_YES);
    put("class/2.txt", slip);
    put("class/sub/3.txt", TWO_WAY_FIRST);
    put("puzzle.txt", SAMPLE_PUZZLE);

    User *user = opening("class");
    assert_rows(user, "1.txt=YES|2.txt=NO|sub/3.txt=YES");
    take(user, SK_DO_OPEN_CLUES);
    choose_name(user, "Puzzle", "puzzle.txt");
    rename_to(user, " Zoë; \"Z\" ");
    take(user, SK_DO_NEXT);
    rename_to(user, "=2");
    type(user, "3");
    take(user, SK_DO_NEXT);
    answer(user, "Keep your changes", SK_ANSWER_KEEP);
    assert_rows(user, MARKED);
    return user;
}

static User *with_a_saved_class(void)
{
    User *user = with_a_marked_class();

    take(user, SK_DO_SAVE);
    choose_name(user, "class-results.csv", "class/marks.csv");
    g_assert_false(sk_state_is_modified(user->state));
    return user;
}

static void test_it_is_there_tomorrow(void)
{
    g_autoptr(User) user = with_a_marked_class();

    take(user, SK_DO_CLOSE);
    answer(user, "Save this list", SK_ANSWER_KEEP);
    choose_name(user, "class-results.csv", "class/marks.csv");
    g_assert_true(user->closed);

    g_autofree char *csv = read_file("class/marks.csv");
    g_autofree char *pupil = read_file("class/2.txt");
    g_assert_true(g_str_has_prefix(csv, "\xEF\xBB\xBF"
                                        "file,line,name,verdict,"));
    assert_holds_words(csv, "\r\n2.txt,1,'=2,YES,solved,0,0,,1,,357648912/216539748/");
    g_assert_cmpint(pupil[0], ==, '1');

    g_autoptr(User) folder = opening("class");
    assert_rows(folder, "1.txt=YES|2.txt=NO|sub/3.txt=YES");

    g_autoptr(User) next = opening("class/marks.csv");
    assert_rows(next, MARKED);
    g_assert_false(sk_state_is_modified(next->state));
    take(next, SK_DO_SAVE);
    g_autofree char *again = read_file("class/marks.csv");
    g_assert_cmpstr(again, ==, csv);
    remove_puzzle(next);
    assert_rows(next, "Zoë; \"Z\"=YES|=2=YES|sub/3.txt=YES");
}

static void test_rules_are_kept(void)
{
    put("killer.sdk", KILLER);
    put("two.txt", "[State]\n1234\n3412\n4321\n2143\n[State]\n" SAVED_YES);

    g_autoptr(User) user = opening("two.txt");
    take(user, SK_DO_OPEN_CLUES);
    choose_name(user, "Puzzle", "killer.sdk");
    restart(&user);
    take(user, SK_DO_SAVE);
    choose_name(user, ".csv", "marks.csv");

    g_autoptr(User) next = opening("marks.csv");
    g_assert_true(sk_board_equal(board_of(next), board_of(user)));
    g_assert_cmpint(board_of(next)->rules.cage_count, ==, 4);
    assert_rows(next, "Line 2=YES|Line 7=Unreadable");
    remove_puzzle(next);
    assert_rows(next, "Line 2=YES|Line 7=YES");
}

static void test_save_spares_other_work(void)
{
    g_autoptr(User) user = with_a_saved_class();
    g_autofree char *csv = read_file("class/marks.csv");
    g_autoptr(GString) graded = g_string_new(csv);

    take(user, SK_DO_SAVE_AS);
    choose_name(user, "marks.csv", "class/1.txt");
    assert_notice(user, "would be lost");

    g_string_replace(graded, "picture\r\n", "picture,grade\r\n", 1);
    put("class/marks.csv", graded->str);
    take(user, SK_DO_SAVE);
    answer(user, "has changed on disk", SK_ANSWER_CANCEL);

    g_autoptr(User) next = opening("class/marks.csv");
    take(next, SK_DO_SAVE);
    choose_name(next, "marks-copy.csv", "class/marks.csv");
    g_autofree char *kept = read_file("class/marks.csv");
    g_assert_cmpstr(kept, ==, graded->str);

    take(user, SK_DO_SAVE);
    answer(user, "has changed on disk", SK_ANSWER_DESTROY);
    g_autofree char *overwritten = read_file("class/marks.csv");
    g_assert_cmpstr(overwritten, ==, csv);
}

static void test_a_failed_save_loses_nothing(void)
{
    g_autoptr(User) user = with_a_saved_class();
    g_autoptr(GFile) file = scratch_file("class/marks.csv", NULL);
    g_autofree char *csv = read_file("class/marks.csv");

    rename_to(user, "Cy");
    g_assert_cmpint(g_chmod(g_file_peek_path(file), 0400), ==, 0);
    obey_permissions(true);
    take(user, SK_DO_CLOSE);
    answer(user, "Save this list", SK_ANSWER_KEEP);
    obey_permissions(false);
    assert_notice(user, "Could not save");
    assert_holds(file, csv);
    restart(&user);
    assert_rows(user, "Zoë; \"Z\"=YES|=2=YES|Cy=NO");
}

static void test_the_draft_shows_it_as_it_was(void)
{
    g_autoptr(User) user = with_a_marked_class();

    type(user, "4");
    SkBoard shown = *board_of(user);
    for (int kills = 0; kills < 2; kills++) {
        restart(&user);
        assert_notice(user, "list was recovered");
        assert_rows(user, MARKED);
        g_assert_true(user->state->row == 2 && sk_board_equal(board_of(user), &shown));
        g_assert_true(sk_document_is_modified(&user->state->document));
    }

    /* Killed again before the files have been read. */
    user_free(user);
    user = user_new();
    g_assert_true(sk_session_recover(user->session));
    restart(&user);
    assert_rows(user, MARKED);
    g_assert_true(user->state->row == 2 && sk_board_equal(board_of(user), &shown));
}

static void test_the_draft_builds_on_the_saved_list(void)
{
    g_autoptr(User) user = with_a_saved_class();

    put("class/1.txt", "gone");
    take(user, SK_DO_PREVIOUS);
    rename_to(user, "Ben");
    restart(&user);
    assert_rows(user, "Zoë; \"Z\"=YES|Ben=YES|sub/3.txt=NO");
    g_assert_cmpuint(user->state->row, ==, 1);
    take(user, SK_DO_SAVE);
    g_assert_null(user->asked);

    g_autofree char *folder = sk_state_path("drafts");
    g_clear_pointer(&user, user_free);
    g_assert_cmpint(count_in(folder, ""), ==, 0);
}

static void test_files_that_changed_since_the_draft(void)
{
    g_autoptr(User) user = with_a_marked_class();
    g_autoptr(GFile) first = scratch_file("class/1.txt", NULL);

    g_assert_true(g_file_delete(first, NULL, NULL));
    put("class/0.txt", SAVED_YES);
    restart(&user);
    assert_notice(user, "1 entry that you had changed");
    assert_rows(user, "0.txt=YES|=2=YES|sub/3.txt=NO|Zoë; \"Z\" (recovered)=YES");

    put("class/1.txt", SAMPLE_NO);
    put("class/2.txt", SAMPLE_NO);
    restart(&user);
    assert_rows(user, "0.txt=YES|1.txt=NO|2.txt=NO|sub/3.txt=NO|=2 (recovered)=YES|"
                      "Zoë; \"Z\" (recovered)=YES");
}

static void test_a_line_put_in_above_gets_no_name(void)
{
    put("a.sdm", SAMPLE_YES "\n" SAMPLE_NO "\n");

    g_autoptr(User) user = opening("a.sdm");
    rename_to(user, "Al");
    put("a.sdm", SAMPLE_YES "\n" SAMPLE_YES "\n" SAMPLE_NO "\n");
    restart(&user);
    assert_rows(user, "Line 1=YES|Line 2=YES|Line 3=NO|Al (recovered)=YES");
}

static void test_the_draft_holds_only_corrections(void)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *folder = sk_state_path("drafts");

    for (int i = 0; i < 3000; i++)
        g_string_append(text, SAMPLE_YES "\n");
    put("many.sdm", text->str);

    g_autoptr(User) user = opening("many.sdm");
    press(user, SK_DO_GO_TO, 2500);
    rename_to(user, "Al");
    restart(&user);
    g_assert_cmpuint(user->state->row, ==, 2500);
    g_assert_cmpuint(user->state->list->rows->items->len, ==, 3000);

    g_autoptr(GFile) drafts = g_file_new_for_path(folder);
    guint64 size = 0;
    g_assert_true(g_file_measure_disk_usage(drafts, G_FILE_MEASURE_APPARENT_SIZE, NULL, NULL, NULL,
                                            &size, NULL, NULL, NULL));
    g_assert_cmpuint(size, <, 8000);
}

static void test_a_short_row_is_mended(void)
{
    put("two.txt", SHORT_ROW "\n" SAVED_YES);

    g_autoptr(User) first = opening("two.txt");
    take(first, SK_DO_SAVE);
    choose_name(first, ".csv", "marks.csv");

    g_autoptr(User) user = opening("marks.csv");
    take(user, SK_DO_CHECK);
    assert_says(user, "Unreadable", "“21653974”");
    g_assert_cmpint(sk_grid_count_filled(&board_of(user)->digits), ==, SK_CELLS - SK_SIZE);
    g_assert_cmpint(cursor_of(user), ==, AT(2, 1));
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_NOTHING);
    type(user, "2165");
    assert_says(user, "Unreadable", "“21653974”");
    type(user, "39748\n");
    assert_says(user, "YES", "");
    g_assert_cmpuint(user->state->list->progress.grades[SK_GRADE_YES], ==, 2);
    take(user, SK_DO_NEXT);
    g_assert_null(user->asked);
}

static void test_the_puzzle_makes_a_bare_grid_readable(void)
{
    g_autoptr(GFile) folder = scratch_file("class", NULL);

    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    put("class/1.txt", "12345\n23451\n34512\n45123\n51234\n");
    put("class/2.txt", "2134523451345124512351234\n");
    put("class/3.txt", "forgot it");
    put("puzzle.sdk", "[Regions]\nAAAAA\nBBBBB\nCCCCC\nDDDDD\nEEEEE\n"
                      "[Puzzle]\n....5\n.....\n.....\n.....\n.....\n");

    g_autoptr(User) user = opening("class");
    rename_to(user, "Al");
    take(user, SK_DO_OPEN_CLUES);
    choose_name(user, "Puzzle", "puzzle.sdk");
    assert_says(user, "YES", "");
    assert_rows(user, "Al=YES|2.txt=NO|3.txt=Unreadable");
    restart(&user);
    assert_rows(user, "Al=YES|2.txt=NO|3.txt=Unreadable");
}

static void test_the_draft_keeps_the_chosen_field(void)
{
    put("a.csv", "name,solution,handed in\nAl," SAMPLE_YES "," SAMPLE_NO "\nBo," SAMPLE_YES
                 "," SAMPLE_YES "\n");

    g_autoptr(User) user = opening("a.csv");
    reply(user, "answer", &(SkReply){.option = "handed in"});
    rename_to(user, "Alan");
    restart(&user);
    assert_rows(user, "Alan=NO|Bo=YES");
}

static void test_a_changed_clue_goes_for_all(void)
{
    g_autoptr(User) user = with_a_marked_class();

    press(user, SK_DO_GO_TO, 0);
    press(user, SK_DO_SET_LAYER, SK_LAYER_CLUES);
    type(user, "1");
    take(user, SK_DO_NEXT);
    answer(user, "Keep your changes", SK_ANSWER_KEEP);
    assert_rows(user, "Zoë; \"Z\"=NO|=2=NO|sub/3.txt=NO");
    remove_puzzle(user);
    assert_rows(user, "Zoë; \"Z\"=YES|=2=YES|sub/3.txt=YES");
}

static void test_lists_with_two_puzzles(void)
{
    g_autoptr(User) user = with_a_saved_class();
    g_autofree char *csv = read_file("class/marks.csv");

    remove_puzzle(user);
    take(user, SK_DO_SAVE);
    g_autofree char *other = read_file("class/marks.csv");
    g_autofree char *both = g_strconcat(csv, strstr(other, "sub/3.txt"), NULL);
    put("both.csv", both);

    g_autoptr(User) next = opening("both.csv");
    assert_rows(next, MARKED "|sub/3.txt=YES");
}

static void test_unfinished_rules_are_no_puzzle_for_all(void)
{
    g_autoptr(User) user = with_a_marked_class();
    SkBoard puzzle = {.clues = grid_from(SAMPLE_PUZZLE)};
    SkBoard board = {0};

    /* As a picture gives it, when a sum cannot be read. */
    sk_rules_add_cage(&puzzle.rules, sk_cells_only(0), 0);
    g_assert_true(sk_showing_refuses_puzzle((SkState *)user->state, &puzzle));
    assert_notice(user, "no sum");

    sk_rules_set_regions(&board.rules, (uint8_t[SK_CELLS]){1});
    g_assert_false(sk_puzzle_give(&puzzle, &board));
}

static void test_a_damaged_puzzle_spares_the_answers(void)
{
    user_free(with_a_saved_class());

    g_autofree char *csv = read_file("class/marks.csv");
    g_autoptr(GString) damaged = g_string_new(csv);

    g_assert_cmpuint(g_string_replace(damaged, ",.5", ",x5", 0), ==, 3);
    put("damaged.csv", damaged->str);

    g_autoptr(User) next = opening("damaged.csv");
    assert_says(next, "Unreadable", "“puzzle”");
    assert_shows(next, SAMPLE_YES, "");
}

static void test_a_draft_that_changes_nothing_goes(void)
{
    g_autofree char *folder = sk_state_path("drafts");
    g_autoptr(User) user = NULL;

    put("puzzle.txt", SAMPLE_PUZZLE);
    put("a.sdm", SAMPLE_YES "\n" SAMPLE_NO "\n");
    user = opening("a.sdm");
    take(user, SK_DO_OPEN_CLUES);
    choose_name(user, "Puzzle", "puzzle.txt");
    remove_puzzle(user);
    restart(&user);
    take(user, SK_DO_CLOSE);
    g_assert_true(user->closed);
    g_clear_pointer(&user, user_free);
    g_assert_cmpint(count_in(folder, ""), ==, 0);
}

static void test_a_folder_that_was_away(void)
{
    g_autoptr(User) user = with_a_marked_class();
    g_autoptr(GFile) here = scratch_file("class", NULL);
    g_autoptr(GFile) away = scratch_file("away", NULL);

    g_assert_true(g_file_move(here, away, 0, NULL, NULL, NULL, NULL));
    restart(&user);
    restart(&user);
    assert_rows(user, "class=Unreadable|=2 (recovered)=YES|Zoë; \"Z\" (recovered)=YES");
    g_assert_true(g_file_move(away, here, 0, NULL, NULL, NULL, NULL));
    restart(&user);
    assert_rows(user, MARKED);
}

static void test_a_grid_is_not_saved_over_its_list(void)
{
    g_autoptr(User) user = with_a_saved_class();
    g_autoptr(GFile) file = scratch_file("class/marks.csv", NULL);
    g_autofree char *csv = read_file("class/marks.csv");

    take(user, SK_DO_SAVE_GRID);
    choose(user, "3", file);
    assert_holds(file, csv);
    assert_notice(user, "would be lost");
}

static void test_the_puzzle_is_not_removed_unasked(void)
{
    g_autoptr(User) user = with_a_marked_class();

    take(user, SK_DO_UNSHARE_CLUES);
    answer(user, "Remove the puzzle", SK_ANSWER_KEEP);
    assert_rows(user, MARKED);
}

static void test_help_is_not_saved_as_the_pupils_answer(void)
{
    static const SkVerb ways[] = {SK_DO_SAVE, SK_DO_CLOSE};

    g_autoptr(User) user = with_a_saved_class();
    g_autoptr(GFile) file = scratch_file("class/marks.csv", NULL);
    g_autofree char *csv = read_file("class/marks.csv");

    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        take(user, SK_DO_SHOW_WHERE);
        take(user, SK_DO_ERASE_WRONG);
        take(user, ways[i]);
        if (ways[i] == SK_DO_CLOSE)
            answer(user, "Save this list", SK_ANSWER_KEEP);
        answer(user, "Keep your changes", SK_ANSWER_DESTROY);
        assert_holds(file, csv);
    }
    g_assert_true(user->closed);
}

static void test_a_folder_tells_of_its_saved_list(void)
{
    user_free(with_a_saved_class());

    g_autoptr(User) next = opening("class");
    assert_notice(next, "“marks.csv”");
}

static void test_a_mended_row_keeps_the_digits_on_clues(void)
{
    put("two.txt", SHORT_ROW "\n" SAVED_YES);
    put("puzzle.txt", SAMPLE_PUZZLE);

    g_autoptr(User) user = opening("two.txt");
    take(user, SK_DO_OPEN_CLUES);
    choose_name(user, "Puzzle", "puzzle.txt");
    type(user, "216539748\n");
    remove_puzzle(user);
    assert_shows(user, SAMPLE_YES, "");
}

/* Such as "Line 1", which is another in each language. */
static void test_a_key_is_not_made_of_the_name_on_show(void)
{
    put("a.sdm", SAMPLE_YES "\n" SAMPLE_NO "\n");

    g_autoptr(User) user = opening("a.sdm");
    g_autofree char *before = sk_rows_make_key(user->state->list->rows, 0);
    rename_to(user, "Zeile 1");
    g_autofree char *after = sk_rows_make_key(user->state->list->rows, 0);
    g_assert_cmpstr(before, ==, after);
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/saved-list/it-is-there-tomorrow", test_it_is_there_tomorrow);
    g_test_add_func("/saved-list/rules-are-kept", test_rules_are_kept);
    g_test_add_func("/saved-list/save-spares-other-work", test_save_spares_other_work);
    g_test_add_func("/saved-list/a-failed-save-loses-nothing", test_a_failed_save_loses_nothing);
    g_test_add_func("/saved-list/the-draft-shows-it-as-it-was", test_the_draft_shows_it_as_it_was);
    g_test_add_func("/saved-list/the-draft-builds-on-the-saved-list",
                    test_the_draft_builds_on_the_saved_list);
    g_test_add_func("/saved-list/files-that-changed-since-the-draft",
                    test_files_that_changed_since_the_draft);
    g_test_add_func("/saved-list/a-line-put-in-above-gets-no-name",
                    test_a_line_put_in_above_gets_no_name);
    g_test_add_func("/saved-list/the-draft-holds-only-corrections",
                    test_the_draft_holds_only_corrections);
    g_test_add_func("/saved-list/a-short-row-is-mended", test_a_short_row_is_mended);
    g_test_add_func("/saved-list/the-puzzle-makes-a-bare-grid-readable",
                    test_the_puzzle_makes_a_bare_grid_readable);
    g_test_add_func("/saved-list/the-draft-keeps-the-chosen-field",
                    test_the_draft_keeps_the_chosen_field);
    g_test_add_func("/saved-list/a-changed-clue-goes-for-all", test_a_changed_clue_goes_for_all);
    g_test_add_func("/saved-list/lists-with-two-puzzles", test_lists_with_two_puzzles);
    g_test_add_func("/saved-list/unfinished-rules-are-no-puzzle-for-all",
                    test_unfinished_rules_are_no_puzzle_for_all);
    g_test_add_func("/saved-list/a-damaged-puzzle-spares-the-answers",
                    test_a_damaged_puzzle_spares_the_answers);
    g_test_add_func("/saved-list/a-draft-that-changes-nothing-goes",
                    test_a_draft_that_changes_nothing_goes);
    g_test_add_func("/saved-list/a-folder-that-was-away", test_a_folder_that_was_away);
    g_test_add_func("/saved-list/a-grid-is-not-saved-over-its-list",
                    test_a_grid_is_not_saved_over_its_list);
    g_test_add_func("/saved-list/the-puzzle-is-not-removed-unasked",
                    test_the_puzzle_is_not_removed_unasked);
    g_test_add_func("/saved-list/help-is-not-saved-as-the-pupils-answer",
                    test_help_is_not_saved_as_the_pupils_answer);
    g_test_add_func("/saved-list/a-folder-tells-of-its-saved-list",
                    test_a_folder_tells_of_its_saved_list);
    g_test_add_func("/saved-list/a-mended-row-keeps-the-digits-on-clues",
                    test_a_mended_row_keeps_the_digits_on_clues);
    g_test_add_func("/saved-list/a-key-is-not-made-of-the-name-on-show",
                    test_a_key_is_not_made_of_the_name_on_show);
    return g_test_run();
}
