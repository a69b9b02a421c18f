#include "app/picture/textures.h"

enum {
    CHANNELS = 3,
    SURROUND = SK_PICTURE_CELL_PIXELS / 8, /* handwriting strays over the lines */
};

static GdkTexture *cut(const SkImage *image, int x, int y, int width, int height)
{
    gsize stride = (gsize)image->stride;
    g_autoptr(GBytes) bytes = g_bytes_new(image->pixels + (gsize)y * stride + (gsize)x * CHANNELS,
                                          (gsize)(height - 1) * stride + (gsize)width * CHANNELS);

    return gdk_memory_texture_new(width, height, GDK_MEMORY_R8G8B8, bytes, stride);
}

GdkTexture *sk_texture_of_image(const SkImage *image)
{
    g_return_val_if_fail(image && image->pixels, NULL);
    return cut(image, 0, 0, image->width, image->height);
}

GdkTexture *sk_texture_of_cell(const SkImage *straightened, int cell)
{
    g_return_val_if_fail(straightened && cell >= 0 && cell < SK_CELLS, NULL);

    int side = SK_PICTURE_CELL_PIXELS + 2 * SURROUND;
    int x = cell % SK_SIZE * SK_PICTURE_CELL_PIXELS - SURROUND;
    int y = cell / SK_SIZE * SK_PICTURE_CELL_PIXELS - SURROUND;
    return cut(straightened, CLAMP(x, 0, straightened->width - side),
               CLAMP(y, 0, straightened->height - side), side, side);
}
