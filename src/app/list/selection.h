/* The results as a GtkSelectionModel whose selected item is the session's row. Selecting another
 * only asks the session, which may ask the user first. */
#pragma once

#include "model/session.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkSelection, sk_selection, SK, SELECTION, GObject)

/* For the results that the session has now, which must not be NULL. */
SkSelection *sk_selection_new(SkSession *session);

/* Call it when the session has changed. Gives the position selected if that is news, and else
 * SK_NO_POSITION. */
guint sk_selection_follow(SkSelection *self);
