/* The output of --explain, --why and --hint: the marked grid and the window's sentences. */
#pragma once

#include "cli/finding.h"

/* The finding must have a diagnosis. */
void sk_explain_append(GString *text, const SkFinding *finding);
