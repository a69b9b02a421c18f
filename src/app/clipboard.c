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
    if (G_VALUE_HOLDS(value, G_TYPE_BYTES))
        return (Content){.bytes = g_value_dup_boxed(value)};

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

/* A read is a task on the window, and is cancelled as soon as the session asks anything else. */
static void reply(GTask *reading, Content found)
{
    g_auto(Content) content = found;

    if (!g_cancellable_is_cancelled(g_task_get_cancellable(reading)))
        sk_session_reply(sk_session_of(g_task_get_source_object(reading)),
                         &(SkReply){.files = content.files, .bytes = content.bytes});
    g_task_return_boolean(reading, TRUE);
    g_object_unref(reading);
}

static void on_value_read(GObject *clipboard, GAsyncResult *result, void *reading)
{
    const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);

    reply(reading, value ? content_of(value) : (Content){0});
}

static void on_picture_read(GObject *memory, GAsyncResult *result, void *reading)
{
    bool whole = g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, NULL) > 0;

    reply(reading, (Content){.bytes = whole ? g_memory_output_stream_steal_as_bytes(
                                                  G_MEMORY_OUTPUT_STREAM(memory))
                                            : NULL});
}

static void on_picture_opened(GObject *clipboard, GAsyncResult *result, void *reading)
{
    g_autoptr(GInputStream) stream =
        gdk_clipboard_read_finish(GDK_CLIPBOARD(clipboard), result, NULL, NULL);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();

    if (!stream) {
        reply(reading, (Content){0});
        return;
    }
    g_output_stream_splice_async(
        memory, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, g_task_get_cancellable(reading), on_picture_read, reading);
}

static const char *picture_type(GdkContentFormats *formats)
{
    const char *const *types = gdk_content_formats_get_mime_types(formats, NULL);

    if (gdk_content_formats_contain_mime_type(formats, "image/png"))
        return "image/png";
    for (; types && *types; types++) {
        if (g_str_has_prefix(*types, "image/"))
            return *types;
    }
    return NULL;
}

static void cancel_reading(GObject *window)
{
    g_cancellable_cancel(g_object_get_data(window, READING));
}

static void read_clipboard(GtkWidget *window)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
    GdkContentFormats *formats = gdk_clipboard_get_formats(clipboard);
    GCancellable *cancellable = g_cancellable_new();
    GTask *reading = g_task_new(window, cancellable, NULL, NULL);
    const char *picture = picture_type(formats);

    cancel_reading(G_OBJECT(window));
    g_object_set_data_full(G_OBJECT(window), READING, cancellable, g_object_unref);

    /* Spreadsheets offer their cells as a picture too. A picture is taken as bytes, so that it is
     * decoded in a worker, and within the reader's limits. */
    if (picture && !gdk_content_formats_contain_gtype(formats, G_TYPE_STRING))
        gdk_clipboard_read_async(clipboard, (const char *[]){picture, NULL}, G_PRIORITY_DEFAULT,
                                 cancellable, on_picture_opened, reading);
    else
        gdk_clipboard_read_value_async(
            clipboard,
            gdk_content_formats_contain_gtype(formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                           : G_TYPE_STRING,
            G_PRIORITY_DEFAULT, cancellable, on_value_read, reading);
}

static void on_dropped_picture_read(GObject *memory, GAsyncResult *result, void *deserializer)
{
    GError *error = NULL;

    if (g_output_stream_splice_finish(G_OUTPUT_STREAM(memory), result, &error) < 0) {
        gdk_content_deserializer_return_error(deserializer, error);
        return;
    }
    GBytes *bytes = g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
    g_value_take_boxed(gdk_content_deserializer_get_value(deserializer), bytes);
    gdk_content_deserializer_return_success(deserializer);
}

static void read_dropped_picture(GdkContentDeserializer *deserializer)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();

    g_output_stream_splice_async(memory, gdk_content_deserializer_get_input_stream(deserializer),
                                 G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE |
                                     G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
                                 gdk_content_deserializer_get_priority(deserializer),
                                 gdk_content_deserializer_get_cancellable(deserializer),
                                 on_dropped_picture_read, deserializer);
}

/* A dropped picture, like a pasted one, is taken as bytes and never as a texture. */
static void *register_pictures(void *unused)
{
    static const char *const types[] = {
        "image/png",
        "image/jpeg",
        "image/bmp",
        "image/tiff",
        "image/gif",
        "image/webp",
        "image/heic",
        "image/heif",
        "image/avif",
        "image/jxl",
        "image/x-portable-pixmap",
        "image/x-portable-graymap",
        "image/x-portable-anymap",
    };

    for (size_t i = 0; i < G_N_ELEMENTS(types); i++)
        gdk_content_register_deserializer(types[i], G_TYPE_BYTES, read_dropped_picture, NULL, NULL);
    return NULL;
}

static gboolean on_drop(GtkWindow *window, const GValue *value)
{
    g_auto(Content) content = content_of(value);

    if (content.files)
        sk_session_apply(sk_session_of(window), (SkCommand){SK_DO_OPEN, .files = content.files});
    else if (content.bytes)
        sk_session_apply(sk_session_of(window), (SkCommand){SK_DO_PASTE, .bytes = content.bytes});
    return content.files || content.bytes;
}

void sk_clipboard_connect(GtkWindow *window)
{
    static const GActionEntry actions[] = {
        {.name = "copy", .activate = on_copy, .parameter_type = "s"},
    };
    static const char *const questions[] = {"ask", "choose", "find-corners"};
    static GOnce once = G_ONCE_INIT;
    GType types[] = {GDK_TYPE_FILE_LIST, G_TYPE_BYTES, G_TYPE_STRING};
    GtkDropTarget *target = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);

    g_once(&once, register_pictures, NULL);
    SK_ADD_ACTIONS(window, actions);
    sk_listen(sk_session_of(window), "read-clipboard", read_clipboard, window);
    for (size_t i = 0; i < G_N_ELEMENTS(questions); i++)
        sk_listen(sk_session_of(window), questions[i], cancel_reading, window);
    gtk_drop_target_set_gtypes(target, types, G_N_ELEMENTS(types));
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), window);
    gtk_widget_add_controller(gtk_window_get_child(window), GTK_EVENT_CONTROLLER(target));
}
