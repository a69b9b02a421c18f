/* Finds what looks like a grid of 4×4 to 9×9, by its lines alone. */
#pragma once

#include "picture/find/lines.h"

#include <stdatomic.h>

/* SkFits in the order to try them: the best fit to each grid, the largest grid first, and then
 * the other fits. It ends early if `cancelled`, which may be NULL, is set. */
GArray *sk_locate_grids(const SkImage *image, const atomic_bool *cancelled);

/* The same for what else a longer search finds, beside the fits that sk_locate_grids() gave. */
GArray *sk_locate_more_grids(const SkImage *image, const GArray *known,
                             const atomic_bool *cancelled);

bool sk_fits_overlap(const SkFit *a, const SkFit *b);

/* Whether they are two outlines for one grid. */
bool sk_fits_are_rivals(const SkFit *a, const SkFit *b);

/* Sets `mesh` to the grid with about this outline, or is false if that holds no lines. With a
 * `size` of 0, the lines tell it. */
bool sk_locate_within(const SkImage *image, const SkQuad *outline, int size, SkMesh *mesh);
