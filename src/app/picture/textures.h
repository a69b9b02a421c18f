/* Pixels for GTK to draw. The caller owns the results. */
#pragma once

#include "model/state.h"

#include <gtk/gtk.h>

GdkTexture *sk_texture_of_image(const SkImage *image);

/* The straightened grid, and one of its cells with a little of what is around it. NULL while there
 * is no such thing. */
GdkTexture *sk_texture_of_grid(const SkPictureState *picture);
GdkTexture *sk_texture_of_cell(const SkPictureState *picture, int cell);
