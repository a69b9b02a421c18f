/* Arguments that a person can follow: why a digit is wrong, and which digit can be found next. */
#pragma once

#include "core/argument.h"
#include "core/diagnosis.h"

enum {
    SK_BUDGET_REASONS = 30000, /* docs/reasons.md says what this costs and reaches */
    SK_ANY_CELL = -1,
};

typedef enum {
    SK_ARGUMENT_FOUND,
    SK_ARGUMENT_NOT_NEEDED, /* there is nothing to explain */
    SK_ARGUMENT_NOT_FOUND,  /* the rules above do not reach it in SK_MAX_STEPS */
    SK_ARGUMENT_GAVE_UP,    /* the budget ran out, or the search was cancelled */
} SkArgumentResult;

/* Rules out the entry in `cell`, or with SK_ANY_CELL the wrong entry that is easiest to refute:
 * one of the origin's, if there is an origin.
 * NOT_NEEDED unless the diagnosis, which must be of this board, has it as impossible. */
SkArgumentResult sk_argue_why(const SkBoard *board, const SkDiagnosis *diagnosis, int cell,
                              SkBudget budget, SkArgument *argument);

/* Finds a digit for an empty cell, with a trial only if nothing plainer does.
 * NOT_NEEDED unless the board is unfinished, with exactly one way to finish it. */
SkArgumentResult sk_argue_hint(const SkBoard *board, SkBudget budget, SkArgument *argument);

/* A cell with no digit left, or a digit with no place, that is there to see without any step.
 * The board must break no rule. */
bool sk_find_plain_dead_end(const SkBoard *board, SkDeadEnd *dead_end);
