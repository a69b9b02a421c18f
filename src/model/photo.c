#include "model/photo.h"

#include "model/stop.h"

struct _SkPhoto {
    GObject parent;
    SkPicture *picture;
    SkPhoto *owner; /* of the picture, if that is another photo */
    SkImage straightened;
    SkPictureReading reading;
    GError *failure;
};

G_DEFINE_FINAL_TYPE(SkPhoto, sk_photo, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    SkPhoto *self = SK_PHOTO(object);

    if (!self->owner)
        g_clear_pointer(&self->picture, sk_picture_free);
    g_clear_object(&self->owner);
    sk_image_clear(&self->straightened);
    g_clear_error(&self->failure);
    G_OBJECT_CLASS(sk_photo_parent_class)->finalize(object);
}

static void sk_photo_class_init(SkPhotoClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sk_photo_init(SkPhoto *self)
{
}

static void read_grid(SkPhoto *self, const SkPoint *corners, bool straighten,
                      GCancellable *cancellable)
{
    g_auto(SkStop) stop = {0};

    if (corners) {
        self->reading = sk_picture_read_between(self->picture, corners, NULL);
    } else {
        g_autoptr(GArray) readings =
            sk_picture_read(self->picture, sk_stop_watch(&stop, cancellable), &self->failure);
        if (!readings)
            return;
        self->reading = g_array_index(readings, SkPictureReading, 0);
    }
    if (straighten)
        self->straightened = sk_picture_straighten(self->picture, &self->reading);
}

SkPhoto *sk_photo_new(GBytes *bytes, bool keep_pixels, GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(bytes, NULL);

    SkPicture *picture =
        sk_picture_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    if (!picture)
        return NULL;

    SkPhoto *self = g_object_new(sk_photo_get_type(), NULL);
    self->picture = picture;
    read_grid(self, NULL, keep_pixels, cancellable);
    if (!keep_pixels)
        g_clear_pointer(&self->picture, sk_picture_free);
    return self;
}

SkPhoto *sk_photo_new_between(SkPhoto *other, const SkPoint *corners, GCancellable *cancellable)
{
    g_return_val_if_fail(SK_IS_PHOTO(other) && other->picture && corners, NULL);

    SkPhoto *self = g_object_new(sk_photo_get_type(), NULL);
    self->owner = g_object_ref(other->owner ? other->owner : other);
    self->picture = other->picture;
    read_grid(self, corners, true, cancellable);
    return self;
}

const char *sk_photo_get_failure(SkPhoto *self)
{
    g_return_val_if_fail(SK_IS_PHOTO(self), NULL);
    return self->failure ? self->failure->message : NULL;
}

const SkPictureReading *sk_photo_get_reading(SkPhoto *self)
{
    g_return_val_if_fail(SK_IS_PHOTO(self), NULL);
    return &self->reading;
}

const SkPicture *sk_photo_get_picture(SkPhoto *self)
{
    g_return_val_if_fail(SK_IS_PHOTO(self), NULL);
    return self->picture;
}

const SkImage *sk_photo_get_straightened(SkPhoto *self)
{
    g_return_val_if_fail(SK_IS_PHOTO(self), NULL);
    return self->straightened.pixels ? &self->straightened : NULL;
}
