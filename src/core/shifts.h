/* Finds a key that was skipped or doubled while a layer was typed, row by row, in one go. */
#pragma once

#include "core/slip.h"
#include "core/solver.h"

typedef struct {
    SkSlip slip;
    int changes; /* one for the slip, and one for each digit that is still wrong after mending */
    bool unique; /* the mended board has exactly one solution */
} SkShift;

/* The shift with the fewest changes, if that is at most `most`; else of kind NONE.
 * `allowed` is what the clues allow, or for the clues' own layer, anything. */
SkShift sk_find_shift(const SkBoard *board, SkLayer layer, const SkCandidates *allowed, int most,
                      SkBudget *budget);

/* The clues and the entries as one grid, blank where they differ. Returns how often they do. */
int sk_merge_layers(const SkGrid *clues, const SkGrid *entries, SkGrid *merged);
