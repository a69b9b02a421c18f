/* What a draft holds: the unsaved work as text, and the way back. */
#pragma once

#include "model/files/drafts.h"
#include "model/state.h"

/* The drafts' data must be the state. */
void sk_recovery_keep(SkDrafts *drafts, SkState *state);
bool sk_recovery_restore(SkDrafts *drafts);
