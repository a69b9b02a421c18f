/* The deductions that narrow down where each digit can go. */
#pragma once

#include "core/places.h"

/* Places the grid's digits; a contradiction shows when the result is propagated. */
SkCandidates sk_candidates_from_grid(const SkGrid *grid, const SkTables *tables);

void sk_candidates_place(SkCandidates *candidates, int cell, int digit);

/* Deduces all that singles, locked candidates and sums give. False on a contradiction. */
bool sk_candidates_propagate(SkCandidates *candidates);

/* The same for a plain grid, as a processor without vector instructions does it. */
bool sk_candidates_propagate_portably(SkCandidates *candidates);

/* Only meaningful once no cell is open. */
SkGrid sk_candidates_to_grid(const SkCandidates *candidates);
