/* Seeded puzzles of every kind, to draw. */
#pragma once

#include "core/board.h"

#include <glib.h>

/* `kind` is a size, then any of: t for tall boxes, j for a jigsaw, x for diagonals, w for windows
 * and k for cages, or K for cages that need no clue. The clues have one solution, which the board
 * has as its digits. */
SkBoard random_puzzle(GRand *rand, const char *kind);
