/* Which cells someone should compare with the picture. */
#pragma once

#include "core/board.h"
#include "picture/read/network.h"

/* `guesses` has one for each cell, and `board` is what they say. The rules of Sudoku can add
 * doubt here, and never take it away. */
SkCells sk_doubtful_cells(const SkGuess *guesses, const SkBoard *board);
