/* A picture in grey, and the same at ever smaller sizes. */
#pragma once

#include "picture/image.h"

typedef struct {
    int width, height;
    uint8_t *shades; /* row after row, with no gaps */
} SkPlane;

enum {
    SK_PYRAMID_LEVELS = 5
};

/* Each level is half as wide and high as the one before. */
typedef struct {
    SkPlane level[SK_PYRAMID_LEVELS];
} SkPyramid;

/* All black. A spare row and pixel follow, so that every pixel has neighbours to blend with. */
SkPlane sk_plane_new(int width, int height);

SkPyramid sk_pyramid_new(const SkImage *image);
void sk_pyramid_clear(SkPyramid *pyramid);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkPyramid, sk_pyramid_clear)

static inline uint8_t *sk_plane_row(const SkPlane *plane, int y)
{
    return plane->shades + (ptrdiff_t)y * plane->width;
}
