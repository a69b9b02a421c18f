/* Decides which rows belong together, and how large their grid is. */
#pragma once

#include "read/block.h"

enum {
    SK_LOOKAHEAD = 32,
};

typedef struct {
    SkSink next;
    bool interactive;

    int count;
    int size;     /* of the grid that the rows start */
    int gap;      /* since the last row */
    SkPlace rule; /* the last one in that gap */
    bool run_has_grid;
    SkTitle title;   /* for the next find */
    SkTitle comment; /* since the last row; it names a grid if no title does */
    SkGrid last;     /* that was made of rows */
    int last_size;
    /* The last grids wait while rows may yet be left over after them. */
    int holds;
    int held_gap; /* the widest inside them */
    bool held_in_bands;
    SkFind held[SK_BLOCK_GRIDS_MAX];
    SkRow rows[SK_LOOKAHEAD];
} SkGrouper;

/* Where the next row is to be put. It counts once it is added. */
static inline SkRow *sk_grouper_next_row(SkGrouper *grouper)
{
    return &grouper->rows[grouper->count];
}

void sk_grouper_add_row(SkGrouper *grouper);

/* A blank line, or the place of a rule. */
void sk_grouper_add_gap(SkGrouper *grouper, const SkPlace *rule);

/* No grid reaches across this point. */
void sk_grouper_end(SkGrouper *grouper);
