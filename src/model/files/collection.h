/* All the entries of one file, pasted text or picture. It never changes, so any thread may look at
 * it. There is always at least one entry, if only to say why there is no grid. */
#pragma once

#include "load/load.h"
#include "model/worker.h"

#define SK_CHECKSUM G_CHECKSUM_MD5

/* A file may hold millions of these, so each keeps only the bytes that it needs. */
typedef struct {
    const char *content; /* the start of a board; after it, any cause and then the unread text */
    const char *name;
    guint32 line;
    guint16 length; /* of that start */
    bool damaged;
} SkStoredEntry;

G_DECLARE_FINAL_TYPE(SkCollection, sk_collection, SK, COLLECTION, GObject)

struct _SkCollection {
    GObject parent;
    GFile *file;   /* NULL for what was pasted */
    char *name;    /* the file's, safe to show */
    GArray *items; /* one for each entry; see sk_collection_get_entry() */
    GStringChunk *contents;
    const char *warning; /* the reader's first, or NULL */
    gint64 warning_line;
    bool has_a_grid;    /* not every entry is damaged */
    bool is_saved_form; /* one board as Save writes it, so that saving over it loses nothing */

    GStrv fields;           /* to choose from, if their names did not settle a role; or NULL */
    bool asks_puzzle;       /* that role is the puzzle, and not the answer */
    char *chosen_fields[2]; /* the answer and the puzzle that it was read with, or NULL */

    GArray *readings;   /* of a picture's grids, entries first; maybe empty; NULL for text */
    SkPicture *picture; /* this and the bytes that it came from are NULL unless they were kept */
    GBytes *bytes;
    char *checksum; /* of a picture or a saved list, to know it again; else NULL */

    /* See parts.h. A part's names are final, and `name` is the file that it stands for. */
    GPtrArray *parts; /* NULL unless it is a saved list, whose own one entry only says so */
    bool is_part;
    SkBoard *puzzle; /* that a part's entries are to be given, or NULL */
    char *key;       /* of a part in a draft */
};

/* Only while it is being made. */
void sk_collection_add(SkCollection *self, const SkEntry *entry);

/* The entry's strings belong to the collection. */
SkEntry sk_collection_get_entry(const SkCollection *self, guint index);

/* For its name, line or damage, without the cost of its board. */
static inline const SkStoredEntry *sk_collection_peek(const SkCollection *self, guint index)
{
    return &g_array_index(self->items, SkStoredEntry, index);
}

/* NULL unless the entry is a grid of a picture. */
const SkPictureReading *sk_collection_get_reading(const SkCollection *self, guint index);
