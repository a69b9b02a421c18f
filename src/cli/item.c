#include "cli/item.h"

#include "words/language.h"
#include "words/printable.h"

void sk_item_read_picture(SkItem *item)
{
    g_return_if_fail(item);
    if (!item->picture)
        return;

    g_autoptr(GError) error = NULL;
    g_autoptr(SkPicture) picture = sk_picture_decode(g_bytes_get_data(item->picture, NULL),
                                                     g_bytes_get_size(item->picture), &error);
    g_autoptr(GArray) readings = picture ? sk_picture_read(picture, NULL, &error) : NULL;

    g_clear_pointer(&item->picture, g_bytes_unref);
    if (!readings) {
        item->entry.error = item->failure = sk_printable(error->message, -1);
        return;
    }
    SkPictureReading reading = g_array_index(readings, SkPictureReading, 0);
    item->from_picture = true;
    item->entry.board = reading.board;
    item->doubtful = reading.doubtful;
    memcpy(item->corners, reading.corners, sizeof item->corners);
}

char *sk_item_describe_doubts(const SkItem *item)
{
    g_return_val_if_fail(item, NULL);

    int count = sk_cells_count(&item->doubtful);
    if (count == 0)
        return NULL;

    g_autoptr(GString) cells = g_string_new(NULL);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!sk_cells_has(&item->doubtful, cell))
            continue;
        g_string_append(cells, cells->len ? "; " : "");
        g_string_append_printf(cells, _("row %d, column %d"), cell / SK_SIZE + 1,
                               cell % SK_SIZE + 1);
    }
    return g_strdup_printf(PLURAL("warning: this cell is doubtful, and may be misread: %s",
                                  "warning: these cells are doubtful, and may be misread: %s",
                                  count),
                           cells->str);
}

void sk_item_clear(SkItem *item)
{
    g_clear_pointer(&item->picture, g_bytes_unref);
    g_clear_pointer(&item->failure, g_free);
}
