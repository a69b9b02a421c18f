/* Reads the cells of one mesh. It knows nothing of the rules of Sudoku. A small grid sits top
 * left, and the cells outside it are blank. */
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

/* The same for a mesh that is known to be upright. */
void sk_digits_read_upright(const SkImage *image, const SkMesh *mesh, SkDigits *digits);

/* Rules out the digits that are too large for the mesh, once its size is settled. */
void sk_digits_limit(SkDigits *digits);

SkCells sk_digits_cells(const SkDigits *digits);

/* Whether there are enough digits, and little else. A crossword or a wrong outline fails. */
bool sk_digits_are_credible(const SkDigits *digits);
