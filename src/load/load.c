#include "load/load.h"

#include "words/printable.h"

enum {
    CHUNK_BYTES = 64 << 10, /* read between two looks at `cancelled` */
};

static void load_text(const char *text, size_t length, const SkLoadOptions *options)
{
    g_autoptr(SkReader) reader = sk_reader_new(&options->reader);

    for (size_t at = 0; at < length && !(options->cancelled && *options->cancelled);
         at += CHUNK_BYTES) {
        if (!sk_reader_feed(reader, text + at, MIN(CHUNK_BYTES, length - at)))
            break;
    }
    sk_reader_finish(reader);
}

static void load_picture(const void *bytes, size_t length, const SkLoadOptions *options)
{
    const SkReaderOptions *reader = &options->reader;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkPicture) picture = sk_picture_decode(bytes, length, &error);
    g_autoptr(GArray) readings =
        picture ? sk_picture_read(picture, options->cancelled, &error) : NULL;

    if (picture && options->picture)
        options->picture(g_steal_pointer(&picture), readings, reader->data);
    if (!readings) {
        g_autofree char *cause = sk_printable(error->message, -1);
        reader->entry(&(SkEntry){.error = cause}, reader->data);
        return;
    }
    for (guint at = 0; at < readings->len; at++) {
        const SkPictureReading *reading = &g_array_index(readings, SkPictureReading, at);
        if (reading->is_entry)
            reader->entry(&(SkEntry){.board = reading->board}, reader->data);
    }
}

void sk_load(GBytes *bytes, const SkLoadOptions *options)
{
    g_return_if_fail(bytes && options && options->reader.entry);

    gsize length = 0;
    const char *start = g_bytes_get_data(bytes, &length);

    if (length > 0 && sk_picture_sniff(start, length))
        load_picture(start, length, options);
    else
        load_text(start, length, options);
}
