/* Reads the 81 cells of one mesh. It knows nothing of the rules of Sudoku. */
#pragma once

#include "picture/read/network.h"
#include "picture/read/style.h"

enum {
    SK_LEAST_CLUES = 17, /* no proper plain puzzle has fewer */
};

typedef struct {
    SkMesh mesh;   /* turned upright */
    SkImage sheet; /* the caller clears it */
    SkGuess guesses[SK_CELLS];
    SkStyle styles[SK_CELLS];
    bool on_screen;
    SkGrid grid; /* the likeliest digits */
} SkDigits;

void sk_digits_read(const SkImage *image, const SkMesh *mesh, SkDigits *digits);

/* Whether there are enough digits, and little else. A crossword or a wrong outline fails. */
bool sk_digits_are_credible(const SkDigits *digits);
