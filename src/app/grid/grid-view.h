/* The grid: 81 entries, of which a smaller puzzle shows fewer, with numbered rows and columns and
 * a cursor. It holds no digits of its own. It reports "pressed" (cell) for a click, "dragged"
 * (cell) for each further cell that the pointer then crosses, "moved" (cell) when the focus or a
 * right click chooses a cell, "menu-wanted", and "typed" (cell, gunichar) for text that came
 * without keys. */
#pragma once

#include "app/grid/scene.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkGridView, sk_grid_view, SK, GRID_VIEW, GtkWidget)

/* If the keyboard focus is in the grid, it follows the cursor at once. */
void sk_grid_view_show(SkGridView *self, const SkGridScene *scene);

GtkWidget *sk_grid_view_get_cursor_cell(SkGridView *self);

/* The largest side up to `room` at which all cells are alike, and the part that numbers take. */
int sk_grid_view_fit(int room, int *margin);
