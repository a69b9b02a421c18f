/* A saved list as a collection. Each run of rows that came from one file is a part: a collection
 * that stands for that file, so that a picture's row is again a picture's. */
#pragma once

#include "model/files/collection.h"

void sk_parts_read(SkCollection *list, GBytes *bytes);

/* If all parts have the same puzzle, it is taken from them. Otherwise it gives none. */
SkBoard sk_parts_take_puzzle(SkCollection *list);
