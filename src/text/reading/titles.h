/* Tells rows, damaged ones included, from the titles and rules around them. */
#pragma once

#include "text/reading/row.h"

/* Judges a trimmed line by its text and its fields, and marks a row that is in doubt. */
SkLineKind sk_classify_line(SkSpan line, SkRow *row);
