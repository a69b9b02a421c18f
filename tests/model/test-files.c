#include "user.h"

#define UNSAVED "Save this grid first?"
#define KEEP_CLUES "Keep the clues"

static bool is_modified(User *user)
{
    return sk_document_is_modified(&user->state->document);
}

static void test_unsaved_work_asks_first(void)
{
    static const SkVerb verbs[] = {SK_DO_NEW, SK_DO_OPEN, SK_DO_OPEN_FOLDER, SK_DO_CLOSE};
    g_autoptr(GFile) file = scratch_file("grid.txt", SAVED_YES);
    g_autoptr(User) user = user_new();
    g_autofree char *edited = with(SAVED_YES, 0, '9');

    open_file(user, file);
    type(user, "9");
    for (size_t i = 0; i < G_N_ELEMENTS(verbs); i++) {
        take(user, verbs[i]);
        answer(user, UNSAVED, SK_ANSWER_CANCEL);
        g_assert_true(is_modified(user) && !user->closed && !user->asked);
    }
    take(user, SK_DO_CLOSE);
    answer(user, UNSAVED, SK_ANSWER_KEEP);
    g_assert_true(user->closed);
    assert_holds(file, edited);
}

static void test_discard_is_asked_once(void)
{
    g_autoptr(GFile) bad = scratch_file("bad.txt", "123");
    g_autoptr(GFile) good = scratch_file("good.txt", SAVED_YES);
    g_autoptr(User) user = user_new();

    type(user, "12");
    take(user, SK_DO_OPEN);
    answer(user, UNSAVED, SK_ANSWER_DESTROY);
    choose(user, "Open", bad);
    assert_notice(user, "“bad.txt”");
    assert_shows(user, "12", NULL);

    take(user, SK_DO_OPEN);
    answer(user, UNSAVED, SK_ANSWER_DESTROY);
    choose(user, "Open", good);
    assert_shows(user, SAMPLE_YES, NULL);
}

static void test_requests_wait_their_turn(void)
{
    g_autoptr(GFile) file = scratch_file("grid.txt", SAMPLE_NO);
    g_autoptr(GBytes) bytes = g_bytes_new_static(SAMPLE_YES, SK_CELLS);
    g_autoptr(User) user = user_new();

    take(user, SK_DO_SAVE);
    choose(user, "sudoku.sdk", file);
    take(user, SK_DO_PASTE);
    sk_session_apply(user->session, sk_command(SK_DO_SAVE, 0));
    sk_session_apply(user->session, sk_command(SK_DO_ENTER, 0));
    sk_session_apply(user->session, sk_command(SK_DO_DISMISS, 0));
    reply(user, "clipboard", &(SkReply){.bytes = bytes});
    assert_holds(file, SAVED_YES);
    assert_says(user, "YES", "");
}

static void test_a_waiting_request_keeps_the_notice(void)
{
    g_autoptr(User) user = user_new();

    take(user, SK_DO_PASTE);
    sk_session_apply(user->session, sk_command(SK_DO_CHECK, 0));
    reply(user, "clipboard", &(SkReply){0});
    assert_notice(user, "Nothing was pasted");
}

static void test_close_overtakes_a_read(void)
{
    g_autoptr(User) user = user_new();

    take(user, SK_DO_PASTE);
    sk_session_apply(user->session, sk_command(SK_DO_CLOSE, 0));
    g_assert_true(user->closed);
}

