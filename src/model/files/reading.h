/* Reads a file, or what was pasted, into a collection. */
#pragma once

#include "model/files/collection.h"

/* What to read. A list of a thousand photos cannot keep their pixels. */
typedef struct {
    GFile *file;   /* may be NULL if there are bytes */
    GBytes *bytes; /* NULL for those of the file */
    bool keep_pixels;
    SkFieldChoice fields;
    const SkRules *rules; /* of the puzzle that it answers; may be NULL */
} SkToRead;

/* Slow: for a worker thread. A file that cannot be opened gives one damaged entry on line 0. */
SkCollection *sk_read_collection(const SkToRead *source, const SkStop *stop);
