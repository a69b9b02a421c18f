/* What the user makes of the row on show. The list keeps it; the row's own file never changes. */
#pragma once

#include "model/state.h"

/* The grid on show becomes the row's answer, and a change to the common puzzle goes for all. False,
 * with a notice, if that cannot be. */
bool sk_correcting_keep_edits(SkState *state);
void sk_correcting_drop_edits(SkState *state);

/* Whether keeping them would change the puzzle for all. */
bool sk_correcting_changes_puzzle(const SkState *state);

/* The request: to its bytes, or with none back to the row's own name. */
void sk_correcting_rename(SkState *state);
