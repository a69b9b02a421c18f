#include "cli/files.h"

#include "load/folder.h"
#include "words/language.h"
#include "words/printable.h"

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

static void add_listed(const char *path, const char *failure, void *files)
{
    struct stat status;

    if (stat(path, &status) != 0 || !is_the_output(&status))
        add_file(files, path, failure, true);
}

static void add_folder(GArray *files, const char *folder)
{
    guint before = files->len;

    sk_list_folder(folder, add_listed, files);
    if (files->len == before)
        add_file(files, folder, _("this folder has no files"), false);
    SkFile *last = &g_array_index(files, SkFile, files->len - 1);
    last->in_folder = !g_str_equal(last->path, folder);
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
