/* Turns folders into the files that they hold. */
#pragma once

#include <gio/gio.h>

/* Slow: for a worker thread. Each folder among the GFiles gives way to its files, as
 * sk_list_folder() has them, and so to at least one. The caller owns the result. */
GPtrArray *sk_expand_folders(const GPtrArray *files);

/* For one of those: NULL, unless it is a folder that gave no files, and then the cause. */
const char *sk_folder_get_failure(GFile *file);

/* Slow too. A saved list that lies in the folder itself, or NULL. The caller frees the name. */
char *sk_folder_name_saved_list(GFile *folder);
