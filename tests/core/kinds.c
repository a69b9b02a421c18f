#include "kinds.h"

#include "core/diagnosis.h"

const Kind KINDS[] = {
    {"4x4", .size = 4},
    {"6x6", .size = 6},
    {"6x6-tall", 6, .tall_boxes = true},
    {"8x8", .size = 8},
    {"8x8-tall-diagonals", 8, .tall_boxes = true, .diagonals = true},
    {"diagonals", 9, .diagonals = true},
    {"windows", 9, .windows = true},
    {"diagonals-windows", 9, .diagonals = true, .windows = true},
    {"jigsaw-4", 4, .jigsaw = true},
    {"jigsaw-5", 5, .jigsaw = true},
    {"jigsaw-7", 7, .jigsaw = true},
    {"jigsaw", 9, .jigsaw = true},
    {"killer-4", 4, .cages = true},
    {"killer-6", 6, .cages = true},
    {"killer-jigsaw-5", 5, .jigsaw = true, .diagonals = true, .cages = true},
    {"killer", 9, .cages = true},
    {"everything", 9, false, true, true, true, true},
};
const int KIND_COUNT = G_N_ELEMENTS(KINDS);

static int region_of(const SkRules *rules, int size, int row, int column)
{
    int height = size == 9 ? 3 : rules->tall_boxes ? size / 2 : 2;
    int width = size / height;

    if (rules->jigsaw)
        return rules->region[row * 9 + column] - 1;
    return row / height * (size / width) + column / width;
}

Naive naive_new(const SkRules *rules)
{
    int size = rules->size ? rules->size : 9;
    int first_window = 3 * size + 2 * rules->diagonals;
    Naive naive = {*rules, size, .houses = first_window + 4 * rules->windows};

    for (int i = 0; i < size * size; i++) {
        int row = i / size, column = i % size, cell = row * 9 + column;
        int region = region_of(rules, size, row, column);

        naive.in[row][cell] = naive.in[size + column][cell] = true;
        if (region >= 0)
            naive.in[2 * size + region][cell] = true;
        for (int diagonal = 0; diagonal < 2 && rules->diagonals; diagonal++)
            naive.in[3 * size + diagonal][cell] =
                diagonal ? row + column == size - 1 : row == column;
        if (rules->windows && row % 4 && column % 4)
            naive.in[first_window + row / 4 * 2 + column / 4][cell] = true;
    }
    for (int a = 0; a < 81; a++) {
        for (int b = 0; b < 81; b++) {
            bool sees = rules->cage[a] && rules->cage[a] == rules->cage[b];
            for (int house = 0; house < naive.houses; house++)
                sees |= naive.in[house][a] && naive.in[house][b];
            naive.sees[a][b] = sees && a != b;
        }
    }
    return naive;
}

bool naive_has_cell(const Naive *naive, int cell)
{
    return cell / 9 < naive->size && cell % 9 < naive->size;
}

/* As bits 1 to 9. */
static unsigned allowed_digits(const Naive *naive, const SkGrid *grid, int cell)
{
    int cage = naive->rules.cage[cell];
    int left = cage ? naive->rules.sum[cage - 1] : 0;
    int blanks = 0;
    unsigned allowed = (2U << naive->size) - 2;

    for (int other = 0; other < 81; other++) {
        allowed &= ~((unsigned)naive->sees[cell][other] << grid->cell[other]);
        if (cage && naive->rules.cage[other] == cage && other != cell) {
            left -= grid->cell[other];
            blanks += !grid->cell[other];
        }
    }
    for (int digit = 1; cage && digit <= 9; digit++) {
        if (left - digit < blanks || left - digit > blanks * naive->size)
            allowed &= ~(1U << digit);
    }
    return allowed;
}

bool naive_forbids(const Naive *naive, const SkGrid *grid, int cell, int digit)
{
    return !(allowed_digits(naive, grid, cell) >> digit & 1);
}

