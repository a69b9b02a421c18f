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

        item.reading = g_memdup2(reading, sizeof *reading);
        for (guint i = 0; i < picture->readings->len && picture->given == 1; i++)
            item.unchecked_grids += !reading[i].is_entry;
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

static char *list_cells(SkCells cells)
{
    GString *list = g_string_new(NULL);

    SK_FOR_EACH_CELL (cell, cells) {
        g_string_append(list, list->len ? "; " : "");
        g_string_append_printf(list, _("row %d, column %d"), cell / SK_SIZE + 1,
                               cell % SK_SIZE + 1);
    }
    return g_string_free(list, FALSE);
}

static char *describe_questions(const SkQuestions *questions, bool unsure)
{
    int count = sk_cells_count(&questions->ask);
    g_autofree char *cells = list_cells(questions->ask);

    if (count == 0)
        return NULL;
    if (unsure)
        return g_strdup_printf(
            PLURAL("The verdict depends on this cell, which may be misread: %s.",
                   "The verdict depends on these cells, which may be misread: %s.", count),
            cells);
    return g_strdup_printf(PLURAL("It is NO either way, but this cell may be misread: %s.",
                                  "It is NO either way, but these cells may be misread: %s.",
                                  count),
                           cells);
}

char *sk_item_describe_doubts(const SkItem *item, bool solved)
{
    g_return_val_if_fail(item, NULL);

    if (!item->reading)
        return NULL;

    int doubtful = sk_cells_count(&item->reading->questions.doubtful);
    if (solved && doubtful)
        return g_strdup_printf(PLURAL("The YES rests on %d doubtful cell, whose digit fits.",
                                      "The YES rests on %d doubtful cells, whose digits fit.",
                                      doubtful),
                               doubtful);

    g_autofree char *cells = describe_questions(&item->reading->questions, sk_item_is_unsure(item));
    if (!item->reading->ask_rules)
        return g_steal_pointer(&cells);
    return g_strjoin(" ",
                     _("The rules may be misread. Save the grid with --extract, compare it with "
                       "the picture, and check that file."),
                     cells, NULL);
}

void sk_item_clear(SkItem *item)
{
    g_clear_pointer(&item->picture, g_bytes_unref);
    g_clear_pointer(&item->reading, g_free);
}
