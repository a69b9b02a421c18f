/* Tells the clues from the entries. */
#pragma once

#include "picture/read/digits.h"

/* Some of the digits, or none if the picture does not show which. Unsound rules will do. */
SkGrid sk_find_clues(const SkDigits *digits, const SkRules *rules);
