/* Grids on one line: a field of 81 cells among ids, ratings and remarks, or two such fields.
 * A field is a stretch of words that are all cells and all equally long, joined in the same way:
 * one word of 81, nine of nine, 81 of one. An id or a rating beside it differs in length or in how
 * it is joined, and so starts another stretch. */
#pragma once

#include "read/find.h"

/* False if nothing in the text is, or is nearly, a grid. A small grid with hardly a digit counts
 * only if one is `expected`. */
bool sk_one_line_read(SkSpan text, bool expected, SkFind *find);

/* Whether a line with one grid shows where a second is missing. */
bool sk_one_line_has_hole(SkSpan line, bool among_pairs);
