/* Whole sentences with named blanks, such as "Row {row} has one cell left." Only numbers are ever
 * filled in, and a sentence about a unit is written out for each kind of unit, so that a language
 * with cases can translate every one. */
#pragma once

#include "core/units.h"

#include <glib.h>

typedef struct {
    int cell;         /* {row} and {column} */
    int digit;        /* {digit} */
    int missing;      /* {missing} */
    int sum;          /* {sum} */
    int total;        /* {total} */
    int count;        /* {count} */
    unsigned digits;  /* {digits}, as "2, 5 and 7" */
    unsigned choices; /* {choices}, as "2, 5 or 7" */
    unsigned rows;    /* {rows}, as "1 and 4" */
    unsigned columns; /* {columns} */
    SkCells cells;    /* {cells}, a list that may only follow a colon */
} SkFacts;

/* Marked with N_(). Any that cannot come up may be left out. */
typedef struct {
    const char *row, *column, *box, *region, *diagonal[2], *window, *cage;
    const char *named_box[SK_SIZE]; /* top left to bottom right; `box` is for any other */
} SkUnitSentence;

/* Takes a translated sentence. The caller frees the result. */
char *sk_fill_in(const char *sentence, SkFacts facts);

/* Appends it, after a space unless it is the first. */
void sk_append_filled_in(GString *text, const char *sentence, SkFacts facts);

/* The translated sentence for this unit. */
const char *sk_sentence_for(const SkUnitSentence *sentence, const SkRules *rules, SkUnit unit);

/* The cell by which a sentence points to a unit. */
int sk_unit_anchor(const SkRules *rules, SkUnit unit);
