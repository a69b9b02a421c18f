#include "core/reasons/ledger.h"

#include <stdlib.h>

enum {
    TRIAL_EFFORT = 14,
    WORDS = SK_LEDGER_LINES / 64,
};

typedef struct {
    SkMove move;
    int effort; /* with all that it rests on */
    int rank;   /* breaks ties */
} Option;

typedef struct {
    int count;
    Option option[SK_MAX_MOVES];
} Options;

/* A digit's last place is seen at a glance, most easily in a box; a cell's last digit takes
 * counting, the patterns take pencil marks, and a sum is harder for each empty cell. */
static int effort_of(const SkTables *tables, SkMove move)
{
    static const int subsets[] = {[2] = 15, [3] = 19, [4] = 24};
    static const int fish[] = {[2] = 19, [3] = 26, [4] = 30};

    if (!move.slots)
        return 0;
    switch (move.rule) {
    case SK_RULE_LAST_PLACE:
        return SK_EFFORT_STEP + (tables->unit[move.table].kind != SK_UNIT_BOX);
    case SK_RULE_LAST_DIGIT:
        return 12;
    case SK_RULE_LOCKED:
        return 13;
    case SK_RULE_SUBSET:
        return subsets[sk_count_bits(move.items)];
    case SK_RULE_CAGE:
        return 8 + 2 * sk_count_bits(move.items);
    case SK_RULE_REST:
        return 13 + 3 * sk_count_bits(move.items);
    default:
        return fish[sk_count_bits(move.items)];
    }
}

static bool basis_has(const SkBasis *basis, int line)
{
    return basis->word[line / 64] >> (line % 64) & 1;
}

static void basis_add(SkBasis *basis, int line)
{
    basis->word[line / 64] |= UINT64_C(1) << (line % 64);
}

int sk_ledger_effort(const SkLedger *ledger, const SkBasis *basis)
{
    int effort = 0;

    for (int word = 0; word < WORDS; word++) {
        for (uint64_t bits = basis->word[word]; bits; bits &= bits - 1)
            effort += ledger->line[word * 64 + __builtin_ctzll(bits)].effort;
    }
    return effort;
}

static SkBasis basis_of(const SkLedger *ledger, const SkKnowledge *knowledge, SkMove move)
{
    SkCandidateList needs = sk_move_needs(&knowledge->position, move, &ledger->start);
    SkBasis basis = {0};

    for (int i = 0; i < needs.count; i++) {
        int cause = knowledge->cause[needs.candidate[i]];
        for (int word = 0; cause && word < WORDS; word++)
            basis.word[word] |= ledger->line[cause - 1].basis.word[word];
    }
    return basis;
}

/* Makes the line's move, if it changes anything and there is room. Returns the line or -1. */
static int enter(SkLedger *ledger, SkKnowledge *knowledge, const SkLedgerLine *line)
{
    SkCandidateList removes = sk_move_removes(&knowledge->position, line->step.move);
    int index = knowledge->lines;

    if (index == SK_LEDGER_LINES || (removes.count == 0 && !sk_move_places(line->step.move)))
        return -1;
    ledger->line[index] = *line;
    basis_add(&ledger->line[index].basis, index);
    knowledge->lines++;
    for (int i = 0; i < removes.count; i++)
        knowledge->cause[removes.candidate[i]] = (uint16_t)knowledge->lines;
    if (sk_move_places(line->step.move))
        knowledge->cause[sk_move_candidate(knowledge->position.tables, line->step.move)] =
            (uint16_t)knowledge->lines;
    sk_move_make(&knowledge->position, line->step.move);
    return index;
}

static int enter_move(SkLedger *ledger, SkKnowledge *knowledge, SkMove move)
{
    if (!move.slots || !sk_move_holds(&knowledge->position, move))
        return -1;
    return enter(ledger, knowledge,
                 &(SkLedgerLine){.step.move = move,
                                 .effort = effort_of(knowledge->position.tables, move),
                                 .basis = basis_of(ledger, knowledge, move)});
}

static int by_effort(const void *a, const void *b)
{
    const Option *first = a;
    const Option *second = b;

    return first->effort != second->effort ? first->effort - second->effort
                                           : first->rank - second->rank;
}

/* The easiest moves under the limit, in order. They are those within one step's effort of the very
 * easiest, since nothing that they lead to can come before any of them. */
