/* Judges arguments from the definitions of the rules, by trying every pattern. It shares no code
 * with the search, and reads of a step only what the JSON has: the rule, and what it places or
 * removes. */
#pragma once

#include "core/reasons.h"

/* Whether every step follows from those before it, and together they reach the conclusion.
 * The step at `without` is passed over, unless that is -1. */
bool referee_accepts(const SkArgument *argument, bool is_hint, int without);

/* Whether any rules but the trial, applied until none is left, place a digit in a plain grid. */
bool referee_can_place_plainly(const SkGrid *grid);
