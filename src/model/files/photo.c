#include "model/files/photo.h"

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

SkPhoto *sk_photo_new(GBytes *bytes, bool keep_pixels, const SkStop *stop, GError **error)
{
    SkPicture *picture =
        sk_picture_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
    if (!picture)
        return NULL;

    SkPhoto *self = g_object_new(sk_photo_get_type(), NULL);
    g_autoptr(GArray) readings = sk_picture_read(picture, &stop->flag, &self->failure);

    self->picture = picture;
    if (readings)
        self->reading = g_array_index(readings, SkPictureReading, 0);
    if (!keep_pixels)
        g_clear_pointer(&self->picture, sk_picture_free);
    else if (readings)
        self->straightened = sk_picture_straighten(picture, &self->reading);
    return self;
}

SkPhoto *sk_photo_new_between(SkPhoto *other, const SkPoint *corners)
{
    SkPhoto *self = g_object_new(sk_photo_get_type(), NULL);

    self->owner = g_object_ref(other->owner ? other->owner : other);
    self->picture = other->picture;
    self->reading = sk_picture_read_between(self->picture, corners, NULL);
    self->straightened = sk_picture_straighten(self->picture, &self->reading);
    return self;
}
