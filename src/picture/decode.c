/* The one file that knows GdkPixbuf. It loads the library on first use: linking it would bring
 * GIO, libpng and libjpeg into every start of sudokode-check, and double its memory. */
#include "picture/decode.h"

#include "picture/format.h"

#include <dlfcn.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#define LIBRARY "libgdk_pixbuf-2.0.so.0"

enum {
    MOST_MEGAPIXELS = 200,
    WORKING_PIXELS = 4500000, /* holds a tablet's screen, or a quarter of a 16-megapixel photo */
    CHUNK = 65536,
};

#define FUNCTIONS(EACH)                                                                            \
    EACH(g_object_unref)                                                                           \
    EACH(g_signal_connect_data)                                                                    \
    EACH(gdk_pixbuf_error_quark)                                                                   \
    EACH(gdk_pixbuf_get_height)                                                                    \
    EACH(gdk_pixbuf_get_n_channels)                                                                \
    EACH(gdk_pixbuf_get_option)                                                                    \
    EACH(gdk_pixbuf_get_rowstride)                                                                 \
    EACH(gdk_pixbuf_get_width)                                                                     \
    EACH(gdk_pixbuf_loader_close)                                                                  \
    EACH(gdk_pixbuf_loader_get_pixbuf)                                                             \
    EACH(gdk_pixbuf_loader_new)                                                                    \
    EACH(gdk_pixbuf_loader_new_with_type)                                                          \
    EACH(gdk_pixbuf_loader_set_size)                                                               \
    EACH(gdk_pixbuf_loader_write)                                                                  \
    EACH(gdk_pixbuf_read_pixels)

#define DECLARE(name) __typeof__(name) *(name);
#define LOOK_UP(name) found = found && (lib.name = dlsym(library, #name));

static struct {
    FUNCTIONS(DECLARE)
} lib;

typedef struct {
    const char *format;
    int width, height; /* from the header; 0 until that is read */
    bool too_large;
} Header;

/* Returns `lib`, or NULL. */
static void *load_library(void *unused)
{
    void *library = dlopen(LIBRARY, RTLD_LAZY | RTLD_GLOBAL);
    bool found = library != NULL;

    FUNCTIONS(LOOK_UP)
    return found ? &lib : NULL;
}

static int divide_up(int size, int factor)
{
    return (size + factor - 1) / factor;
}

static int reduction(int width, int height)
{
    int factor = 1;

    while ((gint64)divide_up(width, factor) * divide_up(height, factor) > WORKING_PIXELS)
        factor *= 2;
    return factor;
}

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, Header *header)
{
    header->width = width;
    header->height = height;
    header->too_large = (gint64)width * height > MOST_MEGAPIXELS * (gint64)1000000;
    if (header->too_large) {
        lib.gdk_pixbuf_loader_set_size(loader, 0, 0); /* stops it before it allocates */
    } else if (g_str_equal(header->format, "JPEG")) {
        /* libjpeg halves up to three times as it decodes, which saves most of the work. */
        int factor = reduction(width, height);
        lib.gdk_pixbuf_loader_set_size(loader, divide_up(width, factor), divide_up(height, factor));
    }
}

/* Left to itself, GdkPixbuf asks the desktop's MIME database, which may not be there. */
static GdkPixbufLoader *loader_new(const char *format)
{
    g_autofree char *type = g_ascii_strdown(format, -1);
    GdkPixbufLoader *loader = lib.gdk_pixbuf_loader_new_with_type(type, NULL);

    if (!loader && (g_strcmp0(format, "HEIC") == 0 || g_strcmp0(format, "AVIF") == 0))
        loader = lib.gdk_pixbuf_loader_new_with_type("heif/avif", NULL);
    return loader ? loader : lib.gdk_pixbuf_loader_new();
}

static bool load(GdkPixbufLoader *loader, const uint8_t *bytes, size_t length, Header *header,
                 GError **error)
{
    bool fed = true;

    lib.g_signal_connect_data(loader, "size-prepared", G_CALLBACK(on_size_prepared), header, NULL,
                              0);
    for (size_t at = 0; fed && at < length && !header->too_large; at += CHUNK)
        fed = lib.gdk_pixbuf_loader_write(loader, bytes + at, MIN(CHUNK, length - at), error);
    return lib.gdk_pixbuf_loader_close(loader, fed ? error : NULL) && fed && !header->too_large &&
           lib.gdk_pixbuf_loader_get_pixbuf(loader);
}

