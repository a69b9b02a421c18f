#include "core/reasons/brief.h"

enum {
    MOST_LOOKS = 3000, /* bounds the time, since usually there is nothing to find */
};

typedef struct {
    SkBudget budget;
    const SkNotes *goals;
    int largest;
    SkPlan plan; /* the steps on the way to the position being looked at */

    /* The order of moves does not matter, so once all runs with a move have failed, the runs that
     * begin otherwise leave it out. */
    int tried_count;
    SkMove tried[SK_BRIEF_STEPS * SK_MAX_MOVES];
} Walk;

static bool was_tried(const Walk *walk, SkMove move)
{
    for (int i = 0; i < walk->tried_count; i++) {
        const SkMove *tried = &walk->tried[i];
        if (tried->items == move.items && tried->slots == move.slots &&
            tried->table == move.table && tried->view == move.view)
            return true;
    }
    return false;
}

/* Fills in the plan from step `at` to its end. */
static bool comes_to_dead_end(Walk *walk, const SkPosition *position, int at, SkMove *dead_end)
{
    int tried_before = walk->tried_count;
    SkMoves moves;

    if (at == walk->plan.count)
        return sk_find_dead_end(position, dead_end);
    if (walk->budget.steps <= 0 || sk_budget_is_cancelled(&walk->budget))
        return false;
    walk->budget.steps--;
    sk_find_moves(position, 2, walk->largest, &moves);

    for (int i = 0; i < moves.count; i++) {
        SkMove move = moves.move[i];
        /* A single may be seen in up to four ways. */
        SkMove result =
            sk_move_places(move) ? sk_trial_move(sk_move_candidate(position->tables, move)) : move;
        if (!move.slots || was_tried(walk, result))
            continue;

        SkPosition next = *position;
        sk_move_make(&next, move);
        walk->plan.step[at] = (SkPlanStep){.move = move};
        if (comes_to_dead_end(walk, &next, at + 1, dead_end))
            return true;
        walk->tried[walk->tried_count++] = result;
    }
    walk->tried_count = tried_before;
    return false;
}

/* Makes the plan end, from step `at`, in a trial of the candidate with just `inner` steps. */
static bool refutes(Walk *walk, const SkPosition *position, int candidate, int at, int inner)
{
    SkPosition supposed = *position;

    sk_position_place(&supposed, candidate);
    walk->plan.target = candidate;
    walk->plan.count = at + 1 + inner;
    walk->plan.step[at] = (SkPlanStep){.move = sk_trial_move(candidate), .inner = inner};
    walk->tried_count = 0;
    return comes_to_dead_end(walk, &supposed, at + 1, &walk->plan.step[at].dead_end);
}

static bool refutes_a_goal(Walk *walk, const SkPosition *position, int at)
{
    for (int inner = 0; at + 1 + inner <= SK_BRIEF_STEPS; inner++) {
        for (int candidate = 0; candidate < SK_CANDIDATES; candidate++) {
            if (sk_notes_have(walk->goals, candidate) &&
                refutes(walk, position, candidate, at, inner))
                return true;
        }
    }
    return false;
}

/* A first trial with no inner step would do no more than a single or a locked digit does. */
static bool refutes_after_another(Walk *walk, const SkPosition *start, const SkGrid *solution)
{
    for (int candidate = 0; candidate < SK_CANDIDATES; candidate++) {
        if (!sk_notes_have(&start->notes, candidate) || sk_notes_have(walk->goals, candidate) ||
            solution->cell[sk_candidate_cell(candidate)] == sk_candidate_digit(candidate) ||
            !(refutes(walk, start, candidate, 0, 1) || refutes(walk, start, candidate, 0, 2)))
            continue;

        SkPosition after = *start;
        sk_position_remove(&after, candidate);
        if (refutes_a_goal(walk, &after, walk->plan.count))
            return true;
    }
    return false;
}

bool sk_find_brief_plan(const SkPosition *start, const SkNotes *goals, const SkGrid *solution,
                        SkBudget budget, SkPlan *plan)
{
    Walk walk = {.budget = budget, .goals = goals};

    if (walk.budget.steps > MOST_LOOKS)
        walk.budget.steps = MOST_LOOKS;
    for (walk.largest = 1; walk.largest <= SK_LARGEST_IN_TRIAL; walk.largest++) {
        if (refutes_a_goal(&walk, start, 0) || refutes_after_another(&walk, start, solution)) {
            *plan = walk.plan;
            return true;
        }
    }
    return false;
}
