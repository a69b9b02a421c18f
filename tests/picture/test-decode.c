#include "drawing.h"

#include "picture/embedded.h"
#include "picture/format.h"
#include "support/grids.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>

#define JXL_SIZE "\xbc\x89\x01\xfe\xf9\x00"
#define BYTES(text) text, sizeof(text) - 1

/* Red in the top left quarter, green in the top right, and black below. */
static GBytes *flag(int width, int height, const char *type)
{
    g_autofree uint8_t *pixels = g_malloc0_n((size_t)width * 3, (size_t)height);

    for (ptrdiff_t y = 0; y < height / 2; y++)
        for (ptrdiff_t x = 0; x < width; x++)
            pixels[3 * (y * width + x) + (x >= width / 2)] = 255;
    return encode(&(SkImage){width, height, 3 * width, pixels}, type);
}

static SkPicture *decode(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    SkPicture *picture =
        sk_picture_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), &error);

    g_assert_no_error(error);
    return picture;
}

/* The quarters in reading order, as R, G or '.'. */
static void assert_quarters(const SkImage *image, const char *expected)
{
    char seen[5] = "";

    for (int i = 0; i < 4; i++) {
        ptrdiff_t x = i % 2 ? image->width - 1 : 0, y = i / 2 ? image->height - 1 : 0;
        const uint8_t *pixel = image->pixels + y * image->stride + 3 * x;
        seen[i] = ".RG?"[(pixel[0] > 128) + 2 * (pixel[1] > 128)];
    }
    g_assert_cmpstr(seen, ==, expected);
}

static void assert_fails(const void *bytes, size_t length, SkPictureError code, const char *words)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(sk_picture_decode(bytes, length, &error));
    g_assert_error(error, SK_PICTURE_ERROR, (int)code);
    g_assert_true(g_pattern_match_simple(words, error->message));
}

static void test_sniff(void)
{
    static const char *const texts[] = {
        "",
        SAMPLE_YES,
        "BMW puzzle 1\n",
        "P5\n357648912\n216539748\n",
        "P6 3 5 7 6 4 8 9 1 2\n",
        "GIF\n",
        "II\n",
        "\377\3763",
        "% PDF",
        "P5\n# a title\n",
    };
    static const char *const types[] = {"jpeg", "png", "bmp", "tiff"};

    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_assert_false(sk_picture_sniff(texts[i], strlen(texts[i])));
    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(GBytes) bytes = flag(64, 32, types[i]);
        g_assert_true(sk_picture_sniff(g_bytes_get_data(bytes, NULL), SK_PICTURE_SNIFF_BYTES));
        g_autoptr(SkPicture) picture = decode(bytes);
        assert_quarters(&picture->image, "RG..");
    }
    g_assert_true(sk_picture_sniff(BYTES("P6\n640 480\n255\n")));
    g_assert_true(sk_picture_sniff(BYTES("P5\n# Created by GIMP version 2.1")));
}

static void test_orientations(void)
{
    static const char *const upright[] = {"RG..", "GR..", "..GR", "..RG",
                                          "R.G.", ".R.G", ".G.R", "G.R."};
    char exif[] = "\xff\xe1\0\x22"
                  "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0";
    char *tag = memchr(exif, '?', sizeof exif);
    g_autoptr(GBytes) jpeg = flag(3000, 2000, "jpeg");
    const uint8_t *plain = g_bytes_get_data(jpeg, NULL);

    for (int i = 0; i < 8; i++) {
        GByteArray *file = g_byte_array_append(g_byte_array_new(), plain, 2);
        *tag = (char)(i + 1);
        g_byte_array_append(file, (uint8_t *)exif, sizeof exif - 1);
        g_byte_array_append(file, plain + 2, (guint)g_bytes_get_size(jpeg) - 2);
        g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(file);
        g_autoptr(SkPicture) picture = decode(bytes);
        assert_quarters(&picture->image, upright[i]);
        g_assert_cmpint(picture->full_width, ==, i < 4 ? 3000 : 2000);
        g_assert_cmpint(picture->full_height, ==, i < 4 ? 2000 : 3000);
        g_assert_cmpint(picture->image.width, ==, picture->full_width / 2);
    }
}

static void test_large_png_is_reduced(void)
{
    g_autoptr(GBytes) bytes = flag(3001, 2001, "png");
    g_autoptr(SkPicture) picture = decode(bytes);

    g_assert_cmpint(picture->full_width, ==, 3001);
    g_assert_cmpint(picture->image.width, ==, 1501);
    assert_quarters(&picture->image, "RG..");
}

