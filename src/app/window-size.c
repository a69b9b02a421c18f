/* Remembers the window's size, and makes room in a narrow header bar.
 * A key file rather than GSettings, which aborts when run from the build folder. */
#include "app/window-private.h"

#define STATE_FILE "window.ini"
#define GROUP "window"

enum {
    FIRST_WIDTH = 920,
    FIRST_HEIGHT = 620,
    USUAL_LINE = 20, /* the height of text that these suit */
    LARGEST_SIDE = 16384,
};

static void choose_first_size(GtkWindow *window)
{
    PangoFontMetrics *font =
        pango_context_get_metrics(gtk_widget_get_pango_context(GTK_WIDGET(window)), NULL, NULL);
    int line = PANGO_PIXELS(pango_font_metrics_get_height(font));

    line = CLAMP(line, USUAL_LINE, USUAL_LINE * 14 / 10);
    gtk_window_set_default_size(window, FIRST_WIDTH * line / USUAL_LINE,
                                FIRST_HEIGHT * line / USUAL_LINE);
    pango_font_metrics_unref(font);
}

static void restore_size(GtkWindow *window)
{
    g_autofree char *path = sk_state_path(STATE_FILE);
    g_autoptr(GKeyFile) state = g_key_file_new();

    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_key_file_load_from_file(state, path, G_KEY_FILE_NONE, NULL))
        return;

    int width = g_key_file_get_integer(state, GROUP, "width", NULL);
    int height = g_key_file_get_integer(state, GROUP, "height", NULL);
    if (MIN(width, height) > 0 && MAX(width, height) <= LARGEST_SIDE)
        gtk_window_set_default_size(window, width, height);
    if (g_key_file_get_boolean(state, GROUP, "maximized", NULL))
        gtk_window_maximize(window);
}

static void remember_size(GtkWindow *window)
{
    g_autofree char *folder = sk_state_path(NULL);
    g_autofree char *path = sk_state_path(STATE_FILE);
    g_autoptr(GKeyFile) state = g_key_file_new();
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(state, GROUP, "width", width);
    g_key_file_set_integer(state, GROUP, "height", height);
    g_key_file_set_boolean(state, GROUP, "maximized", gtk_window_is_maximized(window));
    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_key_file_save_to_file(state, path, NULL);
}

static void on_layout_changed(SkWindow *self)
{
    g_autofree char *usual = NULL;
    gboolean wide = FALSE;

    g_object_get(self->panes, "wide", &wide, NULL);
    g_object_get(gtk_settings_get_default(), "gtk-decoration-layout", &usual, NULL);

    /* Only the close button stays, on the side where the user has it. */
    const char *close = usual ? strstr(usual, "close") : NULL;
    const char *narrow = close && strchr(close, ':') ? "close:" : ":close";
    gtk_header_bar_set_decoration_layout(self->header, wide || !close ? NULL : narrow);

    /* While wide, the buttons on the left set no least width, or the window could not be made
     * narrow in one step. The title then takes only the room that they leave. */
    gtk_scrolled_window_set_policy(self->header_start,
                                   wide ? GTK_POLICY_EXTERNAL : GTK_POLICY_NEVER, GTK_POLICY_NEVER);
    gtk_label_set_max_width_chars(self->title, wide ? 1 : -1);
}

void sk_window_set_up_size(SkWindow *self)
{
    choose_first_size(GTK_WINDOW(self));
    restore_size(GTK_WINDOW(self));
    on_layout_changed(self);
    g_signal_connect(self, "unmap", G_CALLBACK(remember_size), NULL);
    g_signal_connect_swapped(self->panes, "notify::wide", G_CALLBACK(on_layout_changed), self);
}
