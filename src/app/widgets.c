#include "app/widgets.h"

void sk_set_css_class(GtkWidget *widget, const char *name, bool present)
{
    if (present == (bool)gtk_widget_has_css_class(widget, name))
        return;
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void sk_unparent_children(GtkWidget *widget)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(widget));)
        gtk_widget_unparent(child);
}

void sk_place(GtkWidget *child, int x, int y, int width, int height)
{
    GtkAllocation area = {x, y, 0, 0};

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &area.width, NULL, NULL, NULL);
    area.width = MAX(area.width, width);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, area.width, &area.height, NULL, NULL, NULL);
    area.height = MAX(area.height, height);
    gtk_widget_size_allocate(child, &area, -1);
}

static void on_realize(GtkWidget *widget, void *func)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(func), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void sk_call_after_layout(GtkWidget *widget, void (*func)(GtkWidget *widget))
{
    g_signal_connect(widget, "realize", G_CALLBACK(on_realize), (void *)func);
}
