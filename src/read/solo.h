/* The game IDs of Simon Tatham's Solo, such as 3x3k:…, which spell a puzzle with its rules. */
#pragma once

#include "read/find.h"

/* Finds the first ID in the text, commas and all. */
bool sk_solo_locate(SkSpan text, SkSpan *id);

/* Fills in the find's board, with the clues as its digits, or else its cause. */
void sk_solo_read(SkSpan id, SkFind *find);
