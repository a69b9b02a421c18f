/* The two hot loops of candidates.c, for processors with AVX2. Both give the same results. */
#pragma once

#include "core/places.h"

#if defined(__x86_64__) && defined(__GNUC__)
#define SK_CAN_BUILD_AVX2

/* The cells that hold each digit, with the blanks at 0. */
void sk_avx2_find_digits(const SkGrid *grid, SkCells holding[SK_SIZE + 1]);

bool sk_avx2_propagate(SkCandidates *candidates);
#endif
