/* Runs the real program while xdotool types grids with eight typos into it, and times each key
 * from its arrival to the end of the frame that shows it. */
#include "app/application.h"
#include "support/grids.h"
#include "support/timings.h"
#include "words/writer.h"

#include <gtk/gtk.h>

enum {
    TYPED_GRIDS = 8,
    CHECKS_PER_GRID = 60,
};

static GArray *digit_timings;
static GArray *check_timings;
static GArray *waiting; /* which of the two gets the next frame */
static gint64 pressed;

static gboolean on_key(GtkEventController *controller, guint keyval)
{
    pressed = g_get_monotonic_time();
    waiting = keyval >= GDK_KEY_1 && keyval <= GDK_KEY_9 ? digit_timings : NULL;
    if (keyval == GDK_KEY_Return)
        waiting = check_timings;
    return FALSE;
}

static void on_painted(GdkFrameClock *clock)
{
    gdk_display_sync(gdk_display_get_default());

    gint64 taken = g_get_monotonic_time() - pressed;
    if (waiting)
        g_array_append_val(waiting, taken);
    waiting = NULL;
}

static void on_typed(GObject *typist, GAsyncResult *result, void *window)
{
    gtk_window_destroy(window);
}

/* Each grid is checked many times, with a new last digit to clear the verdict in between. */
static char *script(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    GString *commands = g_string_new(NULL);

    for (int i = 0; i < TYPED_GRIDS; i++) {
        SkGrid grid = random_solution(rand);
        make_typos(rand, &grid, 7);
        g_string_append(commands, "key --delay 80 ctrl+Home\ntype --delay 80 ");
        sk_append_cells(commands, &grid, &(SkRules){0});
        for (int check = 0; check < CHECKS_PER_GRID; check++)
            g_string_append_printf(commands, "\nkey --delay 160 %d Return", check % 9 + 1);
        g_string_append_c(commands, '\n');
    }
    return g_string_free(commands, FALSE);
}

static gboolean start_typing(void *data)
{
    GtkWindow *window =
        gtk_application_get_active_window(GTK_APPLICATION(g_application_get_default()));
    GtkEventController *keys = gtk_event_controller_key_new();
    g_autoptr(GSubprocess) typist =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDIN_PIPE, NULL, "xdotool", "-", NULL);
    g_autofree char *commands = script();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), NULL);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    g_signal_connect_after(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                           G_CALLBACK(on_painted), NULL);
    g_subprocess_communicate_utf8_async(typist, commands, NULL, on_typed, window);
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv)
{
    digit_timings = g_array_new(FALSE, FALSE, sizeof(gint64));
    check_timings = g_array_new(FALSE, FALSE, sizeof(gint64));
    g_timeout_add_seconds(2, start_typing, NULL);

    int status = sk_application_run(argc, argv);
    report_timings("Key press to paint", digit_timings);
    report_timings("Check to painted verdict", check_timings);
    return status;
}