static void test_keys_during_a_save(void)
{
    g_autoptr(GFile) file = scratch_file("grid.txt", SAVED_YES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    sk_session_apply(user->session, sk_command(SK_DO_SAVE, 0));
    g_assert_true(sk_session_is_busy(user->session));
    type(user, "9");
    assert_holds(file, SAVED_YES);
    g_assert_true(is_modified(user));
}

static void test_changed_on_disk(void)
{
    g_autoptr(GFile) file = scratch_file("grid.txt", SAVED_YES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    g_object_unref(scratch_file("grid.txt", "other"));
    take(user, SK_DO_SAVE);
    answer(user, "changed on disk", SK_ANSWER_CANCEL);
    assert_holds(file, "other");
    take(user, SK_DO_SAVE);
    answer(user, "changed on disk", SK_ANSWER_DESTROY);
    assert_holds(file, SAVED_YES);
}

static void test_a_failed_save_keeps_the_window(void)
{
    g_autoptr(GFile) file = scratch_file("no/such/folder.sdk", NULL);
    g_autoptr(User) user = user_new();

    type(user, "1");
    take(user, SK_DO_CLOSE);
    answer(user, UNSAVED, SK_ANSWER_KEEP);
    choose(user, "sudoku.sdk", file);
    assert_notice(user, "Could not save “folder.sdk”");
    g_assert_true(is_modified(user) && !user->closed && !user->asked);
}

static void test_suggested_names(void)
{
    static const char *const cases[][3] = {
        {"a\nb.txt", SAVED_YES, "b.txt"},
        {"titled.sdk", "Tuesday\n" SAVED_YES, "titled-copy.sdk"},
        {"many.sdm", SAMPLE_YES "\n" SAMPLE_NO, "many-1.sdk"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GFile) file = scratch_file(cases[i][0], cases[i][1]);
        g_autoptr(User) user = user_new();
        open_file(user, file);
        take(user, user->state->list ? SK_DO_SAVE_GRID : SK_DO_SAVE_AS);
        assert_holds_words(user->asked, cases[i][2]);
        g_assert_null(strpbrk(user->asked, "\\\n"));
    }
}

static void test_clues_on_screen(void)
{
    g_autoptr(GFile) puzzle = scratch_file("puzzle.txt", SAMPLE_PUZZLE "," SAMPLE_PUZZLE);
    g_autoptr(GFile) other = scratch_file("other.txt", TWO_WAY_FIRST);
    g_autoptr(User) user = user_new();

    open_file(user, puzzle);
    open_file(user, other);
    answer(user, KEEP_CLUES, SK_ANSWER_CANCEL);
    assert_shows(user, SAMPLE_PUZZLE, SAMPLE_PUZZLE);
    open_file(user, other);
    answer(user, KEEP_CLUES, SK_ANSWER_KEEP);
    type(user, "\n");
    assert_says(user, "NO", "some other puzzle");

    open_file(user, puzzle);
    answer(user, UNSAVED, SK_ANSWER_DESTROY);
    open_file(user, other);
    answer(user, KEEP_CLUES, SK_ANSWER_DESTROY);
    assert_shows(user, TWO_WAY_FIRST, "");
}

static void test_clues_from_a_file(void)
{
    g_autoptr(GFile) two = scratch_file("two.txt", SAMPLE_PUZZLE "\n" SAMPLE_PUZZLE);
    g_autoptr(GFile) one = scratch_file("one.txt", SAMPLE_PUZZLE);
    g_autoptr(User) user = user_new();

    type(user, SAMPLE_YES);
    take(user, SK_DO_OPEN_CLUES);
    choose(user, "Clues", two);
    assert_notice(user, "holds a list");
    take(user, SK_DO_OPEN_CLUES);
    choose(user, "Clues", one);
    assert_shows(user, SAMPLE_YES, SAMPLE_PUZZLE);
}

static void test_the_draft_warning_stays(void)
{
    g_autoptr(User) user = user_new();
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "sudokode", NULL);

    g_mkdir_with_parents(g_get_user_state_dir(), 0700);
    g_assert_true(g_file_set_contents(folder, "in the way", -1, NULL));
    type(user, "1");
    WAIT_UNTIL(user->state->warning);
    type(user, "\n");
    take(user, SK_DO_DISMISS);
    assert_holds_words(user->state->warning, "No draft can be kept");
    take(user, SK_DO_UNDO);
    WAIT_UNTIL(!user->state->warning);
}

static void test_new_waits_for_a_save(void)
{
    g_autoptr(GFile) file = scratch_file("grid.txt", SAMPLE_NO);
    g_autoptr(GBytes) bytes = g_bytes_new_static(SAMPLE_YES, SK_CELLS);
    g_autoptr(User) user = user_new();

    take(user, SK_DO_SAVE);
    choose(user, "sudoku.sdk", file);
    take(user, SK_DO_PASTE);
    sk_session_notice(user->session, "unseen");
    sk_session_apply(user->session, sk_command(SK_DO_SAVE, 0));
    sk_session_apply(user->session, sk_command(SK_DO_NEW, 0));
    assert_notice(user, "unseen");
    reply(user, "clipboard", &(SkReply){.bytes = bytes});
    assert_holds(file, SAVED_YES);
    assert_shows(user, "", "");
}

static void test_keys_during_a_last_save_ask_again(void)
{
    g_autoptr(GFile) file = scratch_file("grid.txt", SAVED_YES);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    type(user, "9");
    take(user, SK_DO_CLOSE);
    g_clear_pointer(&user->asked, g_free);
    sk_session_reply(user->session, &(SkReply){.answer = SK_ANSWER_KEEP});
    type(user, "9");
    answer(user, UNSAVED, SK_ANSWER_CANCEL);
    g_assert_false(user->closed);
}

static void test_never_saves_over_more(void)
{
    static const char *const texts[] = {"Tuesday\n" SAVED_YES, SAVED_YES "# note\n",
                                        SAVED_YES SAVED_YES, SAMPLE_YES "\n"};
    g_autoptr(GFile) link = scratch_file("link", NULL);

    g_assert_true(g_file_make_symbolic_link(link, "grid.txt", NULL, NULL));
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GFile) file = scratch_file("grid.txt", texts[i]);
        g_autoptr(User) user = user_new();
        open_file(user, file);
        type(user, "9");
        take(user, SK_DO_SAVE);
        if (user->state->list)
            answer(user, "Keep your changes", SK_ANSWER_KEEP);
        choose(user, "grid", file);
        take(user, SK_DO_SAVE);
        choose(user, "grid", link);
        assert_notice(user, "would be lost");
        assert_holds(file, texts[i]);
    }
}

