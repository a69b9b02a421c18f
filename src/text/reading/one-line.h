/* Grids on one line: a field of 81 cells among ids, ratings and remarks, or two such fields. */
#pragma once

#include "core/board.h"

#include <stddef.h>

/* False if nothing on the line is, or is nearly, a grid. Otherwise it fills `board`, or sets
 * `error`, which the caller frees. */
bool sk_one_line_read(const char *text, size_t length, SkBoard *board, char **error);

/* What sk_one_line_read() would return. */
bool sk_one_line_has_cells(const char *text, size_t length);
