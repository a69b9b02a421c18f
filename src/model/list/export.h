/* The request that writes the list, which there must be, as CSV. */
#pragma once

#include "model/state.h"

/* As it is sorted and filtered. */
void sk_export_as_shown(SkState *state);

/* Within a request that is leaving the list, all of it is written. */
void sk_export_choose_name(SkState *state);
