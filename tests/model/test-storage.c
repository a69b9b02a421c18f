#define _GNU_SOURCE

#include "model/storage.h"
#include "support/files.h"

#include <glib/gstdio.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    NOBODY = 65534,
};

static void assert_save_fails(GFile *file, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_false(sk_storage_save(file, SAVED_YES, &error));
    g_assert_cmpstr(error->message, ==, cause);
}

static void assert_load_fails(GFile *file, const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(sk_storage_load(file, NULL, &error));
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
    g_autoptr(GBytes) bytes = sk_storage_load(huge, NULL, NULL);
    g_assert_cmpuint(g_bytes_get_size(bytes), ==, SK_STORAGE_MAX_BYTES);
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
    bool saved = sk_storage_save(file, SAVED_YES, &error) || sk_storage_save(twin, SAVED_YES, NULL);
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
    g_assert_true(sk_storage_save(file, "old", NULL));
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
    g_assert_true(sk_storage_save(file, "old", NULL));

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
        g_assert_true(sk_storage_save(file, SAVED_YES, NULL));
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
    g_assert_true(sk_storage_save(soft, "through a dangling link", NULL));
    g_assert_true(sk_storage_save(soft, "through a link", NULL));
    assert_holds(file, "through a link");

    g_assert_no_errno(link(g_file_peek_path(file), g_file_peek_path(hard)));
    g_assert_true(sk_storage_save(hard, "shorter", NULL));
    assert_holds(soft, "shorter");
    g_assert_true(sk_storage_is_same_file(soft, hard));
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
    return g_test_run();
}
