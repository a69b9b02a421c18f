/* The search credits each fact to the first step that gave it, so a later step can make an earlier
 * one idle. Here a plan is edited by trying: an edit stands if the plan still plays through. */
#include "core/reasons/plan.h"

#include "core/reasons/evidence.h"

#include <assert.h>

typedef struct {
    SkPlan plan;
    bool trimming;                 /* then no sum may be swapped in or out */
    SkNotes removed[SK_MAX_STEPS]; /* by each step, when it was last played */
} Draft;

static SkNotes notes_from(SkCandidateList list)
{
    SkNotes notes = {0};

    for (int i = 0; i < list.count; i++)
        sk_notes_add(&notes, list.candidate[i]);
    return notes;
}

static bool removes_all(const SkPosition *position, SkMove move, const SkNotes *removed)
{
    SkNotes removes = notes_from(sk_move_removes(position, move));

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (removed->cell[cell] & position->notes.cell[cell] & ~removes.cell[cell])
            return false;
    }
    return true;
}

static bool does_the_same(const SkPosition *position, SkMove other, SkMove move,
                          const SkNotes *removed)
{
    if (!move.slots || !other.slots)
        return move.slots == other.slots;
    if (sk_move_places(move) || sk_move_places(other))
        return sk_move_places(move) == sk_move_places(other) &&
               sk_move_candidate(position->tables, move) ==
                   sk_move_candidate(position->tables, other);
    return removes_all(position, other, removed);
}

/* If the move no longer holds, swaps it for one with the same result. False if there is none. */
static bool justify(const Draft *draft, const SkPosition *position, SkMove *move,
                    const SkNotes *removed)
{
    const SkPlan *plan = &draft->plan;
    SkMoves moves;

    if (sk_move_holds(position, *move))
        return true;
    if (draft->trimming && move->view == SK_VIEW_SUM)
        return false;
    sk_find_moves(position, 1, move->rule <= SK_RULE_LAST_PLACE ? 1 : SK_LARGEST_PATTERN, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (!(draft->trimming && moves.move[i].view == SK_VIEW_SUM) &&
            does_the_same(position, moves.move[i], *move, removed)) {
            *move = moves.move[i];
            return true;
        }
    }

    /* A single may do a pattern's work, unless it would give a digit away. */
    if (plan->is_hint || move->rule <= SK_RULE_LAST_PLACE)
        return false;
    for (int i = 0; i < moves.count; i++) {
        SkMove single = moves.move[i];
        if (sk_move_places(single) &&
            sk_candidate_cell(sk_move_candidate(position->tables, single)) !=
                sk_candidate_cell(plan->target) &&
            removes_all(position, single, removed)) {
            *move = single;
            return true;
        }
    }
    return false;
}

/* Makes the steps in [from, to), and describes them in `argument` unless that is NULL. */
static bool play(Draft *draft, int from, int to, SkPosition *position, SkArgument *argument)
{
    for (int i = from; i < to; i += 1 + draft->plan.step[i].inner) {
        SkPlanStep *step = &draft->plan.step[i];
        bool is_trial = step->move.rule == SK_RULE_TRIAL;
        SkPosition supposed = *position;

        if (is_trial) {
            if (!sk_notes_have(&position->notes, sk_move_candidate(position->tables, step->move)))
                return false;
            sk_position_place(&supposed, sk_move_candidate(position->tables, step->move));
            if (!play(draft, i + 1, i + 1 + step->inner, &supposed, argument))
                return false;
        }
        if (!justify(draft, &supposed, is_trial ? &step->dead_end : &step->move,
                     &draft->removed[i]))
            return false;
        draft->removed[i] = sk_move_places(step->move)
                                ? (SkNotes){0}
                                : notes_from(sk_move_removes(position, step->move));

        if (argument) {
            SkStep *told = &argument->steps[i];
            *told = (SkStep){
                .rule = step->move.rule, .removed = draft->removed[i], .inner = step->inner};
            sk_describe_move(position, step->move, told);
            if (is_trial)
                told->dead_end = sk_dead_end_of(position->tables, step->dead_end);
            told->premises = sk_find_premises(&supposed, &argument->start,
                                              is_trial ? step->dead_end : step->move);
        }
        sk_move_make(position, step->move);
    }
    return true;
}

