#include "model/files/folders.h"

#include "words/table.h"

static int by_name(const void *a, const void *b)
{
    return sk_compare_names(*(char *const *)a, *(char *const *)b);
}

static bool add_contents(GPtrArray *files, GFile *folder, GCancellable *cancellable)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GFileEnumerator) listing = g_file_enumerate_children(
        folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
        G_FILE_QUERY_INFO_NONE, cancellable, NULL);

    for (GFileInfo *info = NULL;;) {
        if (!listing || !g_file_enumerator_iterate(listing, &info, NULL, cancellable, NULL))
            return false;
        if (!info)
            break;
        if (*g_file_info_get_name(info) != '.' &&
            g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_STANDARD_TYPE) !=
                G_FILE_TYPE_DIRECTORY)
            g_ptr_array_add(names, g_strdup(g_file_info_get_name(info)));
    }
    g_ptr_array_sort(names, by_name);
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(files, g_file_get_child(folder, names->pdata[i]));
    return true;
}

GPtrArray *sk_expand_folders(const GPtrArray *files, GCancellable *cancellable)
{
    g_return_val_if_fail(files, NULL);

    GPtrArray *expanded = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < files->len; i++) {
        GFile *file = files->pdata[i];
        if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) !=
                G_FILE_TYPE_DIRECTORY ||
            !add_contents(expanded, file, cancellable))
            g_ptr_array_add(expanded, g_object_ref(file));
    }
    return expanded;
}
