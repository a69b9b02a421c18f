/* A mistake made in copying a grid, as plain data. */
#pragma once

#include "core/board.h"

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