static void test_transparency_is_paper(void)
{
    g_autoptr(GdkPixbuf) clear = gdk_pixbuf_new(GDK_COLORSPACE_RGB, true, 8, 4, 4);
    g_autofree char *bytes = NULL;
    size_t length;

    gdk_pixbuf_fill(clear, 0);
    g_assert_true(gdk_pixbuf_save_to_buffer(clear, &bytes, &length, "png", NULL, NULL));
    g_autoptr(SkPicture) picture = sk_picture_decode(bytes, length, NULL);
    for (int c = 0; c < 3; c++)
        g_assert_cmpint(picture->image.pixels[c], ==, 255);
}

/* Each header claims 16000 × 12600 pixels. No loader could get as far as to say so. */
static void test_too_large(void)
{
    static const struct {
        const char *bytes;
        size_t length;
    } headers[] = {
        {BYTES("\xff\xd8\xff\xe1\0\x0b\xff\xc0\0\x11\x08\xff\xff\xff\xff" /* a thumbnail's */
               "\xff\xff\xc2\0\x11\x08\x31\x38\x3e\x80")},
        {BYTES("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x3e\x80\0\0\x31\x38")},
        {BYTES("GIF89a\x80\x3e\x38\x31")},
        {BYTES("BM\0\0\0\0\0\0\0\0\0\0\0\0\x28\0\0\0\x80\x3e\0\0\xc8\xce\xff\xff")},
        {BYTES("BM\0\0\0\0\0\0\0\0\0\0\0\0\x0c\0\0\0\x80\x3e\x38\x31")},
        {BYTES("MM\0*\0\0\0\x08\0\x02\x01\0\0\x03\0\0\0\x01\x3e\x80\0\0"
               "\x01\x01\0\x04\0\0\0\x01\0\0\x31\x38")},
        {BYTES("P5\n16000 12600\n255\n")},
        {BYTES("RIFF\0\0\0\0WEBPVP8X\x0a\0\0\0\x18\0\0\0\x7f\x3e\0\x37\x31\0")},
        {BYTES("RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f\x7f\xfe\x4d\x0c")},
        {BYTES("RIFF\0\0\0\0WEBPVP8 \0\0\0\0\0\0\0\x9d\x01\x2a\x80\x3e\x38\x31")},
        {BYTES("\0\0\0\x0c"
               "ftypheic\0\0\0\x44meta\0\0\0\0\0\0\0\x38iprp\0\0\0\x30ipco"
               "\0\0\0\x14ispe\0\0\0\0\0\0\x02\0\0\0\x02\0" /* a tile's */
               "\0\0\0\x14ispe\0\0\0\0\0\0\x3e\x80\0\0\x31\x38")},
        {BYTES("\xff\x0a" JXL_SIZE)},
        {BYTES("\0\0\0\x0cJXL \r\n\x87\n\0\0\0\0jxlp\0\0\0\0\xff\x0a" JXL_SIZE)},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_test_message("header %zu", i);
        assert_fails(headers[i].bytes, headers[i].length, SK_PICTURE_ERROR_TOO_LARGE,
                     "*16000 × 12600*200 megapixels*crop*");
    }
}

/* These were made by the formats' own encoders. Every part of one is read within its bounds. */
static void test_real_headers(void)
{
    const uint8_t *files[] = {sk_intact_webp, sk_intact_heic, sk_intact_avif, sk_intact_jxl};
    size_t sizes[] = {sk_intact_webp_size, sk_intact_heic_size, sk_intact_avif_size,
                      sk_intact_jxl_size};

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        SkPictureHeader header = {0};
        for (size_t length = 1; length <= sizes[i]; length++) {
            g_autofree void *part = g_memdup2(files[i], length);
            header = sk_picture_header(part, length);
        }
        g_assert_cmpuint(header.width, ==, 64);
        g_assert_cmpuint(header.height, ==, 64);
        g_assert_false(header.cut_short);
    }
    assert_fails(sk_intact_heic, sk_intact_heic_size - 1, SK_PICTURE_ERROR_DAMAGED, "*cut short*");
}

static void test_tiff_pages(void)
{
    char file[] = "MM\0*\0\0\0\x08\0\x01\x01\0\0\x03\0\0\0\x01\0\x40\0\0\0\0\0\x1a"
                  "\0\x02\0\xfe\0\x04\0\0\0\x01\0\0\0?\x01\0\0\x03\0\0\0\x01\0\x40\0\0\0\0\0";
    char *kind = memchr(file, '?', sizeof file);

    *kind = 2; /* a page */
    assert_fails(file, sizeof file, SK_PICTURE_ERROR_UNSUPPORTED, "*TIFF has several pages*");
    *kind = 1; /* a thumbnail */
    g_assert_false(sk_picture_header(file, sizeof file).several_pages);
}

