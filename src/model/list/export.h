/* The requests that write the list, which there must be, as a saved list. */
#pragma once

#include "model/state.h"

/* All of it, with the changes to the grid on show. Within Export it is a copy of the rows as they
 * are sorted and filtered, unless they are neither. */
void sk_export_save(SkState *state);
void sk_export_save_as(SkState *state);
