#include "model/storage.h"

#include "text/printable.h"
#include "text/words.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 64 << 10,
    LINKS_MAX = 40,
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

static bool check_size(goffset size, GError **error)
{
    return size <= SK_STORAGE_MAX_BYTES ||
           fail(
               error, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _("it is larger than 32 MiB; sudokode-check reads files of any size in a terminal"));
}

/* Opening a FIFO would wait for ever, so this comes first. */
static bool check_loadable(GFile *file, GCancellable *cancellable, GError **error)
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
    return check_size(
        (goffset)g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error);
}

GBytes *sk_storage_load(GFile *file, GCancellable *cancellable, GError **error)
{
    if (!check_loadable(file, cancellable, error))
        return NULL;

    g_autoptr(GError) failure = NULL;
    g_autoptr(GFileInputStream) stream = g_file_read(file, cancellable, &failure);
    g_autoptr(GString) contents = g_string_new(NULL);
    char chunk[CHUNK_BYTES];

    /* The size is checked again as we go: a file can grow, or lie about it. */
    while (!failure && check_size((goffset)contents->len, error)) {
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

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *start)
{
    char *path = g_strdup(start);

    for (int followed = 0; followed < LINKS_MAX; followed++) {
        g_autofree char *target = g_file_read_link(path, NULL);
        if (!target)
            break;

        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(target) ? g_steal_pointer(&target)
                                          : g_build_filename(folder, target, NULL);
    }
    return path;
}

static bool fail_with_errno(GError **error, int number)
{
    return fail(error, g_io_error_from_errno(number), g_strerror(number));
}

/* Replacing a file would cut it off from its other hard links. Nothing is written until the room
 * for all of it is certain. */
static bool overwrite(const char *path, const char *text, GError **error)
{
    size_t length = strlen(text);
    struct rlimit limit;

    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < length)
        return fail_with_errno(error, EFBIG);

    int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_with_errno(error, errno);

    int failure = posix_fallocate(descriptor, 0, (off_t)length);
    errno = EIO; /* a short write sets none */
    if (!failure && (write(descriptor, text, length) != (ssize_t)length ||
                     ftruncate(descriptor, (off_t)length) != 0 || fsync(descriptor) != 0))
        failure = errno;
    close(descriptor);
    return !failure || fail_with_errno(error, failure);
}

/* g_file_replace_contents() empties the old file on a full disk; this call does not. */
static bool replace(const char *path, const char *text, mode_t mode, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (g_file_set_contents_full(path, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 (int)mode, &failure))
        return true;
    if (failure->code == G_FILE_ERROR_NOSPC)
        return fail(error, G_IO_ERROR_NO_SPACE, _("the disk is full"));
    if (failure->code == G_FILE_ERROR_NOENT)
        return fail(error, G_IO_ERROR_NOT_FOUND, _("its folder no longer exists"));
    if (failure->code == G_FILE_ERROR_ACCES || failure->code == G_FILE_ERROR_ROFS)
        return fail(error, G_IO_ERROR_PERMISSION_DENIED, _("its folder is read-only"));
    return fail_like(error, failure);
}

static bool save_locally(const char *name, const char *text, GError **error)
{
    g_autofree char *path = follow_links(name);
    GStatBuf old;

    if (g_stat(path, &old) != 0)
        return errno == ENOENT ? replace(path, text, 0666, error) : fail_with_errno(error, errno);
    if (!S_ISREG(old.st_mode))
        return fail(error, G_IO_ERROR_NOT_REGULAR_FILE, _("it is not an ordinary file"));
    /* The mode is tested too, because root may write anywhere. */
    if (g_access(path, W_OK) != 0 || !(old.st_mode & 0222))
        return fail(error, G_IO_ERROR_READ_ONLY, _("the file is read-only"));
    if (old.st_nlink > 1)
        return overwrite(path, text, error);
    if (!replace(path, text, old.st_mode & 0777, error))
        return false;

    /* The grid is safe by now, so a file system without owners or modes is no failure. */
    if (chown(path, old.st_uid, old.st_gid) != 0 && chown(path, (uid_t)-1, old.st_gid) != 0)
        g_debug("Could not keep the owner: %s", g_strerror(errno));
    g_chmod(path, old.st_mode & 07777);
    return true;
}

bool sk_storage_save(GFile *file, const char *text, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (g_file_is_native(file))
        return save_locally(g_file_peek_path(file), text, error);
    return g_file_replace_contents(file, text, strlen(text), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                   NULL, &failure) ||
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
    g_autofree char *first = identify(a);
    g_autofree char *second = identify(b);

    return g_file_equal(a, b) || (first && g_strcmp0(first, second) == 0);
}

char *sk_storage_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);

    return sk_printable(name ? name : "", -1);
}
