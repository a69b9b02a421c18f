#include "load/folder.h"

#include "load/results.h"
#include "words/language.h"
#include "words/table.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

typedef struct {
    SkListedFunc func;
    void *data;
    GHashTable *seen; /* folders, by device and inode */
    guint listed;
} Walk;

static int in_natural_order(const void *a, const void *b)
{
    return sk_compare_names(*(char *const *)a, *(char *const *)b);
}

/* Returns 0, or the errno. What a Mac adds to a zip file is meant to be hidden too. Not GDir, which
 * takes a failed read for the end of the folder. */
static int read_names(const char *folder, GPtrArray *names)
{
    DIR *listing = opendir(folder);

    if (!listing)
        return errno;
    for (;;) {
        errno = 0;
        const struct dirent *entry = readdir(listing);
        if (!entry)
            break;
        if (entry->d_name[0] != '.' && !g_str_equal(entry->d_name, "__MACOSX"))
            g_ptr_array_add(names, g_strdup(entry->d_name));
    }

    int failure = errno;
    closedir(listing);
    return failure;
}

static void report(Walk *walk, const char *path, const char *failure)
{
    walk->listed++;
    walk->func(path, failure, walk->data);
}

static bool is_new(Walk *walk, const struct stat *status)
{
    return g_hash_table_add(walk->seen, g_strdup_printf("%ju:%ju", (uintmax_t)status->st_dev,
                                                        (uintmax_t)status->st_ino));
}

/* A broken link is listed, and so reported when it is opened. So is an empty subfolder, which may
 * be a pupil who handed in nothing. */
static void visit(Walk *walk, const char *path)
{
    struct stat status;

    if (stat(path, &status) != 0 || S_ISREG(status.st_mode)) {
        if (!sk_is_own_results(path))
            report(walk, path, NULL);
        return;
    }
    if (!S_ISDIR(status.st_mode) || !is_new(walk, &status))
        return;

    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    int failure = read_names(path, names);

    g_ptr_array_sort(names, in_natural_order);
    for (guint at = 0; at < names->len; at++) {
        g_autofree char *inside = g_build_filename(path, names->pdata[at], NULL);
        visit(walk, inside);
    }
    if (failure || !names->len)
        report(walk, path, failure ? g_strerror(failure) : _("this folder has no files"));
}

/* A link to a folder above would bring in the whole of that folder. */
static void rule_out_parents(Walk *walk, const char *folder)
{
    g_autoptr(GString) path = g_string_new(folder);
    struct stat own;
    struct stat status;

    if (stat(folder, &own) != 0)
        return;
    while (stat(g_string_append(path, "/..")->str, &status) == 0 &&
           (status.st_ino != own.st_ino || status.st_dev != own.st_dev) && is_new(walk, &status))
        continue;
}

void sk_list_folder(const char *folder, SkListedFunc func, void *data)
{
    g_return_if_fail(folder && func);

    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Walk walk = {func, data, seen, 0};

    rule_out_parents(&walk, folder);
    visit(&walk, folder);
    if (!walk.listed)
        func(folder, _("this folder has no files, hidden ones and Sudokode’s own results aside"),
             data);
}
