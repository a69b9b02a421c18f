#include "model/files/collection.h"

#include "load/results.h"
#include "load/saved-list.h"
#include "model/files/folders.h"
#include "model/files/parts.h"
#include "model/files/storage.h"
#include "words/language.h"
#include "words/writer.h"

/* A file may hold millions of these, so each keeps only the bytes that it needs. */
typedef struct {
    const char *content; /* the start of a board; after it, any cause and then the unread text */
    const char *name;
    guint32 line;
    guint16 length; /* of that start */
    bool damaged;
} Item;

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
    self->items = g_array_new(FALSE, FALSE, sizeof(Item));
    self->contents = g_string_chunk_new(4 * sizeof(SkBoard));
}

static guint16 length_to_keep(const SkBoard *board)
{
    G_STATIC_ASSERT(offsetof(SkBoard, rules) == 2 * sizeof(SkGrid));
    if (!sk_rules_are_plain(&board->rules))
        return sizeof *board;
    return sk_board_has_clues(board) ? offsetof(SkBoard, rules) : offsetof(SkBoard, clues);
}

static void keep_damage(SkCollection *self, const SkEntry *entry, Item *item)
{
    const char *unread = entry->unread ? entry->unread : "";

    item->length = sk_board_is_empty(&entry->board) ? 0 : length_to_keep(&entry->board);

    g_autoptr(GString) content = g_string_new_len((const char *)&entry->board, item->length);
    g_string_append(g_string_append_c(g_string_append(content, entry->error), '\0'), unread);
    item->content = g_string_chunk_insert_len(self->contents, content->str, (gssize)content->len);
}

void sk_collection_add(SkCollection *self, const SkEntry *entry)
{
    Item item = {.line = (guint32)entry->line, .damaged = entry->error != NULL};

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

static void take_entry(const SkEntry *entry, void *self)
{
    sk_collection_add(self, entry);
}

static void take_warning(gint64 line, const char *message, void *data)
{
    SkCollection *self = data;

    if (!self->warning) {
        self->warning = g_string_chunk_insert(self->contents, message);
        self->warning_line = line;
    }
}

static void take_picture(SkPicture *picture, GArray *readings, void *data)
{
    SkCollection *self = data;

    self->picture = picture;
    self->readings =
        readings ? g_array_ref(readings) : g_array_new(FALSE, FALSE, sizeof(SkPictureReading));
}

static gsize limit_for(GFile *file, GCancellable *cancellable)
{
    char start[MAX(SK_PICTURE_SNIFF_BYTES, SK_RESULTS_SNIFF_BYTES)];
    gsize length = 0;

    /* Opening a pipe would wait for a writer. */
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_REGULAR)
        return SK_STORAGE_MAX_BYTES;

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, NULL);
    if (stream)
        g_input_stream_read_all(G_INPUT_STREAM(stream), start, sizeof start, &length, cancellable,
                                NULL);
    if (sk_is_saved_list(start, length))
        return SK_SAVED_LIST_MAX_BYTES;
    return sk_picture_sniff(start, length) ? SK_PICTURE_MAX_BYTES : SK_STORAGE_MAX_BYTES;
}

static GBytes *get_bytes(const SkSource *source, GCancellable *cancellable, GError **error)
{
    if (source->bytes)
        return g_bytes_ref(source->bytes);
    if (!sk_folder_get_failure(source->file))
        return sk_storage_load(source->file, limit_for(source->file, cancellable), cancellable,
                               error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, sk_folder_get_failure(source->file));
    return NULL;
}

SkCollection *sk_collection_new(const SkSource *source, const SkStop *stop)
{
    SkCollection *self = g_object_new(sk_collection_get_type(), NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = get_bytes(source, stop->cancellable, &error);

    g_set_object(&self->file, source->file);
    self->name = source->file ? sk_storage_name(source->file) : NULL;
    if (!bytes) {
        take_entry(&(SkEntry){.error = error->message}, self);
        return self;
    }
    if (sk_is_saved_list(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))) {
        take_entry(&(SkEntry){.error = _("it is a saved list, which is opened as a file")}, self);
        self->checksum = g_compute_checksum_for_bytes(SK_CHECKSUM, bytes);
        if (self->file)
            sk_parts_read(self, bytes);
        return self;
    }
    self->chosen_fields[0] = g_strdup(source->fields.answer);
    self->chosen_fields[1] = g_strdup(source->fields.puzzle);
    sk_load(bytes, &(SkLoadOptions){{take_entry, take_warning, .data = self,
                                     .fields = source->fields, .rules = source->rules},
                                    take_picture,
                                    &stop->flag});
    if (self->picture)
        self->checksum = g_compute_checksum_for_bytes(SK_CHECKSUM, bytes);
    if (self->picture && source->keep_pixels)
        self->bytes = g_bytes_ref(bytes);
    else
        g_clear_pointer(&self->picture, sk_picture_free);

    SkEntry first = sk_collection_get_entry(self, 0);
    self->is_saved_form =
        !first.error &&
        sk_is_saved_form(&first.board, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return self;
}

SkEntry sk_collection_get_entry(const SkCollection *self, guint index)
{
    g_return_val_if_fail(index < self->items->len, (SkEntry){0});

    const Item *item = &g_array_index(self->items, Item, index);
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
