/* The straightened picture, with the grid's cursor and marks on it, above the button that places
 * its corners anew. It emits "pressed" (cell). With "shows-reading", for when it takes the grid's
 * place, each cell has the digit that was read in its corner. */
#pragma once

#include "model/card.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkPictureView, sk_picture_view, SK, PICTURE_VIEW, GtkWidget)

SkPictureView *sk_picture_view_new(void);
void sk_picture_view_show(SkPictureView *self, const SkState *state, const SkCard *card);
