/* One person writes each digit several times on a page, so what looks alike probably is alike.
 * This goes by looks alone: where a cell lies, and how often a digit occurs, play no part. */
#pragma once

#include "picture/read/network.h"

/* Leans each handwritten digit of the 81 towards the readings of those that look most like it.
 * One whose reading changes is left unsure enough to be doubtful. */
void sk_habits_apply(SkGuess *guesses);
