/* The picture that the board was read from, and the questions that must be answered before the
 * board can be judged: are these the rules, and is this what is written? */
#pragma once

#include "model/state.h"

/* The document must hold what was read. `reading` is NULL if no grid was found. If the collection
 * has no pixels, they are fetched in the background. */
void sk_picture_begin(SkState *state, SkCollection *source, const SkPictureReading *reading);

/* The reading as it stands now: with the board on show, and no doubt about a cell that was given
 * another digit, or about rules that were changed. With no picture there is no doubt at all. */
SkPictureReading sk_picture_get_reading(const SkState *state);

/* Puts the next question in the foreground. False if none is left. */
bool sk_picture_ask(SkState *state);

/* These two answer the question on show. The digit is 0 for a blank. */
void sk_picture_confirm_digit(SkState *state, int digit);
void sk_picture_confirm_rules(SkState *state);

/* Whether the document is a row of the list that was read from a picture. */
bool sk_picture_is_listed(const SkState *state);

/* Has the list take these cells, and the rules, as the right reading of that picture. */
void sk_picture_correct_row(SkState *state, SkCells cells);
