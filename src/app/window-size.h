/* The window's size: remembered between runs, and widened for a picture or a list. */
#pragma once

#include <gtk/gtk.h>

/* Call it once, before the window is shown. The size is stored when the window closes. */
void sk_window_size_restore(GtkWindow *window);

/* Makes the window this much wider than the user had it, as far as the screen allows; 0 takes that
 * back. A window that the user made narrow or maximized is left alone. */
void sk_window_size_make_room(GtkWindow *window, int extra);
