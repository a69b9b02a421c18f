#include "picture/format.h"

#include <glib.h>
#include <string.h>

/* In a pattern, '?' stands for any byte. */
#define SIGNATURE(format, pattern)                                                                 \
    {                                                                                              \
        format, pattern, sizeof(pattern) - 1                                                       \
    }

enum {
    MOST_TIFF_PARTS = 64,
};

/* Arrays, not pointers, so that starting a program has nothing here to relocate. */
static const struct {
    SkPictureFormat format;
    char pattern[16];
    size_t length;
} signatures[] = {
    SIGNATURE(SK_JPEG, "\xff\xd8\xff"),
    SIGNATURE(SK_PNG, "\x89PNG"),
    SIGNATURE(SK_GIF, "GIF87a"),
    SIGNATURE(SK_GIF, "GIF89a"),
    SIGNATURE(SK_BMP, "BM????\0\0\0\0"),
    SIGNATURE(SK_TIFF, "II*\0"),
    SIGNATURE(SK_TIFF, "MM\0*"),
    SIGNATURE(SK_WEBP, "RIFF????WEBP"),
    SIGNATURE(SK_AVIF, "\0\0??ftypavi"),
    SIGNATURE(SK_HEIC, "\0\0??ftyphei"),
    SIGNATURE(SK_HEIC, "\0\0??ftyphev"),
    SIGNATURE(SK_HEIC, "\0\0??ftypmif1"),
    SIGNATURE(SK_HEIC, "\0\0??ftypmsf1"),
    SIGNATURE(SK_JPEG_XL, "\xff\x0a"),
    SIGNATURE(SK_JPEG_XL, "\0\0\0\x0cJXL "),
    SIGNATURE(SK_PDF, "%PDF-"),
};

typedef struct {
    const uint8_t *bytes;
    size_t length;
} Span;

static bool has_at(Span span, size_t at, const char *pattern, size_t length)
{
    if (at > span.length || length > span.length - at)
        return false;
    for (size_t i = 0; i < length; i++)
        if (pattern[i] != '?' && (uint8_t)pattern[i] != span.bytes[at + i])
            return false;
    return true;
}

static bool holds(Span span, size_t from, const char *mark)
{
    for (size_t end = span.length; end > from; end--)
        if (span.bytes[end - 1] == (uint8_t)mark[0] && has_at(span, end - 1, mark, strlen(mark)))
            return true;
    return false;
}

/* A number of up to four bytes, in either order. Past the end, there are only zeros. */
static uint32_t number_at(Span span, size_t at, size_t size, bool big_endian)
{
    uint32_t number = 0;

    for (size_t i = 0; i < size && at < span.length && size <= span.length - at; i++)
        number = number << 8 | span.bytes[at + (big_endian ? i : size - 1 - i)];
    return number;
}

static uint32_t big(Span span, size_t at, size_t size)
{
    return number_at(span, at, size, true);
}

static uint32_t little(Span span, size_t at, size_t size)
{
    return number_at(span, at, size, false);
}

static void set_size(SkPictureHeader *header, uint32_t width, uint32_t height)
{
    if ((guint64)width * height > (guint64)header->width * header->height) {
        header->width = width;
        header->height = height;
    }
}

/* The segments before the pixels may hold a thumbnail, with a size and an end of its own. */
static void read_jpeg(Span file, SkPictureHeader *header)
{
    size_t at = 2;

    while (at < file.length && big(file, at, 2) != 0xffda) {
        uint32_t marker = big(file, at, 2);
        if (marker >> 4 == 0xffc && marker != 0xffc4 && marker != 0xffc8 && marker != 0xffcc)
            set_size(header, big(file, at + 7, 2), big(file, at + 5, 2));
        bool is_segment = marker >= 0xffc0 && marker != 0xffff && marker >> 3 != 0xffd0 >> 3;
        at += is_segment ? 2 + big(file, at + 2, 2) : 1;
    }
    header->cut_short = !holds(file, at, "\xff\xd9");
}

static void read_bmp(Span file, SkPictureHeader *header)
{
    uint32_t height = little(file, 22, 4); /* negative if the rows run downwards */

    if (little(file, 14, 4) == 12) /* OS/2's header */
        set_size(header, little(file, 18, 2), little(file, 20, 2));
    else
        set_size(header, little(file, 18, 4), MIN(height, 0 - height));
    header->cut_short = file.length < little(file, 2, 4);
}

