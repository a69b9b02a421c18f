/* A marked grid drawn in ASCII, with its regions and cages, and a key to the marks. */
#pragma once

#include "words/report.h"

void sk_append_drawing(GString *text, const SkBoard *board, const SkMarks *marks, bool colour);
