/* Which of a page's grids are to be checked, and in what order. */
#pragma once

#include "picture/mesh.h"

/* The grids of a page that have seen the most use are its entries. */
typedef enum {
    SK_USE_PRINTED_WHOLE, /* a key, most likely */
    SK_USE_UNFINISHED,
    SK_USE_HANDWRITTEN,
} SkGridUse;

typedef struct {
    SkQuad outline; /* from the corner of row 1, column 1 */
    SkGridUse use;
    int number; /* the caller's */
} SkPageGrid;

/* Puts the entries first, and returns how many they are. They, and the others, come in reading
 * order, but a clearly larger grid first. */
int sk_sort_entries(SkPageGrid *grids, int count);
