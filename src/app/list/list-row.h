/* One entry in the list of results: its name, verdict and counts, and its note below. */
#pragma once

#include "model/list/list.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkListRow, sk_list_row, SK, LIST_ROW, GtkBox)

/* The verdict and the two counts are as wide as the last three of the four headings. */
SkListRow *sk_list_row_new(GtkWidget *const *headings);

/* It follows the row's outcome until it is given another, or NULL results. */
void sk_list_row_bind(SkListRow *self, SkList *results, guint row);

/* SK_NO_POSITION if it has none. */
guint sk_list_row_get_row(SkListRow *self);
