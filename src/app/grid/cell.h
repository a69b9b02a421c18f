/* One cell of the grid: an entry that shows a digit and its marks, and never edits itself.
 * Text from an input method or a screen reader is passed on as "typed" (one gunichar). */
#pragma once

#include "app/grid/cell-drawing.h"

G_DECLARE_FINAL_TYPE(SkCell, sk_cell, SK, CELL, GtkEntry)

/* The setting must outlive the cell. */
SkCell *sk_cell_new(int index, const SkCellSetting *setting, SkCellLook look);
void sk_cell_show(SkCell *self, SkCellLook look);

/* Call it when the setting has changed. */
void sk_cell_refresh(SkCell *self);
