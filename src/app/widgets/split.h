/* Shows its child with a list at the side, or, where there is room for only one, one of the two.
 * The property "shows-side" says whether the list is wanted. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkSplit, sk_split, SK, SPLIT, GtkWidget)

/* At most once. */
void sk_split_set_side(SkSplit *self, GtkWidget *side);

/* Puts the list away if it covers the child. */
void sk_split_reveal_main(SkSplit *self);
