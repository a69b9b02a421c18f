/* The cursor, the choice between Answer and Clues, and every rule of typing. */
#pragma once

#include "model/state.h"

/* For SK_DO_MOVE to SK_DO_CLOSE_GAP. */
void sk_typing_press(SkState *state, SkCommand key);
void sk_typing_click(SkState *state, int cell);

/* These two leave the mode as it is. The second moves the cursor on purpose. */
void sk_typing_set_layer(SkState *state, SkLayer layer);
void sk_typing_go_to(SkState *state, SkLayer layer, int cell);

/* The cursor's cell if it was put there on purpose, and is one of these; else SK_NO_CELL. */
int sk_typing_chosen_among(const SkState *state, SkCells cells);

/* Undo is -1, and redo 1. */
void sk_typing_travel(SkState *state, int steps);

void sk_typing_toggle_clue(SkState *state, int cell);
void sk_typing_mark_all(SkState *state);
void sk_typing_unmark_all(SkState *state);

/* One undo step. The old clues and rules stay, unless the board has its own or another size.
 * In Clues, a board with no puzzle gives its digits as the clues. */
void sk_typing_paste(SkState *state, const SkBoard *pasted);

/* A puzzle from elsewhere. In a finished grid, an old clue that it lacks stays as a digit.
 * Rules on show that do not go with it give way.
 * One of another size than the digits on show gets a notice. */
void sk_typing_set_puzzle(SkState *state, const SkBoard *puzzle);
