#include "picture/rules/drawn.h"

#include "core/solver.h"
#include "core/validator.h"
#include "picture/read/digits.h"
#include "picture/rules/cages.h"
#include "picture/rules/extras.h"
#include "picture/rules/regions.h"

enum {
    SOLVER_STEPS = 200000,
};

SkDrawnRules sk_find_rules(const SkImage *sheet, const SkMesh *mesh, bool centred)
{
    g_autofree SkSurvey *survey = sk_survey_new(sheet, mesh->size, centred);
    SkDrawnRules drawn = {.mesh = *mesh, .centred = sk_survey_centre_mesh(survey, mesh)};
    SkSight regions = sk_find_regions(survey, &drawn.rules);
    SkSight extras = sk_find_extra_units(survey, &drawn.rules);
    SkSight cages = sk_find_cages(survey, sheet, &drawn.rules, &drawn.sums);

    drawn.sight = MAX(regions, MAX(extras, cages));
    if (sk_rules_find_fault(&drawn.rules).kind != SK_RULES_SOUND)
        drawn.sight = SK_SIGHT_DOUBTFUL;
    return drawn;
}

static SkSolutions count_solutions(const SkGrid *grid, const SkRules *rules)
{
    SkBudget budget = {.steps = SOLVER_STEPS};

    return sk_count_solutions(grid, rules, &budget, NULL);
}

/* Whether the digits leave one solution, and would not if any of them were taken away. */
static bool are_all_needed(const SkGrid *digits, const SkRules *rules)
{
    if (count_solutions(digits, rules) != SK_SOLUTIONS_ONE)
        return false;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        SkGrid fewer = *digits;
        fewer.cell[cell] = 0;
        if (digits->cell[cell] && count_solutions(&fewer, rules) != SK_SOLUTIONS_MANY)
            return false;
    }
    return true;
}

SkGrid sk_clues_among_cages(const SkBoard *board)
{
    const SkRules *rules = &board->rules;
    const SkGrid none = {0};

    if (rules->cage_count == 0 || sk_rules_find_fault(rules).kind != SK_RULES_SOUND)
        return board->clues;
    if (!sk_board_has_clues(board))
        return are_all_needed(&board->digits, rules) ? board->digits : none;
    bool refuted = count_solutions(&board->clues, rules) == SK_SOLUTIONS_NONE &&
                   count_solutions(&none, rules) == SK_SOLUTIONS_ONE;
    return refuted ? none : board->clues;
}

/* A rule that the publisher gives only in words, or that was not seen. */
static bool needs_more_units(const SkGrid *clues, SkRules rules)
{
    for (int more = 1; more < 4; more++) {
        rules.diagonals = more & 1;
        rules.windows = more & 2;
        if (count_solutions(clues, &rules) == SK_SOLUTIONS_ONE)
            return true;
    }
    return false;
}

/* Whether one clue that was taken for an entry, or misread, explains the several solutions. */
static bool lacks_one_clue(const SkBoard *board, SkCells doubtful)
{
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&board->rules)) {
        for (int digit = 1; digit <= SK_SIZE; digit++) {
            SkGrid clues = board->clues;
            if (digit == clues.cell[cell] ||
                (digit != board->digits.cell[cell] && !sk_cells_has(&doubtful, cell)))
                continue;
            clues.cell[cell] = (uint8_t)digit;
            if (count_solutions(&clues, &board->rules) == SK_SOLUTIONS_ONE)
                return true;
        }
    }
    return false;
}

/* Whoever keeps to the rows and columns keeps to the other rules too, if they are the right ones.
 */
static bool breaks_only_drawn_rules(const SkGrid *grid, const SkRules *rules)
{
    SkValidation validation = sk_validate(grid, rules);
    int lines = 0;

    for (int i = 0; i < validation.broken_count; i++)
        lines += validation.broken[i].unit.kind == SK_UNIT_ROW ||
                 validation.broken[i].unit.kind == SK_UNIT_COLUMN;
    return validation.broken_count - lines > lines + 1;
}

/* Where the clues cannot be told, they are among the digits, some of which may be wrong. */
static bool digits_speak_against(const SkBoard *board, SkSight sight)
{
    const SkRules *rules = &board->rules;
    SkSolutions solutions = count_solutions(&board->digits, rules);
    bool plain = sk_rules_are_plain(rules);

    if (solutions == SK_SOLUTIONS_ONE)
        return false;
    if (solutions == SK_SOLUTIONS_MANY)
        return !plain || needs_more_units(&board->digits, *rules) ||
               sk_grid_count_filled(&board->digits) < SK_LEAST_CLUES;
    if (rules->cage_count > 0) {
        solutions = count_solutions(&(SkGrid){0}, rules);
        if (solutions != SK_SOLUTIONS_MANY)
            return solutions != SK_SOLUTIONS_ONE;
    }
    return (sight == SK_SIGHT_FAINT || !plain) && breaks_only_drawn_rules(&board->digits, rules);
}

bool sk_must_ask_rules(const SkBoard *board, SkSight sight, SkCells doubtful)
{
    const SkRules *rules = &board->rules;
    bool plain = sk_rules_are_plain(rules);

    if (sight == SK_SIGHT_DOUBTFUL)
        return true;
    if (!sk_board_has_clues(board) && sk_grid_count_filled(&board->digits) > 0)
        return digits_speak_against(board, sight);

    SkSolutions solutions = count_solutions(&board->clues, rules);
    if (solutions == SK_SOLUTIONS_ONE || !plain)
        return solutions != SK_SOLUTIONS_ONE;
    /* Nearly every grid that looks plain is plain, and then the fault is a misread clue. No further
     * rule can give a solution to clues that have none. */
    if (solutions == SK_SOLUTIONS_NONE)
        return sight == SK_SIGHT_FAINT && breaks_only_drawn_rules(&board->digits, rules);
    if (needs_more_units(&board->clues, *rules))
        return true;
    /* A neat copy by hand may pass for print in part. */
    bool copied = sk_grid_count_filled(&board->digits) < SK_CELLS &&
                  count_solutions(&board->digits, rules) == SK_SOLUTIONS_ONE;
    return !copied && !lacks_one_clue(board, doubtful);
}
