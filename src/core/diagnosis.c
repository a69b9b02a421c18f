#include "core/diagnosis.h"

#include <assert.h>

static void needs_no_repair(SkDiagnosis *diagnosis)
{
    diagnosis->repairs.count = 1;
    diagnosis->repairs.exhaustive = true;
}

static bool is_solved(const SkDiagnosis *diagnosis)
{
    return diagnosis->validation.solved && !sk_cells_any(diagnosis->overwritten);
}

static bool allows_a_grid(const SkTables *tables, SkBudget budget)
{
    SkGrid first_row = {0};

    /* Digits can be renamed, so this loses no grid, and saves trying them in every order. */
    for (int column = 0; column < tables->size; column++)
        first_row.cell[column] = (uint8_t)(column + 1);
    return sk_solve_grid(&first_row, tables, SK_SOLUTIONS_ONE, &budget, NULL) != SK_SOLUTIONS_NONE;
}

/* Finds the entries that no solution holds, and rules them out for the repair search. */
static void find_impossible_entries(const SkGrid *digits, SkCandidates *allowed, SkBudget budget,
                                    SkDiagnosis *diagnosis)
{
    SkCells possible = {0};

    sk_candidates_propagate(allowed);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!digits->cell[cell] || sk_cells_has(&possible, cell))
            continue;

        SkCandidates keeping = *allowed;
        SkGrid solution;
        sk_candidates_place(&keeping, cell, digits->cell[cell]);
        SkSolutions found = sk_solve(&keeping, SK_SOLUTIONS_ONE, &budget, &solution);
        diagnosis->gave_up |= found == SK_SOLUTIONS_UNKNOWN;
        if (found == SK_SOLUTIONS_NONE) {
            sk_cells_add(&diagnosis->impossible, cell);
            sk_candidates_exclude(allowed, cell, digits->cell[cell]);
        }
        for (int later = cell; found == SK_SOLUTIONS_ONE && later < SK_CELLS; later++) {
            if (solution.cell[later] == digits->cell[later])
                sk_cells_add(&possible, later);
        }
    }
}

static void find_slip(SkSlipCase known, SkBudget budget, SkDiagnosis *diagnosis)
{
    known.changes = diagnosis->repairs.size;

    /* No slip is simpler than one wrong digit. */
    if (!known.allowed || known.changes > 1)
        diagnosis->gave_up |= !sk_find_slip(known, budget, &diagnosis->slip);
}

static void diagnose_with_puzzle(const SkBoard *board, const SkTables *tables, SkBudget budget,
                                 SkDiagnosis *diagnosis)
{
    SkBudget counting = budget;
    SkCandidates allowed = sk_candidates_from_grid(&board->clues, tables);
    SkGrid solution;

    diagnosis->overwritten = sk_board_overwritten_clues(board);
    diagnosis->solutions = sk_solve(&allowed, SK_SOLUTIONS_MANY, &counting, &solution);
    if (diagnosis->solutions == SK_SOLUTIONS_ONE)
        diagnosis->solution = solution;
    if (is_solved(diagnosis)) {
        needs_no_repair(diagnosis);
    } else if (diagnosis->solutions >= SK_SOLUTIONS_ONE) {
        if (diagnosis->solutions == SK_SOLUTIONS_ONE)
            allowed = sk_candidates_from_grid(&solution, tables);
        find_impossible_entries(&board->digits, &allowed, budget, diagnosis);
        sk_find_repairs(&board->digits, &allowed, budget, &diagnosis->repairs);
        find_slip((SkSlipCase){board, tables, .allowed = &allowed}, budget, diagnosis);
    } else if (diagnosis->solutions == SK_SOLUTIONS_NONE) {
        find_slip((SkSlipCase){board, tables, .allowed = NULL}, budget, diagnosis);
    }
}

/* False if the rules allow no grid at all, as some regions do not. */
static bool diagnose_without_puzzle(const SkBoard *board, const SkTables *tables, SkBudget budget,
                                    SkDiagnosis *diagnosis)
{
    SkBudget counting = budget;

    if (diagnosis->validation.solved)
        diagnosis->solutions = SK_SOLUTIONS_ONE;
    else if (diagnosis->validation.broken_count == 0)
        diagnosis->solutions =
            sk_solve_grid(&board->digits, tables, SK_SOLUTIONS_MANY, &counting, NULL);

    if (diagnosis->solutions >= SK_SOLUTIONS_ONE) {
        needs_no_repair(diagnosis);
    } else if (diagnosis->solutions == SK_SOLUTIONS_NONE) {
        SkCandidates anything = sk_candidates_from_grid(&board->clues, tables);
        if (board->rules.jigsaw && !allows_a_grid(tables, budget))
            return false;
        sk_find_repairs(&board->digits, &anything, budget, &diagnosis->repairs);
        find_slip((SkSlipCase){board, tables, .allowed = &anything}, budget, diagnosis);
    }
    return true;
}

/* For a puzzle that has several solutions as it stands. */
static SkSuggestion find_missing_rules(const SkBoard *board, SkBudget budget)
{
    static const SkSuggestion choices[] = {{true, false}, {false, true}, {true, true}};

    for (size_t i = 0; i < sizeof choices / sizeof choices[0]; i++) {
        SkRules rules = board->rules;
        if ((choices[i].diagonals && rules.diagonals) ||
            (choices[i].windows && (rules.windows || sk_rules_size(&rules) < SK_SIZE)))
            continue;

        rules.diagonals |= choices[i].diagonals;
        rules.windows |= choices[i].windows;
        if (sk_count_solutions(sk_board_puzzle(board), &rules, &budget, NULL) == SK_SOLUTIONS_ONE)
            return choices[i];
    }
    return (SkSuggestion){0};
}