static void test_cut_short(void)
{
    static const char *const types[] = {"jpeg", "png", "bmp", "tiff"};

    for (size_t i = 0; i < G_N_ELEMENTS(types); i++) {
        g_autoptr(GBytes) bytes = flag(640, 480, types[i]);
        size_t whole = g_bytes_get_size(bytes), lengths[] = {12, 100, whole / 2, whole / 10 * 9};
        for (size_t j = 0; j < G_N_ELEMENTS(lengths); j++) {
            g_test_message("%zu bytes of %s", lengths[j], types[i]);
            assert_fails(g_bytes_get_data(bytes, NULL), lengths[j], SK_PICTURE_ERROR_DAMAGED,
                         "*damaged*again*");
        }
    }
}

static void test_pnm_cut_short(void)
{
    char file[13 + 10 * 12] = "P5\n10 12\n255\n";
    g_autoptr(SkPicture) picture = sk_picture_decode(file, sizeof file, NULL);

    g_assert_nonnull(picture);
    assert_fails(file, sizeof file - 1, SK_PICTURE_ERROR_DAMAGED, "*cut short*");
}

/* The loader takes a part of a file for the whole, and leaves the rest of the picture empty. */
static void test_webp_cut_short(void)
{
    char file[8 + 20] = "RIFF\x14\0\0\0WEBP";

    g_assert_false(sk_picture_header(file, sizeof file).cut_short);
    g_assert_true(sk_picture_header(file, sizeof file - 1).cut_short);
}

static void test_other_formats(void)
{
    assert_fails(BYTES("%PDF-1.7\n"), SK_PICTURE_ERROR_UNSUPPORTED, "*PDF*screenshot*");
    assert_fails(BYTES(SAMPLE_YES), SK_PICTURE_ERROR_UNSUPPORTED, "*JPEG or PNG*");
}

typedef struct {
    const char *test;
    const char *loader; /* the name under which broken-loader.c is the only one installed */
    const char *words;
    bool all_fail; /* also those that are built in */
} Lack;

static const Lack lacks[] = {
    {"/decode/no-loader", "other", "no loader for HEIC*heif-gdk-pixbuf*", false},
    {"/decode/no-decoder", "heif/avif", "*HEIC*no decoder*libheif-plugin-libde265*", false},
    {"/decode/no-sandbox", "heif/avif", "*sandbox*bubblewrap*(*)", true},
};

/* GdkPixbuf looks for its loaders only once, so each of these needs a process of its own. */
static void test_lack(const void *data)
{
    const Lack *lack = data;

    if (!g_test_subprocess()) {
        g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
        g_test_trap_assert_passed();
        return;
    }
    g_autofree char *list = NULL;
    g_autofree char *text = g_strdup_printf("\"" BROKEN_LOADER "\"\n\"%s\" 4 \"\" \"\" \"\"\n"
                                            "\"\"\n\"\"\n\"none\" \"\" 100\n\n",
                                            lack->loader);
    g_close(g_file_open_tmp(NULL, &list, NULL), NULL);
    g_assert_true(g_file_set_contents(list, text, -1, NULL));
    g_setenv("GDK_PIXBUF_MODULE_FILE", list, true);
    g_autoptr(GSList) formats = gdk_pixbuf_get_formats();
    for (GSList *link = formats; link; link = link->next)
        gdk_pixbuf_format_set_disabled(link->data, lack->all_fail);
    assert_fails(sk_intact_heic, sk_intact_heic_size, SK_PICTURE_ERROR_UNSUPPORTED, lack->words);
    g_remove(list);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL); /* so with no MIME database */
    g_test_add_func("/decode/sniff", test_sniff);
    g_test_add_func("/decode/orientations", test_orientations);
    g_test_add_func("/decode/large-png-is-reduced", test_large_png_is_reduced);
    g_test_add_func("/decode/transparency-is-paper", test_transparency_is_paper);
    g_test_add_func("/decode/too-large", test_too_large);
    g_test_add_func("/decode/real-headers", test_real_headers);
    g_test_add_func("/decode/tiff-pages", test_tiff_pages);
    g_test_add_func("/decode/cut-short", test_cut_short);
    g_test_add_func("/decode/pnm-cut-short", test_pnm_cut_short);
    g_test_add_func("/decode/webp-cut-short", test_webp_cut_short);
    g_test_add_func("/decode/other-formats", test_other_formats);
    for (size_t i = 0; i < G_N_ELEMENTS(lacks); i++)
        g_test_add_data_func(lacks[i].test, &lacks[i], test_lack);
    return g_test_run();
}
