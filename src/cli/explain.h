/* The --explain output: the marked grid and the window's sentences. */
#pragma once

#include "text/report.h"

void sk_explain_append(GString *text, const SkBoard *board, SkReveal reveal, bool colour);
