/* All the entries of one file, pasted text or picture. It never changes, so any thread may look at
 * it. There is always at least one entry, if only to say why there is no grid. */
#pragma once

#include "model/photo.h"
#include "read/reader.h"

#include <gio/gio.h>

G_DECLARE_FINAL_TYPE(SkCollection, sk_collection, SK, COLLECTION, GObject)

/* Slow: for a worker thread. A file that cannot be opened gives one damaged entry on line 0. */
SkCollection *sk_collection_new_for_file(GFile *file, bool keep_pixels, GCancellable *cancellable);
SkCollection *sk_collection_new_for_bytes(GBytes *bytes, GCancellable *cancellable);

/* `file` may be NULL. */
SkCollection *sk_collection_new_for_photo(GFile *file, SkPhoto *photo);

/* The same in a worker. The file is the callback's source object. */
void sk_collection_load(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        void *data);
void sk_collection_parse(const char *text, GCancellable *cancellable, GAsyncReadyCallback callback,
                         void *data);

/* Ends either of the above; a file that cannot be opened is an error. The caller owns the result.
 */
SkCollection *sk_collection_finish(GAsyncResult *result, GError **error);

/* NULL for what was pasted. */
GFile *sk_collection_get_file(SkCollection *self);

/* The file's name, safe to show; NULL for what was pasted. */
const char *sk_collection_get_name(SkCollection *self);

/* NULL for text. */
SkPhoto *sk_collection_get_photo(SkCollection *self);

guint sk_collection_get_size(SkCollection *self);

/* The index must be below the size. The entry's error and name belong to the collection. */
SkEntry sk_collection_get_entry(SkCollection *self, guint index);

/* False if every entry is damaged. */
bool sk_collection_has_a_grid(SkCollection *self);

/* The reader's first warning, or NULL. */
const char *sk_collection_get_warning(SkCollection *self, gint64 *line);

/* Whether it is one board in the form that Save writes, so that saving over it loses nothing. */
bool sk_collection_is_saved_form(SkCollection *self);

/* Moves to the next entry that is damaged or whose verdict is NO, wrapping round. False if there
 * is none. It judges as it goes, so it may be slow. */
bool sk_collection_find_broken(SkCollection *self, guint *index);
