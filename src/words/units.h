/* The sentence for a unit that repeats a digit, or a cage that misses its sum. */
#pragma once

#include "core/board.h"
#include "core/validator.h"

/* As "Row 7 has two 6s and no 4". The caller frees it. */
char *sk_describe_broken_unit(const SkBoard *board, const SkBrokenUnit *broken);
