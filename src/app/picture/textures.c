#include "app/picture/textures.h"

enum {
    CHANNELS = 3,
    SURROUND = SK_PICTURE_CELL_PIXELS / 8, /* handwriting strays over the lines */
};

GdkTexture *sk_texture_of_image(const SkImage *image)
{
    gsize stride = (gsize)image->stride;
    g_autoptr(GBytes) bytes = g_bytes_new(image->pixels, (gsize)(image->height - 1) * stride +
                                                             (gsize)image->width * CHANNELS);

    return gdk_memory_texture_new(image->width, image->height, GDK_MEMORY_R8G8B8, bytes, stride);
}

static int side_of(const SkPictureState *picture)
{
    return picture->reading.mesh.size * SK_PICTURE_CELL_PIXELS;
}

static GdkTexture *cut_square(const SkPictureState *picture, int x, int y, int side)
{
    if (!picture->straightened)
        return NULL;

    int whole = side_of(picture);
    gsize length = g_bytes_get_size(picture->straightened);
    gsize stride = length / (gsize)whole;
    gsize start =
        (gsize)CLAMP(y, 0, whole - side) * stride + (gsize)CLAMP(x, 0, whole - side) * CHANNELS;
    g_autoptr(GBytes) bytes = g_bytes_new_from_bytes(picture->straightened, start, length - start);
    return gdk_memory_texture_new(side, side, GDK_MEMORY_R8G8B8, bytes, stride);
}

GdkTexture *sk_texture_of_grid(const SkPictureState *picture)
{
    return cut_square(picture, 0, 0, side_of(picture));
}

GdkTexture *sk_texture_of_cell(const SkPictureState *picture, int cell)
{
    return cut_square(picture, cell % SK_SIZE * SK_PICTURE_CELL_PIXELS - SURROUND,
                      cell / SK_SIZE * SK_PICTURE_CELL_PIXELS - SURROUND,
                      SK_PICTURE_CELL_PIXELS + 2 * SURROUND);
}
