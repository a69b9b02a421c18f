/* A list's draft: what was opened, and the rows that have changed since, as in a saved list. */
#pragma once

#include "model/state.h"

/* The caller frees it. */
char *sk_list_draft_make(SkState *state);

/* False if the text is not a list's draft. */
bool sk_list_draft_restore(SkState *state, const char *text);

/* The files are read in the background, so call this whenever the state has changed: it gives the
 * new rows their corrections. */
void sk_list_draft_catch_up(SkState *state);
