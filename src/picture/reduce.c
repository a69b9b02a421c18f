#include "picture/reduce.h"

enum {
    WORKING_PIXELS = 4500000, /* holds a tablet's screen, or a quarter of a 16-megapixel photo */
};

static int divide_up(int size, int factor)
{
    return (size + factor - 1) / factor;
}

int sk_reduce_size(int *width, int *height)
{
    int factor = 1;

    while ((gint64)divide_up(*width, factor) * divide_up(*height, factor) > WORKING_PIXELS)
        factor *= 2;
    *width = divide_up(*width, factor);
    *height = divide_up(*height, factor);
    return factor;
}

/* The mean of a square of pixels. What is transparent counts as white paper. */
static void average(const uint8_t *from, int stride, int channels, int width, int height,
                    uint8_t *to)
{
    guint64 sums[3] = {0};

    for (int y = 0; y < height; y++) {
        const uint8_t *pixel = from + (ptrdiff_t)y * stride;
        for (int x = 0; x < width; x++, pixel += channels) {
            unsigned alpha = channels == 4 ? pixel[3] : 255;
            for (int c = 0; c < 3; c++)
                sums[c] += pixel[c] * alpha + 255 * (255 - alpha);
        }
    }
    for (int c = 0; c < 3; c++)
        to[c] = (uint8_t)(sums[c] / (255 * (guint64)width * (guint64)height));
}

static void copy_row(const uint8_t *from, ptrdiff_t count, uint8_t *to, ptrdiff_t step)
{
    if (step == 3)
        memcpy(to, from, 3 * (size_t)count);
    else
        for (ptrdiff_t x = 0; x < count; x++)
            memcpy(to + x * step, from + 3 * x, 3);
}

SkImage sk_upright_copy(const SkPixels *pixels, int orientation)
{
    int width = pixels->width, height = pixels->height;
    int stride = pixels->stride, channels = pixels->channels;
    int columns = width, rows = height, factor = sk_reduce_size(&columns, &rows);
    bool transposed = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    SkImage image = {.width = transposed ? rows : columns, .height = transposed ? columns : rows};

    image.stride = 3 * image.width;
    image.pixels = g_try_malloc_n((size_t)image.height, (size_t)image.stride);
    ptrdiff_t x_step = transposed ? image.stride : 3, y_step = transposed ? 3 : image.stride;
    for (int y = 0; y < rows && image.pixels; y++) {
        const uint8_t *from = pixels->bytes + (ptrdiff_t)y * factor * stride;
        uint8_t *row = image.pixels + (flip_y ? rows - 1 - y : y) * y_step;
        if (factor == 1 && channels == 3) { /* every JPEG */
            copy_row(from, columns, flip_x ? row + (columns - 1) * x_step : row,
                     flip_x ? -x_step : x_step);
            continue;
        }
        for (int x = 0; x < columns; x++, from += (ptrdiff_t)factor * channels) {
            uint8_t *to = row + (flip_x ? columns - 1 - x : x) * x_step;
            if (factor == 1 && from[3] == 255)
                memcpy(to, from, 3);
            else
                average(from, stride, channels, MIN(factor, width - x * factor),
                        MIN(factor, height - y * factor), to);
        }
    }
    return image;
}
