/* The list of results, with its filter, its headings that sort, its puzzle and its progress.
 * It emits "activated" when a row is clicked, or chosen with Enter. */
#pragma once

#include "model/session.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkListView, sk_list_view, SK, LIST_VIEW, GtkBox)

SkListView *sk_list_view_new(SkSession *session);

/* `results` are the session's, and may be NULL. True if they are not those shown before. */
bool sk_list_view_show(SkListView *self, SkList *results);
