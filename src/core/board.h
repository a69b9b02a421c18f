/* A board is the digits that someone wrote, with the puzzle's rules, and its clues if they gave
 * any. It is a plain value; the edits below change only the board passed in.
 *
 * One rule holds throughout: a cell is its digit, or its clue where it has no digit.
 * sk_board_filled() gives that, and it is what the window shows, checks and saves. While a board
 * is edited it is kept bare: no clue is ever copied into the digits, so correcting a clue cannot
 * leave its old value behind as an answer. Cells are 0-80 and digits 0-9 throughout. */
#pragma once

#include "core/rules.h"

typedef struct {
    SkGrid digits; /* the answer, which may repeat the clues or leave them blank */
    SkGrid clues;  /* a digit that differs from its clue has overwritten it */
    SkRules rules; /* neither grid has a digit outside their cells, or above their size */
} SkBoard;

/* What typing changes. */
typedef enum {
    SK_LAYER_ANSWER,
    SK_LAYER_CLUES,
} SkLayer;

/* The board as it looks on paper: a clue stands in each cell that the answer leaves blank. */
SkBoard sk_board_filled(const SkBoard *board);

/* The reverse, for a board from outside: the digits that only repeat their clues are dropped. */
SkBoard sk_board_bare(const SkBoard *board);

bool sk_board_equal(const SkBoard *a, const SkBoard *b);

/* It has no digit, clue, region or cage to lose. */
bool sk_board_is_empty(const SkBoard *board);

bool sk_board_has_clues(const SkBoard *board);

/* Whether it has clues or cages, and so whether a digit can be proved wrong. */
bool sk_board_has_puzzle(const SkBoard *board);

SkCells sk_board_overwritten_clues(const SkBoard *board);

/* The cells whose digit or clue differs. */
SkCells sk_board_differences(const SkBoard *a, const SkBoard *b);

/* YES: with its clues filled in, the grid follows its rules and keeps every clue. */
bool sk_board_is_solved(const SkBoard *board);

/* A repeated digit, a wrong sum or an overwritten clue: what can be seen without solving. */
bool sk_board_breaks_a_rule(const SkBoard *board);

/* Whether the layer has something of its own to erase in the cell. */
bool sk_board_can_erase(const SkBoard *board, SkLayer layer, int cell);

/* Writes a digit, or erases with 0. False, with no change, if an answer would contradict a clue.
 * Changing a clue never changes the answer. */
bool sk_board_write(SkBoard *board, SkLayer layer, int cell, int digit);

/* Move the rest of the cell's row one place right or left. The answer flows around clues. */
void sk_board_open_gap(SkBoard *board, SkLayer layer, int cell);
void sk_board_close_gap(SkBoard *board, SkLayer layer, int cell);

/* Moves all from the cell to the end of the grid one place later or earlier, as if a key had been
 * added or left out there. A digit of the answer that lands on a clue was the key for that clue. */
void sk_board_shift_rest(SkBoard *board, SkLayer layer, int cell, bool later);

/* Makes a filled cell a clue, or a clue an ordinary digit. */
void sk_board_toggle_clue(SkBoard *board, int cell);

/* What a board gives as the clues for another: its own, or its digits if it has no puzzle. */
const SkGrid *sk_board_puzzle(const SkBoard *board);

/* Replaces the clues. The digits stay, unless they were only the old clues. */
void sk_board_set_clues(SkBoard *board, const SkGrid *clues);
