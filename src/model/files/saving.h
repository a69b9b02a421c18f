/* The requests that save the grid, and the questions that keep work from being lost. */
#pragma once

#include "model/state.h"

/* The list, if there is one, and else the grid. */
void sk_saving_save(SkState *state);
void sk_saving_save_as(SkState *state);

void sk_saving_save_grid_as(SkState *state);

/* A file with unfinished rules could not be opened again. If they are, it gives a notice. */
bool sk_saving_refuses_rules(SkState *state);

/* For a file that has changed on disk. */
void sk_saving_ask_to_overwrite(SkState *state, GFile *file, SkRequestStep save_as,
                                SkRequestStep overwrite);

/* The last step of any write: tells how it went, and goes on with whatever waited for it. */
void sk_saving_finish(SkState *state, GFile *file, const GError *error);

/* Goes on with `then` once the board is saved or given up. */
void sk_saving_leave_board(SkState *state, SkRequestStep then);

/* The same, for the list as well. */
void sk_saving_leave_all(SkState *state, SkRequestStep then);

/* A name, with this ending, for a file made from the whole list or from the grid on show. The
 * caller frees it. */
char *sk_saving_suggest_name(const SkState *state, bool whole_list, const char *ending);
