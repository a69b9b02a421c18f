/* The picture that the board was read from, and the questions about cells that may be misread. */
#pragma once

#include "model/state.h"

/* The document must hold what was read from the collection, which must be a picture's. If that has
 * no pixels, they are fetched in the background. */
void sk_picture_begin(SkState *state, SkCollection *collection, SkCells doubtful);

/* NULL if the board is not from a picture, and while its pixels are being fetched. */
SkPhoto *sk_picture_get_photo(const SkState *state);

/* A cell is confirmed once it is accepted or given another digit. */
SkCells sk_picture_get_unconfirmed(const SkState *state);

/* Asks about the first unconfirmed cell at or after `from`. With none, it checks the grid. */
void sk_picture_ask(SkState *state, int from);

/* Answers the question with the digit, or 0 for a blank, and goes on. */
void sk_picture_confirm(SkState *state, int digit);

/* Whether the document is a row of the list that was read from a picture. */
bool sk_picture_is_listed(const SkState *state);

/* Has the list take these cells as the right reading of that picture. */
void sk_picture_correct_row(SkState *state, SkCells cells);
