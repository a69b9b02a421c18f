#include "model/files/parts.h"

#include "load/saved-list.h"
#include "model/puzzle.h"

/* A list from elsewhere is no reason to go to the network. */
static GFile *find_picture(GFile *list, const char *reference)
{
    g_autofree char *base = g_file_get_uri(list);
    g_autofree char *uri = g_uri_resolve_relative(base, reference, G_URI_FLAGS_ENCODED, NULL);
    g_autoptr(GFile) picture = uri ? g_file_new_for_uri(uri) : NULL;
    g_autoptr(GFile) folder = g_file_get_parent(list);

    return picture && (g_file_is_native(picture) || (folder && g_file_has_prefix(picture, folder)))
               ? g_steal_pointer(&picture)
               : NULL;
}

static bool has_puzzle(const SkCollection *part, const SkBoard *puzzle)
{
    return sk_board_equal(part->puzzle ? part->puzzle : &(SkBoard){0}, puzzle);
}

static SkCollection *add_part(SkCollection *list, const SkSavedRow *row, const char *file)
{
    SkCollection *part = g_object_new(sk_collection_get_type(), NULL);
    GFile *picture = row->picture ? find_picture(list->file, row->picture) : NULL;

    part->is_part = true;
    part->file = picture ? picture : g_object_ref(list->file);
    part->name = g_strdup(file);
    part->key = g_strdup(row->key ? row->key : "");
    part->checksum = picture ? g_strdup(row->checksum) : NULL;
    if (sk_puzzle_is_stated(&row->puzzle))
        part->puzzle = g_memdup2(&row->puzzle, sizeof row->puzzle);
    if (picture || row->reading)
        part->readings = g_array_append_vals(g_array_new(FALSE, FALSE, sizeof *row->reading),
                                             row->reading, row->reading != NULL);
    g_ptr_array_add(list->parts, part);
    return part;
}

static void take_row(const SkSavedRow *row, void *data)
{
    SkCollection *list = data;
    SkCollection *part = list->parts->len ? list->parts->pdata[list->parts->len - 1] : NULL;
    const char *file = row->file ? row->file : list->name;
    SkEntry entry = row->entry;

    if (!part || part->readings || row->picture || row->reading || *part->key ||
        !g_str_equal(part->name, file) || !has_puzzle(part, &row->puzzle))
        part = add_part(list, row, file);
    entry.line = row->line;
    entry.name = entry.name ? entry.name : file;
    sk_collection_add(part, &entry);
}

void sk_parts_read(SkCollection *list, GBytes *bytes)
{
    list->parts = g_ptr_array_new_with_free_func(g_object_unref);
    list->is_saved_form = sk_saved_list_read(bytes, take_row, list);
    list->has_a_grid = true;
    for (guint i = 0; i < list->parts->len; i++) {
        SkCollection *part = list->parts->pdata[i];
        part->is_saved_form = list->is_saved_form && part->file == list->file;
    }
}

SkBoard sk_parts_take_puzzle(SkCollection *list)
{
    const SkCollection *first = list->parts->pdata[0];
    SkBoard puzzle = first->puzzle ? *first->puzzle : (SkBoard){0};

    for (guint i = 0; i < list->parts->len; i++) {
        if (!has_puzzle(list->parts->pdata[i], &puzzle))
            return (SkBoard){0};
    }
    for (guint i = 0; i < list->parts->len; i++)
        g_clear_pointer(&((SkCollection *)list->parts->pdata[i])->puzzle, g_free);
    return puzzle;
}
