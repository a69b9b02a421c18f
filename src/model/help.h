/* The steps of help that a card offers. */
#pragma once

#include "model/state.h"

/* For a verb below SK_FIRST_UNOFFERED, which the card must offer. */
void sk_help_take(SkState *state, SkVerb offer);

/* After a clue was marked with a click or a command: checks, if that was what it waited for.
 * Never after a typed clue, since the keys that follow it would land in the answer. */
void sk_help_check_if_enough(SkState *state);
