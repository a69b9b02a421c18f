#include "cli/files.h"

#include "words/language.h"
#include "words/printable.h"
#include "words/table.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_the_output(const struct stat *status)
{
    struct stat output;

    return S_ISREG(status->st_mode) && fstat(STDOUT_FILENO, &output) == 0 &&
           status->st_dev == output.st_dev && status->st_ino == output.st_ino;
}

bool sk_file_is_the_output(const SkFile *file)
{
    struct stat status;

    g_return_val_if_fail(file, false);
    int failed =
        g_str_equal(file->path, "-") ? fstat(STDIN_FILENO, &status) : stat(file->path, &status);
    return !failed && is_the_output(&status);
}

static void add_file(GArray *files, const char *path, const char *error, bool in_folder)
{
    SkFile file = {g_strdup(path), sk_printable(path, -1), error, in_folder};

    g_array_append_val(files, file);
}

static void clear_file(void *file)
{
    g_free(((SkFile *)file)->path);
    g_free(((SkFile *)file)->label);
}

static int in_natural_order(const void *a, const void *b)
{
    return sk_compare_names(*(char *const *)a, *(char *const *)b);
}

/* Not pipes and devices, which might never end. A broken link stays, to be reported. */
static bool is_worth_opening(const char *path)
{
    struct stat status;

    return stat(path, &status) != 0 || (S_ISREG(status.st_mode) && !is_the_output(&status));
}

/* Returns 0, or the errno. Not GDir, which takes a failed read for the end of the folder. */
static int list_folder(const char *folder, GPtrArray *paths)
{
    DIR *listing = opendir(folder);

    if (!listing)
        return errno;
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(listing);
        if (!entry)
            break;

        g_autofree char *path = g_build_filename(folder, entry->d_name, NULL);
        if (entry->d_name[0] != '.' && is_worth_opening(path))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }

    int failure = errno;
    closedir(listing);
    return failure;
}

static void add_folder(GArray *files, const char *folder)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    int failure = list_folder(folder, paths);

    g_ptr_array_sort(paths, in_natural_order);
    for (guint i = 0; i < paths->len; i++)
        add_file(files, paths->pdata[i], NULL, true);
    if (failure)
        add_file(files, folder, g_strerror(failure), false);
    else if (paths->len == 0)
        add_file(files, folder, _("this folder has no files, hidden ones and subfolders aside"),
                 false);
}

GArray *sk_files_list(char **arguments)
{
    g_return_val_if_fail(arguments, NULL);

    GArray *files = g_array_new(FALSE, FALSE, sizeof(SkFile));
    g_array_set_clear_func(files, clear_file);
    for (; *arguments; arguments++) {
        if (!g_str_equal(*arguments, "-") && g_file_test(*arguments, G_FILE_TEST_IS_DIR))
            add_folder(files, *arguments);
        else
            add_file(files, *arguments, NULL, false);
    }
    return files;
}
