/* Makes a grid of a block of rows, or several side by side: sets labels, bullets, notes and margins
 * aside. */
#pragma once

#include "read/row.h"

enum {
    SK_BLOCK_GRIDS_MAX = SK_FIELDS_MAX / SK_SMALLEST_SIZE,
};

/* Returns how many finds it made: the grids, or one for the first fault. Any `count` but `size` is
 * a fault. */
int sk_block_read(const SkRow *rows, int count, int size, SkFind *finds);
