/* Bounded loading and safe saving. Errors carry the cause alone, without the file's name. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

enum {
    SK_STORAGE_MAX_BYTES = 32 << 20,
};

/* Refuses anything but a regular file within the limit. The caller owns the result. */
GBytes *sk_storage_load(GFile *file, gsize max_bytes, GCancellable *cancellable, GError **error);

/* On failure the old file is whole; on success it keeps its links, owner, permissions and extended
 * attributes. Any thread may call it. The program must ignore SIGXFSZ. */
bool sk_storage_save(GFile *file, const void *bytes, gsize length, GError **error);

/* True also for two names of one file. */
bool sk_storage_is_same_file(GFile *a, GFile *b);

/* The last part of the name, safe to show. The caller frees it. */
char *sk_storage_name(GFile *file);

/* A name to offer in a Save dialog: the file's own, without what cannot be typed, and short enough
 * for the file system. `ending`, such as ".pdf", replaces the file's; NULL keeps it. The caller
 * frees the result. */
char *sk_storage_suggest_name(GFile *file, const char *ending);

/* Reads the first bytes of a regular file, and gives their number: 0 for any other, or a failure.
 */
gsize sk_storage_peek(GFile *file, char *start, gsize size, GCancellable *cancellable);
