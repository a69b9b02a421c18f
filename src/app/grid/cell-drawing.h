/* Draws a cell's digit and marks over the empty grid. No mark depends on colour alone. */
#pragma once

#include "app/grid/palette.h"
#include "app/grid/scene.h"

/* What all the cells of a grid have in common. */
typedef struct {
    GtkWidget *grid; /* for its font */
    SkRules rules;
    SkPalette palette;
} SkCellSetting;

/* Within (0, 0, side, side). */
void sk_draw_cell(GtkSnapshot *snapshot, const SkCellSetting *setting, const SkCellLook *look,
                  float side);
