/* All the entries of one file, pasted text or picture. It never changes, so any thread may look at
 * it. There is always at least one entry, if only to say why there is no grid. */
#pragma once

#include "model/files/photo.h"
#include "read/reader.h"

G_DECLARE_FINAL_TYPE(SkCollection, sk_collection, SK, COLLECTION, GObject)

struct _SkCollection {
    GObject parent;
    GFile *file;    /* NULL for what was pasted */
    char *name;     /* the file's, safe to show */
    SkPhoto *photo; /* NULL for text */
    GArray *items;  /* one for each entry; see sk_collection_get_entry() */
    GStringChunk *contents;
    const char *warning; /* the reader's first, or NULL */
    gint64 warning_line;
    bool has_a_grid;    /* not every entry is damaged */
    bool is_saved_form; /* one board as Save writes it, so that saving over it loses nothing */
};

/* Slow: for a worker thread. A file that cannot be opened gives one damaged entry on line 0. */
SkCollection *sk_collection_new_for_file(GFile *file, bool keep_pixels, const SkStop *stop);
SkCollection *sk_collection_new_for_bytes(GBytes *bytes, const SkStop *stop);

/* `file` may be NULL. */
SkCollection *sk_collection_new_for_photo(GFile *file, SkPhoto *photo);

/* The entry's error and name belong to the collection. */
SkEntry sk_collection_get_entry(const SkCollection *self, guint index);
