/* Tells print from handwriting. */
#pragma once

#include "picture/read/digits.h"

/* The digits that are printed. */
SkGrid sk_printed_digits(const SkDigits *digits);
