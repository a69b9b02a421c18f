#define _GNU_SOURCE

#include "model/files/storage.h"
#include "support/files.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
};

/* These stand in for the C library's, to cause faults at a chosen moment. */
static bool save(GFile *file, const char *text, GError **error)
{
    return sk_storage_save(file, text, strlen(text), error);
}

static const char *killed_in = "";
static bool links_refused;

static void maybe_die(const char *call)
{
    if (g_str_equal(killed_in, call))
        raise(SIGKILL);
}

int fsync(int descriptor)
{
    maybe_die("fsync");
    return (int)syscall(SYS_fsync, descriptor);
}

int rename(const char *from, const char *to)
{
    maybe_die("rename");
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int linkat(int from_folder, const char *from, int to_folder, const char *to, int flags)
{
    errno = EPERM;
    return links_refused ? -1 : (int)syscall(SYS_linkat, from_folder, from, to_folder, to, flags);
}

static void assert_save_fails(GFile *file, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(save(file, SAVED_YES, &error));
    g_assert_cmpstr(error->message, ==, cause);
}

static void assert_load_fails(GFile *file, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(sk_storage_load(file, SK_STORAGE_MAX_BYTES, NULL, &error));
    g_assert_nonnull(strstr(error->message, cause));
}

static void test_load_refusals(void)
{
    g_autoptr(GFile) missing = scratch_file("missing", NULL);
    g_autoptr(GFile) fifo = scratch_file("fifo", NULL);
    g_autoptr(GFile) huge = scratch_file("huge", "");
    g_autoptr(GFile) folder = scratch_file(".", NULL);
    g_autoptr(GFile) device = g_file_new_for_path("/dev/zero");

    g_assert_no_errno(mkfifo(g_file_peek_path(fifo), 0600));
    g_assert_no_errno(truncate(g_file_peek_path(huge), SK_STORAGE_MAX_BYTES + 1));
    assert_load_fails(missing, "No such file");
    assert_load_fails(folder, "folder");
    assert_load_fails(fifo, "sudokode-check");
    assert_load_fails(device, "sudokode-check");
    assert_load_fails(huge, "32 MiB");
    assert_save_fails(fifo, "it is not an ordinary file");

    g_assert_no_errno(truncate(g_file_peek_path(huge), SK_STORAGE_MAX_BYTES));
    g_autoptr(GBytes) bytes = sk_storage_load(huge, SK_STORAGE_MAX_BYTES, NULL, NULL);
    g_assert_cmpuint(g_bytes_get_size(bytes), ==, SK_STORAGE_MAX_BYTES);
}

static void test_bytes_and_a_limit(void)
{
    g_autoptr(GFile) file = scratch_file("bytes", NULL);
    g_autoptr(GError) error = NULL;

    g_assert_true(sk_storage_save(file, "a\0b", 3, NULL));
    g_autoptr(GBytes) bytes = sk_storage_load(file, 3, NULL, NULL);
    g_assert_cmpuint(g_bytes_get_size(bytes), ==, 3);
    g_assert_cmpint(memcmp(g_bytes_get_data(bytes, NULL), "a\0b", 3), ==, 0);
    g_assert_null(sk_storage_load(file, 2, NULL, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
}

static void test_size_limit(void)
{
    g_autoptr(GFile) file = scratch_file("grid", "old");
    g_autoptr(GFile) linked = scratch_file("linked", "an old text, longer than the limit");
    g_autoptr(GFile) twin = scratch_file("twin", NULL);
    g_autoptr(GError) error = NULL;
    struct rlimit usual;

    g_assert_no_errno(link(g_file_peek_path(linked), g_file_peek_path(twin)));
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &usual);
    g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max}));
    bool saved = save(file, SAVED_YES, &error) || save(twin, SAVED_YES, NULL);
    setrlimit(RLIMIT_FSIZE, &usual);

    g_assert_false(saved);
    g_assert_cmpstr(error->message, ==, "File too large");
    assert_holds(file, "old");
    assert_holds(linked, "an old text, longer than the limit");
}

static void test_full_disk(void)
{
    g_autoptr(GFile) file = scratch_file("grid", NULL);

    if (unshare(CLONE_NEWNS) != 0 || mount("", "/", "", MS_REC | MS_PRIVATE, NULL) != 0 ||
        mount("", g_get_home_dir(), "tmpfs", 0, "nr_blocks=1") != 0) {
        g_test_skip("Only root can mount a tiny disk");
        return;
    }
    g_assert_true(save(file, "old", NULL));
    assert_save_fails(file, "the disk is full");
    assert_holds(file, "old");
    g_assert_no_errno(umount(g_get_home_dir()));
}

