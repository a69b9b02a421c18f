/* The requests that save the grid, and the questions that keep work from being lost. */
#pragma once

#include "model/state.h"

void sk_saving_save(SkState *state);
void sk_saving_save_as(SkState *state);

/* The last step of any write: tells how it went, and goes on with whatever waited for it. */
void sk_saving_finish(SkState *state, GFile *file, const GError *error);

/* Goes on with `then` once the board is saved or given up. */
void sk_saving_leave_board(SkState *state, SkRequestStep then);

/* The same, for the list as well. */
void sk_saving_leave_all(SkState *state, SkRequestStep then);

/* A name, with this ending, for a file made from the whole list or from the grid on show. The
 * caller frees it. */
char *sk_saving_suggest_name(const SkState *state, bool whole_list, const char *ending);
