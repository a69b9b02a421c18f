/* A key file rather than GSettings, which aborts when run from the build folder. */
#include "app/window-size.h"

#include "app/widgets/helpers.h"
#include "model/files/drafts.h"

#define ROOM "sk-room"
#define STATE_FILE "window.ini"
#define GROUP "window"

enum {
    FIRST_WIDTH = 920,
    FIRST_HEIGHT = 620,
    USUAL_LINE = 20, /* the height of text that these suit */
    LARGEST_SIDE = 16384,
    NARROW_WIDTH = 700,
};

typedef struct {
    bool settled; /* a new size asked for before the first frame would be overridden */
    int wanted;
    int extra;       /* given so far */
    int own_width;   /* the user's */
    int given_width; /* with the extra */
} Room;

static void choose_first_size(GtkWindow *window)
{
    int line = sk_digit_size(GTK_WIDGET(window)).height;

    line = CLAMP(line, USUAL_LINE, USUAL_LINE * 14 / 10);
    gtk_window_set_default_size(window, FIRST_WIDTH * line / USUAL_LINE,
                                FIRST_HEIGHT * line / USUAL_LINE);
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

/* If the user has resized the window since it was widened, the width is theirs. */
static int own_width(GtkWindow *window, int width)
{
    const Room *room = g_object_get_data(G_OBJECT(window), ROOM);

    return room->extra && width == room->given_width ? room->own_width : width;
}

static int screen_width(GtkWindow *window)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    GdkMonitor *monitor =
        surface ? gdk_display_get_monitor_at_surface(gdk_surface_get_display(surface), surface)
                : NULL;
    g_autoptr(GdkMonitor) first = g_list_model_get_item(
        gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(window))), 0);
    GdkRectangle screen = {0};

    if (monitor || first)
        gdk_monitor_get_geometry(monitor ? monitor : first, &screen);
    return screen.width;
}

void sk_window_size_make_room(GtkWindow *window, int extra)
{
    Room *room = g_object_get_data(G_OBJECT(window), ROOM);
    int width = 0;
    int height = 0;

    g_return_if_fail(room && extra >= 0);
    room->wanted = extra;
    if (extra == room->extra || !room->settled)
        return;
    gtk_window_get_default_size(window, &width, &height);

    int own = own_width(window, width);
    int wanted = MIN(own + extra, MIN(FIRST_WIDTH + extra, screen_width(window)));
    bool stays = own < NARROW_WIDTH || gtk_window_is_maximized(window);
    *room = (Room){true, extra, extra, own, stays ? width : MAX(own, wanted)};
    if (room->given_width != width)
        gtk_window_set_default_size(window, room->given_width, height);
}

static gboolean catch_up(void *window)
{
    Room *room = g_object_get_data(window, ROOM);

    room->settled = true;
    if (gtk_widget_get_mapped(window))
        sk_window_size_make_room(window, room->wanted);
    return G_SOURCE_REMOVE;
}

static gboolean on_first_frame(GtkWidget *window, GdkFrameClock *clock, void *data)
{
    g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, catch_up, g_object_ref(window), g_object_unref);
    return G_SOURCE_REMOVE;
}

static void remember_size(GtkWindow *window)
{
    g_autofree char *folder = sk_state_path(NULL);
    g_autofree char *path = sk_state_path(STATE_FILE);
    g_autoptr(GKeyFile) state = g_key_file_new();
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(window, &width, &height);
    g_key_file_set_integer(state, GROUP, "width", own_width(window, width));
    g_key_file_set_integer(state, GROUP, "height", height);
    g_key_file_set_boolean(state, GROUP, "maximized", gtk_window_is_maximized(window));
    if (g_mkdir_with_parents(folder, 0700) == 0)
        g_key_file_save_to_file(state, path, NULL);
}

void sk_window_size_restore(GtkWindow *window)
{
    g_object_set_data_full(G_OBJECT(window), ROOM, g_new0(Room, 1), g_free);
    choose_first_size(window);
    restore_size(window);
    gtk_widget_add_tick_callback(GTK_WIDGET(window), on_first_frame, NULL, NULL);
    g_signal_connect(window, "unmap", G_CALLBACK(remember_size), NULL);
}
