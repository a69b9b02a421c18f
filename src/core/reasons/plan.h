/* An argument while it is being put together: just its moves, in order. */
#pragma once

#include "core/reasons/moves.h"

typedef struct {
    SkMove move;
    SkMove dead_end; /* of a trial */
    int inner;       /* as in SkStep */
} SkPlanStep;

typedef struct {
    int target; /* the candidate to rule out, or for a hint the one to place */
    bool is_hint;
    int count;
    SkPlanStep step[SK_MAX_STEPS];
} SkPlan;

/* Drops idle steps, takes out of trials what does not depend on them, and writes the steps into
 * an argument that has its `start`. The plan must hold from there. */
void sk_plan_write(const SkPlan *plan, const SkPosition *start, SkArgument *argument);
