#include "app/clipboard.h"

#include "app/widgets/helpers.h"
#include "model/signals.h"
#include "words/language.h"
#include "words/writer.h"

#define READING "sk-clipboard-reading"

typedef struct {
    GPtrArray *files;
    GBytes *bytes;
} Content;

static void clear_content(Content *content)
{
    g_clear_pointer(&content->files, g_ptr_array_unref);
    g_clear_pointer(&content->bytes, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Content, clear_content)

/* A paste or a drop that is under way. */
typedef struct {
    GtkWindow *window;
    GdkDrop *drop; /* NULL for the clipboard */
    GCancellable *cancellable;
    const char *pixels; /* the type in which a picture is on offer, or NULL; interned */
} Transfer;

static void on_copy(GSimpleAction *action, GVariant *parameter, void *window)
{
    const char *name = g_variant_get_string(parameter, NULL);
    const SkState *state = sk_session_get_state(sk_session_of(window));
    SkLayout layout = SK_LAYOUT_ROWS;

    if (g_str_equal(name, "line"))
        layout = SK_LAYOUT_LINE;
    else if (g_str_equal(name, "tabs"))
        layout = SK_LAYOUT_TABS;

    g_autofree char *text = sk_write_board(&state->document.board, layout);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    sk_state_announce(state, _("Copied."));
}

static Content text_content(const char *text)
{
    return (Content){.bytes = text ? g_bytes_new(text, strlen(text)) : NULL};
}

static Content content_of(const GValue *value)
{
    if (G_VALUE_HOLDS_STRING(value))
        return text_content(g_value_get_string(value));

    GSList *list = G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed(value) : NULL;
    if (!list)
        return (Content){0};

    /* A link from a browser may spell out a grid. It is read as text, and never fetched. */
    if (g_file_has_uri_scheme(list->data, "http") || g_file_has_uri_scheme(list->data, "https")) {
        g_autofree char *link = g_file_get_uri(list->data);
        return text_content(link);
    }

    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    for (; list; list = list->next)
        g_ptr_array_add(files, g_object_ref(list->data));
    return (Content){.files = files};
}

static void finish(Transfer *transfer, Content found)
{
    g_auto(Content) content = found;
    SkSession *session = sk_session_of(transfer->window);

    if (transfer->drop)
        gdk_drop_finish(transfer->drop, content.files || content.bytes ? GDK_ACTION_COPY : 0);
    if (transfer->drop && (content.files || content.bytes))
        sk_session_apply(session, (SkCommand){content.files ? SK_DO_OPEN : SK_DO_PASTE, 0,
                                              content.files, content.bytes});
    else if (!transfer->drop && !g_cancellable_is_cancelled(transfer->cancellable))
        sk_session_reply(session, &(SkReply){.files = content.files, .bytes = content.bytes});
    g_clear_object(&transfer->drop);
    g_clear_object(&transfer->cancellable);
    g_object_unref(transfer->window);
    g_free(transfer);
}

static void on_pixels_read(GObject *memory, GAsyncResult *result, void *transfer)
{
    bool whole = g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, NULL) > 0;

    finish(transfer, (Content){.bytes = whole ? g_memory_output_stream_steal_as_bytes(
                                                    G_MEMORY_OUTPUT_STREAM(memory))
                                              : NULL});
}

static void on_pixels_opened(GObject *source, GAsyncResult *result, void *data)
{
    Transfer *transfer = data;
    g_autoptr(GInputStream) stream =
        transfer->drop ? gdk_drop_read_finish(transfer->drop, result, NULL, NULL)
                       : gdk_clipboard_read_finish(GDK_CLIPBOARD(source), result, NULL, NULL);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();

    if (stream)
        g_output_stream_splice_async(
            memory, stream,
            G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
            G_PRIORITY_DEFAULT, transfer->cancellable, on_pixels_read, transfer);
    else
        finish(transfer, (Content){0});
}

/* As bytes and never as a texture, so that they are decoded in a worker, within its limits. */
static void read_pixels(Transfer *transfer)
{
    const char *types[] = {transfer->pixels, NULL};

    if (transfer->drop)
        gdk_drop_read_async(transfer->drop, types, G_PRIORITY_DEFAULT, NULL, on_pixels_opened,
                            transfer);
    else
        gdk_clipboard_read_async(gtk_widget_get_clipboard(GTK_WIDGET(transfer->window)), types,
                                 G_PRIORITY_DEFAULT, transfer->cancellable, on_pixels_opened,
                                 transfer);
}

/* A browser offers a picture's address beside it, or a file in its own sandbox. Any other text
 * counts for more than the pixels, since spreadsheets offer their cells as a picture too. */