/* The value of a tag in the directory at `at`, or 0. */
static uint32_t tiff_tag(Span file, size_t at, uint32_t tag)
{
    enum {
        SHORT = 3
    };
    bool order = file.bytes[0] == 'M';

    for (size_t i = 0; i < number_at(file, at, 2, order); i++) {
        size_t entry = at + 2 + 12 * i;
        if (number_at(file, entry, 2, order) == tag)
            return number_at(file, entry + 8, number_at(file, entry + 2, 2, order) == SHORT ? 2 : 4,
                             order);
    }
    return 0;
}

/* A chain of directories, of which thumbnails and masks are no pages. */
static void read_tiff(Span file, SkPictureHeader *header)
{
    enum {
        KIND = 254,
        WIDTH = 256,
        HEIGHT = 257,
        THUMBNAIL_OR_MASK = 5,
    };
    bool order = file.bytes[0] == 'M';
    size_t at = number_at(file, 4, 4, order);
    int pages = 0;

    set_size(header, tiff_tag(file, at, WIDTH), tiff_tag(file, at, HEIGHT));
    for (int part = 0; at && part < MOST_TIFF_PARTS; part++) {
        pages += tiff_tag(file, at, WIDTH) && !(tiff_tag(file, at, KIND) & THUMBNAIL_OR_MASK);
        at = number_at(file, at + 2 + 12 * (size_t)number_at(file, at, 2, order), 4, order);
    }
    header->several_pages = pages > 1;
}

/* Binary PGM or PPM. */
static void read_pnm(Span file, SkPictureHeader *header)
{
    uint32_t fields[3] = {0}; /* width, height and depth */
    size_t at = 2;

    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++) {
        for (bool comment = false; at < file.length; at++) {
            comment = file.bytes[at] == '#' || (comment && file.bytes[at] != '\n');
            if (!comment && !g_ascii_isspace(file.bytes[at]))
                break;
        }
        for (; at < file.length && g_ascii_isdigit(file.bytes[at]) && fields[i] < 100000; at++)
            fields[i] = 10 * fields[i] + (uint32_t)(file.bytes[at] - '0');
        if (fields[i] < 10 || fields[i] >= 100000)
            return;
    }
    if (fields[2] != 255 && fields[2] != 65535)
        return;
    set_size(header, fields[0], fields[1]);
    guint64 size = (guint64)fields[0] * fields[1] * (file.bytes[1] == '6' ? 3 : 1);
    header->cut_short = file.length < at + 1 + size * (fields[2] == 255 ? 1 : 2);
}

static void read_webp(Span file, SkPictureHeader *header)
{
    const uint32_t mask = 0x3fff;

    if (has_at(file, 12, "VP8X", 4))
        set_size(header, 1 + little(file, 24, 3), 1 + little(file, 27, 3));
    else if (has_at(file, 12, "VP8L", 4))
        set_size(header, 1 + (little(file, 21, 4) & mask), 1 + (little(file, 21, 4) >> 14 & mask));
    else
        set_size(header, little(file, 26, 2) & mask, little(file, 28, 2) & mask);
    header->cut_short = file.length - 8 < little(file, 4, 4);
}

/* Takes boxes off `rest` up to one of that type, and gives its content less its first `skip`
 * bytes. HEIC, AVIF and JPEG XL are made of such boxes. */
static Span take_box(Span *rest, const char *type, size_t skip)
{
    while (rest->length >= 8) {
        Span box = *rest;
        bool is_long = big(box, 0, 4) == 1;
        size_t size = big(box, is_long ? 12 : 0, 4), start = skip + (is_long ? 16 : 8);
        size = size >= 8 ? MIN(size, box.length) : box.length;
        *rest = (Span){box.bytes + size, box.length - size};
        if (has_at(box, 4, type, 4) && size > start)
            return (Span){box.bytes + start, size - start};
    }
    return (Span){0};
}