SkSuggestion sk_suggest_rules(const SkBoard *board, SkBudget budget)
{
    if (sk_count_solutions(sk_board_puzzle(board), &board->rules, &budget, NULL) !=
        SK_SOLUTIONS_MANY)
        return (SkSuggestion){0};
    return find_missing_rules(board, budget);
}

/* Several solutions mean that a rule or a clue is missing. If it is a rule, no clue is to blame. */
static void explain_several_solutions(const SkBoard *board, const SkTables *tables, SkBudget budget,
                                      SkDiagnosis *diagnosis)
{
    diagnosis->suggested = find_missing_rules(board, budget);
    if (sk_suggests_rules(diagnosis->suggested)) {
        if (diagnosis->slip.layer == SK_LAYER_CLUES)
            diagnosis->slip = (SkSlip){0};
    } else if (diagnosis->slip.kind == SK_SLIP_NONE) {
        sk_find_omitted_clue(board, tables, budget, &diagnosis->slip);
    }
}

static SkStatus status_of(const SkDiagnosis *diagnosis)
{
    if (is_solved(diagnosis))
        return SK_STATUS_SOLVED;
    if (diagnosis->solutions == SK_SOLUTIONS_NONE)
        return diagnosis->has_puzzle ? SK_STATUS_BAD_CLUES : SK_STATUS_WRONG;
    if (diagnosis->repairs.count > 0 && diagnosis->repairs.size == 0)
        return SK_STATUS_UNFINISHED;
    if (diagnosis->repairs.size > 0 || diagnosis->validation.broken_count > 0 ||
        sk_cells_any(diagnosis->overwritten))
        return SK_STATUS_WRONG;
    return SK_STATUS_UNKNOWN;
}

void sk_diagnose_within(const SkBoard *board, SkBudget budget, SkDiagnosis *diagnosis)
{
    assert(board && diagnosis);

    const SkBoard filled = sk_board_filled(board);
    SkTables room;
    const SkTables *tables = sk_tables_for(&board->rules, &room);
    bool rules_can_be_met = true;

    *diagnosis = (SkDiagnosis){.has_puzzle = sk_board_has_puzzle(board)};
    diagnosis->validation = sk_validate(&filled.digits, &board->rules);
    if (diagnosis->has_puzzle)
        diagnose_with_puzzle(&filled, tables, budget, diagnosis);
    else
        rules_can_be_met = diagnose_without_puzzle(&filled, tables, budget, diagnosis);
    if (diagnosis->solutions == SK_SOLUTIONS_MANY)
        explain_several_solutions(&filled, tables, budget, diagnosis);

    diagnosis->gave_up |=
        diagnosis->solutions == SK_SOLUTIONS_UNKNOWN || diagnosis->repairs.gave_up;
    diagnosis->status = rules_can_be_met ? status_of(diagnosis) : SK_STATUS_BAD_CLUES;
}

void sk_diagnose(const SkBoard *board, long steps, SkDiagnosis *diagnosis)
{
    sk_diagnose_within(board, (SkBudget){.steps = steps}, diagnosis);
}

static SkCells differences(const SkGrid *a, const SkGrid *b)
{
    SkCells cells = {0};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (a->cell[cell] != b->cell[cell])
            sk_cells_add(&cells, cell);
    }
    return cells;
}

static bool solve_grid(const SkGrid *grid, const SkTables *tables, SkBudget *budget,
                       SkGrid *solution)
{
    return sk_solve_grid(grid, tables, SK_SOLUTIONS_ONE, budget, solution) == SK_SOLUTIONS_ONE;
}

bool sk_find_ambiguity(const SkBoard *board, SkBudget budget, SkCells *differing)
{
    assert(board && differing);

    SkBoard filled = sk_board_filled(board);
    SkTables room;
    const SkTables *tables = sk_tables_for(&board->rules, &room);
    SkGrid first;
    SkGrid second;

    if ((sk_board_breaks_a_rule(&filled) || !solve_grid(&filled.digits, tables, &budget, &first)) &&
        !solve_grid(&board->clues, tables, &budget, &first))
        return false;

    /* Pins one cell after another to the first solution, unless no second would be left. */
    SkCandidates pinned = sk_candidates_from_grid(&board->clues, tables);
    SK_FOR_EACH_CELL (cell, tables->cells) {
        if (budget.steps <= 0)
            break;

        SkCandidates more = pinned;
        sk_candidates_place(&more, cell, first.cell[cell]);
        if (sk_solve(&more, SK_SOLUTIONS_MANY, &budget, &second) == SK_SOLUTIONS_MANY)
            pinned = more;
    }
    SK_FOR_EACH_CELL (cell, sk_cells_without(tables->cells, sk_filled_cells(&board->clues))) {
        SkCandidates otherwise = pinned;
        sk_candidates_exclude(&otherwise, cell, first.cell[cell]);
        if (sk_solve(&otherwise, SK_SOLUTIONS_ONE, &budget, &second) == SK_SOLUTIONS_ONE) {
            *differing = differences(&first, &second);
            return true;
        }
    }
    return false;
}
