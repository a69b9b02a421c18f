/* The requests that save the grid, and what saving a list shares with them. */
#pragma once

#include "model/state.h"

void sk_saving_save_grid(SkState *state);
void sk_saving_save_grid_as(SkState *state);

/* For a file that has changed on disk. */
void sk_saving_ask_to_overwrite(SkState *state, GFile *file, SkRequestStep save_as,
                                SkRequestStep overwrite);

/* The last step of any write: tells how it went, and goes on with whatever waited for it. */
void sk_saving_finish(SkState *state, GFile *file, const GError *error);

/* A name, with this ending, for a file made from the whole list or from the grid on show. The
 * caller frees it. */
char *sk_saving_suggest_name(const SkState *state, bool whole_list, const char *ending);
