#include "picture/image.h"

GQuark sk_picture_error_quark(void)
{
    return g_quark_from_static_string("sk-picture-error-quark");
}

void sk_image_clear(SkImage *image)
{
    g_return_if_fail(image);

    g_free(image->pixels);
    *image = (SkImage){0};
}

void sk_picture_free(SkPicture *picture)
{
    if (picture)
        sk_image_clear(&picture->image);
    g_free(picture);
}
