#include "model/files/reading.h"

#include "load/results.h"
#include "load/saved-list.h"
#include "model/files/folders.h"
#include "model/files/parts.h"
#include "model/files/storage.h"
#include "words/language.h"
#include "words/writer.h"

static void take_entry(const SkEntry *entry, void *self)
{
    sk_collection_add(self, entry);
}

static void take_warning(gint64 line, const char *message, void *data)
{
    SkCollection *self = data;

    if (!self->warning) {
        self->warning = g_string_chunk_insert(self->contents, message);
        self->warning_line = line;
    }
}

static void take_picture(SkPicture *picture, GArray *readings, void *data)
{
    SkCollection *self = data;

    self->picture = picture;
    self->readings =
        readings ? g_array_ref(readings) : g_array_new(FALSE, FALSE, sizeof(SkPictureReading));
}

static gsize limit_for(GFile *file, GCancellable *cancellable)
{
    char start[MAX(SK_PICTURE_SNIFF_BYTES, SK_RESULTS_SNIFF_BYTES)];
    gsize length = sk_storage_peek(file, start, sizeof start, cancellable);

    if (sk_is_saved_list(start, length))
        return SK_SAVED_LIST_MAX_BYTES;
    return sk_picture_sniff(start, length) ? SK_PICTURE_MAX_BYTES : SK_STORAGE_MAX_BYTES;
}

static GBytes *get_bytes(const SkToRead *source, GCancellable *cancellable, GError **error)
{
    if (source->bytes)
        return g_bytes_ref(source->bytes);
    if (!sk_folder_get_failure(source->file))
        return sk_storage_load(source->file, limit_for(source->file, cancellable), cancellable,
                               error);
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_FAILED, sk_folder_get_failure(source->file));
    return NULL;
}

SkCollection *sk_read_collection(const SkToRead *source, const SkStop *stop)
{
    SkCollection *self = g_object_new(sk_collection_get_type(), NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = get_bytes(source, stop->cancellable, &error);

    g_set_object(&self->file, source->file);
    self->name = source->file ? sk_storage_name(source->file) : NULL;
    if (!bytes) {
        take_entry(&(SkEntry){.error = error->message}, self);
        return self;
    }
    if (sk_is_saved_list(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes))) {
        take_entry(&(SkEntry){.error = _("it is a saved list, which is opened as a file")}, self);
        self->checksum = g_compute_checksum_for_bytes(SK_CHECKSUM, bytes);
        if (self->file)
            sk_parts_read(self, bytes);
        return self;
    }
    self->chosen_fields[0] = g_strdup(source->fields.answer);
    self->chosen_fields[1] = g_strdup(source->fields.puzzle);
    sk_load(bytes, &(SkLoadOptions){{take_entry, take_warning, .data = self,
                                     .fields = source->fields, .rules = source->rules},
                                    take_picture,
                                    &stop->flag});
    if (self->picture)
        self->checksum = g_compute_checksum_for_bytes(SK_CHECKSUM, bytes);
    if (self->picture && source->keep_pixels)
        self->bytes = g_bytes_ref(bytes);
    else
        g_clear_pointer(&self->picture, sk_picture_free);

    SkEntry first = sk_collection_get_entry(self, 0);
    self->is_saved_form =
        !first.error &&
        sk_is_saved_form(&first.board, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return self;
}
