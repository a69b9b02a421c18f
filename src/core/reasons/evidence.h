/* What a person must be shown to see that a move holds. */
#pragma once

#include "core/reasons/moves.h"

/* Fills in the step's pattern, with its `cell` and `digit`. */
void sk_describe_move(const SkPosition *position, SkMove move, SkStep *step);

/* Few filled cells that between them leave the move no choice. Those not in `start` are the
 * argument's own, and count also where they only take a digit's place. */
SkCells sk_find_premises(const SkPosition *position, const SkGrid *start, SkMove move);
