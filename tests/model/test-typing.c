#include "user.h"

static void test_keys(void)
{
    g_autoptr(User) user = user_new();

    type(user, "12.34\b\b");
    assert_shows(user, "12", NULL);
    g_assert_cmpint(cursor_of(user), ==, 3);
    move_to(user, 0);
    press(user, SK_DO_DELETE, 0);
    assert_shows(user, ".2", NULL);
    g_assert_cmpint(cursor_of(user), ==, 0);

    move_to(user, SK_CELLS - 1);
    type(user, "78");
    g_assert_cmpint(board_of(user)->digits.cell[SK_CELLS - 1], ==, 8);
}

static void test_undo_moves_the_cursor(void)
{
    g_autoptr(User) user = user_new();

    type(user, "123");
    move_to(user, 40);
    take(user, SK_DO_UNDO);
    g_assert_cmpint(cursor_of(user), ==, 2);
    take(user, SK_DO_REDO);
    g_assert_cmpint(cursor_of(user), ==, 3);
    g_assert_false(sk_session_can(user->session, SK_DO_REDO));
}

static void test_gaps(void)
{
    g_autoptr(User) user = user_new();

    type(user, "12345678912");
    move_to(user, 1);
    take(user, SK_DO_OPEN_GAP);
    assert_shows(user, "1.2345678912", NULL);
    take(user, SK_DO_CLOSE_GAP);
    assert_shows(user, "12345678912", NULL);
    press(user, SK_DO_CLOSE_GAP, SK_REACH_ROW);
    assert_shows(user, "13456789.12", NULL);
    press(user, SK_DO_OPEN_GAP, SK_REACH_ROW);
    assert_shows(user, "1.345678912", NULL);
}

static void test_a_gap_leaves_clues_alone(void)
{
    g_autoptr(User) user = user_new();

    enter(user, "9..4", "937");
    move_to(user, 1);
    take(user, SK_DO_OPEN_GAP);
    assert_shows(user, "9.34", "9..4");
}

static void test_a_digit_over_a_clue(void)
{
    g_autoptr(User) user = user_new();

    enter(user, SAMPLE_PUZZLE, "399");
    assert_notice(user, "column 2 is 5, so your 9");
    g_assert_cmpint(cursor_of(user), ==, 3);
    type(user, "\n");
    assert_notice(user, "column 2 is 5");
    type(user, "\n");
    g_assert_null(user->state->notice);
}

/* However the wrong clue got there, correcting it leaves nothing behind. */
static void correct_the_clue(User *user)
{
    sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_CLUES));
    move_to(user, 1);
    type(user, "5\n");
    assert_says(user, "Not finished", "cells are still empty");
    g_assert_cmpint(sk_board_filled(board_of(user)).digits.cell[1], ==, 5);
    g_assert_cmpint(user->state->cursor.layer, ==, SK_LAYER_ANSWER);
}

static void test_correcting_a_clue(void)
{
    g_autofree char *miscopied = with(SAMPLE_PUZZLE, 1, '1');
    g_autoptr(GFile) file = scratch_file("grid.sdk", NULL);
    g_autoptr(User) marked = user_new();
    g_autoptr(User) typed_over = user_new();
    g_autoptr(User) reopened = user_new();

    type(marked, miscopied);
    take(marked, SK_DO_MARK_CLUES);
    type(marked, "3");
    take(marked, SK_DO_SAVE);
    choose(marked, "sudoku.sdk", file);
    correct_the_clue(marked);

    enter(typed_over, miscopied, "317");
    take(typed_over, SK_DO_UNDO);
    take(typed_over, SK_DO_REDO);
    correct_the_clue(typed_over);

    open_file(reopened, file);
    correct_the_clue(reopened);

    g_autofree char *pair = g_strconcat(miscopied, ",", miscopied, NULL);
    paste(reopened, pair);
    correct_the_clue(reopened);
}

static void test_clues_typed_after_the_answer(void)
{
    g_autoptr(User) user = user_new();

    type(user, "357");
    enter(user, "39", NULL);
    assert_shows(user, "357", "39");
    enter(user, "..", NULL);
    assert_shows(user, "357", "");
}

static void test_a_finished_grid_stays_finished(void)
{
    g_autofree char *fewer = with(SAMPLE_PUZZLE, 1, '.');
    g_autoptr(User) user = user_new();

    paste(user, SAMPLE_PUZZLE "," SAMPLE_YES);
    sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_CLUES));
    paste(user, fewer);
    assert_shows(user, SAMPLE_YES, fewer);
}