static void explain(const Header *header, const GError *cause, GError **error)
{
    GQuark domain = lib.gdk_pixbuf_error_quark();
    bool built_in = g_str_equal(header->format, "JPEG") || g_str_equal(header->format, "PNG");

    if (header->too_large)
        g_set_error(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_TOO_LARGE,
                    _("the picture is %d × %d, which is over %d megapixels; crop it or scale it "
                      "down"),
                    header->width, header->height, MOST_MEGAPIXELS);
    else if (!built_in && g_error_matches(cause, domain, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        g_set_error(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_UNSUPPORTED,
                    _("no loader for %s pictures is installed; save it as JPEG or PNG, or install "
                      "GdkPixbuf's loader for that format"),
                    header->format);
    else
        g_set_error(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_DAMAGED,
                    _("the %s picture is damaged or cut short; copy it again, or take another"),
                    header->format);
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

/* Reduces and turns in one pass. `orientation` is Exif's, 1-8. */
static SkImage upright_copy(const GdkPixbuf *pixbuf, int orientation)
{
    const uint8_t *source = lib.gdk_pixbuf_read_pixels(pixbuf);
    int width = lib.gdk_pixbuf_get_width(pixbuf), height = lib.gdk_pixbuf_get_height(pixbuf);
    int stride = lib.gdk_pixbuf_get_rowstride(pixbuf);
    int channels = lib.gdk_pixbuf_get_n_channels(pixbuf);
    int factor = reduction(width, height);
    int columns = divide_up(width, factor), rows = divide_up(height, factor);
    bool transposed = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    SkImage image = {.width = transposed ? rows : columns, .height = transposed ? columns : rows};

    image.stride = 3 * image.width;
    image.pixels = g_malloc_n((size_t)image.height, (size_t)image.stride);
    ptrdiff_t x_step = transposed ? image.stride : 3, y_step = transposed ? 3 : image.stride;
    for (int y = 0; y < rows; y++) {
        const uint8_t *from = source + (ptrdiff_t)y * factor * stride;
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

static SkPicture *picture_new(GdkPixbuf *pixbuf, const Header *header)
{
    const char *tag = lib.gdk_pixbuf_get_option(pixbuf, "orientation");
    int orientation = tag && tag[0] >= '1' && tag[0] <= '8' && !tag[1] ? tag[0] - '0' : 1;
    SkPicture *picture = g_new(SkPicture, 1);

    picture->image = upright_copy(pixbuf, orientation);
    picture->full_width = orientation >= 5 ? header->height : header->width;
    picture->full_height = orientation >= 5 ? header->width : header->height;
    return picture;
}

SkPicture *sk_picture_decode(const void *bytes, size_t length, GError **error)
{
    static GOnce once = G_ONCE_INIT;

    g_return_val_if_fail(bytes || length == 0, NULL);

    Header header = {.format = sk_picture_format(bytes, length)};
    const char *refusal = NULL;
    if (!header.format)
        refusal = _("this is no picture of a known format; save it as JPEG or PNG");
    else if (g_str_equal(header.format, "PDF"))
        refusal = _("this is a PDF; take a screenshot of the grid, or export the page as PNG");
    else if (!g_once(&once, load_library, NULL))
        refusal = _("reading pictures needs the GdkPixbuf library; install it");
    if (refusal) {
        g_set_error_literal(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_UNSUPPORTED, refusal);
        return NULL;
    }

    g_autoptr(GError) cause = NULL;
    GdkPixbufLoader *loader = loader_new(header.format);
    SkPicture *picture = NULL;
    if (load(loader, bytes, length, &header, &cause) && !sk_picture_is_cut_short(bytes, length))
        picture = picture_new(lib.gdk_pixbuf_loader_get_pixbuf(loader), &header);
    else
        explain(&header, cause, error);
    lib.g_object_unref(loader);
    return picture;
}