static void find_easiest(SkLedger *ledger, const SkKnowledge *knowledge, int largest, int limit,
                         Options *options)
{
    const SkPosition *position = &knowledge->position;
    SkMoves moves;

    options->count = 0;
    if (sk_ledger_is_spent(ledger) || knowledge->lines == SK_LEDGER_LINES)
        return;
    ledger->budget.steps--;
    sk_find_moves(position, 2, largest, &moves);

    for (int i = 0; i < moves.count; i++) {
        SkMove move = moves.move[i];
        if (sk_move_places(move) &&
            sk_cells_has(&ledger->veiled,
                         sk_candidate_cell(sk_move_candidate(position->tables, move))))
            continue;

        SkBasis basis = basis_of(ledger, knowledge, move);
        int effort = effort_of(position->tables, move) + sk_ledger_effort(ledger, &basis);
        if (effort >= limit)
            continue;
        /* A fuller unit is easier to take in. */
        int held = move.view == SK_VIEW_SUM ? 0 : sk_count_bits(position->held[move.table]);
        int rank = i - SK_MAX_MOVES * held;
        options->option[options->count++] = (Option){move, effort, rank};
        if (effort + SK_EFFORT_STEP < limit)
            limit = effort + SK_EFFORT_STEP;
    }
    qsort(options->option, (size_t)options->count, sizeof(Option), by_effort);
    while (options->count > 0 && options->option[options->count - 1].effort >= limit)
        options->count--;
}

static bool lost_any(const SkNotes *goals, const SkNotes *live)
{
    unsigned lost = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        lost |= goals->cell[cell] & ~live->cell[cell];
    return lost;
}

int sk_ledger_deduce(SkLedger *ledger, SkKnowledge *knowledge, const SkNotes *goals)
{
    Options options;

    do {
        find_easiest(ledger, knowledge, SK_LARGEST_PATTERN, SK_EFFORT_ANY, &options);
        for (int i = 0; i < options.count; i++) {
            SkMove move = options.option[i].move;
            int line = enter_move(ledger, knowledge, move);
            if (line >= 0 &&
                (goals ? lost_any(goals, &knowledge->position.notes) : sk_move_places(move)))
                return line;
        }
    } while (options.count > 0 && options.option[0].move.slots);
    return -1;
}

/* Parts the lines that the dead end rests on into those inside the trial and those before it. */
static bool gather_trial(const SkLedger *ledger, const SkKnowledge *supposed, int supposition,
                         SkTrial *trial)
{
    SkBasis basis = basis_of(ledger, supposed, trial->dead_end);

    trial->basis = (SkBasis){0};
    trial->count = 0;
    for (int line = 0; line < supposed->lines; line++) {
        if (!basis_has(&basis, line) || line == supposition)
            continue;
        if (line < supposition)
            basis_add(&trial->basis, line);
        else if (trial->count < SK_MAX_STEPS)
            trial->inner[trial->count++] = ledger->line[line].step.move;
    }
    return trial->count < SK_MAX_STEPS;
}

bool sk_ledger_try(SkLedger *ledger, const SkKnowledge *knowledge, int candidate, int limit,
                   SkTrial *trial)
{
    SkKnowledge supposed = *knowledge;
    SkLedgerLine supposing = {.step.move = sk_trial_move(candidate)};
    SkCells veiled = ledger->veiled;
    Options options;
    bool found = false;

    supposing.step.move.rule = SK_RULE_LAST_DIGIT;
    int supposition = enter(ledger, &supposed, &supposing);

    /* What follows from a false digit gives nothing away. */
    ledger->veiled = (SkCells){0};
    do {
        find_easiest(ledger, &supposed, SK_LARGEST_IN_TRIAL, limit - TRIAL_EFFORT, &options);
        for (int i = 0; i < options.count && !found; i++) {
            const Option *option = &options.option[i];
            enter_move(ledger, &supposed, option->move);
            found = !option->move.slots;
            trial->dead_end = option->move;
            trial->effort = option->effort + TRIAL_EFFORT;
        }
    } while (options.count > 0 && !found);
    ledger->veiled = veiled;

    trial->candidate = candidate;
    return found && gather_trial(ledger, &supposed, supposition, trial);
}

int sk_ledger_enter_trial(SkLedger *ledger, SkKnowledge *knowledge, const SkTrial *trial)
{
    SkLedgerLine line = {
        .step = {sk_trial_move(trial->candidate), trial->dead_end, trial->count},
        .first_inner = knowledge->inner_steps,
        .effort = trial->effort - sk_ledger_effort(ledger, &trial->basis),
        .basis = trial->basis,
    };

    if (knowledge->inner_steps + trial->count > SK_LEDGER_INNER_STEPS)
        return -1;
    for (int i = 0; i < trial->count; i++)
        ledger->inner[knowledge->inner_steps++] = trial->inner[i];
    return enter(ledger, knowledge, &line);
}

bool sk_ledger_plan(const SkLedger *ledger, int line, SkPlan *plan)
{
    plan->count = 0;
    for (int index = 0; index <= line; index++) {
        const SkLedgerLine *earlier = &ledger->line[index];
        if (!basis_has(&ledger->line[line].basis, index))
            continue;
        if (plan->count + 1 + earlier->step.inner > SK_MAX_STEPS)
            return false;

        plan->step[plan->count++] = earlier->step;
        for (int i = 0; i < earlier->step.inner; i++)
            plan->step[plan->count++] =
                (SkPlanStep){.move = ledger->inner[earlier->first_inner + i]};
    }
    return true;
}
