/* One cell of the grid: an entry that shows a digit and its marks, and never edits itself.
 * Text from an input method or a screen reader is passed on as "typed" (one gunichar). */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

#define SK_DIGIT_SHARE 0.58F /* of the side, that a digit's font takes */

typedef struct {
    guint16 candidates; /* sets of digits, shown small */
    guint16 struck;
    guint8 ghost; /* a digit that an argument places or supposes */
    guint8 digit;
    guint8 hidden;    /* a clue that the answer contradicts, or that answer in Clues mode */
    guint8 new_digit; /* from the repair */
    bool is_clue;
    bool in_broken_unit;
    bool clashes;
    bool is_culprit;
    bool is_chosen;      /* the chosen sentence speaks of it */
    bool is_foremost;    /* the marked digit that the card speaks of */
    bool is_pointed;     /* to look at */
    bool is_unconfirmed; /* it may be misread from the picture */
    bool is_supposed;    /* the ghost holds only within a trial */
    bool is_set_aside;   /* an argument takes the cell as empty */
    bool is_in_view;     /* of an argument's row, column or box */
    bool is_premise;
} SkCellLook;

G_DECLARE_FINAL_TYPE(SkCell, sk_cell, SK, CELL, GtkEntry)

SkCell *sk_cell_new(int index);
void sk_cell_show(SkCell *self, SkCellLook look);
