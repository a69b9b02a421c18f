/* Brings a decoded picture to its working size, upright. */
#pragma once

#include "picture/image.h"

typedef struct {
    const uint8_t *bytes;
    int width, height, stride;
    int channels; /* red, green and blue, and perhaps opacity */
} SkPixels;

/* Halves the size until it will do to work at, and gives the factor. */
int sk_reduce_size(int *width, int *height);

/* Reduces and turns in one pass. `orientation` is Exif's, 1-8. The image has no pixels if memory
 * has run out. */
SkImage sk_upright_copy(const SkPixels *pixels, int orientation);
