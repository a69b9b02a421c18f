/* Recognises mistakes made in copying a grid, rather than in solving it. */
#pragma once

#include "core/board.h"
#include "core/solver.h"

typedef enum {
    SK_SLIP_NONE,
    SK_SLIP_SKIPPED, /* a key was left out, so all that follows is one cell early */
    SK_SLIP_DOUBLED, /* a key was typed twice, so all that follows is one cell late */
    SK_SLIP_CLUE,    /* a clue has the wrong digit */
    SK_SLIP_OMITTED, /* a clue was left out */
} SkSlipKind;

typedef struct {
    SkSlipKind kind;
    SkLayer layer; /* what was being typed; always the clues for CLUE and OMITTED */

    /* Likeliest first; at least one unless the kind is NONE. SKIPPED: where the key is missing,
     * which may have been a blank. DOUBLED: the second of the two. CLUE: the suspect clues.
     * OMITTED: the place of the clue. */
    int count;
    uint8_t cells[SK_CELLS];

    /* SKIPPED and DOUBLED: the board with that layer shifted back, blank where a digit is unknown.
     * Otherwise the board as it was, since only the printed puzzle can settle it. */
    SkBoard mended;
} SkSlip;

/* What is known of a board that is wrong, or whose clues are. */
typedef struct {
    const SkBoard *board;
    const SkTables *tables;
    const SkCandidates *allowed; /* by the clues; NULL if they have no solution */
    int changes;                 /* at least so many entries must change, if there was no slip */
} SkSlipCase;

/* Looks for a slip that takes fewer changes. False if the budget ran out first. */
bool sk_find_slip(SkSlipCase known, SkBudget budget, SkSlip *slip);

/* For a puzzle with several solutions, and so for the digits of a board that has no clues: the
 * one more clue that would make their pattern symmetric and leave one solution, if there is one. */
bool sk_find_omitted_clue(const SkBoard *board, const SkTables *tables, SkBudget budget,
                          SkSlip *slip);
