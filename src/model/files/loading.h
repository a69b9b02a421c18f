/* The first steps of every request that brings a grid in: reading it in a worker, and having the
 * user place the corners of a picture in which none was found. Nothing on show changes. */
#pragma once

#include "model/state.h"

/* Reads the request's bytes, or the first of its files, into its collection, and leaves the other
 * files in `files`. If there is no grid and no other file, it ends with a notice. */
void sk_loading_read(SkState *state, SkRequestStep then);

/* The same for what a chooser or the clipboard has just given. */
void sk_loading_read_reply(SkState *state, SkRequestStep then);

/* Reads the request's collection, a picture with its pixels, anew between corners that it asks for.
 */
void sk_loading_find_corners(SkState *state, SkRequestStep then);

/* A notice that names the collection and the cause of the damage to its first entry. */
void sk_loading_report_damage(SkState *state);
