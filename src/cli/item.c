#include "cli/item.h"

#include "words/language.h"

typedef struct {
    const SkFile *file;
    GArray *readings;
    guint given;
    SkItemFunc func;
    void *data;
} Picture;

static void take_readings(SkPicture *pixels, GArray *readings, void *data)
{
    Picture *picture = data;

    picture->readings = readings;
    sk_picture_free(pixels);
}

static void take_entry(const SkEntry *entry, void *data)
{
    Picture *picture = data;
    SkItem item = {.file = picture->file, .entry = *entry};

    if (!entry->error) {
        const SkPictureReading *reading =
            &g_array_index(picture->readings, SkPictureReading, picture->given++);

        item.from_picture = true;
        item.doubtful = reading->questions.doubtful;
        memcpy(item.corners, reading->corners, sizeof item.corners);
    }
    picture->func(&item, picture->data);
}

void sk_item_read_picture(SkItem *item, SkItemFunc func, void *data)
{
    g_return_if_fail(item && item->picture && func);

    g_autoptr(GBytes) bytes = g_steal_pointer(&item->picture);
    Picture picture = {.file = item->file, .func = func, .data = data};

    sk_load(bytes, &(SkLoadOptions){.reader = {.entry = take_entry, .data = &picture},
                                    .picture = take_readings});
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
}
