#include "model/files/folders.h"

#include "load/folder.h"
#include "load/results.h"
#include "model/files/storage.h"

#define FAILURE "sk-failure"

static void add_listed(const char *path, const char *failure, void *files)
{
    GFile *file = g_file_new_for_path(path);

    g_object_set_data_full(G_OBJECT(file), FAILURE, g_strdup(failure), g_free);
    g_ptr_array_add(files, file);
}

GPtrArray *sk_expand_folders(const GPtrArray *files)
{
    GPtrArray *expanded = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; i < files->len; i++) {
        const char *path = g_file_peek_path(files->pdata[i]);

        if (path && g_file_test(path, G_FILE_TEST_IS_DIR))
            sk_list_folder(path, add_listed, expanded);
        else
            g_ptr_array_add(expanded, g_object_ref(files->pdata[i]));
    }
    return expanded;
}

const char *sk_folder_get_failure(GFile *file)
{
    return g_object_get_data(G_OBJECT(file), FAILURE);
}

static bool is_saved_list(GFile *file)
{
    char start[SK_RESULTS_SNIFF_BYTES];

    return sk_is_saved_list(start, sk_storage_peek(file, start, sizeof start, NULL));
}

char *sk_folder_name_saved_list(GFile *folder)
{
    const char *path = g_file_peek_path(folder);
    g_autoptr(GDir) listing = path ? g_dir_open(path, 0, NULL) : NULL;

    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autoptr(GFile) file = g_file_get_child(folder, name);

        if (g_str_has_suffix(name, ".csv") && is_saved_list(file))
            return sk_storage_name(file);
    }
    return NULL;
}
