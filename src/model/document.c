#include "model/document.h"

#include "model/signals.h"
#include "model/storage.h"
#include "words/language.h"
#include "words/writer.h"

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
    sk_add_signal(class, "changed");
    sk_add_signal(class, "replaced");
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
    sk_emit_changed(self);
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
    g_array_index(self->history, SkBoard, 0) = sk_board_bare(&saved);
    g_signal_emit_by_name(self, "replaced");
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
    if (file && sk_collection_is_saved_form(collection) && !g_file_has_uri_scheme(file, "resource"))
        start_over(self, file, NULL, board);
    else
        start_over(self, NULL, collection, board);
    changed(self);
}

void sk_document_restore(SkDocument *self, GFile *file, const SkBoard *saved, const SkBoard *board)
{
    SkBoard bare = sk_board_bare(board);

    start_over(self, file, NULL, *saved);
    g_array_append_val(self->history, bare);
    self->now++;
    changed(self);
}

void sk_document_open_listed(SkDocument *self, SkCollection *collection, guint index,
                             const SkBoard *board)
{
    self->index = index;
    start_over(self, NULL, collection, *board);
    changed(self);
}

void sk_document_relist(SkDocument *self, const SkBoard *board)
{
    /* Once it has been saved, it is its new file that counts. */
    if (!self->file)
        self->saved = *board;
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
static bool holds_something_else(GFile *file, const SkBoard *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sk_storage_load(file, NULL, &error);

    if (!bytes)
        return !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    return !sk_is_saved_form(expected, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

bool sk_document_changed_on_disk(SkDocument *self)
{
    g_return_val_if_fail(SK_IS_DOCUMENT(self) && self->file, false);
    return holds_something_else(self->file, &self->saved);
}

SkSave *sk_document_begin_save(SkDocument *self, GFile *file, bool careful)
{
    g_return_val_if_fail(SK_IS_DOCUMENT(self) && G_IS_FILE(file), NULL);

    SkSave save = {g_object_ref(file), NULL, self->shown, self->saved, careful};
    g_set_object(&save.origin, self->collection);
    return g_memdup2(&save, sizeof save);
}

static bool would_destroy_origin(const SkSave *save)
{
    GFile *origin = save->origin ? sk_collection_get_file(save->origin) : NULL;

    return origin && !sk_collection_is_saved_form(save->origin) &&
           sk_storage_is_same_file(save->file, origin);
}

bool sk_save_write(const SkSave *save, GError **error)
{
    g_return_val_if_fail(save, false);

    if (would_destroy_origin(save)) {
        g_set_error_literal(
            error, G_IO_ERROR, G_IO_ERROR_EXISTS,
            sk_collection_get_photo(save->origin)
                ? _("the picture would be lost; choose another name")
                : _("the rest of what it holds would be lost; choose another name"));
        return false;
    }
    if (save->careful && holds_something_else(save->file, &save->expected)) {
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _("it has changed on disk"));
        return false;
    }

    g_autofree char *text = sk_write_board(&save->board, SK_LAYOUT_ROWS);
    return sk_storage_save(save->file, text, error);
}

void sk_document_end_save(SkDocument *self, const SkSave *save)
{
    g_return_if_fail(SK_IS_DOCUMENT(self) && save);

    g_set_object(&self->file, save->file);
    self->saved = save->board;
    changed(self);
}

void sk_save_free(SkSave *save)
{
    g_object_unref(save->file);
    g_clear_object(&save->origin);
    g_free(save);
}

bool sk_document_save(SkDocument *self, GFile *file, GError **error)
{
    g_autoptr(SkSave) save = sk_document_begin_save(self, file, false);

    if (!sk_save_write(save, error))
        return false;
    sk_document_end_save(self, save);
    return true;
}
