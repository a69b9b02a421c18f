#include "picture/format.h"

#include "picture/decode.h"

/* In a pattern, '?' stands for any byte. */
#define SIGNATURE(name, pattern)                                                                   \
    {                                                                                              \
        name, pattern, sizeof(pattern) - 1                                                         \
    }

/* Arrays, not pointers, so that starting a program has nothing here to relocate. */
static const struct {
    char name[12];
    char pattern[16];
    size_t length;
} signatures[] = {
    SIGNATURE("JPEG", "\xff\xd8\xff"),
    SIGNATURE("PNG", "\x89PNG"),
    SIGNATURE("GIF", "GIF87a"),
    SIGNATURE("GIF", "GIF89a"),
    SIGNATURE("BMP", "BM????\0\0\0\0"),
    SIGNATURE("TIFF", "II*\0"),
    SIGNATURE("TIFF", "MM\0*"),
    SIGNATURE("WebP", "RIFF????WEBP"),
    SIGNATURE("AVIF", "\0\0??ftypavi"),
    SIGNATURE("HEIC", "\0\0??ftyphei"),
    SIGNATURE("HEIC", "\0\0??ftyphev"),
    SIGNATURE("HEIC", "\0\0??ftypmif1"),
    SIGNATURE("HEIC", "\0\0??ftypmsf1"),
    SIGNATURE("JPEG XL", "\xff\x0a"),
    SIGNATURE("JPEG XL", "\0\0\0\x0cJXL "),
    SIGNATURE("PDF", "%PDF-"),
};

static bool starts_with(const char *bytes, const char *pattern, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (pattern[i] != '?' && pattern[i] != bytes[i])
            return false;
    return true;
}

/* The size that a binary PGM or PPM file should have, by its header, or 0 if it has none. */
static guint64 pnm_size(const char *bytes, size_t length)
{
    guint64 size = bytes[1] == '6' ? 3 : 1;
    size_t at = 2;

    for (int field = 0; field < 3; field++) { /* width, height and depth */
        guint64 number = 0;
        for (bool comment = false; at < length; at++) {
            comment = bytes[at] == '#' || (comment && bytes[at] != '\n');
            if (!comment && !g_ascii_isspace(bytes[at]))
                break;
        }
        for (; at < length && g_ascii_isdigit(bytes[at]) && number < 100000; at++)
            number = 10 * number + (guint64)(bytes[at] - '0');
        if (number < 10 || number >= 100000 || (field == 2 && number != 255 && number != 65535))
            return 0;
        size *= field < 2 ? number : number == 255 ? 1 : 2;
    }
    return at + 1 + size;
}

/* "P5" alone could be a puzzle's title, so a header must follow, or a known program's comment. */
static bool starts_pnm(const char *bytes, size_t length)
{
    static const char comments[][20] = {"\n# SANE", "\n# Created by GIMP", "\n# CREATOR"};

    if (length < 3 || bytes[0] != 'P' || (bytes[1] != '5' && bytes[1] != '6') ||
        !g_ascii_isspace(bytes[2]))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(comments); i++)
        if (length >= 2 + strlen(comments[i]) &&
            starts_with(bytes + 2, comments[i], strlen(comments[i])))
            return true;
    return pnm_size(bytes, length) > 0;
}

const char *sk_picture_format(const void *bytes, size_t length)
{
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (length >= signatures[i].length &&
            starts_with(bytes, signatures[i].pattern, signatures[i].length))
            return signatures[i].name;
    return starts_pnm(bytes, MIN(length, SK_PICTURE_SNIFF_BYTES)) ? "PNM" : NULL;
}

static bool holds(const char *bytes, size_t length, size_t from, const char *mark)
{
    size_t size = strlen(mark);

    for (size_t end = length; end >= from + size; end--)
        if (bytes[end - size] == mark[0] && starts_with(bytes + end - size, mark, size))
            return true;
    return false;
}

/* Where the pixels start. The segments before them may hold a thumbnail, with an end of its own. */
static size_t jpeg_scan(const uint8_t *bytes, size_t length)
{
    size_t at = 2;

    while (at + 4 <= length && bytes[at] == 0xff && bytes[at + 1] != 0xda)
        at += bytes[at + 1] == 0xff ? 1 : 2 + 256 * (size_t)bytes[at + 2] + bytes[at + 3];
    return at;
}

static uint32_t stated_size(const char *bytes, size_t at)
{
    uint32_t size;

    memcpy(&size, bytes + at, sizeof size);
    return GUINT32_FROM_LE(size);
}

bool sk_picture_is_cut_short(const void *bytes, size_t length)
{
    const char *format = sk_picture_format(bytes, length);

    if (g_strcmp0(format, "JPEG") == 0)
        return !holds(bytes, length, jpeg_scan(bytes, length), "\xff\xd9");
    if (g_strcmp0(format, "PNG") == 0)
        return !holds(bytes, length, 0, "IEND");
    if (g_strcmp0(format, "PNM") == 0)
        return length < pnm_size(bytes, length);
    if (g_strcmp0(format, "WebP") == 0)
        return length - 8 < stated_size(bytes, 4);
    return g_strcmp0(format, "BMP") == 0 && length < stated_size(bytes, 2);
}

bool sk_picture_sniff(const void *bytes, size_t length)
{
    g_return_val_if_fail(bytes || length == 0, false);

    return sk_picture_format(bytes, length) != NULL;
}