/* In a folder that another user can reach, since root is refused nothing. */
static void test_permissions(void)
{
    bool was_root = geteuid() == 0;
    char folder[] = "/tmp/sudokode-test-XXXXXX";

    if (was_root)
        g_assert_no_errno(seteuid(NOBODY));
    g_assert_nonnull(g_mkdtemp(folder));
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "grid", NULL);
    g_assert_true(save(file, "old", NULL));

    g_chmod(g_file_peek_path(file), 0444);
    assert_save_fails(file, "the file is read-only");
    g_chmod(g_file_peek_path(file), 0644);
    g_chmod(folder, 0555);
    assert_save_fails(file, "its folder is read-only");
    assert_holds(file, "old");

    g_chmod(folder, 0755);
    g_file_delete(file, NULL, NULL);
    g_assert_no_errno(g_rmdir(folder));
    assert_save_fails(file, "its folder no longer exists");
    if (was_root)
        g_assert_no_errno(seteuid(0));
}

static void test_modes_survive(void)
{
    static const mode_t modes[] = {0600, 0664, 0777};
    g_autoptr(GFile) file = scratch_file("grid", "old");

    for (size_t i = 0; i < G_N_ELEMENTS(modes); i++) {
        GStatBuf status;
        g_chmod(g_file_peek_path(file), modes[i]);
        g_assert_true(save(file, SAVED_YES, NULL));
        g_assert_no_errno(g_stat(g_file_peek_path(file), &status));
        g_assert_cmpint(status.st_mode & 07777, ==, modes[i]);
    }
}

static void test_links_survive(void)
{
    g_autoptr(GFile) file = scratch_file("grid", NULL);
    g_autoptr(GFile) soft = scratch_file("soft", NULL);
    g_autoptr(GFile) hard = scratch_file("hard", NULL);

    g_assert_true(g_file_make_symbolic_link(soft, "grid", NULL, NULL));
    g_assert_true(save(soft, "through a dangling link", NULL));
    g_assert_true(save(soft, "through a link", NULL));
    assert_holds(file, "through a link");

    g_assert_no_errno(link(g_file_peek_path(file), g_file_peek_path(hard)));
    g_assert_true(save(hard, "shorter", NULL));
    assert_holds(soft, "shorter");
    g_assert_true(sk_storage_is_same_file(soft, hard));
}

#define ACL "system.posix_acl_access"

/* In the kernel's format: user::rw- user:nobody:rw- group::--- mask::rw- other::--- */
static const char acl[] = "\2\0\0\0"
                          "\x01\0\6\0\xff\xff\xff\xff"
                          "\x02\0\6\0\xfe\xff\0\0"
                          "\x04\0\0\0\xff\xff\xff\xff"
                          "\x10\0\6\0\xff\xff\xff\xff"
                          "\x20\0\0\0\xff\xff\xff\xff";

static void assert_attribute(GFile *file, const char *name, const char *value, gssize length)
{
    char found[sizeof acl];

    g_assert_cmpint(getxattr(g_file_peek_path(file), name, found, sizeof found), ==, length);
    g_assert_true(length < 0 || memcmp(found, value, (size_t)length) == 0);
}

static void test_attributes_survive(void)
{
    g_autoptr(GFile) file = scratch_file("grid", "old");
    g_autoptr(GFile) plain = scratch_file("plain", "old");

    if (setxattr(g_file_peek_path(file), ACL, acl, sizeof acl - 1, 0) != 0 ||
        setxattr(g_file_peek_path(file), "user.note", "a\0b", 3, 0) != 0) {
        g_test_skip("This file system has no extended attributes");
        return;
    }
    g_assert_true(save(file, SAVED_YES, NULL));
    assert_holds(file, SAVED_YES);
    assert_attribute(file, ACL, acl, sizeof acl - 1);
    assert_attribute(file, "user.note", "a\0b", 3);

    /* Nor does a file gain the ACL that its folder gives to new ones. */
    g_assert_no_errno(
        setxattr(g_get_home_dir(), "system.posix_acl_default", acl, sizeof acl - 1, 0));
    g_assert_true(save(plain, SAVED_YES, NULL));
    assert_attribute(plain, ACL, NULL, -1);
}

static void test_another_owner_survives(void)
{
    g_autoptr(GFile) file = scratch_file("grid", "old");
    GStatBuf status;

    g_chmod(g_file_peek_path(file), 0666);
    if (chown(g_file_peek_path(file), NOBODY, NOBODY) != 0) {
        g_test_skip("Only root can give a file away");
        return;
    }
    for (int powerless = 0; powerless <= 1; powerless++) {
        obey_permissions(powerless);
        g_assert_true(save(file, powerless ? "short" : SAVED_YES, NULL));
        obey_permissions(false);
        assert_holds(file, powerless ? "short" : SAVED_YES);
        g_assert_no_errno(g_stat(g_file_peek_path(file), &status));
        g_assert_cmpint(status.st_uid, ==, NOBODY);
    }
    g_assert_cmpint(count_in(g_get_home_dir(), ""), ==, 1);
}

