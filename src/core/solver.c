#include "core/solver.h"

/* A choice is something a solution must settle: a cell's digit, or a digit's place in a unit. */
enum {
    CHOICES = SK_CELLS + SK_MAX_UNITS * SK_SIZE,
    QUICK_ROUND_STEPS = 400,
    CARE_STEPS = 2, /* what a careful guess costs more than a quick one */
};

typedef struct {
    int cell;
    int digit;
    int choice;
} Guess;

typedef struct {
    SkSolutions limit;
    SkSolutions found;
    SkGrid *solution;
    SkBudget budget;    /* of this round */
    unsigned *failures; /* for each choice; NULL during the quick round */
} Search;

static int first_digit(const SkCandidates *candidates, int cell)
{
    int digit = 1;

    while (!sk_cells_has(&candidates->places[digit - 1], cell))
        digit++;
    return digit;
}

/* A cell with two candidates, or failing that three, or any. */
static Guess guess_quickly(const SkCandidates *candidates)
{
    int best = 0;
    int fewest = SK_SIZE + 1;

    for (int band = 0; band < SK_BANDS && fewest > 2; band++) {
        uint32_t over[4] = {0}; /* over[n]: the cells with more than n candidates */
        for (int index = 0; index < SK_SIZE; index++) {
            uint32_t places = candidates->places[index].band[band];
            over[3] |= over[2] & places;
            over[2] |= over[1] & places;
            over[1] |= over[0] & places;
            over[0] |= places;
        }
        for (int count = 2; count <= 4 && count < fewest; count++) {
            uint32_t cells = over[1] & (count < 4 ? ~over[count] : UINT32_MAX);
            if (cells) {
                best = sk_first_cell(band, cells);
                fewest = count;
            }
        }
    }
    return (Guess){best, first_digit(candidates, best), best};
}

static void count_options(const SkCandidates *candidates, uint8_t options[CHOICES])
{
    for (int index = 0; index < SK_SIZE; index++) {
        for (int band = 0; band < SK_BANDS; band++) {
            uint32_t cells = candidates->places[index].band[band] & candidates->open.band[band];
            for (; cells; cells &= cells - 1) {
                int cell = sk_first_cell(band, cells);
                SkUnitsOfCell units = candidates->tables->units_of[cell];
                uint8_t *places = &options[SK_CELLS + index];

                options[cell]++;
                for (size_t i = 0; i < SK_PARTITIONS; i++)
                    places[(size_t)units.unit[i] * SK_SIZE]++;
                for (size_t i = SK_PARTITIONS; i < units.count; i++)
                    places[(size_t)units.unit[i] * SK_SIZE]++;
            }
        }
    }
}

/* The choice with few options that has failed most. This homes in on a contradiction hidden in
 * one corner of a sparse grid, which quick guesses would meet again under every filling of the
 * other corners. */
static Guess guess_carefully(const SkCandidates *candidates, const unsigned *failures)
{
    const SkTables *tables = candidates->tables;
    uint8_t options[CHOICES] = {0};
    int best = 0;
    uint64_t best_weight = 0;
    uint64_t best_cost = 1;

    count_options(candidates, options);
    for (int choice = 0; choice < SK_CELLS + tables->unit_count * SK_SIZE; choice++) {
        uint64_t weight = failures[choice] + 1;
        uint64_t cost = (uint64_t)options[choice] * options[choice];
        if (cost && weight * best_cost > best_weight * cost) {
            best = choice;
            best_weight = weight;
            best_cost = cost;
        }
    }
    if (best < SK_CELLS)
        return (Guess){best, first_digit(candidates, best), best};

    int unit = (best - SK_CELLS) / SK_SIZE;
    int index = (best - SK_CELLS) % SK_SIZE;
    SkCells places = sk_cells_common(candidates->places[index], tables->unit_cells[unit]);
    return (Guess){sk_cells_first(places), index + 1, best};
}

static void record(Search *search, const SkCandidates *candidates)
{
    SkGrid grid = sk_candidates_to_grid(candidates);

    /* A new round may meet the first solution again. */
    if (search->found == SK_SOLUTIONS_NONE) {
        *search->solution = grid;
        search->found = SK_SOLUTIONS_ONE;
    } else if (!sk_grid_equal(&grid, search->solution)) {
        search->found = SK_SOLUTIONS_MANY;
    }
}

static bool propagate_guess(Search *search, SkCandidates *candidates, Guess guess)
{
    bool possible = sk_candidates_propagate(candidates);

    if (!possible && search->failures)
        search->failures[guess.choice]++;
    return possible;
}

/* Takes propagated candidates. False if the round's steps ran out first. */
static bool explore(Search *search, SkCandidates candidates)
{
    while (candidates.open.band[0] | candidates.open.band[1] | candidates.open.band[2]) {
        search->budget.steps -= candidates.tables->step_cost + (search->failures ? CARE_STEPS : 0);
        if (search->budget.steps < 0 || sk_budget_is_cancelled(&search->budget))
            return false;

        Guess guess = search->failures ? guess_carefully(&candidates, search->failures)
                                       : guess_quickly(&candidates);
        SkCandidates trial = candidates;
        sk_candidates_place(&trial, guess.cell, guess.digit);
        if (propagate_guess(search, &trial, guess) && !explore(search, trial))
            return false;
        if (search->found == search->limit)
            return true;

        sk_candidates_exclude(&candidates, guess.cell, guess.digit);
        if (!propagate_guess(search, &candidates, guess))
            return true;
    }
    record(search, &candidates);
    return true;
}

static bool run_round(Search *search, const SkCandidates *candidates, long steps, SkBudget *budget)
{
    long granted = steps < budget->steps ? steps : budget->steps;

    search->budget = (SkBudget){granted, budget->cancelled};
    bool finished = explore(search, *candidates);
    budget->steps -= granted - search->budget.steps;
    if (sk_budget_is_cancelled(budget))
        budget->steps = 0;
    return finished;
}

SkSolutions sk_solve(const SkCandidates *start, SkSolutions limit, SkBudget *budget,
                     SkGrid *solution)
{
    Search search = {.limit = limit, .solution = solution};
    SkCandidates candidates = *start;

    budget->steps--;
    if (!sk_candidates_propagate(&candidates) ||
        run_round(&search, &candidates, QUICK_ROUND_STEPS, budget))
        return search.found;

    /* Each round starts afresh with what has been learnt, so no early guess is fatal. */
    unsigned failures[CHOICES] = {0};
    search.failures = failures;
    for (long steps = QUICK_ROUND_STEPS; budget->steps > 0; steps *= 2) {
        if (run_round(&search, &candidates, steps, budget))
            return search.found;
    }
    return SK_SOLUTIONS_UNKNOWN;
}

SkSolutions sk_solve_grid(const SkGrid *grid, const SkTables *tables, SkSolutions limit,
                          SkBudget *budget, SkGrid *solution)
{
    SkCandidates start = sk_candidates_from_grid(grid, tables);
    SkGrid unwanted;

    return sk_solve(&start, limit, budget, solution ? solution : &unwanted);
}

SkSolutions sk_count_solutions(const SkGrid *grid, const SkRules *rules, SkBudget *budget,
                               SkGrid *solution)
{
    SkTables room;

    return sk_solve_grid(grid, sk_tables_for(rules, &room), SK_SOLUTIONS_MANY, budget, solution);
}
