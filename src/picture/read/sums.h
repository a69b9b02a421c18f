/* Reads the small sums of cages, which are printed in a cell's top left corner. */
#pragma once

#include "picture/read/network.h"

/* Sets the guesses of those cells of an upright sheet, and leaves the others. */
void sk_sums_read(const SkImage *sheet, SkCells cells, SkSumGuess guesses[SK_CELLS]);

/* The likeliest sum, or 0 if that is none. */
int sk_guess_sum(const SkSumGuess *guess);
