/* What a sum says in a position: the moves CAGE and REST. */
#pragma once

#include "core/reasons/position.h"

/* The sum's empty cells, as bits in its own order. */
unsigned sk_sum_open_cells(const SkPosition *position, const SkSum *sum);

SkFillings sk_sum_fillings_in(const SkPosition *position, const SkSum *sum);

/* Of these cells and digits, the live candidates that no way to fill the sum uses. */
SkCandidateList sk_sum_removes(const SkPosition *position, const SkSum *sum, unsigned cells,
                               unsigned digits);

/* What that rests on: the digits placed in the sum, and few of the `relevant` candidates that must
 * be gone. With NULL, all are relevant. */
SkCandidateList sk_sum_needs(const SkPosition *position, const SkSum *sum, unsigned cells,
                             unsigned digits, const SkNotes *relevant);

/* Whether placing the candidate would complete its cage with the wrong total. */
bool sk_spoils_a_cage(const SkPosition *position, int candidate);
