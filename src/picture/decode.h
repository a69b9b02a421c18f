/* From a file's bytes to pixels. */
#pragma once

#include "picture/image.h"

enum {
    SK_PICTURE_SNIFF_BYTES = 32
};

/* Whether an input that starts with these bytes is for sk_picture_decode() rather than the text
 * reader. That includes formats that it can only refuse by name. Give it SK_PICTURE_SNIFF_BYTES,
 * or all there is; a JPEG or a PNG is known by its first eight. */
bool sk_picture_sniff(const void *bytes, size_t length);

/* Takes a whole file. The first call loads GdkPixbuf. NULL, with `error` set, on failure.
 * Of several threads with very large pictures, all but one wait. */
SkPicture *sk_picture_decode(const void *bytes, size_t length, GError **error);
