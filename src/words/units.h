/* The sentence for a unit that repeats a digit. */
#pragma once

#include "core/validator.h"

/* As "Row 7 has two 6s and no 4". The caller frees it. */
char *sk_describe_broken_unit(const SkGrid *grid, const SkBrokenUnit *broken);
