/* Remembers where each puzzle was first seen, in at most 35 bytes for each. */
#pragma once

#include "core/board.h"

#include <glib.h>

/* 96 bits of a digest. Among a billion puzzles, the odds that two share one are under 1 in 10^11.
 */
typedef struct {
    guint32 word[3];
} SkFingerprint;

typedef struct {
    guint file; /* an index into the list of files */
    gint64 line;
} SkPlace;

typedef struct SkDuplicates SkDuplicates;

/* Of its puzzle and its rules. */
SkFingerprint sk_fingerprint(const SkBoard *board);

SkDuplicates *sk_duplicates_new(void);
void sk_duplicates_free(SkDuplicates *seen);

/* If the fingerprint is known, gives true and changes `place` to where it was first seen. */
bool sk_duplicates_add(SkDuplicates *seen, SkFingerprint fingerprint, SkPlace *place);
