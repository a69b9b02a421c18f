/* The keyboard shortcuts, and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void sk_shortcuts_install(GtkApplication *application);
void sk_shortcuts_show(GtkWindow *parent);
