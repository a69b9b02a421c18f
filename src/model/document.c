#include "model/document.h"

#include "model/storage.h"
#include "text/words.h"
#include "text/writer.h"

struct _SkDocument {
    GObject parent;
    GArray *history; /* of SkBoard; undo is an index into it */
    guint now;
    SkBoard shown;
    SkBoard saved;
    GFile *file;
    SkCollection *collection;
    guint index;
};

G_DEFINE_FINAL_TYPE(SkDocument, sk_document, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SkDocument *self = SK_DOCUMENT(object);

    g_array_unref(self->history);
    g_clear_object(&self->file);
    g_clear_object(&self->collection);
    G_OBJECT_CLASS(sk_document_parent_class)->finalize(object);
}

static void sk_document_class_init(SkDocumentClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void sk_document_init(SkDocument *self)
{
    self->history = g_array_new(FALSE, FALSE, sizeof(SkBoard));
    g_array_append_val(self->history, self->saved);
}

SkDocument *sk_document_new(void)
{
    return g_object_new(sk_document_get_type(), NULL);
}

SkBoard sk_document_get_typed(SkDocument *self)
{
    return g_array_index(self->history, SkBoard, self->now);
}

static void changed(SkDocument *self)
{
    SkBoard typed = sk_document_get_typed(self);

    self->shown = sk_board_filled(&typed);
    g_signal_emit_by_name(self, "changed");
}

const SkBoard *sk_document_get_board(SkDocument *self)
{
    return &self->shown;
}

const SkBoard *sk_document_get_saved_board(SkDocument *self)
{
    return &self->saved;
}

bool sk_document_is_modified(SkDocument *self)
{
    SkBoard saved = sk_board_filled(&self->saved);

    return !sk_board_equal(sk_document_get_board(self), &saved);
}

void sk_document_edit(SkDocument *self, const SkBoard *board)
{
    SkBoard shown = sk_board_filled(board);

    if (sk_board_equal(&shown, &self->shown))
        return;
    g_array_set_size(self->history, ++self->now);
    g_array_append_vals(self->history, board, 1);
    changed(self);
}

bool sk_document_can_undo(SkDocument *self)
{
    return self->now > 0;
}

bool sk_document_can_redo(SkDocument *self)
{
    return self->now + 1 < self->history->len;
}

void sk_document_undo(SkDocument *self)
{
    self->now -= sk_document_can_undo(self);
    changed(self);
}

void sk_document_redo(SkDocument *self)
{
    self->now += sk_document_can_redo(self);
    changed(self);
}

static void start_over(SkDocument *self, GFile *file, SkCollection *collection, SkBoard saved)
{
    g_set_object(&self->file, file);
    g_set_object(&self->collection, collection);
    self->saved = saved;
    self->now = 0;
    g_array_set_size(self->history, 1);
    g_array_index(self->history, SkBoard, 0) = saved;
}

void sk_document_clear(SkDocument *self)
{
    start_over(self, NULL, NULL, (SkBoard){0});
    changed(self);
}

void sk_document_open(SkDocument *self, SkCollection *collection, guint index)
{
    GFile *file = sk_collection_get_file(collection);
    SkBoard board = sk_collection_get_entry(collection, index).board;

    self->index = index;
    if (sk_collection_is_saved_form(collection) && !g_file_has_uri_scheme(file, "resource"))
        start_over(self, file, NULL, board);
    else
        start_over(self, NULL, collection, board);
    changed(self);
}

void sk_document_restore(SkDocument *self, GFile *file, const SkBoard *saved, const SkBoard *board)
{
    start_over(self, file, NULL, *saved);
    g_array_append_vals(self->history, board, 1);
    self->now++;
    changed(self);
}

SkCollection *sk_document_get_collection(SkDocument *self)
{
    return self->collection;
}

guint sk_document_get_index(SkDocument *self)
{
    return self->index;
}

SkEntry sk_document_get_damage(SkDocument *self)
{
    return self->collection ? sk_collection_get_entry(self->collection, self->index) : (SkEntry){0};
}

GFile *sk_document_get_file(SkDocument *self)
{
    return self->file;
}

GFile *sk_document_get_origin(SkDocument *self)
{
    return self->file || !self->collection ? self->file : sk_collection_get_file(self->collection);
}

/* By content, since time stamps miss quick changes and cry wolf at harmless ones. */
bool sk_document_changed_on_disk(SkDocument *self)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sk_storage_load(self->file, NULL, &error);

    if (!bytes)
        return !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    return !sk_is_saved_form(&self->saved, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

bool sk_document_save(SkDocument *self, GFile *file, GError **error)
{
    g_autofree char *text = sk_write_board(sk_document_get_board(self), SK_LAYOUT_ROWS);

    if (self->collection &&
        sk_storage_is_same_file(file, sk_collection_get_file(self->collection))) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("the rest of what it holds would be lost; choose another name"));
        return false;
    }
    if (!sk_storage_save(file, text, error))
        return false;

    g_set_object(&self->file, file);
    self->saved = *sk_document_get_board(self);
    changed(self);
    return true;
}
