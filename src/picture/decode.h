/* From a file's bytes to pixels. */
#pragma once

#include "picture/format.h"
#include "picture/image.h"

/* Takes a whole file. The first call loads GdkPixbuf. NULL, with `error` set, on failure.
 * Of several threads with very large pictures, all but one wait. */
SkPicture *sk_picture_decode(const void *bytes, size_t length, GError **error);
