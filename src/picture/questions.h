/* Which cells of a picture must be asked about, so that a misreading is never taken for the
 * writer's mistake. The rules only add or settle doubt here: they never change a digit. */
#pragma once

#include "core/board.h"
#include "picture/rivals.h"

typedef struct {
    SkCells doubtful; /* may be misread */
    SkCells ask;      /* those whose rivals would change the status or the wrong digits */
    int first;        /* the one of them that settles most, or SK_NO_CELL */
    bool unsure;      /* their rivals would change the status, so there is no verdict yet */
} SkQuestions;

/* Call it anew after each answer or edit, which sk_rivals_confirm() must be told of: one answer
 * may settle several questions, or raise another. Nothing is asked while the rules are unsound. */
SkQuestions sk_find_questions(const SkBoard *board, const SkRivals *rivals);
