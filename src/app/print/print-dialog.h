/* Asks which grids go on paper and with how much help, and then prints them or saves a PDF. */
#pragma once

#include <gtk/gtk.h>

/* The window must have a session. */
void sk_print_dialog_show(GtkWindow *window);
