/* One cell of the grid: an entry that shows a digit and its marks, and never edits itself.
 * Text from an input method or a screen reader is passed on as "typed" (one gunichar). */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct {
    guint8 digit;
    guint8 hidden;    /* a clue that the answer contradicts, or that answer in Clues mode */
    guint8 new_digit; /* from the repair */
    bool is_clue;
    bool in_broken_unit;
    bool clashes;
    bool is_culprit;
    bool is_chosen; /* the chosen sentence speaks of it */
} SkCellLook;

G_DECLARE_FINAL_TYPE(SkCell, sk_cell, SK, CELL, GtkEntry)

SkCell *sk_cell_new(int index);
void sk_cell_show(SkCell *self, SkCellLook look);
