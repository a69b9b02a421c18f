/* The questions that keep work from being lost. */
#pragma once

#include "model/state.h"

/* Goes on with `then` once the board is saved or given up. */
void sk_leave_board(SkState *state, SkRequestStep then);

/* The same, for the list as well. */
void sk_leave_all(SkState *state, SkRequestStep then);

/* Saves the list, with or without the changes on show, as the user says. */
void sk_leave_board_to_save(SkState *state);

/* Export, and Save As: changes on show are first kept in the list, or given up. */
void sk_leave_board_to_export(SkState *state);
