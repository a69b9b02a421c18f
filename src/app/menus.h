/* The main menu and a cell's menu. Both are built on request, since they would slow every launch.
 */
#pragma once

#include "app/grid/grid-view.h"

/* `holder` is a box around the grid, to which a popover can be attached. */
void sk_menus_connect(GtkMenuButton *button, SkGridView *grid, GtkWidget *holder);

/* Gives the focus back to the grid when the popover closes, so that Enter checks. */
void sk_refocus_after(GtkPopover *popover, GtkWidget *grid);
