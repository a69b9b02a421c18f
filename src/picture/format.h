/* What a picture's file says of itself. No loader is asked, since some decode every pixel before
 * they tell the size, and some fill in a missing end without a word. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum {
    SK_NO_PICTURE,
    SK_JPEG,
    SK_PNG,
    SK_GIF,
    SK_BMP,
    SK_TIFF,
    SK_PNM,
    SK_WEBP,
    SK_HEIC,
    SK_AVIF,
    SK_JPEG_XL,
    SK_PDF,
} SkPictureFormat;

typedef struct {
    SkPictureFormat format;
    uint32_t width, height; /* as stored; 0 if the file does not say */
    bool cut_short;
    bool several_pages;
} SkPictureHeader;

/* Any bytes will do, and any part of a file. */
SkPictureHeader sk_picture_header(const void *bytes, size_t length);

enum {
    SK_PICTURE_SNIFF_BYTES = 32
};

/* Whether an input that starts with these bytes is for sk_picture_decode() rather than the text
 * reader. That includes formats that it can only refuse by name. Give it SK_PICTURE_SNIFF_BYTES,
 * or all there is; a JPEG or a PNG is known by its first eight. */
bool sk_picture_sniff(const void *bytes, size_t length);
