#include "app/options-dialog.h"

#include "app/widgets/helpers.h"

static void finish(GtkWindow *dialog, const char *chosen)
{
    SkSession *session = sk_session_of(gtk_window_get_transient_for(dialog));
    g_autofree char *option = g_strdup(chosen);

    gtk_window_destroy(dialog);
    sk_session_reply(session, &(SkReply){.option = option});
}

static void on_activated(GtkWindow *dialog, GtkListBoxRow *row)
{
    finish(dialog, gtk_label_get_label(GTK_LABEL(gtk_list_box_row_get_child(row))));
}

static gboolean on_close_request(GtkWindow *dialog)
{
    finish(dialog, NULL);
    return GDK_EVENT_STOP;
}

void sk_options_ask(GtkWindow *parent, const SkOptions *options)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sudokode/options.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    GtkListBox *list = GTK_LIST_BOX(gtk_builder_get_object(builder, "options"));

    gtk_window_set_title(dialog, options->heading);
    g_object_set(gtk_builder_get_object(builder, "detail"), "label", options->detail, NULL);
    for (const char *const *option = options->options; *option; option++)
        gtk_list_box_append(list, g_object_new(GTK_TYPE_LABEL, "label", *option, "xalign", 0.0F,
                                               "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                                               "max-width-chars", 1, NULL));
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_activated), dialog);
    g_signal_connect(dialog, "close-request", G_CALLBACK(on_close_request), NULL);
    gtk_window_set_transient_for(dialog, parent);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(list, 0)));
    gtk_window_present(dialog);
}
