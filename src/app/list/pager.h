/* The bar that moves through a list, and shows or hides it. */
#pragma once

#include "app/widgets/split.h"
#include "model/session.h"

/* `grid` gets the focus back after a number is typed. */
GtkWidget *sk_pager_new(SkSession *session, SkSplit *split, GtkWidget *grid);
