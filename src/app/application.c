#include "app/application.h"

#include "app/appearance.h"
#include "app/environment.h"
#include "app/shortcuts.h"
#include "app/window.h"
#include "words/language.h"

#include <glib-unix.h>
#include <stdio.h>
#include <stdlib.h>

static void for_each_window(GtkApplication *application, void (*func)(GtkWindow *))
{
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));

    for (GList *link = windows; link; link = link->next)
        func(link->data);
}

static void on_quit(GSimpleAction *action, GVariant *parameter, void *application)
{
    for_each_window(application, gtk_window_close);
}

/* At a logout there is nobody to ask; destroying a window leaves its draft for next time. */
static gboolean on_signal(void *application)
{
    for_each_window(application, gtk_window_destroy);
    return G_SOURCE_CONTINUE;
}

static void on_startup(GtkApplication *application)
{
    static const GActionEntry actions[] = {{.name = "quit", .activate = on_quit}};

    g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                    application);
    sk_shortcuts_install(application);
    g_unix_signal_add(SIGHUP, on_signal, application);
    g_unix_signal_add(SIGINT, on_signal, application);
    g_unix_signal_add(SIGTERM, on_signal, application);
    sk_appearance_apply();
}

static void on_activate(GtkApplication *application)
{
    /* One window for each draft, or one blank window. None is made that is not shown: destroying
     * such a window crashes GTK 4.22 under Wayland. */
    for (bool first = true, recovered = true; recovered; first = false) {
        g_autoptr(SkSession) session = sk_session_new();
        recovered = sk_session_recover(session);
        if (recovered || first)
            gtk_window_present(GTK_WINDOW(sk_window_new(application, session)));
        else
            sk_session_shut(session);
    }
    sk_environment_restore();
}

static void on_open(GtkApplication *application, GFile **given, int count)
{
    g_autoptr(SkSession) session = sk_session_new();
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    for (int i = 0; i < count; i++)
        g_ptr_array_add(files, g_object_ref(given[i]));
    sk_session_apply(session, (SkCommand){SK_DO_OPEN, .files = files});
    gtk_window_present(GTK_WINDOW(sk_window_new(application, session)));
    sk_environment_restore();
}

static int on_options(GApplication *application, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        puts("sudokode " SK_VERSION);
        return EXIT_SUCCESS;
    }
    sk_environment_prepare();
    if (!gtk_init_check()) {
        fprintf(stderr, "%s\n",
                _("sudokode: there is no display to open a window on. To check a grid in a "
                  "terminal, use sudokode-check."));
        return EXIT_FAILURE;
    }
    return -1;
}

int sk_application_run(int argc, char **argv)
{
    sk_use_system_language();
    signal(SIGXFSZ, SIG_IGN); /* a size limit is then a failed save, not a crash */

    /* With no application id, desktops match the window to sudokode.desktop by this name. */
    g_set_prgname("sudokode");
    g_set_application_name("Sudokode");
    g_autoptr(GtkApplication) application =
        gtk_application_new(NULL, G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);
    GApplication *base = G_APPLICATION(application);

    g_application_add_main_option(base, "version", 0, 0, G_OPTION_ARG_NONE, _("Show the version"),
                                  NULL);
    g_application_set_option_context_parameter_string(base, _("[FILE...]"));
    g_application_set_option_context_summary(base, _("Check a Sudoku in a window."));
    g_signal_connect(application, "handle-local-options", G_CALLBACK(on_options), NULL);
    g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    return g_application_run(base, argc, argv);
}
