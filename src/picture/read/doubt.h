/* Which other readings of a cell are still to be reckoned with. It knows nothing of the rules. */
#pragma once

#include "picture/read/digits.h"
#include "picture/rivals.h"

SkRivals sk_find_rivals(const SkDigits *digits);
