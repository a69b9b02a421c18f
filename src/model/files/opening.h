/* The requests that put something else on show. Nothing changes until a grid has been read, and
 * the old one is saved or given up. */
#pragma once

#include "model/state.h"

void sk_opening_new(SkState *state);
void sk_opening_close(SkState *state);

/* Files, or a folder: one grid, or a list. */
void sk_opening_open(SkState *state);
void sk_opening_open_sample(SkState *state);

/* Text becomes an edit to the board; a picture, or several files, are opened. */
void sk_opening_paste(SkState *state);

/* Asks for a file, and takes it as the puzzle: of every entry, if there is a list. */
void sk_opening_choose_clues(SkState *state);

/* Reads the picture on show anew, between corners that the user places. */
void sk_opening_find_corners(SkState *state);
