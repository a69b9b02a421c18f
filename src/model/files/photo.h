/* A picture and what was read from it. It never changes, so any thread may look at it. */
#pragma once

#include "model/worker.h"
#include "picture/picture.h"

G_DECLARE_FINAL_TYPE(SkPhoto, sk_photo, SK, PHOTO, GObject)

struct _SkPhoto {
    GObject parent;
    SkPicture *picture;       /* NULL if the pixels were not kept */
    SkPhoto *owner;           /* of the picture, if that is another photo */
    GError *failure;          /* why no grid was read, or NULL */
    SkPictureReading reading; /* empty after a failure */
    SkImage straightened;     /* without pixels after a failure, or if they were not kept */
};

/* Slow: for a worker thread. NULL only if the bytes cannot be decoded. Without `keep_pixels` only
 * the reading is kept, as a list of a thousand photos needs. */
SkPhoto *sk_photo_new(GBytes *bytes, bool keep_pixels, const SkStop *stop, GError **error);

/* Slow. The same picture, which must have its pixels, read between four corners. */
SkPhoto *sk_photo_new_between(SkPhoto *other, const SkPoint *corners);
