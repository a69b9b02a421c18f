/* Lays out the grid and the controls: side by side, or one under the other when that gives a
 * larger grid. Its children are, in order: the grid, Check, the result, the pad, the mode switch.
 * The property "wide" says which layout is in use. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkPanes, sk_panes, SK, PANES, GtkWidget)
