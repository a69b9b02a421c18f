/* Compares the digits of a page with each other, pixel by pixel. */
#pragma once

#include "picture/read/digits.h"

/* A correlation, up to 1 for a perfect copy. It is 0 for a cell and itself, and for cells that do
 * not hold the same digit. */
typedef struct {
    float between[SK_CELLS][SK_CELLS];
} SkLikeness;

/* Free it with g_free(). */
SkLikeness *sk_likeness_new(const SkDigits *digits);