static void test_long_names(void)
{
    for (gsize length = NAME_MAX - 7; length <= NAME_MAX + 1; length++) {
        g_autofree char *name = g_strnfill(length, 'n');
        g_autoptr(GFile) file = scratch_file(name, NULL);

        if (length > NAME_MAX) {
            assert_save_fails(file, "File name too long");
            continue;
        }
        g_assert_true(save(file, "new", NULL) && save(file, "again", NULL));
        assert_holds(file, "again");
    }
}

/* Returns how many files the killed save left behind. */
static int kill_a_save(const char *call)
{
    g_autoptr(GFile) file = scratch_file("grid", "old");
    g_autoptr(GFile) next = scratch_file("next", "old");
    int status = 0;

    if (fork() == 0) {
        killed_in = call;
        _exit(save(file, SAVED_YES, NULL));
    }
    wait(&status);
    g_assert_true(WIFSIGNALED(status));
    assert_holds(file, "old");

    int left = count_in(g_get_home_dir(), "") - 2;
    g_assert_true(save(next, SAVED_YES, NULL));
    assert_holds(next, SAVED_YES);
    g_assert_cmpint(count_in(g_get_home_dir(), ""), ==, 2);
    return left;
}

static void test_a_kill_leaves_nothing_for_good(void)
{
    g_assert_cmpint(kill_a_save("fsync"), ==, 0);
    g_assert_cmpint(kill_a_save("rename"), ==, 1);
    links_refused = true;
    g_assert_cmpint(kill_a_save("rename"), ==, 1);
    links_refused = false;
}

static void *save_often(void *name)
{
    g_autoptr(GFile) file = scratch_file(name, NULL);

    for (int i = 0; i < 50; i++) {
        g_assert_true(save(file, name, NULL));
        assert_holds(file, name);
    }
    return NULL;
}

static void test_saves_side_by_side(void)
{
    static char names[][2] = {"a", "b", "c", "d"};
    GThread *threads[G_N_ELEMENTS(names)];

    for (int refused = 1; refused >= 0; refused--) {
        links_refused = refused;
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
            threads[i] = g_thread_new("saver", save_often, names[i]);
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
            g_thread_join(threads[i]);
        g_assert_cmpint(count_in(g_get_home_dir(), ""), ==, G_N_ELEMENTS(names));
    }
}

static void assert_suggests(const char *name, const char *ending, const char *expected)
{
    g_autoptr(GFile) file = g_file_new_build_filename("/", name, NULL);
    g_autofree char *suggested = sk_storage_suggest_name(file, ending);

    g_assert_cmpstr(suggested, ==, expected);
}

static void test_suggested_names(void)
{
    g_autofree char *filler = g_strnfill(250, 'n');
    g_autofree char *longest = g_strconcat(filler, "é.a", NULL);
    g_autofree char *cut = g_strconcat(filler, ".pdf", NULL);

    assert_suggests("Zoë’s grid.txt", NULL, "Zoë’s grid.txt");
    assert_suggests("two\r\nlines\xff.sdk", NULL, "two lines.sdk");
    assert_suggests("a\\x0a.tar.sdk", ".pdf", "a\\x0a.tar.pdf");
    assert_suggests("\n", ".sdk", "sudoku.sdk");
    assert_suggests("Mr. Smith’s class", ".pdf", "Mr. Smith’s class.pdf");
    assert_suggests(longest, ".pdf", cut);
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/storage/load-refusals", test_load_refusals);
    g_test_add_func("/storage/size-limit", test_size_limit);
    g_test_add_func("/storage/full-disk", test_full_disk);
    g_test_add_func("/storage/permissions", test_permissions);
    g_test_add_func("/storage/modes-survive", test_modes_survive);
    g_test_add_func("/storage/links-survive", test_links_survive);
    g_test_add_func("/storage/bytes-and-a-limit", test_bytes_and_a_limit);
    g_test_add_func("/storage/attributes-survive", test_attributes_survive);
    g_test_add_func("/storage/another-owner-survives", test_another_owner_survives);
    g_test_add_func("/storage/long-names", test_long_names);
    g_test_add_func("/storage/a-kill-leaves-nothing-for-good", test_a_kill_leaves_nothing_for_good);
    g_test_add_func("/storage/saves-side-by-side", test_saves_side_by_side);
    g_test_add_func("/storage/suggested-names", test_suggested_names);
    return g_test_run();
}