static void test_erasing_and_retyping_a_clue(void)
{
    g_autofree char *miscopied = with(SAMPLE_PUZZLE, 1, '1');
    g_autoptr(User) user = user_new();

    enter(user, miscopied, SAMPLE_YES);
    sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_CLUES));
    move_to(user, 1);
    press(user, SK_DO_DELETE, 0);
    type(user, "5\n");
    assert_says(user, "YES", "");
}

static void test_clicks_mark_clues(void)
{
    g_autoptr(User) user = user_new();

    type(user, "12");
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, 0));
    assert_shows(user, "12", "");
    sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_CLUES));
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, 1));
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, 0));
    assert_shows(user, "12", "12");
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, 1));
    assert_shows(user, "12", "12");
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, 1));
    assert_shows(user, "12", "1");

    move_to(user, 0);
    type(user, "7");
    assert_shows(user, "72", "7");
    take(user, SK_DO_UNMARK_CLUES);
    assert_shows(user, "72", "");
}

static void test_paste(void)
{
    g_autoptr(User) user = user_new();

    sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_CLUES));
    paste(user, SAMPLE_PUZZLE);
    sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_ANSWER));
    paste(user, SAMPLE_NO);
    assert_shows(user, SAMPLE_NO, SAMPLE_PUZZLE);
    assert_notice(user, "The clues were kept");
    paste(user, "Shopping: 6 eggs");
    assert_notice(user, "Nothing was pasted");
    take(user, SK_DO_UNDO);
    assert_shows(user, SAMPLE_PUZZLE, SAMPLE_PUZZLE);
}

static void test_history(void)
{
    g_autoptr(User) user = user_new();

    type(user, "1");
    move_to(user, 0);
    type(user, "12");
    take(user, SK_DO_UNDO);
    take(user, SK_DO_UNDO);
    g_assert_false(sk_session_can(user->session, SK_DO_UNDO));
    g_assert_false(sk_document_is_modified(&user->state->document));

    take(user, SK_DO_REDO);
    g_assert_true(sk_document_is_modified(&user->state->document));
    type(user, "\b");
    g_assert_false(sk_session_can(user->session, SK_DO_REDO));
    g_assert_false(sk_document_is_modified(&user->state->document));
}

static void test_a_small_grid(void)
{
    g_autoptr(User) user = user_new();

    move_to(user, SK_CELLS - 1);
    paste(user, KILLER);
    type(user, "1234953\b\b4");
    assert_shows(user, "1234", "");
    g_assert_cmpint(cursor_of(user), ==, AT(2, 1));
    move_to(user, AT(9, 9));
    type(user, "12");
    assert_shows(user, "1234...........2", "");
}

static void test_edits_keep_the_rules(void)
{
    g_autoptr(User) user = user_new();

    paste(user, KILLER);
    SkRules rules = board_of(user)->rules;
    g_assert_cmpint(rules.cage_count, ==, 4);
    type(user, "12");
    take(user, SK_DO_MARK_CLUES);
    g_assert_true(sk_rules_equal(&board_of(user)->rules, &rules));
    take(user, SK_DO_UNMARK_CLUES);
    paste(user, "[State]\n1234\n3412\n4321\n2143\n");
    assert_shows(user, KILLER_ANSWER, "");
    g_assert_true(sk_rules_equal(&board_of(user)->rules, &rules));

    press(user, SK_DO_SET_LAYER, SK_LAYER_CLUES);
    paste(user, SAMPLE_PUZZLE);
    assert_notice(user, "another size");
    assert_shows(user, KILLER_ANSWER, "");
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/typing/keys", test_keys);
    g_test_add_func("/typing/undo-moves-the-cursor", test_undo_moves_the_cursor);
    g_test_add_func("/typing/gaps", test_gaps);
    g_test_add_func("/typing/a-gap-leaves-clues-alone", test_a_gap_leaves_clues_alone);
    g_test_add_func("/typing/a-digit-over-a-clue", test_a_digit_over_a_clue);
    g_test_add_func("/typing/correcting-a-clue", test_correcting_a_clue);
    g_test_add_func("/typing/clues-typed-after-the-answer", test_clues_typed_after_the_answer);
    g_test_add_func("/typing/a-finished-grid-stays-finished", test_a_finished_grid_stays_finished);
    g_test_add_func("/typing/erasing-and-retyping-a-clue", test_erasing_and_retyping_a_clue);
    g_test_add_func("/typing/clicks-mark-clues", test_clicks_mark_clues);
    g_test_add_func("/typing/paste", test_paste);
    g_test_add_func("/typing/history", test_history);
    g_test_add_func("/typing/a-small-grid", test_a_small_grid);
    g_test_add_func("/typing/edits-keep-the-rules", test_edits_keep_the_rules);
    return g_test_run();
}