static bool reaches_target(Draft *draft, SkPosition position, SkArgument *argument)
{
    const SkPlan *plan = &draft->plan;

    if (!play(draft, 0, plan->count, &position, argument))
        return false;
    if (plan->is_hint)
        return position.grid.cell[sk_candidate_cell(plan->target)] != 0;
    return !sk_notes_have(&position.notes, plan->target);
}

/* The trial that the step is in, or -1. */
static int trial_around(const SkPlan *plan, int index)
{
    for (int i = 0; i < index; i++) {
        if (index <= i + plan->step[i].inner)
            return i;
    }
    return -1;
}

static void move_step(Draft *draft, int to, int from)
{
    draft->plan.step[to] = draft->plan.step[from];
    draft->removed[to] = draft->removed[from];
}

static bool drop_step(Draft *draft, int index)
{
    int trial = trial_around(&draft->plan, index);
    int length = 1 + draft->plan.step[index].inner;

    if (trial >= 0)
        draft->plan.step[trial].inner--;
    draft->plan.count -= length;
    for (int i = index; i < draft->plan.count; i++)
        move_step(draft, i, i + length);
    return true;
}

static bool lift_out_of_trial(Draft *draft, int index)
{
    int trial = trial_around(&draft->plan, index);
    SkPlanStep step = draft->plan.step[index];
    SkNotes removed = draft->removed[index];

    if (trial < 0)
        return false;
    draft->plan.step[trial].inner--;
    for (int i = index; i > trial; i--)
        move_step(draft, i, i - 1);
    draft->plan.step[trial] = step;
    draft->removed[trial] = removed;
    return true;
}

/* Makes the edit at the last step where the plan survives it. */
static bool improve(Draft *draft, const SkPosition *start, bool (*edit)(Draft *, int))
{
    for (int index = draft->plan.count - 1; index >= 0; index--) {
        Draft edited = *draft;
        if (edit(&edited, index) && reaches_target(&edited, *start, NULL)) {
            *draft = edited;
            return true;
        }
    }
    return false;
}

/* A sum rules out much at once. Only what the argument goes on to use is worth saying, so each of
 * its cells and then each digit is taken out, if the plan plays through without it. */
static void trim_sum(Draft *draft, const SkPosition *start, int index)
{
    for (int bit = 0; bit < 2 * SK_SIZE; bit++) {
        Draft edited = *draft;
        SkMove *move = &edited.plan.step[index].move;
        uint16_t *set = bit < SK_SIZE ? &move->items : &move->slots;
        unsigned member = 1U << bit % SK_SIZE;

        if (!(*set & member) || *set == member)
            continue;
        *set &= (uint16_t)~member;
        if (reaches_target(&edited, *start, NULL))
            *draft = edited;
    }
}

void sk_plan_write(const SkPlan *plan, const SkPosition *start, SkArgument *argument)
{
    Draft draft = {.plan = *plan};
    bool holds = reaches_target(&draft, *start, NULL);

    assert(holds);
    while (holds &&
           (improve(&draft, start, drop_step) || improve(&draft, start, lift_out_of_trial)))
        continue;
    draft.trimming = true;
    for (int index = draft.plan.count - 1; index >= 0; index--) {
        if (draft.plan.step[index].move.view == SK_VIEW_SUM)
            trim_sum(&draft, start, index);
    }
    reaches_target(&draft, *start, argument);
    argument->count = draft.plan.count;
    argument->cell = sk_candidate_cell(plan->target);
    argument->digit = sk_candidate_digit(plan->target);
}
