/* The picture reader's images as textures. The caller owns the results. */
#pragma once

#include "picture/picture.h"

#include <gtk/gtk.h>

GdkTexture *sk_texture_of_image(const SkImage *image);

/* One cell (0-80) of a straightened grid, with a little of what is around it. */
GdkTexture *sk_texture_of_cell(const SkImage *straightened, int cell);
