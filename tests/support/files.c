#include "support/files.h"

#include <linux/capability.h>
#include <sys/syscall.h>
#include <unistd.h>

void start_isolated_tests(int *argc, char ***argv)
{
    g_setenv("GIO_USE_VFS", "local", TRUE);
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

GFile *scratch_file(const char *name, const char *contents)
{
    GFile *file = g_file_new_build_filename(g_get_home_dir(), name, NULL);

    g_mkdir_with_parents(g_get_home_dir(), 0700);
    if (contents)
        g_assert_true(g_file_set_contents(g_file_peek_path(file), contents, -1, NULL));
    return file;
}

void assert_holds(GFile *file, const char *contents)
{
    g_autofree char *found = NULL;
    gsize length = 0;

    g_assert_true(g_file_load_contents(file, NULL, &found, &length, NULL, NULL));
    g_assert_cmpstr(found, ==, contents);
    g_assert_cmpuint(length, ==, strlen(contents));
}

void obey_permissions(bool obey)
{
    struct __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3];

    g_assert_no_errno((int)syscall(SYS_capget, &header, sets));
    sets[0].effective = obey ? 0 : sets[0].permitted;
    g_assert_no_errno((int)syscall(SYS_capset, &header, sets));
}

int count_in(const char *folder, const char *ending)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    int count = 0;

    for (const char *name; listing && (name = g_dir_read_name(listing));)
        count += g_str_has_suffix(name, ending);
    return count;
}
