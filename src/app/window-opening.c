/* New, Open, and clues from a file. The document changes only once a grid has been read. */
#include "app/compat.h"
#include "app/places.h"
#include "app/window-private.h"
#include "model/storage.h"
#include "text/words.h"

GCancellable *sk_window_begin_reading(SkWindow *self, SkTakeFunc take)
{
    /* Not sk_window_end_reading(): a paste is read in two steps, and keeps what waits for it. */
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    self->reading = g_cancellable_new();
    self->take = take;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "progress");
    return self->reading;
}

void sk_window_end_reading(SkWindow *self)
{
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    gtk_widget_set_cursor(GTK_WIDGET(self), NULL);
    self->after_reading = NULL;
}

void sk_window_report_unreadable(SkWindow *self, GFile *file, SkEntry entry)
{
    g_autofree char *name = file ? sk_storage_name(file) : NULL;

    if (!file)
        sk_window_notice(self, _("Nothing was pasted. Line %lld of the text: %s."),
                         (long long)entry.line, entry.error);
    else if (entry.line)
        sk_window_notice(self, _("Could not read “%s”, line %lld: %s."), name,
                         (long long)entry.line, entry.error);
    else
        sk_window_notice(self, _("Could not open “%s”: %s."), name, entry.error);
}

void sk_window_on_read(GObject *file, GAsyncResult *result, void *window)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkCollection) collection = sk_collection_finish(result, &error);
    SkWindow *self = window;

    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return; /* the window may be gone */

    SkNextStep next_step = self->after_reading;
    sk_window_end_reading(self);
    if (!collection) {
        sk_window_report_unreadable(self, G_FILE(file), (SkEntry){.error = error->message});
    } else if (!sk_collection_has_a_grid(collection)) {
        sk_window_report_unreadable(self, sk_collection_get_file(collection),
                                    sk_collection_get_entry(collection, 0));
    } else {
        sk_window_dismiss_notice(self);
        self->take(self, collection);
        if (next_step && !self->asking)
            next_step(self);
    }
}

static void show_wanted(SkWindow *self)
{
    g_autoptr(SkCollection) collection = g_steal_pointer(&self->wanted);
    bool is_new = collection != sk_document_get_collection(self->document);
    gint64 line = 0;
    const char *warning = sk_collection_get_warning(collection, &line);

    sk_document_open(self->document, collection, self->wanted_index);
    sk_window_start_editing(self);
    sk_window_dismiss_notice(self);
    if (self->check_wanted)
        sk_window_check(self);
    if (is_new)
        sk_places_add_recent(sk_collection_get_file(collection));
    if (is_new && warning)
        sk_window_notice(self, _("Warning for line %lld: %s."), (long long)line, warning);
}

void sk_window_go_to(SkWindow *self, SkCollection *collection, guint index, bool check)
{
    if (self->asking)
        return;
    g_set_object(&self->wanted, collection);
    self->wanted_index = index;
    self->check_wanted = check;
    sk_window_leave_board(self, show_wanted);
}

static void take_file(SkWindow *self, SkCollection *collection)
{
    sk_window_go_to(self, collection, 0, false);
}

static void take_chosen_file(SkWindow *self, SkCollection *collection)
{
    if (!self->asking && sk_board_equal(&self->given_up, sk_document_get_board(self->document)))
        sk_document_clear(self->document);
    take_file(self, collection);
}

void sk_window_open(SkWindow *self, GFile *file)
{
    sk_collection_load(file, sk_window_begin_reading(self, take_file), sk_window_on_read, self);
}

static void take_clues(SkWindow *self, SkCollection *collection)
{
    SkBoard board = sk_document_get_typed(self->document);
    SkBoard puzzle = sk_collection_get_entry(collection, 0).board;
    guint size = sk_collection_get_size(collection);
    g_autofree char *name = sk_storage_name(sk_collection_get_file(collection));

    if (size > 1) {
        sk_window_notice(self,
                         PLURAL("“%s” holds %u grid; clues must come from a file with one.",
                                "“%s” holds %u grids; clues must come from a file with one.", size),
                         name, size);
        return;
    }
    sk_board_set_clues(&board, sk_board_puzzle(&puzzle));
    sk_document_edit(self->document, &board);
}

static void on_chosen(GtkWindow *window, GFile *file)
{
    SkWindow *self = SK_WINDOW(window);

    self->asking = false;
    self->given_up = *sk_document_get_board(self->document);
    if (file)
        sk_collection_load(file, sk_window_begin_reading(self, take_chosen_file), sk_window_on_read,
                           self);
}

static void on_clues_chosen(GtkWindow *window, GFile *file)
{
    SkWindow *self = SK_WINDOW(window);

    self->asking = false;
    if (file)
        sk_collection_load(file, sk_window_begin_reading(self, take_clues), sk_window_on_read,
                           self);
}

static void choose(SkWindow *self, const char *title, SkChosenFunc func)
{
    self->asking = true;
    sk_places_choose(GTK_WINDOW(self), title, sk_document_get_origin(self->document), NULL, func);
}

static void choose_and_open(SkWindow *self)
{
    choose(self, _("Open a Grid"), on_chosen);
}

static void start_afresh(SkWindow *self)
{
    sk_document_clear(self->document);
    sk_window_dismiss_notice(self);
    sk_window_start_editing(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
}

static void on_new(GSimpleAction *action, GVariant *parameter, void *self)
{
    sk_window_leave_board(self, start_afresh);
}

static void on_open(GSimpleAction *action, GVariant *parameter, void *self)
{
    sk_window_leave_board(self, choose_and_open);
}

static void on_open_uri(GSimpleAction *action, GVariant *uri, void *self)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));

    sk_window_open(self, file);
}

static void on_open_clues(GSimpleAction *action, GVariant *parameter, void *self)
{
    if (!SK_WINDOW(self)->asking)
        choose(self, _("Take Clues from a File"), on_clues_chosen);
}

void sk_window_set_up_opening(SkWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "new", .activate = on_new},
        {.name = "open", .activate = on_open},
        {.name = "open-uri", .activate = on_open_uri, .parameter_type = "s"},
        {.name = "open-clues", .activate = on_open_clues},
    };

    SK_ADD_ACTIONS(self, actions);
}
