/* Gives a local file new contents, all or nothing. GLib's calls for this either empty the old file
 * on a full disk, or drop its links and attributes. Errors carry the cause alone. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

/* `mode`, less the umask, is for a file that does not exist yet. Any thread may call it. */
bool sk_replace_file(const char *path, const void *bytes, gsize length, mode_t mode,
                     GError **error);

/* Words the errno of a failed attempt to make or write a file. Always false. */
bool sk_replace_fail(int number, GError **error);