static bool only_points_elsewhere(const Content *content)
{
    if (content->files)
        return !g_file_is_native(content->files->pdata[0]) ||
               !g_file_query_exists(content->files->pdata[0], NULL);
    if (!content->bytes || g_bytes_get_size(content->bytes) == 0)
        return true;

    g_autofree char *text =
        g_strndup(g_bytes_get_data(content->bytes, NULL), g_bytes_get_size(content->bytes));
    const char *scheme = g_uri_peek_scheme(text);
    return scheme &&
           g_strv_contains((const char *[]){"http", "https", "file", "data", "blob", NULL}, scheme);
}

static void on_value_read(GObject *source, GAsyncResult *result, void *data)
{
    Transfer *transfer = data;
    const GValue *value =
        transfer->drop ? gdk_drop_read_value_finish(transfer->drop, result, NULL)
                       : gdk_clipboard_read_value_finish(GDK_CLIPBOARD(source), result, NULL);
    Content content = value ? content_of(value) : (Content){0};

    if (transfer->pixels && only_points_elsewhere(&content)) {
        clear_content(&content);
        read_pixels(transfer);
    } else {
        finish(transfer, content);
    }
}

/* Chromium does not say that the bytes are a picture's. */
static const char *type_of_pixels(GdkContentFormats *formats)
{
    const char *const *types = gdk_content_formats_get_mime_types(formats, NULL);

    if (gdk_content_formats_contain_mime_type(formats, "image/png"))
        return "image/png";
    for (; types && *types; types++) {
        if (g_str_has_prefix(*types, "image/") ||
            g_str_has_prefix(*types, "application/octet-stream"))
            return *types;
    }
    return NULL;
}

/* G_TYPE_INVALID if neither files nor text are on offer. */
static GType type_of_value(GdkContentFormats *offered)
{
    g_autoptr(GdkContentFormats) formats =
        gdk_content_formats_union_deserialize_gtypes(gdk_content_formats_ref(offered));

    if (gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST))
        return GDK_TYPE_FILE_LIST;
    return gdk_content_formats_contain_gtype(formats, G_TYPE_STRING) ? G_TYPE_STRING
                                                                     : G_TYPE_INVALID;
}

/* Takes the drop or the cancellable; the other is NULL. */
static void start(GtkWindow *window, GdkDrop *drop, GCancellable *cancellable)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(window));
    GdkContentFormats *formats =
        drop ? gdk_drop_get_formats(drop) : gdk_clipboard_get_formats(clipboard);
    GType type = type_of_value(formats);
    Transfer *transfer = g_new(Transfer, 1);

    *transfer = (Transfer){g_object_ref(window), drop, cancellable, type_of_pixels(formats)};
    if (!type && transfer->pixels)
        read_pixels(transfer);
    else if (drop)
        gdk_drop_read_value_async(drop, type, G_PRIORITY_DEFAULT, NULL, on_value_read, transfer);
    else
        gdk_clipboard_read_value_async(clipboard, type ? type : G_TYPE_STRING, G_PRIORITY_DEFAULT,
                                       cancellable, on_value_read, transfer);
}

/* A paste is given up as soon as the session asks anything else. */
static void cancel_reading(GObject *window)
{
    g_cancellable_cancel(g_object_get_data(window, READING));
}

static void read_clipboard(GtkWindow *window)
{
    GCancellable *cancellable = g_cancellable_new();

    cancel_reading(G_OBJECT(window));
    g_object_set_data_full(G_OBJECT(window), READING, g_object_ref(cancellable), g_object_unref);
    start(window, NULL, cancellable);
}

static gboolean accepts(GtkWindow *window, GdkDrop *drop)
{
    GdkContentFormats *formats = gdk_drop_get_formats(drop);

    return (gdk_drop_get_actions(drop) & GDK_ACTION_COPY) &&
           (type_of_value(formats) || type_of_pixels(formats));
}

static gboolean on_drop(GtkWindow *window, GdkDrop *drop)
{
    /* GTK leaves its outline on after a drop. */
    gtk_widget_unset_state_flags(gtk_window_get_child(window), GTK_STATE_FLAG_DROP_ACTIVE);
    start(window, g_object_ref(drop), NULL);
    return TRUE;
}

void sk_clipboard_connect(GtkWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "copy", .activate = on_copy, .parameter_type = "s"},
    };
    static const char *const questions[] = {"ask", "choose", "pick", "find-corners"};
    GtkDropTargetAsync *target = gtk_drop_target_async_new(NULL, GDK_ACTION_COPY);

    SK_ADD_ACTIONS(window, actions);
    sk_listen(sk_session_of(window), "read-clipboard", read_clipboard, window);
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++)
        sk_listen(sk_session_of(window), questions[i], cancel_reading, window);
    g_signal_connect_swapped(target, "accept", G_CALLBACK(accepts), window);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(gtk_window_get_child(window), GTK_EVENT_CONTROLLER(target));
}
