/* Cells spelt in ways that usually mean something else: # or o for a blank, and [4][ ][ ]. */
#pragma once

#include "read/find.h"

/* The line's text with such cells as digits and dots, or NULL if it has none. The caller frees it.
 */
char *sk_respell(const SkLine *line);
