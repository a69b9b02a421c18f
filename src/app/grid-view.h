/* The grid: 81 entries with numbered rows and columns, and a cursor. It holds no digits of its
 * own, and reports "pressed" (cell) for a click and "typed" (cell, gunichar) for text that did not
 * come as key presses. */
#pragma once

#include "text/report.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkGridView, sk_grid_view, SK, GRID_VIEW, GtkWidget)

/* `marks` may be NULL. */
void sk_grid_view_show(SkGridView *self, const SkBoard *board, SkLayer layer, const SkMarks *marks,
                       const SkCells *chosen);

int sk_grid_view_get_cursor(SkGridView *self);

/* The keyboard focus follows at once, if it is in the grid. */
void sk_grid_view_set_cursor(SkGridView *self, int cell);

/* The largest side up to `room` at which all cells are alike, and the part that numbers take. */
int sk_grid_view_fit(int room, int *margin);
