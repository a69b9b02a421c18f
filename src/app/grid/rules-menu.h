/* The one control for the size and the rules: a button that shows the size, and its menu. */
#pragma once

#include <gtk/gtk.h>

/* The button's window must have a session. `grid` gets the focus back when the menu closes. */
void sk_rules_menu_connect(GtkMenuButton *button, GtkWidget *grid);
