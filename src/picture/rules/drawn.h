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

/* A killer has little print to compare with, so its cages have a say in which digits are clues.
 * Those that a proper puzzle of cages refutes are a neat hand; those that it needs are clues. */
SkGrid sk_clues_among_cages(const SkBoard *board);

/* Whether someone must confirm the board's rules before it is judged. `doubtful` are the cells
 * that may be misread. */
bool sk_must_ask_rules(const SkBoard *board, SkSight sight, SkCells doubtful);
