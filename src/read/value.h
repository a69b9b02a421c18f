/* The grids in one named text. */
#pragma once

#include "read/node.h"

/* Appends them to `finds`. `role` is that of its field: where no grid is expected, damage counts
 * only if it comes close to one. */
void sk_value_read(const SkContext *context, const SkNode *node, SkRole role, GArray *finds);
