/* The types that every part of the picture reader shares. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Messages are translated phrases in lower case, such as "the picture is damaged…". */
#define SK_PICTURE_ERROR sk_picture_error_quark()
GQuark sk_picture_error_quark(void);

typedef enum {
    SK_PICTURE_ERROR_UNSUPPORTED, /* a PDF, or a format with no loader */
    SK_PICTURE_ERROR_DAMAGED,
    SK_PICTURE_ERROR_TOO_LARGE,
    SK_PICTURE_ERROR_NO_GRID,
    SK_PICTURE_ERROR_CANCELLED,
} SkPictureError;

enum {
    SK_PICTURE_CELL_PIXELS = 64, /* a cell's side in the straightened image */
    SK_CORNERS = 4,
};

/* Red, green and blue, a byte each. A row starts `stride` bytes after the one above it. */
typedef struct {
    int width, height, stride;
    uint8_t *pixels;
} SkImage;

typedef struct {
    SkImage image;               /* upright, and reduced to a working size */
    int full_width, full_height; /* upright, before it was reduced */
} SkPicture;

/* A place in the upright picture at its full size. (0, 0) is the top left pixel's outer corner. */
typedef struct {
    double x, y;
} SkPoint;

void sk_picture_free(SkPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkPicture, sk_picture_free)

/* Frees the pixels, if any, and zeroes the image. */
void sk_image_clear(SkImage *image);
