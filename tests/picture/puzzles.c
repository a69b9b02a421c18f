#include "puzzles.h"

#include "core/solver.h"
#include "support/grids.h"

static SkSolutions solve(const SkGrid *grid, const SkRules *rules, SkGrid *solution)
{
    SkBudget budget = {.steps = 3000};

    return sk_count_solutions(grid, rules, &budget, solution);
}

static int random_cell(GRand *rand, SkCells cells)
{
    for (int skip = g_rand_int_range(rand, 0, sk_cells_count(&cells)); skip > 0; skip--)
        sk_cells_take(&cells);
    return sk_cells_first(cells);
}

static SkCells neighbours(const SkRules *rules, SkCells cells)
{
    SkCells around = {0};

    SK_FOR_EACH_CELL (cell, cells) {
        int column = cell % SK_SIZE;
        int near[] = {cell - SK_SIZE, cell + SK_SIZE, cell - (column > 0),
                      cell + (column < SK_SIZE - 1)};
        for (size_t i = 0; i < G_N_ELEMENTS(near); i++)
            if (near[i] >= 0 && sk_rules_has_cell(rules, near[i]) && !sk_cells_has(&cells, near[i]))
                sk_cells_add(&around, near[i]);
    }
    return around;
}

static bool is_connected(const SkRules *rules, SkCells cells)
{
    int first = sk_cells_first(cells);

    g_assert(first >= 0);
    SkCells reached = sk_cells_only(first);
    for (int step = 0; step < SK_SIZE; step++)
        reached = sk_cells_union(reached, sk_cells_common(neighbours(rules, reached), cells));
    return sk_cells_within(cells, reached);
}

static bool fill_at_random(GRand *rand, SkBoard *board)
{
    SkGrid start = {0};

    for (int digit = 1; digit <= sk_rules_size(&board->rules); digit++)
        start.cell[random_cell(rand, sk_rules_cells(&board->rules))] = (uint8_t)digit;
    return solve(&start, &board->rules, &board->digits) >= SK_SOLUTIONS_ONE;
}

/* Neighbouring regions give each other a cell, as long as both stay in one piece. */
static void jumble_regions(GRand *rand, SkRules *rules)
{
    uint8_t labels[SK_CELLS] = {0};
    SkCells regions[SK_SIZE];
    int size = sk_rules_size(rules);

    for (int i = 0; i < size; i++)
        regions[i] = sk_rules_region_cells(rules, i + 1);
    for (int round = 0; round < 12 * size; round++) {
        SkCells *a = &regions[g_rand_int_range(rand, 0, size)],
                *b = &regions[g_rand_int_range(rand, 0, size)];
        SkCells to_a = sk_cells_common(neighbours(rules, *a), *b);
        if (!sk_cells_any(to_a))
            continue;
        SkCells both = sk_cells_union(*a, *b);
        SkCells given =
            sk_cells_only(random_cell(rand, sk_cells_common(neighbours(rules, *b), *a)));
        SkCells changed =
            sk_cells_without(sk_cells_union(*a, sk_cells_only(random_cell(rand, to_a))), given);
        if (is_connected(rules, changed) && is_connected(rules, sk_cells_without(both, changed))) {
            *a = changed;
            *b = sk_cells_without(both, changed);
        }
    }
    for (int i = 0; i < size; i++)
        SK_FOR_EACH_CELL (cell, regions[i])
            labels[cell] = (uint8_t)(i + 1);
    sk_rules_set_regions(rules, labels);
}

static void add_cages(GRand *rand, SkBoard *board)
{
    SkCells left = sk_rules_cells(&board->rules);

    while (sk_cells_any(left)) {
        SkCells cage = {0}, next = sk_cells_only(sk_cells_first(left));
        unsigned digits = 0;
        int sum = 0;
        for (int wanted = g_rand_int_range(rand, 2, 5); wanted > 0 && sk_cells_any(next);
             wanted--) {
            int cell = random_cell(rand, next), digit = board->digits.cell[cell];
            if (digits & sk_digit_bit(digit))
                continue;
            digits |= sk_digit_bit(digit);
            sum += digit;
            sk_cells_add(&cage, cell);
            next = sk_cells_common(neighbours(&board->rules, cage), left);
        }
        sk_rules_add_cage(&board->rules, cage, sum);
        left = sk_cells_without(left, cage);
    }
}

/* For a size that has no boxes: equal lengths of a path that winds along bands of rows. */
static void make_regions(SkRules *rules)
{
    uint8_t labels[SK_CELLS] = {0};
    int size = sk_rules_size(rules), count = 0;

    for (int top = 0; top < size - 1; top += 2)
        for (int step = 0; step < size; step++)
            for (int row = top; row < (top == size - 3 ? size : top + 2); row++)
                labels[row * SK_SIZE + (top % 4 ? size - 1 - step : step)] =
                    (uint8_t)(count++ / size + 1);
    sk_rules_set_regions(rules, labels);
}

static void dig_clues(GRand *rand, SkBoard *board)
{
    int order[SK_CELLS],
        least = board->rules.cage_count ? 0 : sk_rules_cell_count(&board->rules) / 4;

    board->clues = board->digits;
    shuffle(rand, order, SK_CELLS);
    for (int i = 0; i < SK_CELLS && sk_grid_count_filled(&board->clues) > least; i++) {
        SkGrid fewer = board->clues;
        fewer.cell[order[i]] = 0;
        if (solve(&fewer, &board->rules, NULL) == SK_SOLUTIONS_ONE)
            board->clues = fewer;
    }
}

SkBoard random_puzzle(GRand *rand, const char *kind)
{
    SkBoard board;

    do {
        board = (SkBoard){.rules = sk_rules_of_size(kind[0] - '0')};
        board.rules.tall_boxes = strchr(kind, 't');
        board.rules.diagonals = strchr(kind, 'x');
        board.rules.windows = strchr(kind, 'w');
        if (sk_rules_find_fault(&board.rules).kind == SK_RULES_NO_BOXES)
            make_regions(&board.rules);
        if (strchr(kind, 'j'))
            jumble_regions(rand, &board.rules);
    } while (board.rules.jigsaw != (strchr(kind, 'j') != NULL) || !fill_at_random(rand, &board));
    SkBoard uncaged = board;
    do {
        board = uncaged;
        if (strpbrk(kind, "kK"))
            add_cages(rand, &board);
    } while (strchr(kind, 'K') && solve(&(SkGrid){0}, &board.rules, NULL) != SK_SOLUTIONS_ONE);
    dig_clues(rand, &board);
    return board;
}
