/* Small things that several widgets need and GTK lacks. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

void sk_set_css_class(GtkWidget *widget, const char *name, bool present);

/* For the dispose function of a widget that parents its own children. */
void sk_unparent_children(GtkWidget *widget);

/* Measures the child, as GTK requires, and gives it the area, or its minimum if that is larger. */
void sk_place(GtkWidget *child, int x, int y, int width, int height);

/* For widgets whose contents depend on their size. GTK forbids such changes while it allocates,
 * but lays out again, within the same frame, if they are made straight afterwards. */
void sk_call_after_layout(GtkWidget *widget, void (*func)(GtkWidget *widget));
