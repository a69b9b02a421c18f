/* The reader's short cut: verdicts for a stretch of grids that all have the same plain shape.
 * It stops before anything irregular, which then takes the ordinary way. */
#pragma once

#include "core/grid.h"
#include "core/kernel.h"

#include <stdbool.h>

enum {
    SK_BULK_MAX = 4096,
};

/* The table of pairs that the text goes on with, if `separator` is not 0. */
typedef struct {
    char separator;
    enum {
        SK_UNNAMED,
        SK_CLUES_FIRST,
        SK_CLUES_LAST
    } order;
} SkPairing;

typedef struct {
    size_t count;
    size_t lines;
    size_t bytes;
    bool has_pairs;
    bool solved[SK_BULK_MAX];
} SkBulk;

/* The text must start at a line's start, between grids. False if it takes no grid. */
bool sk_bulk_check(const char *text, size_t length, const SkPairing *pairing, SkKernel kernel,
                   SkBulk *bulk);
