#include "model/files/collection.h"

G_DEFINE_FINAL_TYPE(SkCollection, sk_collection, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SkCollection *self = SK_COLLECTION(object);

    g_clear_object(&self->file);
    g_free(self->name);
    g_strfreev(self->fields);
    g_free(self->chosen_fields[0]);
    g_free(self->chosen_fields[1]);
    g_free(self->checksum);
    g_clear_pointer(&self->parts, g_ptr_array_unref);
    g_free(self->puzzle);
    g_free(self->key);
    g_clear_pointer(&self->readings, g_array_unref);
    g_clear_pointer(&self->picture, sk_picture_free);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    g_array_unref(self->items);
    g_string_chunk_free(self->contents);
    G_OBJECT_CLASS(sk_collection_parent_class)->finalize(object);
}

static void sk_collection_class_init(SkCollectionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sk_collection_init(SkCollection *self)
{
    self->items = g_array_new(FALSE, FALSE, sizeof(SkStoredEntry));
    self->contents = g_string_chunk_new(4 * sizeof(SkBoard));
}

static guint16 length_to_keep(const SkBoard *board)
{
    G_STATIC_ASSERT(offsetof(SkBoard, rules) == 2 * sizeof(SkGrid));
    if (!sk_rules_are_plain(&board->rules))
        return sizeof *board;
    return sk_board_has_clues(board) ? offsetof(SkBoard, rules) : offsetof(SkBoard, clues);
}

static void keep_damage(SkCollection *self, const SkEntry *entry, SkStoredEntry *item)
{
    const char *unread = entry->unread ? entry->unread : "";

    item->length = sk_board_is_empty(&entry->board) ? 0 : length_to_keep(&entry->board);

    g_autoptr(GString) content = g_string_new_len((const char *)&entry->board, item->length);
    g_string_append(g_string_append_c(g_string_append(content, entry->error), '\0'), unread);
    item->content = g_string_chunk_insert_len(self->contents, content->str, (gssize)content->len);
}

void sk_collection_add(SkCollection *self, const SkEntry *entry)
{
    SkStoredEntry item = {.line = (guint32)entry->line, .damaged = entry->error != NULL};

    if (entry->fields && !self->fields) {
        self->fields = g_strdupv((GStrv)entry->fields);
        self->asks_puzzle = entry->asks_puzzle;
    }
    if (entry->name)
        item.name = g_string_chunk_insert(self->contents, entry->name);
    if (entry->error) {
        keep_damage(self, entry, &item);
    } else {
        item.length = length_to_keep(&entry->board);
        item.content =
            g_string_chunk_insert_len(self->contents, (const char *)&entry->board, item.length);
        self->has_a_grid = true;
    }
    g_array_append_val(self->items, item);
}

SkEntry sk_collection_get_entry(const SkCollection *self, guint index)
{
    g_return_val_if_fail(index < self->items->len, (SkEntry){0});

    const SkStoredEntry *item = sk_collection_peek(self, index);
    SkEntry entry = {.line = item->line, .name = item->name};

    memcpy(&entry.board, item->content, item->length);
    if (item->damaged) {
        entry.error = item->content + item->length;
        const char *unread = entry.error + strlen(entry.error) + 1;
        entry.unread = *unread ? unread : NULL;
    }
    return entry;
}

const SkPictureReading *sk_collection_get_reading(const SkCollection *self, guint index)
{
    return self->readings && index < self->readings->len
               ? &g_array_index(self->readings, SkPictureReading, index)
               : NULL;
}
