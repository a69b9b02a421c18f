#include "model/files/storage.h"

#include "model/files/replace.h"
#include "words/language.h"
#include "words/printable.h"

#include <limits.h>

enum {
    CHUNK_BYTES = 64 << 10,
    ENDING_MAX = 8,
};

static bool fail(GError **error, GIOErrorEnum code, const char *cause)
{
    g_set_error_literal(error, G_IO_ERROR, (int)code, cause);
    return false;
}

/* GLib words a failure as "doing what to which path: cause", and the path may be a temporary. */
static bool fail_like(GError **error, const GError *failure)
{
    const char *colon = g_strrstr(failure->message, ": ");
    g_autofree char *cause = sk_printable(colon ? colon + 2 : failure->message, -1);

    g_set_error_literal(error, failure->domain, failure->code, cause);
    return false;
}

static bool check_size(guint64 size, gsize max_bytes, GError **error)
{
    if (size <= max_bytes)
        return true;
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                _("it is larger than %g MiB; sudokode-check reads files of any size in a terminal"),
                (double)max_bytes / (1 << 20));
    return false;
}

/* Opening a FIFO would wait for ever, so this comes first. */
static bool check_loadable(GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                          G_FILE_QUERY_INFO_NONE, cancellable, &failure);

    if (!info)
        return fail_like(error, failure);
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_DIRECTORY)
        return fail(error, G_IO_ERROR_IS_DIRECTORY, _("it is a folder"));
    if (g_file_info_get_file_type(info) == G_FILE_TYPE_SPECIAL)
        return fail(error, G_IO_ERROR_NOT_REGULAR_FILE,
                    _("it is a pipe or a device; sudokode-check reads those in a terminal"));
    return check_size(g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                      max_bytes, error);
}

GBytes *sk_storage_load(GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error)
{
    g_return_val_if_fail(G_IS_FILE(file), NULL);
    if (!check_loadable(file, max_bytes, cancellable, error))
        return NULL;

    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &failure);
    g_autoptr(GString) contents = g_string_new(NULL);
    char chunk[CHUNK_BYTES];

    /* The size is checked again as we go: a file can grow, or lie about it. */
    while (!failure && check_size(contents->len, max_bytes, error)) {
        gssize length =
            g_input_stream_read(G_INPUT_STREAM(stream), chunk, CHUNK_BYTES, cancellable, &failure);
        if (length == 0)
            return g_string_free_to_bytes(g_steal_pointer(&contents));
        if (length > 0)
            g_string_append_len(contents, chunk, length);
    }
    if (failure)
        fail_like(error, failure);
    return NULL;
}

bool sk_storage_save(GFile *file, const void *bytes, gsize length, GError **error)
{
    g_autoptr(GError) failure = NULL;

    g_return_val_if_fail(G_IS_FILE(file) && bytes, false);
    if (g_file_is_native(file))
        return sk_replace_file(g_file_peek_path(file), bytes, length, 0666, error);
    return g_file_replace_contents(file, bytes, length, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                   &failure) ||
           fail_like(error, failure);
}

static char *identify(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);

    return info ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
}

bool sk_storage_is_same_file(GFile *a, GFile *b)
{
    g_return_val_if_fail(G_IS_FILE(a) && G_IS_FILE(b), false);

    g_autofree char *first = identify(a);
    g_autofree char *second = identify(b);

    return g_file_equal(a, b) || (first && g_strcmp0(first, second) == 0);
}

char *sk_storage_name(GFile *file)
{
    g_return_val_if_fail(G_IS_FILE(file), NULL);

    g_autofree char *name = g_file_get_basename(file);

    return sk_printable(name ? name : "", -1);
}

/* Each run of characters that would be shown as escapes becomes one space. */
static GString *typeable(const char *name)
{
    GString *result = g_string_new(NULL);

    while (*name) {
        bool valid = g_unichar_validate(g_utf8_get_char_validated(name, -1));
        gssize length = valid ? g_utf8_next_char(name) - name : 1;
        g_autofree char *shown = sk_printable(name, length);

        if (strlen(shown) == (size_t)length)
            g_string_append(result, shown);
        else if (result->len && !g_str_has_suffix(result->str, " "))
            g_string_append_c(result, ' ');
        name += length;
    }
    return result;
}

char *sk_storage_suggest_name(GFile *file, const char *ending)
{
    g_return_val_if_fail(G_IS_FILE(file) && (!ending || strlen(ending) <= ENDING_MAX), NULL);

    g_autofree char *name = g_file_get_basename(file);
    g_autoptr(GString) stem = typeable(name ? name : "");
    const char *dot = strrchr(stem->str, '.');
    g_autofree char *own = g_strdup(dot && strlen(dot) <= ENDING_MAX ? dot : "");
    const char *end = NULL;

    g_string_truncate(stem, stem->len - strlen(own));
    if (!ending)
        ending = g_strchomp(own);
    g_utf8_validate_len(stem->str, MIN(stem->len, NAME_MAX - strlen(ending)), &end);
    g_string_truncate(stem, (gsize)(end - stem->str));
    return g_strconcat(*g_strstrip(stem->str) ? stem->str : "sudoku", ending, NULL);
}

gsize sk_storage_peek(GFile *file, char *start, gsize size, GCancellable *cancellable)
{
    gsize length = 0;

    /* Opening a pipe would wait for a writer. */
    if (g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, cancellable) != G_FILE_TYPE_REGULAR)
        return 0;

    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, NULL);
    if (stream)
        g_input_stream_read_all(G_INPUT_STREAM(stream), start, size, &length, cancellable, NULL);
    return length;
}