static void test_rules_are_opened_kept_and_saved(void)
{
    g_autoptr(GFile) puzzle = scratch_file("killer.sdk", KILLER);
    g_autoptr(GFile) bare = scratch_file("answer.txt", "[State]\n1234\n3412\n4321\n2143\n");
    g_autoptr(GFile) saved = scratch_file("saved.sdk", NULL);
    g_autofree char *text = NULL;
    g_autoptr(User) user = user_new();

    open_file(user, puzzle);
    open_file(user, bare);
    answer(user, KEEP_CLUES, SK_ANSWER_KEEP);
    take(user, SK_DO_SAVE_AS);
    choose(user, "answer", saved);
    g_assert_true(g_file_load_contents(saved, NULL, &text, NULL, NULL, NULL));
    assert_holds_words(text, KILLER_RULES);
    assert_holds_words(text, "4321\n2143");
}

static void test_unclear_fields_are_asked_about(void)
{
    g_autoptr(GFile) file =
        scratch_file("class.csv", "name,puzzle,answer,attempt\nAda," SAMPLE_PUZZLE "," SAMPLE_NO
                                  "," SAMPLE_YES "\n");
    g_autoptr(User) user = user_new();

    open_file(user, file);
    reply(user, "Which field is the answer?", &(SkReply){0});
    assert_shows(user, "", "");
    open_file(user, file);
    reply(user, "the answer?", &(SkReply){.option = "attempt"});
    assert_shows(user, SAMPLE_YES, SAMPLE_PUZZLE);
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/files/unsaved-work-asks-first", test_unsaved_work_asks_first);
    g_test_add_func("/files/discard-is-asked-once", test_discard_is_asked_once);
    g_test_add_func("/files/requests-wait-their-turn", test_requests_wait_their_turn);
    g_test_add_func("/files/a-waiting-request-keeps-the-notice",
                    test_a_waiting_request_keeps_the_notice);
    g_test_add_func("/files/close-overtakes-a-read", test_close_overtakes_a_read);
    g_test_add_func("/files/keys-during-a-save", test_keys_during_a_save);
    g_test_add_func("/files/changed-on-disk", test_changed_on_disk);
    g_test_add_func("/files/a-failed-save-keeps-the-window", test_a_failed_save_keeps_the_window);
    g_test_add_func("/files/suggested-names", test_suggested_names);
    g_test_add_func("/files/clues-on-screen", test_clues_on_screen);
    g_test_add_func("/files/clues-from-a-file", test_clues_from_a_file);
    g_test_add_func("/files/the-draft-warning-stays", test_the_draft_warning_stays);
    g_test_add_func("/files/new-waits-for-a-save", test_new_waits_for_a_save);
    g_test_add_func("/files/keys-during-a-last-save-ask-again",
                    test_keys_during_a_last_save_ask_again);
    g_test_add_func("/files/never-saves-over-more", test_never_saves_over_more);
    g_test_add_func("/files/rules-are-opened-kept-and-saved", test_rules_are_opened_kept_and_saved);
    g_test_add_func("/files/unclear-fields-are-asked-about", test_unclear_fields_are_asked_about);
    return g_test_run();
}
