/* Puts a row of the list, which there must be, in the document. Nothing here asks first. */
#pragma once

#include "model/state.h"

/* Shows and checks the row. */
void sk_showing_show_row(SkState *state, guint row);

/* Shows the row anew if it was unreadable, and has since been read. */
void sk_showing_follow_row(SkState *state);

/* With a clue in every cell even a blank sheet would be YES. If it is so, it gives a notice. */
bool sk_showing_refuses_puzzle(SkState *state, const SkBoard *puzzle);

/* Shows the row anew with this puzzle, or with none. Edits to it are dropped. */
void sk_showing_set_puzzle(SkState *state, const SkBoard *puzzle);
