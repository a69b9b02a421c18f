/* Guesses at a grid's outline. Each function appends SkQuads; most will be wrong. */
#pragma once

#include "picture/mesh.h"

/* What counts as ink. No one rule suits both a dim photo and a dark theme. */
typedef enum {
    SK_INK_DARK,
    SK_INK_FAINT,
    SK_INK_EDGES,
    SK_INK_BLACK,
    SK_INK_LIGHT,
    SK_INK_KINDS,
} SkInkKind;

enum {
    SK_MOST_SHAPES = 60, /* a page of keys may have half as many */
};

/* Around the `most` largest connected shapes of ink, and the largest clusters of the holes in it.
 */
void sk_outline_shapes(const SkPlane *plane, SkInkKind ink, int most, GArray *quads);

/* Around evenly spaced lines that are exactly level and upright, as in a screenshot. */
void sk_outline_rulings(const SkPlane *plane, GArray *quads);

/* Around a convex shape, whose corners run clockwise. There are at least four. */
void sk_outline_hull(const SkPoint *hull, int count, GArray *quads);
