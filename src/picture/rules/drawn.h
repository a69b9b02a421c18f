/* The rules that are drawn in a grid, and whether they can be trusted. */
#pragma once

#include "core/board.h"
#include "picture/rules/sight.h"
#include "picture/rules/survey.h"

typedef struct {
    SkRules rules; /* sound, unless they are doubtful */
    SkSight sight;
    int sums;       /* how many cages show theirs */
    SkMesh mesh;    /* on which they were seen */
    SkMesh centred; /* on which they may be seen better */
} SkDrawnRules;

/* `sheet` was straightened along `mesh`, which may be the `centred` one of an earlier look. */
SkDrawnRules sk_find_rules(const SkImage *sheet, const SkMesh *mesh, bool centred);

/* Whether the cages make a puzzle by themselves, which the clues do not fit. Most killers have no
 * print to compare a neat hand with, so those are then entries. */
bool sk_cages_refute_clues(const SkBoard *board);

/* Whether someone must confirm the board's rules before it is judged. `doubtful` are the cells
 * that may be misread. */
bool sk_must_ask_rules(const SkBoard *board, SkSight sight, SkCells doubtful);
