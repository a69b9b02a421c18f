/* The one file that knows GdkPixbuf. It loads the library on first use: linking it would bring
 * GIO, libpng and libjpeg into every start of sudokode-check, and double its memory. */
#include "picture/decode.h"

#include "picture/embedded.h"
#include "picture/format.h"
#include "picture/reduce.h"

#include <dlfcn.h>
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>

#define LIBRARY "libgdk_pixbuf-2.0.so.0"

enum {
    MOST_MEGAPIXELS = 200,
    LARGE_PIXELS = 30000000, /* more than a phone's usual photo */
    BYTES_TO_DECODE = 8,     /* for each pixel, with the hungriest loader */
    /* The GIF loader draws the picture anew after each piece, and within a piece moves all that is
     * left after every 255 bytes. So both smaller and larger ones are slower. */
    PIECE = 1 << 20,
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
    const char *name;
    const char *loaders[2]; /* GdkPixbuf's names for it */
    /* For the formats whose loaders are shipped apart: */
    const uint8_t *intact;
    size_t intact_size;
    const char *loader_package, *decoder_package; /* Debian's */
} Format;

typedef struct {
    SkPictureHeader header;
    GdkPixbufLoader *loader;
    GError *cause; /* some loaders fail without one */
} Decoding;

static Format describe(SkPictureFormat format)
{
    const Format formats[] = {
        [SK_JPEG] = {.name = "JPEG", {"jpeg"}},
        [SK_PNG] = {.name = "PNG", {"png"}},
        [SK_GIF] = {.name = "GIF", {"gif"}},
        [SK_BMP] = {.name = "BMP", {"bmp"}},
        [SK_TIFF] = {.name = "TIFF", {"tiff"}},
        [SK_PNM] = {.name = "PNM", {"pnm"}},
        [SK_WEBP] =
            {"WebP", {"webp"}, sk_intact_webp, sk_intact_webp_size, "webp-pixbuf-loader", NULL},
        [SK_HEIC] = {"HEIC",
                     {"heic", "heif/avif"},
                     sk_intact_heic,
                     sk_intact_heic_size,
                     "heif-gdk-pixbuf",
                     "libheif-plugin-libde265"},
        [SK_AVIF] = {"AVIF",
                     {"avif", "heif/avif"},
                     sk_intact_avif,
                     sk_intact_avif_size,
                     "heif-gdk-pixbuf",
                     "libheif-plugin-dav1d"},
        [SK_JPEG_XL] =
            {"JPEG XL", {"jxl"}, sk_intact_jxl, sk_intact_jxl_size, "libjxl-gdk-pixbuf", NULL},
    };

    return formats[format];
}

/* Returns `lib`, or NULL. */
static void *load_library(void *unused)
{
    void *library = dlopen(LIBRARY, RTLD_LAZY | RTLD_GLOBAL);
    bool found = library != NULL;

    FUNCTIONS(LOOK_UP)
    return found ? &lib : NULL;
}

static guint64 count_pixels(const SkPictureHeader *header)
{
    return (guint64)header->width * header->height;
}

static bool is_too_large(const SkPictureHeader *header)
{
    return count_pixels(header) > MOST_MEGAPIXELS * (guint64)1000000;
}

/* The loader has the last word on the size: it may crop or turn, or the header may have lied. */
static void on_size_prepared(GdkPixbufLoader *loader, int width, int height,
                             SkPictureHeader *header)
{
    header->width = (uint32_t)width;
    header->height = (uint32_t)height;
    if (is_too_large(header)) {
        lib.gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (header->format == SK_JPEG) {
        /* libjpeg halves up to three times as it decodes, which saves most of the work. */
        sk_reduce_size(&width, &height);
        lib.gdk_pixbuf_loader_set_size(loader, width, height);
    }
}

/* Left to itself, GdkPixbuf asks the desktop's MIME database, which may not be there. */
static GdkPixbufLoader *loader_new(SkPictureFormat format)
{
    Format known = describe(format);
    GdkPixbufLoader *loader = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(known.loaders) && known.loaders[i] && !loader; i++)
        loader = lib.gdk_pixbuf_loader_new_with_type(known.loaders[i], NULL);
    return loader ? loader : lib.gdk_pixbuf_loader_new();
}

/* NULL on failure. */
static GdkPixbuf *load(Decoding *decoding, const uint8_t *bytes, size_t length)
{
    GdkPixbufLoader *loader = decoding->loader = loader_new(decoding->header.format);

    lib.g_signal_connect_data(loader, "size-prepared", G_CALLBACK(on_size_prepared),
                              &decoding->header, NULL, 0);
    bool fed = true;
    for (size_t at = 0; fed && at < length && !is_too_large(&decoding->header); at += PIECE)
        fed = lib.gdk_pixbuf_loader_write(loader, bytes + at, MIN(PIECE, length - at),
                                          &decoding->cause);
    bool closed = lib.gdk_pixbuf_loader_close(loader, fed ? &decoding->cause : NULL);
    return fed && closed && !is_too_large(&decoding->header)
               ? lib.gdk_pixbuf_loader_get_pixbuf(loader)
               : NULL;
}

static void unload(Decoding *decoding)
{
    if (decoding->loader)
        lib.g_object_unref(g_steal_pointer(&decoding->loader));
}

/* Sets `cause`, if the loader gives one. */
static bool can_load(const uint8_t *intact, size_t length, GError **cause)
{
    Decoding decoding = {.header = sk_picture_header(intact, length)};
    bool loaded = load(&decoding, intact, length) != NULL;

    unload(&decoding);
    g_clear_error(cause);
    *cause = decoding.cause;
    return loaded;
}

static bool is_cause(const GError *cause, GdkPixbufError code)
{
    return g_error_matches(cause, lib.gdk_pixbuf_error_quark(), (int)code);
}

