#include "model/collection.h"

#include "core/outcome.h"
#include "model/storage.h"
#include "words/report.h"
#include "words/writer.h"

enum {
    CHUNK_BYTES = 64 << 10, /* read between two looks at the cancellable */
    PICTURE_MAX_BYTES = 256 << 20,
};

/* A file may hold millions of these, so each keeps only the bytes that it needs. */
typedef struct {
    const char *content; /* a cause, the digits, or a whole board */
    const char *name;
    guint32 line;
    bool damaged;
    bool has_clues;
} Item;

struct _SkCollection {
    GObject parent;
    GFile *file;
    char *name;
    SkPhoto *photo;
    GArray *items;
    GStringChunk *contents;
    const char *warning;
    gint64 warning_line;
    bool has_a_grid;
    bool is_saved_form;
};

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

static size_t stored_size(const Item *item)
{
    G_STATIC_ASSERT(offsetof(SkBoard, digits) == 0);
    return item->has_clues ? sizeof(SkBoard) : sizeof(SkGrid);
}

static void take_entry(const SkEntry *entry, void *data)
{
    SkCollection *self = data;
    Item item = {.line = (guint32)entry->line, .damaged = entry->error != NULL};

    if (entry->name)
        item.name = g_string_chunk_insert(self->contents, entry->name);
    if (item.damaged) {
        item.content = g_string_chunk_insert_const(self->contents, entry->error);
    } else {
        item.has_clues = sk_board_has_clues(&entry->board);
        item.content = g_string_chunk_insert_len(self->contents, (const char *)&entry->board,
                                                 (gssize)stored_size(&item));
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
    take_entry(&(SkEntry){.error = sk_photo_get_failure(photo),
                          .board = sk_photo_get_reading(photo)->board},
               self);
    return self;
}

static SkCollection *read_bytes(GFile *file, GBytes *bytes, bool keep_pixels,
                                GCancellable *cancellable)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);

    if (length > 0 && sk_picture_sniff(text, length)) {
        g_autoptr(GError) error = NULL;
        g_autoptr(SkPhoto) photo = sk_photo_new(bytes, keep_pixels, cancellable, &error);
        return photo ? sk_collection_new_for_photo(file, photo) : new_failed(file, error);
    }

    SkCollection *self = new_empty(file);
    g_autoptr(SkReader) reader = sk_reader_new(
        &(SkReaderOptions){.entry = take_entry, .warning = take_warning, .data = self});
    for (gsize at = 0; at < length && !g_cancellable_is_cancelled(cancellable); at += CHUNK_BYTES) {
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

static SkCollection *read_file(GFile *file, bool keep_pixels, GCancellable *cancellable,
                               GError **error)
{
    gsize limit = is_picture(file, cancellable) ? PICTURE_MAX_BYTES : SK_STORAGE_MAX_BYTES;
    g_autoptr(GBytes) bytes = sk_storage_load_up_to(file, limit, cancellable, error);

    return bytes ? read_bytes(file, bytes, keep_pixels, cancellable) : NULL;
}

SkCollection *sk_collection_new_for_file(GFile *file, bool keep_pixels, GCancellable *cancellable)
{
    g_return_val_if_fail(G_IS_FILE(file), NULL);

    g_autoptr(GError) error = NULL;
    SkCollection *self = read_file(file, keep_pixels, cancellable, &error);
    return self ? self : new_failed(file, error);
}

SkCollection *sk_collection_new_for_bytes(GBytes *bytes, GCancellable *cancellable)
{
    g_return_val_if_fail(bytes, NULL);
    return read_bytes(NULL, bytes, true, cancellable);
}

static void load_in_thread(GTask *task, void *file, void *data, GCancellable *cancellable)
{
    GError *error = NULL;
    SkCollection *self = read_file(file, true, cancellable, &error);

    if (self)
        g_task_return_pointer(task, self, g_object_unref);
    else
        g_task_return_error(task, error);
}

static void parse_in_thread(GTask *task, void *source, void *bytes, GCancellable *cancellable)
{
    g_task_return_pointer(task, sk_collection_new_for_bytes(bytes, cancellable), g_object_unref);
}

void sk_collection_load(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        void *data)
{
    g_return_if_fail(G_IS_FILE(file));

    g_autoptr(GTask) task = g_task_new(file, cancellable, callback, data);
    g_task_run_in_thread(task, load_in_thread);
}

void sk_collection_parse(const char *text, GCancellable *cancellable, GAsyncReadyCallback callback,
                         void *data)
{
    g_return_if_fail(text);

    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_task_data(task, g_bytes_new(text, strlen(text)), (GDestroyNotify)g_bytes_unref);
    g_task_run_in_thread(task, parse_in_thread);
}

SkCollection *sk_collection_finish(GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(G_IS_TASK(result), NULL);
    return g_task_propagate_pointer(G_TASK(result), error);
}

GFile *sk_collection_get_file(SkCollection *self)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self), NULL);
    return self->file;
}

const char *sk_collection_get_name(SkCollection *self)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self), NULL);
    return self->name;
}

SkPhoto *sk_collection_get_photo(SkCollection *self)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self), NULL);
    return self->photo;
}

guint sk_collection_get_size(SkCollection *self)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self), 0);
    return self->items->len;
}

SkEntry sk_collection_get_entry(SkCollection *self, guint index)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self) && index < self->items->len, (SkEntry){0});

    const Item *item = &g_array_index(self->items, Item, index);
    SkEntry entry = {.line = item->line, .name = item->name};

    if (item->damaged)
        entry.error = item->content;
    else
        memcpy(&entry.board, item->content, stored_size(item));
    return entry;
}

bool sk_collection_has_a_grid(SkCollection *self)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self), false);
    return self->has_a_grid;
}

const char *sk_collection_get_warning(SkCollection *self, gint64 *line)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self) && line, NULL);
    *line = self->warning_line;
    return self->warning;
}

bool sk_collection_is_saved_form(SkCollection *self)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self), false);
    return self->is_saved_form;
}

bool sk_collection_find_broken(SkCollection *self, guint *index)
{
    g_return_val_if_fail(SK_IS_COLLECTION(self) && index, false);

    for (guint step = 1; step <= self->items->len; step++) {
        guint candidate = (*index + step) % self->items->len;
        SkEntry entry = sk_collection_get_entry(self, candidate);
        SkBoard board = sk_board_filled(&entry.board);
        if (entry.error ||
            sk_verdict_of(sk_judge(&board, (SkBudget){.steps = SK_BUDGET_FULL}).status) ==
                SK_VERDICT_NO) {
            *index = candidate;
            return true;
        }
    }
    return false;
}
