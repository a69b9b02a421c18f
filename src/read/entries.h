/* The last step: finds become entries, with sound rules, their causes in words, and their source.
 */
#pragma once

#include "read/entry.h"
#include "read/source.h"

typedef struct {
    SkReaderOptions options;
    SkSource *source;
    gint64 count;
    gint64 grids;
    int last_size;     /* of those */
    gint64 count_line; /* a count of grids stands there, which is nobody's title */
    gint64 announced;
} SkEntries;

void sk_entries_add_find(void *entries, const SkFind *find);
void sk_entries_warn(const SkEntries *entries, gint64 line, const char *message);

/* Warns if there were not as many as announced. */
void sk_entries_finish(const SkEntries *entries);
