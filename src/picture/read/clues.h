/* Tells the clues from the entries. */
#pragma once

#include "core/solver.h"
#include "picture/read/digits.h"

/* Some of the digits, or none if the picture does not show which. */
SkGrid sk_find_clues(const SkDigits *digits);

/* With a small budget. `solution` is set if there is any. */
SkSolutions sk_count_solutions(const SkGrid *grid, SkGrid *solution);
