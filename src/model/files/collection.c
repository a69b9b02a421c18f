#include "model/files/collection.h"

#include "model/files/storage.h"
#include "words/writer.h"

enum {
    CHUNK_BYTES = 64 << 10, /* read between two looks at the cancellable */
    PICTURE_MAX_BYTES = 256 << 20,
};

/* A file may hold millions of these, so each keeps only the bytes that it needs. */
typedef struct {
    const char *content; /* a cause, or the start of a board */
    const char *name;
    guint32 line;
    guint16 length; /* of that start; 0 for a cause */
} Item;

G_DEFINE_FINAL_TYPE(SkCollection, sk_collection, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SkCollection *self = SK_COLLECTION(object);

    g_clear_object(&self->file);
    g_free(self->name);
    g_clear_object(&self->photo);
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

static void take_entry(const SkEntry *entry, void *data)
{
    SkCollection *self = data;
    Item item = {.line = (guint32)entry->line};

    if (entry->name)
        item.name = g_string_chunk_insert(self->contents, entry->name);
    if (entry->error) {
        item.content = g_string_chunk_insert_const(self->contents, entry->error);
    } else {
        item.length = length_to_keep(&entry->board);
        item.content =
            g_string_chunk_insert_len(self->contents, (const char *)&entry->board, item.length);
        self->has_a_grid = true;
    }
    g_array_append_val(self->items, item);
}

static void take_warning(gint64 line, const char *message, void *data)
{
    SkCollection *self = data;

    if (!self->warning) {
        self->warning = g_string_chunk_insert(self->contents, message);
        self->warning_line = line;
    }
}

static SkCollection *new_empty(GFile *file)
{
    SkCollection *self = g_object_new(sk_collection_get_type(), NULL);

    g_set_object(&self->file, file);
    self->name = file ? sk_storage_name(file) : NULL;
    return self;
}

static SkCollection *new_failed(GFile *file, const GError *error)
{
    SkCollection *self = new_empty(file);

    take_entry(&(SkEntry){.error = error->message}, self);
    return self;
}

SkCollection *sk_collection_new_for_photo(GFile *file, SkPhoto *photo)
{
    g_return_val_if_fail(SK_IS_PHOTO(photo), NULL);

    SkCollection *self = new_empty(file);
    self->photo = g_object_ref(photo);
    take_entry(&(SkEntry){.error = photo->failure ? photo->failure->message : NULL,
                          .board = photo->reading.board},
               self);
    return self;
}

static SkCollection *read_bytes(GFile *file, GBytes *bytes, bool keep_pixels, const SkStop *stop)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);

    if (length > 0 && sk_picture_sniff(text, length)) {
        g_autoptr(GError) error = NULL;
        g_autoptr(SkPhoto) photo = sk_photo_new(bytes, keep_pixels, stop, &error);
        return photo ? sk_collection_new_for_photo(file, photo) : new_failed(file, error);
    }

    SkCollection *self = new_empty(file);
    g_autoptr(SkReader) reader = sk_reader_new(
        &(SkReaderOptions){.entry = take_entry, .warning = take_warning, .data = self});
    for (gsize at = 0; at < length && !stop->flag; at += CHUNK_BYTES) {
        if (!sk_reader_feed(reader, text + at, MIN(CHUNK_BYTES, length - at)))
            break;
    }
    sk_reader_finish(reader);

    SkEntry first = sk_collection_get_entry(self, 0);
    self->is_saved_form = !first.error && sk_is_saved_form(&first.board, text, length);
    return self;
}

static bool is_picture(GFile *file, GCancellable *cancellable)
{
    char start[SK_PICTURE_SNIFF_BYTES];
    gsize length = 0;

    /* Opening a pipe would wait for a writer. */
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_REGULAR)
        return false;

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, NULL);
    return stream &&
           g_input_stream_read_all(G_INPUT_STREAM(stream), start, sizeof start, &length,
                                   cancellable, NULL) &&
           sk_picture_sniff(start, length);
}

SkCollection *sk_collection_new_for_file(GFile *file, bool keep_pixels, const SkStop *stop)
{
    g_autoptr(GError) error = NULL;
    gsize limit = is_picture(file, stop->cancellable) ? PICTURE_MAX_BYTES : SK_STORAGE_MAX_BYTES;
    g_autoptr(GBytes) bytes = sk_storage_load(file, limit, stop->cancellable, &error);

    return bytes ? read_bytes(file, bytes, keep_pixels, stop) : new_failed(file, error);
}

SkCollection *sk_collection_new_for_bytes(GBytes *bytes, const SkStop *stop)
{
    return read_bytes(NULL, bytes, true, stop);
}

SkEntry sk_collection_get_entry(const SkCollection *self, guint index)
{
    g_return_val_if_fail(index < self->items->len, (SkEntry){0});

    const Item *item = &g_array_index(self->items, Item, index);
    SkEntry entry = {.line = item->line, .name = item->name};

    if (item->length)
        memcpy(&entry.board, item->content, item->length);
    else
        entry.error = item->content;
    return entry;
}
