/* Which arguments to look for, and in which order. The ledger finds each; the plan tidies it. */
#include "core/reasons.h"

#include "core/origin.h"
#include "core/reasons/brief.h"
#include "core/reasons/ledger.h"

#include <assert.h>

enum {
    FIRST_LIMIT = 4 * SK_EFFORT_STEP,
    LONG_ARGUMENT = 10 * SK_EFFORT_STEP, /* from here on, two trials may be easier than one */
};

typedef struct {
    const SkTables *tables;
    SkLedger ledger;
    SkGrid solution; /* a trial of one of its digits would be wasted */
    SkNotes goals;   /* the wrong digits; ruling out any one will do */
    bool is_hint;    /* then placing any digit will */
    SkPlan best;
    int best_effort; /* SK_EFFORT_ANY until there is one */
} Search;

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int deduce(Search *search, SkKnowledge *knowledge)
{
    return sk_ledger_deduce(&search->ledger, knowledge, search->is_hint ? NULL : &search->goals);
}

/* Takes the argument that ends in this line, if it is the easiest so far. */
static void keep(Search *search, const SkKnowledge *knowledge, int line)
{
    if (line < 0)
        return;

    const SkLedgerLine *last = &search->ledger.line[line];
    int effort = sk_ledger_effort(&search->ledger, &last->basis);
    SkPlan plan = {.is_hint = search->is_hint};

    if (effort >= search->best_effort || !sk_ledger_plan(&search->ledger, line, &plan))
        return;
    if (search->is_hint) {
        plan.target = sk_move_candidate(search->tables, last->step.move);
    } else {
        while (!sk_notes_have(&search->goals, plan.target) ||
               sk_notes_have(&knowledge->position.notes, plan.target))
            plan.target++;
    }
    search->best = plan;
    search->best_effort = effort;
}

static bool is_worth_trying(const Search *search, const SkPosition *position, int candidate)
{
    return sk_notes_have(&position->notes, candidate) &&
           search->solution.cell[sk_candidate_cell(candidate)] != sk_candidate_digit(candidate);
}

/* Tries each candidate whose removal would finish the argument. */
static void finish_by_trial(Search *search, const SkKnowledge *knowledge, int limit)
{
    const SkPosition *position = &knowledge->position;
    int afterwards = search->is_hint ? SK_EFFORT_STEP : 0;
    SkTrial trial;

    for (int candidate = 0; candidate < SK_CANDIDATES; candidate++) {
        if (!is_worth_trying(search, position, candidate) ||
            !(search->is_hint ? sk_position_is_among(position, candidate, 2)
                              : sk_notes_have(&search->goals, candidate)) ||
            !sk_ledger_try(&search->ledger, knowledge, candidate,
                           least(limit, search->best_effort - afterwards), &trial))
            continue;

        SkKnowledge after = *knowledge;
        int line = sk_ledger_enter_trial(&search->ledger, &after, &trial);
        keep(search, &after, search->is_hint ? deduce(search, &after) : line);
    }
}

/* Removes every other candidate that a trial under the limit refutes. False if there was none. */
static bool clear_by_trials(Search *search, SkKnowledge *knowledge, int limit)
{
    bool cleared = false;
    SkTrial trial;

    for (int candidate = 0; candidate < SK_CANDIDATES; candidate++) {
        if (is_worth_trying(search, &knowledge->position, candidate) &&
            !sk_notes_have(&search->goals, candidate) &&
            sk_ledger_try(&search->ledger, knowledge, candidate, limit, &trial))
            cleared |= sk_ledger_enter_trial(&search->ledger, knowledge, &trial) >= 0;
    }
    return cleared;
}

/* Limits rise by half each time, so that no long argument is worked out where a short one exists.
 * False once nothing easier than the best is left to find. */
static bool raise_limit(const Search *search, int *limit)
{
    bool worthwhile = *limit < search->best_effort && !sk_ledger_is_spent(&search->ledger);

    *limit = *limit ? *limit + *limit / 2 : FIRST_LIMIT;
    return worthwhile;
}

/* Goes on from where plain moves have run out. */
static void argue_by_trials(Search *search, SkKnowledge *knowledge)
{
    for (int limit = 0; raise_limit(search, &limit);) {
        finish_by_trial(search, knowledge, limit);
        while (limit < search->best_effort && clear_by_trials(search, knowledge, limit / 2)) {
            int line = deduce(search, knowledge);
            if (line >= 0) {
                keep(search, knowledge, line);
                return;
            }
            finish_by_trial(search, knowledge, limit);
        }
    }
}

static SkArgumentResult argue(Search *search, SkArgument *argument)
{
    const SkKnowledge start = {.position = sk_position_from(&argument->start, search->tables)};
    SkKnowledge knowledge = start;

    search->ledger.start = start.position.notes;
    search->best_effort = SK_EFFORT_ANY;
    int line = deduce(search, &knowledge);
    keep(search, &knowledge, line);

    if (!search->is_hint) {
        for (int limit = 0; raise_limit(search, &limit);)
            finish_by_trial(search, &start, limit);
    }
    if (line < 0 && search->best_effort > LONG_ARGUMENT) {
        /* Those trials wrote over the ledger. */
        knowledge = start;
        deduce(search, &knowledge);
        argue_by_trials(search, &knowledge);
    }

    if (search->best_effort == SK_EFFORT_ANY)
        return sk_ledger_is_spent(&search->ledger) ? SK_ARGUMENT_GAVE_UP : SK_ARGUMENT_NOT_FOUND;
    sk_plan_write(&search->best, &start.position, argument);
    if (!search->is_hint && argument->count > SK_BRIEF_STEPS &&
        sk_find_brief_plan(&start.position, &search->goals, &search->solution,
                           search->ledger.budget, &search->best))
        sk_plan_write(&search->best, &start.position, argument);
    return SK_ARGUMENT_FOUND;
}

