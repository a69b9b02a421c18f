/* How the reader's parts pass entries on, and hold one back until they know what it belongs to. */
#pragma once

#include "text/reader.h"

typedef struct {
    SkEntryFunc func;
    void *data;
} SkSink;

typedef struct {
    bool present;
    gint64 line;
    char *error; /* owned */
    SkBoard board;
} SkHeldEntry;

void sk_held_set(SkHeldEntry *held, const SkEntry *entry);
void sk_held_clear(SkHeldEntry *held);

/* Passes the entry on, if there is one, and forgets it. */
void sk_held_release(SkHeldEntry *held, SkSink sink);

/* Passes both on as one entry, which is damaged if either is. */
void sk_held_release_pair(SkHeldEntry *puzzle, SkHeldEntry *answer, SkSink sink);

/* Two grids that stand side by side: the puzzle comes first, unless only the second has blanks. */
bool sk_pair_is_reversed(const SkGrid *first, const SkGrid *second);
SkBoard sk_pair_to_board(const SkGrid *first, const SkGrid *second);
