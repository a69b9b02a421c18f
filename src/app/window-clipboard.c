/* Copy, paste and drop. */
#include "app/compat.h"
#include "app/window-private.h"
#include "model/storage.h"
#include "text/words.h"
#include "text/writer.h"

static void on_copy(GSimpleAction *action, GVariant *parameter, void *data)
{
    SkWindow *self = data;
    const char *name = g_variant_get_string(parameter, NULL);
    SkLayout layout = SK_LAYOUT_ROWS;

    if (g_str_equal(name, "line"))
        layout = SK_LAYOUT_LINE;
    else if (g_str_equal(name, "tabs"))
        layout = SK_LAYOUT_TABS;

    g_autofree char *text = sk_write_board(sk_document_get_board(self->document), layout);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), text);
    sk_compat_announce(GTK_WINDOW(self), _("Copied."));
}

static void take_pasted(SkWindow *self, SkCollection *collection)
{
    SkBoard board = sk_document_get_typed(self->document);
    SkEntry pasted = sk_collection_get_entry(collection, 0);
    guint size = sk_collection_get_size(collection);
    bool keeps_clues = !sk_board_has_clues(&pasted.board) && self->layer == SK_LAYER_ANSWER;

    if (pasted.error) {
        sk_window_report_unreadable(self, sk_collection_get_file(collection), pasted);
        return;
    }
    if (sk_board_has_clues(&pasted.board))
        board = pasted.board;
    else if (keeps_clues)
        board.digits = pasted.board.digits;
    else
        sk_board_set_clues(&board, &pasted.board.digits);
    sk_document_edit(self->document, &board);

    SkCells overwritten = sk_board_overwritten_clues(&board);
    if (size > 1)
        sk_window_notice(self,
                         PLURAL("There was %u grid; the first was pasted.",
                                "There were %u grids; the first was pasted.", size),
                         size);
    else if (keeps_clues && sk_cells_count(&overwritten) > 0)
        sk_window_notice(self, _("The clues were kept, and the pasted grid differs from them. If "
                                 "it is another puzzle, choose Unmark All Clues."));
}

static void paste_text(SkWindow *self, const char *text)
{
    if (strlen(text) <= SK_STORAGE_MAX_BYTES) {
        sk_collection_parse(text, sk_window_begin_reading(self, take_pasted), sk_window_on_read,
                            self);
        return;
    }
    sk_window_end_reading(self);
    sk_window_notice(self, _("Nothing was pasted: the text is larger than 32 MiB."));
}

/* A link from a browser may spell out a grid. It is read as text, and never fetched. */
static void take_value(SkWindow *self, const GValue *value, bool opens_files)
{
    GSList *files = G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed(value) : NULL;

    if (!files) {
        const char *text = G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
        paste_text(self, text ? text : "");
    } else if (g_file_has_uri_scheme(files->data, "http") ||
               g_file_has_uri_scheme(files->data, "https")) {
        g_autofree char *link = g_file_get_uri(files->data);
        paste_text(self, link);
    } else if (opens_files) {
        sk_window_open(self, files->data);
    } else {
        sk_collection_load(files->data, sk_window_begin_reading(self, take_pasted),
                           sk_window_on_read, self);
    }
}

static void on_clipboard_read(GObject *clipboard, GAsyncResult *result, void *self)
{
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    if (g_cancellable_is_cancelled(g_task_get_cancellable(G_TASK(result))))
        return; /* the window may be gone */
    if (value) {
        take_value(self, value, false);
    } else {
        sk_window_end_reading(self);
        sk_window_notice(self, _("Nothing was pasted: the clipboard holds no text."));
    }
}

static void on_paste(GSimpleAction *action, GVariant *parameter, void *self)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(self);
    GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
    bool has_files = gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST);

    if (!has_files && gdk_content_formats_contain_gtype(formats, GDK_TYPE_TEXTURE) &&
        !gdk_content_formats_contain_gtype(formats, G_TYPE_STRING)) {
        sk_window_notice(self, _("Nothing was pasted: digits cannot be read from a picture."));
        return;
    }

    gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                   G_PRIORITY_DEFAULT, sk_window_begin_reading(self, take_pasted),
                                   on_clipboard_read, self);
}

static gboolean on_drop(SkWindow *self, const GValue *value)
{
    GSList *files = G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed(value) : NULL;

    take_value(self, value, true);
    for (GSList *more = files ? files->next : NULL; more; more = more->next) {
        SkWindow *other = sk_window_new(gtk_window_get_application(GTK_WINDOW(self)));
        sk_window_open(other, more->data);
        gtk_window_present(GTK_WINDOW(other));
    }
    return TRUE;
}

void sk_window_set_up_clipboard(SkWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "copy", .activate = on_copy, .parameter_type = "s"},
        {.name = "paste", .activate = on_paste},
    };
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

    SK_ADD_ACTIONS(self, actions);
    gtk_drop_target_set_gtypes(target, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING}, 2);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(gtk_window_get_child(GTK_WINDOW(self)), GTK_EVENT_CONTROLLER(target));
}
