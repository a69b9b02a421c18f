/* All the entries of one file or pasted text, read in a worker thread. It never changes. */
#pragma once

#include "text/reader.h"

#include <gio/gio.h>

G_DECLARE_FINAL_TYPE(SkCollection, sk_collection, SK, COLLECTION, GObject)

/* The file is the callback's source object. */
void sk_collection_load(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                        void *data);
void sk_collection_parse(const char *text, GCancellable *cancellable, GAsyncReadyCallback callback,
                         void *data);

/* Ends either of the above. The caller owns the result, which has at least one entry. */
SkCollection *sk_collection_finish(GAsyncResult *result, GError **error);

/* NULL for pasted text. */
GFile *sk_collection_get_file(SkCollection *self);

guint sk_collection_get_size(SkCollection *self);

/* The entry's error belongs to the collection. */
SkEntry sk_collection_get_entry(SkCollection *self, guint index);

/* False if every entry is damaged. */
bool sk_collection_has_a_grid(SkCollection *self);

/* The reader's first warning, or NULL. */
const char *sk_collection_get_warning(SkCollection *self, gint64 *line);

/* Whether it is one board in the form that Save writes, so that saving over it loses nothing. */
bool sk_collection_is_saved_form(SkCollection *self);

/* Moves to the next entry that is damaged or breaks a rule, wrapping round. False if none does. */
bool sk_collection_find_broken(SkCollection *self, guint *index);
