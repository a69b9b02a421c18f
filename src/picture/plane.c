#include "picture/plane.h"

SkPlane sk_plane_new(int width, int height)
{
    return (SkPlane){width, height, g_malloc0_n((size_t)width + 1, (size_t)height + 1)};
}

static SkPlane grey(const SkImage *image)
{
    SkPlane plane = sk_plane_new(image->width, image->height);

    for (int y = 0; y < plane.height; y++) {
        const uint8_t *from = image->pixels + (ptrdiff_t)y * image->stride;
        uint8_t *to = sk_plane_row(&plane, y);
        for (int x = 0; x < plane.width; x++, from += 3)
            to[x] = (uint8_t)((from[0] + 2 * from[1] + from[2]) / 4);
    }
    return plane;
}

static SkPlane halved(const SkPlane *plane)
{
    SkPlane half = sk_plane_new(MAX(plane->width / 2, 1), MAX(plane->height / 2, 1));

    for (int y = 0; y < plane->height / 2; y++) {
        const uint8_t *above = sk_plane_row(plane, 2 * y), *below = above + plane->width;
        uint8_t *restrict to = sk_plane_row(&half, y);
        for (ptrdiff_t x = 0, end = plane->width / 2; x < end; x++)
            to[x] =
                (uint8_t)((above[2 * x] + above[2 * x + 1] + below[2 * x] + below[2 * x + 1] + 2) /
                          4);
    }
    return half;
}

SkPyramid sk_pyramid_new(const SkImage *image)
{
    SkPyramid pyramid = {.level[0] = grey(image)};

    for (int i = 1; i < SK_PYRAMID_LEVELS; i++)
        pyramid.level[i] = halved(&pyramid.level[i - 1]);
    return pyramid;
}

void sk_pyramid_clear(SkPyramid *pyramid)
{
    for (int i = 0; i < SK_PYRAMID_LEVELS; i++)
        g_clear_pointer(&pyramid->level[i].shades, g_free);
}
