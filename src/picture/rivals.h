/* What else each cell of a picture may say, beside the digit that was read there. */
#pragma once

#include "core/cells.h"

enum {
    SK_FEW_BLANKS = 3, /* a page with no more was probably meant to be finished */
};

/* A plain value. All zeros leaves no doubt, as for a board that was typed. */
typedef struct {
    /* By cell and digit, with 0 for a blank: 0 if it is ruled out, and more the likelier it is. */
    uint8_t likelihood[SK_CELLS][SK_SIZE + 1];
} SkRivals;

void sk_rivals_set(SkRivals *rivals, int cell, int digit, float chance);

/* The cell's rivals, with bit 0 for a blank and bit 9 for a 9. */
unsigned sk_rivals_of(const SkRivals *rivals, int cell);

/* The chance that the cell says any of a set of such readings. */
float sk_rivals_chance(const SkRivals *rivals, int cell, unsigned readings);

/* Someone has said what the cell holds. */
void sk_rivals_confirm(SkRivals *rivals, int cell);
