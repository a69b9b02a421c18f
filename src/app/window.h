/* The main window. Its parts share window-private.h. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

G_DECLARE_FINAL_TYPE(SkWindow, sk_window, SK, WINDOW, GtkApplicationWindow)

SkWindow *sk_window_new(GtkApplication *application);

/* The chooser, the command line, recent files and drops all come here. */
void sk_window_open(SkWindow *self, GFile *file);

/* Takes over the unsaved work of a program that died. False if there is none. */
bool sk_window_recover(SkWindow *self);
