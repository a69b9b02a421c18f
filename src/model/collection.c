#include "model/collection.h"

#include "model/storage.h"
#include "text/writer.h"

enum {
    CHUNK_BYTES = 64 << 10, /* read between two looks at the cancellable */
};

/* A file may hold millions of these, so each keeps only the bytes that it needs. */
typedef struct {
    const char *content; /* a cause, the digits, or a whole board */
    guint32 line;
    bool damaged;
    bool has_clues;
    bool breaks_a_rule;
} Item;

struct _SkCollection {
    GObject parent;
    GFile *file;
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
    self->contents = g_string_chunk_new(CHUNK_BYTES);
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

    if (item.damaged) {
        item.content = g_string_chunk_insert_const(self->contents, entry->error);
    } else {
        SkBoard filled = sk_board_filled(&entry->board);
        item.has_clues = sk_board_has_clues(&entry->board);
        item.breaks_a_rule = sk_board_breaks_a_rule(&filled);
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

static SkCollection *read_collection(GFile *file, GBytes *bytes, GCancellable *cancellable)
{
    SkCollection *self = g_object_new(sk_collection_get_type(), NULL);
    g_autoptr(SkReader) reader = sk_reader_new(
        &(SkReaderOptions){.entry = take_entry, .warning = take_warning, .data = self});
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);

    g_set_object(&self->file, file);
    for (gsize at = 0; at < length && !g_cancellable_is_cancelled(cancellable); at += CHUNK_BYTES) {
        if (!sk_reader_feed(reader, text + at, MIN(CHUNK_BYTES, length - at)))
            break;
    }
    sk_reader_finish(reader);

    SkEntry first = sk_collection_get_entry(self, 0);
    self->is_saved_form = !first.error && sk_is_saved_form(&first.board, text, length);
    return self;
}

static void load_in_thread(GTask *task, void *file, void *data, GCancellable *cancellable)
{
    GError *error = NULL;
    g_autoptr(GBytes) bytes = sk_storage_load(file, cancellable, &error);

    if (bytes)
        g_task_return_pointer(task, read_collection(file, bytes, cancellable), g_object_unref);
    else
        g_task_return_error(task, error);
}

static void parse_in_thread(GTask *task, void *source, void *bytes, GCancellable *cancellable)
{
    g_task_return_pointer(task, read_collection(NULL, bytes, cancellable), g_object_unref);
}

void sk_collection_load(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        void *data)
{
    g_autoptr(GTask) task = g_task_new(file, cancellable, callback, data);

    g_task_run_in_thread(task, load_in_thread);
}

void sk_collection_parse(const char *text, GCancellable *cancellable, GAsyncReadyCallback callback,
                         void *data)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);

    g_task_set_task_data(task, g_bytes_new(text, strlen(text)), (GDestroyNotify)g_bytes_unref);
    g_task_run_in_thread(task, parse_in_thread);
}

SkCollection *sk_collection_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}

GFile *sk_collection_get_file(SkCollection *self)
{
    return self->file;
}

guint sk_collection_get_size(SkCollection *self)
{
    return self->items->len;
}

SkEntry sk_collection_get_entry(SkCollection *self, guint index)
{
    const Item *item = &g_array_index(self->items, Item, index);
    SkEntry entry = {.line = item->line};

    if (item->damaged)
        entry.error = item->content;
    else
        memcpy(&entry.board, item->content, stored_size(item));
    return entry;
}

bool sk_collection_has_a_grid(SkCollection *self)
{
    return self->has_a_grid;
}

const char *sk_collection_get_warning(SkCollection *self, gint64 *line)
{
    *line = self->warning_line;
    return self->warning;
}

bool sk_collection_is_saved_form(SkCollection *self)
{
    return self->is_saved_form;
}

bool sk_collection_find_broken(SkCollection *self, guint *index)
{
    for (guint step = 1; step <= self->items->len; step++) {
        guint candidate = (*index + step) % self->items->len;
        const Item *item = &g_array_index(self->items, Item, candidate);
        if (item->damaged || item->breaks_a_rule) {
            *index = candidate;
            return true;
        }
    }
    return false;
}