/* Few loaders say so themselves. */
static bool lacked_memory(const Decoding *decoding)
{
    void *room = g_try_malloc_n(count_pixels(&decoding->header) + 1, BYTES_TO_DECODE);
    bool lacking = !room;

    g_free(room);
    return lacking || is_cause(decoding->cause, GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY);
}

/* What the system lacks to read any picture of the format, or NULL. */
static char *describe_lack(const Decoding *decoding)
{
    Format format = describe(decoding->header.format);
    g_autoptr(GError) cause = NULL;

    if (!can_load(sk_intact_png, sk_intact_png_size, &cause))
        return g_strdup_printf(_("GdkPixbuf can read no picture here; if its loaders run in a "
                                 "sandbox, check that bubblewrap is installed and works (%s)"),
                               cause ? cause->message : LIBRARY);
    if (format.intact ? can_load(format.intact, format.intact_size, &cause)
                      : !is_cause(decoding->cause, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        return NULL;
    if (!format.intact)
        return g_strdup_printf(_("no loader for %s pictures is installed; save it as JPEG or PNG"),
                               format.name);
    if (format.decoder_package && !is_cause(cause, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        return g_strdup_printf(
            _("the loader for %s pictures has no decoder; install %s, or save it as JPEG or PNG"),
            format.name, format.decoder_package);
    return g_strdup_printf(
        _("no loader for %s pictures is installed; install %s, or save it as JPEG or PNG"),
        format.name, format.loader_package);
}

/* A picture is called damaged only once nothing else can be to blame. */
static GError *explain(const Decoding *decoding)
{
    const SkPictureHeader *header = &decoding->header;
    const char *name = describe(header->format).name;

    if (is_too_large(header))
        return g_error_new(SK_PICTURE_ERROR, SK_PICTURE_ERROR_TOO_LARGE,
                           _("the picture is %u × %u, which is over %d megapixels; crop it or "
                             "scale it down"),
                           header->width, header->height, MOST_MEGAPIXELS);
    if (!header->cut_short && lacked_memory(decoding))
        return g_error_new(SK_PICTURE_ERROR, SK_PICTURE_ERROR_TOO_LARGE,
                           _("there is not enough memory for a picture of %u × %u; crop it or "
                             "scale it down"),
                           header->width, header->height);
    g_autofree char *lack = header->cut_short ? NULL : describe_lack(decoding);
    if (lack)
        return g_error_new_literal(SK_PICTURE_ERROR, SK_PICTURE_ERROR_UNSUPPORTED, lack);
    return g_error_new(SK_PICTURE_ERROR, SK_PICTURE_ERROR_DAMAGED,
                       _("the %s picture is damaged or cut short; copy it again, or take another"),
                       name);
}

/* NULL if memory has run out. */
static SkPicture *picture_new(GdkPixbuf *pixbuf, const SkPictureHeader *header)
{
    const char *tag = lib.gdk_pixbuf_get_option(pixbuf, "orientation");
    int orientation = tag && tag[0] >= '1' && tag[0] <= '8' && !tag[1] ? tag[0] - '0' : 1;
    SkPixels pixels = {
        lib.gdk_pixbuf_read_pixels(pixbuf),    lib.gdk_pixbuf_get_width(pixbuf),
        lib.gdk_pixbuf_get_height(pixbuf),     lib.gdk_pixbuf_get_rowstride(pixbuf),
        lib.gdk_pixbuf_get_n_channels(pixbuf),
    };
    SkPicture picture = {
        .image = sk_upright_copy(&pixels, orientation),
        .full_width = (int)(orientation >= 5 ? header->height : header->width),
        .full_height = (int)(orientation >= 5 ? header->width : header->height),
    };

    return picture.image.pixels ? g_memdup2(&picture, sizeof picture) : NULL;
}

static const char *find_refusal(const SkPictureHeader *header)
{
    static GOnce once = G_ONCE_INIT;

    if (header->format == SK_NO_PICTURE)
        return _("this is no picture of a known format; save it as JPEG or PNG");
    if (header->format == SK_PDF)
        return _("this is a PDF; take a screenshot of the grid, or export the page as PNG");
    if (header->several_pages)
        return _("this TIFF has several pages; save each page as a picture of its own");
    if (!g_once(&once, load_library, NULL))
        return _("reading pictures needs the GdkPixbuf library; install it");
    return NULL;
}

SkPicture *sk_picture_decode(const void *bytes, size_t length, GError **error)
{
    static GMutex one_large_picture;

    g_return_val_if_fail(bytes || length == 0, NULL);

    Decoding decoding = {.header = sk_picture_header(bytes, length)};
    const SkPictureHeader *header = &decoding.header;
    const char *refusal = find_refusal(header);
    if (refusal) {
        g_set_error_literal(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_UNSUPPORTED, refusal);
        return NULL;
    }

    bool sound = count_pixels(header) > 0 && !is_too_large(header) && !header->cut_short;
    bool large = sound && count_pixels(header) > LARGE_PIXELS;
    if (large)
        g_mutex_lock(&one_large_picture);
    GdkPixbuf *pixbuf = sound ? load(&decoding, bytes, length) : NULL;
    SkPicture *picture = pixbuf ? picture_new(pixbuf, header) : NULL;
    if (pixbuf && !picture)
        g_set_error_literal(&decoding.cause, lib.gdk_pixbuf_error_quark(),
                            GDK_PIXBUF_ERROR_INSUFFICIENT_MEMORY, "");
    unload(&decoding);
    if (large)
        g_mutex_unlock(&one_large_picture);
    if (!picture)
        g_propagate_error(error, explain(&decoding));
    g_clear_error(&decoding.cause);
    return picture;
}
