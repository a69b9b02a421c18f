/* One entry in the list of results: its name, verdict and counts, and its note below. */
#pragma once

#include "model/list/list.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkListRow, sk_list_row, SK, LIST_ROW, GtkBox)

/* The verdict and the two counts are as wide as these three headings. */
SkListRow *sk_list_row_new(GtkWidget *const *headings);

/* It follows the row's outcome until it is given another, or NULL results. */
void sk_list_row_bind(SkListRow *self, SkList *results, guint row);