/* Thumbnails and tiles have sizes too, so the largest is the picture's. */
static void read_heif(Span file, SkPictureHeader *header)
{
    for (size_t at = 0; big(file, at, 4) >= 8; at += big(file, at, 4))
        header->cut_short |= has_at(file, at + 4, "mdat", 4) && big(file, at, 4) > file.length - at;

    Span meta = take_box(&file, "meta", 4), properties = take_box(&meta, "iprp", 0);

    for (Span list = take_box(&properties, "ipco", 0); list.length >= 8;) {
        Span size = take_box(&list, "ispe", 4);
        set_size(header, big(size, 0, 4), big(size, 4, 4));
    }
}

static uint32_t take_bits(Span span, size_t *at, int count)
{
    uint32_t number = 0;

    for (int i = 0; i < count; i++, ++*at)
        number |= (big(span, *at / 8, 1) >> *at % 8 & 1) << i;
    return number;
}

static uint32_t take_jxl_side(Span stream, size_t *at, bool in_eighths)
{
    static const int bits[] = {9, 13, 18, 30};

    if (in_eighths)
        return 8 * (1 + take_bits(stream, at, 5));
    return 1 + take_bits(stream, at, bits[take_bits(stream, at, 2)]);
}

static void read_jxl(Span file, SkPictureHeader *header)
{
    static const uint8_t ratios[][2] = {{0},    {1, 1},  {12, 10}, {4, 3},
                                        {3, 2}, {16, 9}, {5, 4},   {2, 1}};
    Span boxes = file, stream = file.bytes[0] ? file : take_box(&boxes, "jxlc", 0);
    size_t at = 16;

    if (!stream.length)
        stream = take_box(&file, "jxlp", 4);
    if (!stream.length)
        return;
    bool in_eighths = take_bits(stream, &at, 1);
    uint32_t height = take_jxl_side(stream, &at, in_eighths);
    const uint8_t *ratio = ratios[take_bits(stream, &at, 3)];
    set_size(header,
             ratio[0] ? (uint32_t)((guint64)height * ratio[0] / ratio[1])
                      : take_jxl_side(stream, &at, in_eighths),
             height);
}

/* "P5" alone could be a puzzle's title, so a header must follow, or a known program's comment. */
static bool starts_pnm(Span start)
{
    static const char comments[][20] = {"\n# SANE", "\n# Created by GIMP", "\n# CREATOR"};
    SkPictureHeader header = {0};

    if (!(has_at(start, 0, "P5?", 3) || has_at(start, 0, "P6?", 3)) ||
        !g_ascii_isspace(start.bytes[2]))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(comments); i++)
        if (has_at(start, 2, comments[i], strlen(comments[i])))
            return true;
    read_pnm(start, &header);
    return header.width > 0;
}

static SkPictureFormat format_of(Span file)
{
    for (size_t i = 0; i < G_N_ELEMENTS(signatures); i++)
        if (has_at(file, 0, signatures[i].pattern, signatures[i].length))
            return signatures[i].format;
    file.length = MIN(file.length, SK_PICTURE_SNIFF_BYTES);
    return starts_pnm(file) ? SK_PNM : SK_NO_PICTURE;
}

SkPictureHeader sk_picture_header(const void *bytes, size_t length)
{
    Span file = {bytes, length};
    SkPictureHeader header = {.format = format_of(file)};

    switch (header.format) {
    case SK_JPEG:
        read_jpeg(file, &header);
        break;
    case SK_PNG:
        set_size(&header, big(file, 16, 4), big(file, 20, 4));
        header.cut_short = !holds(file, 0, "IEND");
        break;
    case SK_GIF:
        set_size(&header, little(file, 6, 2), little(file, 8, 2));
        break;
    case SK_BMP:
        read_bmp(file, &header);
        break;
    case SK_TIFF:
        read_tiff(file, &header);
        break;
    case SK_PNM:
        read_pnm(file, &header);
        break;
    case SK_WEBP:
        read_webp(file, &header);
        break;
    case SK_HEIC:
    case SK_AVIF:
        read_heif(file, &header);
        break;
    case SK_JPEG_XL:
        read_jxl(file, &header);
        break;
    case SK_NO_PICTURE:
    case SK_PDF:
        break;
    }
    return header;
}

bool sk_picture_sniff(const void *bytes, size_t length)
{
    g_return_val_if_fail(bytes || length == 0, false);

    return format_of((Span){bytes, length}) != SK_NO_PICTURE;
}
