/* A puzzle is a board with no digits: clues and rules, which travel together. All zeros is none. */
#pragma once

#include "core/board.h"

/* The board's rules with its clues. Where no puzzle is known, its digits are taken as the clues. */
SkBoard sk_puzzle_of(const SkBoard *board);

/* Whether the board states a clue, or any rule beyond its size. */
bool sk_puzzle_is_stated(const SkBoard *board);

/* Gives the board the puzzle's clues, and adds its rules, as --puzzle does. The digits stay.
 * False, with no change, if the two do not fit, or the puzzle's rules are unfinished. */
bool sk_puzzle_give(const SkBoard *puzzle, SkBoard *board);
