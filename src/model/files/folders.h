/* Turns folders into the files that they hold. */
#pragma once

#include <gio/gio.h>

/* Slow: for a worker thread. Each folder among the GFiles gives way to its files, in natural
 * order, hidden ones and subfolders aside. One that cannot be listed stays, and so fails when it
 * is read. The caller owns the result, which may be empty. */
GPtrArray *sk_expand_folders(const GPtrArray *files, GCancellable *cancellable);
