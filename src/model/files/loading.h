/* The first steps of every request that brings a grid in: reading it in a worker, and having the
 * user say what the reader could not tell: which field is the answer, or where the grid is.
 * Nothing on show changes. */
#pragma once

#include "model/state.h"

/* Reads the request's bytes, or the first of its files, into its collection, and leaves the other
 * files in `files`. If there is no grid and no other file, it ends with a notice. */
void sk_loading_read(SkState *state, SkRequestStep then);

/* The same for what a chooser or the clipboard has just given. */
void sk_loading_read_reply(SkState *state, SkRequestStep then);

/* Gives the request a reading of its collection, a picture with its pixels: another of its grids,
 * or what lies between corners that the user places. */
void sk_loading_find_corners(SkState *state, SkRequestStep then);

/* A notice that names the collection and the cause of the damage to its first entry. */
void sk_loading_report_damage(SkState *state);

/* The reading that the request has come to; NULL for text. */
const SkPictureReading *sk_loading_get_reading(const SkRequest *request);