/* Starts from the clues, and the entries that every solution of them holds. */
static bool find_right_entries(const SkBoard *board, const SkDiagnosis *diagnosis, Search *search,
                               SkArgument *argument)
{
    SkCandidates clues = sk_candidates_from_grid(&board->clues, search->tables);
    SkBudget budget = search->ledger.budget;
    SkGrid other;

    search->solution = diagnosis->solution;
    if (diagnosis->solutions != SK_SOLUTIONS_ONE &&
        sk_solve(&clues, SK_SOLUTIONS_ONE, &budget, &search->solution) != SK_SOLUTIONS_ONE)
        return false;

    argument->rules = board->rules;
    argument->start = board->clues;
    argument->set_aside = (SkCells){0};
    SK_FOR_EACH_CELL (cell, sk_filled_cells(&board->digits)) {
        uint8_t digit = board->digits.cell[cell];
        bool right = digit == search->solution.cell[cell];

        if (right && diagnosis->solutions != SK_SOLUTIONS_ONE) {
            SkCandidates otherwise = clues;
            sk_candidates_exclude(&otherwise, cell, digit);
            right = sk_solve(&otherwise, SK_SOLUTIONS_ONE, &budget, &other) == SK_SOLUTIONS_NONE;
        }
        if (right)
            argument->start.cell[cell] = digit;
        else if (!board->clues.cell[cell])
            sk_cells_add(&argument->set_aside, cell);
    }
    return true;
}

/* A goal that needs no step, or -1. One that stands on a clue comes last: it teaches nothing. */
static int find_plain_clash(const SkNotes *goals, const SkPosition *start)
{
    int on_a_clue = -1;

    for (int candidate = 0; candidate < SK_CANDIDATES; candidate++) {
        if (!sk_notes_have(goals, candidate) || sk_notes_have(&start->notes, candidate))
            continue;
        if (!start->grid.cell[sk_candidate_cell(candidate)])
            return candidate;
        if (on_a_clue < 0)
            on_a_clue = candidate;
    }
    return on_a_clue;
}

/* Rules out any one of the entries in `cells`. */
static SkArgumentResult refute(const SkBoard *board, const SkDiagnosis *diagnosis, SkCells cells,
                               SkBudget budget, SkArgument *argument)
{
    SkTables room;
    Search search = {sk_tables_for(&board->rules, &room), .ledger = {budget, .veiled = cells}};

    SK_FOR_EACH_CELL (wrong, cells)
        sk_notes_add(&search.goals, sk_candidate(wrong, board->digits.cell[wrong]));
    if (!find_right_entries(board, diagnosis, &search, argument))
        return SK_ARGUMENT_GAVE_UP;

    SkPosition start = sk_position_from(&argument->start, search.tables);
    int clash = find_plain_clash(&search.goals, &start);
    if (clash < 0)
        return argue(&search, argument);
    sk_plan_write(&(SkPlan){.target = clash}, &start, argument);
    return SK_ARGUMENT_FOUND;
}

SkArgumentResult sk_argue_why(const SkBoard *board, const SkDiagnosis *diagnosis, int cell,
                              SkBudget budget, SkArgument *argument)
{
    assert(board && diagnosis && argument);
    assert(cell >= SK_ANY_CELL && cell < SK_CELLS);

    SkCells wrong = diagnosis->impossible;
    if (cell != SK_ANY_CELL)
        wrong = sk_cells_common(wrong, sk_cells_only(cell));
    if (!sk_cells_any(wrong))
        return SK_ARGUMENT_NOT_NEEDED;

    SkCells origin = cell == SK_ANY_CELL ? sk_find_origin(board, diagnosis).cells : (SkCells){0};
    if (sk_cells_any(origin) &&
        refute(board, diagnosis, origin, budget, argument) == SK_ARGUMENT_FOUND)
        return SK_ARGUMENT_FOUND;
    return refute(board, diagnosis, wrong, budget, argument);
}

SkArgumentResult sk_argue_hint(const SkBoard *board, SkBudget budget, SkArgument *argument)
{
    assert(board && argument);

    SkBoard filled = sk_board_filled(board);
    if (sk_grid_count_filled(&filled.digits) == sk_rules_cell_count(&board->rules) ||
        sk_board_breaks_a_rule(&filled))
        return SK_ARGUMENT_NOT_NEEDED;

    SkTables room;
    Search search = {sk_tables_for(&board->rules, &room), .ledger.budget = budget, .is_hint = true};
    SkBudget solving = {SK_BUDGET_FULL, budget.cancelled};
    SkSolutions ways =
        sk_solve_grid(&filled.digits, search.tables, SK_SOLUTIONS_MANY, &solving, &search.solution);
    if (ways != SK_SOLUTIONS_ONE)
        return ways == SK_SOLUTIONS_UNKNOWN ? SK_ARGUMENT_GAVE_UP : SK_ARGUMENT_NOT_NEEDED;

    argument->rules = board->rules;
    argument->start = filled.digits;
    argument->set_aside = (SkCells){0};
    return argue(&search, argument);
}

bool sk_find_plain_dead_end(const SkBoard *board, SkDeadEnd *dead_end)
{
    SkTables room;
    SkBoard filled = sk_board_filled(board);
    SkPosition position = sk_position_from(&filled.digits, sk_tables_for(&board->rules, &room));
    SkMove move;

    if (!sk_find_dead_end(&position, &move))
        return false;
    *dead_end = sk_dead_end_of(position.tables, move);
    return true;
}
