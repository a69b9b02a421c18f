/* The steps of help that a card offers. */
#pragma once

#include "model/state.h"

/* For a verb below SK_FIRST_UNOFFERED, which the card must offer. */
void sk_help_take(SkState *state, SkVerb offer);