bool naive_accepts(const Naive *naive, const SkGrid *grid)
{
    for (int cell = 0; cell < 81; cell++) {
        if (naive_has_cell(naive, cell) && naive_forbids(naive, grid, cell, grid->cell[cell]))
            return false;
    }
    return true;
}

/* Leaves the last solution in the grid if the limit is reached. */
static int backtrack(const Naive *naive, SkGrid *grid, int limit, GRand *rand, int *tries)
{
    int order[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    int tightest = -1, found = 0;
    unsigned allowed = ~0U;

    for (int cell = 0; cell < 81 && allowed & (allowed - 1); cell++) {
        unsigned digits = naive_has_cell(naive, cell) && !grid->cell[cell]
                              ? allowed_digits(naive, grid, cell)
                              : ~0U;
        if (__builtin_popcount(digits) < __builtin_popcount(allowed)) {
            tightest = cell;
            allowed = digits;
        }
    }
    if (tightest < 0)
        return 1;
    if (rand)
        shuffle(rand, order, 9);
    for (int i = 0; i < 9 && *tries > 0; i++) {
        if (!(allowed & 2U << order[i]))
            continue;
        --*tries;
        grid->cell[tightest] = (uint8_t)(order[i] + 1);
        found += backtrack(naive, grid, limit - found, rand, tries);
        if (found == limit)
            return found;
    }
    grid->cell[tightest] = 0;
    return found;
}

int naive_count(const Naive *naive, SkGrid grid, int limit)
{
    for (int cell = 0; cell < 81; cell++) {
        if (grid.cell[cell] && naive_forbids(naive, &grid, cell, grid.cell[cell]))
            return 0;
    }
    return backtrack(naive, &grid, limit, NULL, &(int){G_MAXINT});
}

int random_cell(GRand *rand, const SkRules *rules)
{
    return sk_rules_cell_at(rules, g_rand_int_range(rand, 0, sk_rules_cell_count(rules)));
}

void change_a_digit(GRand *rand, SkGrid *grid, const SkRules *rules, int cell)
{
    int size = sk_rules_size(rules);

    grid->cell[cell] =
        (uint8_t)((grid->cell[cell] + g_rand_int_range(rand, 0, size - 1)) % size + 1);
}

/* Two cells with the same digit can change regions. */
static void draw_regions(GRand *rand, SkBoard *board)
{
    bool has_boxes = !board->rules.jigsaw;
    uint8_t label[81];

    for (int cell = 0; cell < 81; cell++)
        label[cell] = (uint8_t)(has_boxes ? sk_rules_region_of(&board->rules, cell) : 1 + cell / 9);
    for (int swaps = 0; swaps < 6;) {
        int a = random_cell(rand, &board->rules), b = random_cell(rand, &board->rules);
        if (board->digits.cell[a] == board->digits.cell[b] && label[a] != label[b]) {
            uint8_t first = label[a];
            label[a] = label[b];
            label[b] = first;
            swaps++;
        }
    }
    sk_rules_set_regions(&board->rules, label);
}

/* Each cage wanders from a free cell, so some have one cell; and now and then a cell has none. */
static void draw_cages(GRand *rand, SkBoard *board)
{
    SkCells free = sk_rules_cells(&board->rules);

    while (sk_cells_any(free)) {
        SkCells cage = {0};
        unsigned digits = 0;
        int sum = 0, cell = sk_cells_first(free), wanted = g_rand_int_range(rand, 2, 5);

        for (int tries = 0, next = cell; tries < 12 && sk_cells_count(&cage) < wanted; tries++) {
            if (next >= 0 && next < 81 && sk_cells_has(&free, next) &&
                !(digits >> board->digits.cell[next] & 1)) {
                cell = next;
                sk_cells_add(&cage, cell);
                free = sk_cells_without(free, cage);
                digits |= 1U << board->digits.cell[cell];
                sum += board->digits.cell[cell];
            }
            next = cell + (g_rand_boolean(rand) ? 1 : 9) * (g_rand_boolean(rand) ? 1 : -1);
        }
        if (g_rand_int_range(rand, 0, 40) > 0)
            sk_rules_add_cage(&board->rules, cage, sum);
    }
}

SkBoard random_solved(GRand *rand, const Kind *kind)
{
    SkBoard board = {.rules = sk_rules_of_size(kind->size)};

    board.rules.tall_boxes = kind->tall_boxes;
    board.rules.diagonals = kind->diagonals;
    board.rules.windows = kind->windows;
    board.rules.jigsaw = kind->size == 5 || kind->size == 7; /* with no regions yet */

    Naive naive = naive_new(&board.rules);
    while (!backtrack(&naive, &board.digits, 1, rand, &(int){400}))
        continue;
    if (kind->jigsaw)
        draw_regions(rand, &board);
    if (kind->cages)
        draw_cages(rand, &board);
    return board;
}

SkBoard random_answered(GRand *rand, const Kind *kind)
{
    SkBoard board = random_solved(rand, kind);
    int order[81];

    board.clues = board.digits;
    shuffle(rand, order, 81);
    for (int i = 0; i < 81; i++) {
        board.clues.cell[order[i]] = 0;
        if (sk_count_solutions(&board.clues, &board.rules, &(SkBudget){.steps = 20}, NULL) !=
            SK_SOLUTIONS_ONE)
            board.clues.cell[order[i]] = board.digits.cell[order[i]];
    }
    return board;
}

static void find_candidates(const Naive *naive, const SkGrid *grid, unsigned digits[81])
{
    for (int cell = 0; cell < 81; cell++)
        digits[cell] = naive_has_cell(naive, cell) && !grid->cell[cell]
                           ? allowed_digits(naive, grid, cell)
                           : 0;
}

static unsigned forced_digit(const Naive *naive, const unsigned digits[81], int cell)
{
    unsigned forced = digits[cell];

    for (int house = 0; house < naive->houses && forced & (forced - 1); house++) {
        unsigned only_here = naive->in[house][cell] ? digits[cell] : 0;
        for (int other = 0; other < 81 && only_here; other++)
            only_here &= other != cell && naive->in[house][other] ? ~digits[other] : ~0U;
        forced = only_here ? only_here & -only_here : forced;
    }
    return forced & (forced - 1) ? 0 : forced;
}

static bool fill_a_single(GRand *rand, const Naive *naive, SkGrid *grid)
{
    unsigned digits[81];
    int order[81];

    find_candidates(naive, grid, digits);
    shuffle(rand, order, 81);
    for (int i = 0; i < 81; i++) {
        unsigned forced = forced_digit(naive, digits, order[i]);
        if (forced) {
            grid->cell[order[i]] = (uint8_t)__builtin_ctz(forced);
            return true;
        }
    }
    return false;
}

/* An empty cell with the fewest candidates, but at least two. */
static int narrowest_choice(GRand *rand, const unsigned digits[81])
{
    int order[81];

    shuffle(rand, order, 81);
    for (int i = 0; i < 8 * 81; i++) {
        if (__builtin_popcount(digits[order[i % 81]]) == 2 + i / 81)
            return order[i % 81];
    }
    return -1;
}

int solve_with_a_wrong_guess(GRand *rand, SkBoard *board, const SkGrid *solution, int steps)
{
    Naive naive = naive_new(&board->rules);
    unsigned digits[81];

    board->digits = board->clues;
    for (;; steps--) {
        if (steps > 0 && fill_a_single(rand, &naive, &board->digits))
            continue;

        find_candidates(&naive, &board->digits, digits);
        int cell = narrowest_choice(rand, digits);
        if (cell < 0)
            return -1;
        board->digits.cell[cell] = solution->cell[cell];
        if (steps > 0)
            continue;

        board->digits.cell[cell] =
            (uint8_t)__builtin_ctz(digits[cell] & ~(1U << solution->cell[cell]));
        while (fill_a_single(rand, &naive, &board->digits))
            continue;
        return cell;
    }
}
