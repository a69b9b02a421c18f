#define _GNU_SOURCE

#include "model/files/drafts.h"
#include "user.h"

#include <glib/gstdio.h>
#include <pthread.h>

static int count_files(const char *ending)
{
    g_autofree char *folder = sk_state_path("drafts");

    return count_in(folder, ending);
}

static void leave_draft(const char *name, const char *text)
{
    g_autofree char *folder = sk_state_path("drafts");
    g_autofree char *path = g_build_filename(folder, name, NULL);

    g_mkdir_with_parents(folder, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static User *recovered(void)
{
    User *user = user_new();

    g_assert_true(sk_session_recover(user->session));
    return user;
}

static void assert_nothing_to_recover(void)
{
    g_autoptr(User) user = user_new();

    g_assert_false(sk_session_recover(user->session));
}

static void test_recovers_board_and_file(const void *saved)
{
    g_autoptr(GFile) file = scratch_file("odd\n\xff name", saved);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    enter(user, "2", NULL);
    SkBoard board = *board_of(user);
    g_clear_pointer(&user, user_free);

    user = recovered();
    g_assert_true(sk_board_equal(board_of(user), &board));
    g_assert_true(g_file_equal(user->state->document.file, file));
    g_assert_true(sk_document_is_modified(&user->state->document));
    g_assert_cmpint(count_files(".sdk"), ==, 1);

    take(user, SK_DO_SAVE);
    g_assert_null(user->asked);
    g_clear_pointer(&user, user_free);
    g_assert_cmpint(count_files(""), ==, 0);
}

static void test_a_draft_of_the_first_release(void)
{
    leave_draft("old.sdk",
                "# file: file:///a\n# saved: " SAMPLE_PUZZLE "," SAMPLE_NO "\n" SAVED_YES);

    g_autoptr(User) user = recovered();
    assert_shows(user, SAMPLE_YES, "");
    take(user, SK_DO_UNDO);
    assert_shows(user, SAMPLE_NO, SAMPLE_PUZZLE);
}

static void test_unfinished_rules(void)
{
    g_autoptr(User) user = user_new();
    SkBoard board = {.rules = sk_rules_of_size(5)};

    sk_rules_set_regions(&board.rules, (uint8_t[SK_CELLS]){1, 1, 2});
    sk_rules_add_cage(&board.rules, sk_cells_only(AT(2, 2)), 0);
    sk_state_edit((SkState *)user->state, &board);
    move_to(user, 0);
    g_clear_pointer(&user, user_free);

    user = recovered();
    g_assert_true(sk_board_equal(board_of(user), &board));
}

static void test_windows_keep_apart(void)
{
    g_autoptr(User) first = user_new();
    g_autoptr(User) second = user_new();

    type(first, "1");
    WAIT_UNTIL(count_files(".sdk") == 1);
    assert_nothing_to_recover();
    type(second, "2");
    WAIT_UNTIL(count_files(".sdk") == 2);

    take(first, SK_DO_CLOSE);
    answer(first, "Save this grid", SK_ANSWER_DESTROY);
    g_clear_pointer(&first, user_free);
    g_assert_cmpint(count_files(".sdk"), ==, 1);
}

static void test_drafts_are_private(void)
{
    g_autofree char *path = sk_state_path("drafts/left.sdk");
    GStatBuf status;

    leave_draft("left.sdk", SAVED_YES);
    User *user = recovered();
    g_assert_no_errno(g_unlink(path));
    umask(022);
    user_free(user);
    g_assert_no_errno(g_stat(path, &status));
    g_assert_cmpint(status.st_mode & 0777, ==, 0600);
}

static void test_damaged_drafts_are_set_aside(void)
{
    leave_draft("empty.sdk", "");
    leave_draft("cut.sdk", "# file: file:///a\n357648912\n2165");
    leave_draft("stale.lock", "");
    assert_nothing_to_recover();
    g_assert_cmpint(count_files(".damaged"), ==, 2);
    g_assert_cmpint(count_files(".lock"), ==, 0);

    leave_draft("bad-note.sdk", "# file: file:///a\n# saved: 12\n" SAVED_YES);
    g_autoptr(User) user = recovered();
    g_assert_null(user->state->document.file);
}

static void test_unwritable_state(void)
{
    g_autofree char *obstacle = sk_state_path(NULL);
    g_autoptr(User) user = user_new();

    g_mkdir_with_parents(g_get_user_state_dir(), 0700);
    g_assert_true(g_file_set_contents(obstacle, "a file, not a folder", -1, NULL));
    assert_nothing_to_recover();
    type(user, "1");
    WAIT_UNTIL(user->state->warning);
    assert_holds_words(user->heard->str, "Not a directory");

    /* It ends when the cause does, with no further key. */
    type(user, "2");
    g_assert_nonnull(user->state->warning);
    g_assert_no_errno(g_unlink(obstacle));
    WAIT_UNTIL(!user->state->warning);
    g_assert_cmpint(count_files(".sdk"), ==, 1);
}

static void test_read_only_state(const void *with_lock)
{
    g_autofree char *folder = sk_state_path("drafts");
    g_autofree char *lock = g_build_filename(folder, "left.lock", NULL);

    leave_draft("left.sdk", SAVED_YES);
    if (with_lock) {
        leave_draft("left.lock", "");
        g_chmod(lock, 0400);
    }
    g_chmod(folder, 0500);
    obey_permissions(true);
    g_autoptr(User) user = recovered();
    assert_shows(user, SAMPLE_YES, "");
    assert_nothing_to_recover();
    WAIT_UNTIL(user->state->warning);
    assert_holds_words(user->state->warning, "its folder is read-only");

    /* With no edit, only a retry can find out. */
    g_chmod(folder, 0700);
    WAIT_UNTIL(!user->state->warning);

    g_chmod(folder, 0500);
    type(user, "1");
    WAIT_UNTIL(user->state->warning);
    g_chmod(folder, 0700);
    take(user, SK_DO_NEW);
    answer(user, "Save this grid", SK_ANSWER_DESTROY);
    g_assert_null(user->state->warning);
    obey_permissions(false);
}

static void *do_nothing(void *data)
{
    return NULL;
}

static void test_no_thread_can_start(void)
{
    pthread_attr_t usual;
    pthread_attr_t impossible;

    pthread_getattr_default_np(&usual);
    pthread_attr_init(&impossible);
    pthread_attr_setstacksize(&impossible, SIZE_MAX / 4 * 3);
    pthread_setattr_default_np(&impossible);
    g_assert_null(g_thread_try_new("trial", do_nothing, NULL, NULL));

    User *user = user_new();
    type(user, "1");
    WAIT_UNTIL(count_files(".sdk") == 1);
    take(user, SK_DO_UNDO);
    user_free(user);
    g_assert_cmpint(count_files(""), ==, 0);
    pthread_setattr_default_np(&usual);
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_data_func("/drafts/recovers-board-and-file", SAVED_YES,
                         test_recovers_board_and_file);
    g_test_add_data_func("/drafts/recovers-rules", KILLER_RULES "[State]\n1234\n3412\n4321\n2143\n",
                         test_recovers_board_and_file);
    g_test_add_func("/drafts/a-draft-of-the-first-release", test_a_draft_of_the_first_release);
    g_test_add_func("/drafts/unfinished-rules", test_unfinished_rules);
    g_test_add_func("/drafts/windows-keep-apart", test_windows_keep_apart);
    g_test_add_func("/drafts/drafts-are-private", test_drafts_are_private);
    g_test_add_func("/drafts/damaged-drafts-are-set-aside", test_damaged_drafts_are_set_aside);
    g_test_add_func("/drafts/unwritable-state", test_unwritable_state);
    g_test_add_data_func("/drafts/read-only-state", NULL, test_read_only_state);
    g_test_add_data_func("/drafts/read-only-state-with-lock", "", test_read_only_state);
    g_test_add_func("/drafts/no-thread-can-start", test_no_thread_can_start);
    return g_test_run();
}
