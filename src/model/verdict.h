/* The verdict on the board, and how much of its repair has been revealed. */
#pragma once

#include "model/state.h"

/* Returns to Answer, and gives the verdict unless there is no grid to give it on, or a question
 * must be answered first. If the search is long, a fuller one follows from a worker. */
void sk_verdict_check(SkState *state);

/* Words the findings, which there must be, anew after a change to their view. */
void sk_verdict_reword(SkState *state);

/* The marked cells whose new digit has not been shown. */
SkCells sk_verdict_get_veiled(const SkState *state);

/* Gives the marked cells these digits, as one undo step, and checks again. */
void sk_verdict_overwrite_marked(SkState *state, const SkGrid *digits);

/* How many solutions the board's puzzle has, as far as a moment's search tells. */
SkSolutions sk_count_quickly(const SkBoard *board);
