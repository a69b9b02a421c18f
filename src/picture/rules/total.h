/* Where cages fill a grid, their sums add up to the grid's total. That settles doubtful sums. */
#pragma once

#include "picture/read/sums.h"

/* Sets `sums` to the likeliest reading of the guesses that makes the total, and returns the chance
 * that it is the true one. If none is at all likely, it returns 0 and leaves them. */
double sk_settle_sums(const SkSumGuess *guesses, int count, int total, uint8_t *sums);
