#include "support/grids.h"

SkGrid grid_from(const char *text)
{
    SkGrid grid;

    g_assert_cmpuint(strlen(text), ==, SK_CELLS);
    for (int cell = 0; cell < SK_CELLS; cell++)
        grid.cell[cell] = (uint8_t)(text[cell] == '.' ? 0 : text[cell] - '0');
    return grid;
}

SkBoard board_from(const char *digits, const char *clues)
{
    return (SkBoard){.digits = grid_from(digits),
                     .clues = clues ? grid_from(clues) : (SkGrid){{0}}};
}

static bool naive_are_peers(int a, int b)
{
    return a != b &&
           (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3));
}

static bool peer_holds(const SkGrid *grid, int cell, int digit)
{
    for (int other = 0; other < SK_CELLS; other++) {
        if (grid->cell[other] == digit && naive_are_peers(cell, other))
            return true;
    }
    return false;
}

bool naive_clashes(const SkGrid *grid, int cell)
{
    return grid->cell[cell] && peer_holds(grid, cell, grid->cell[cell]);
}

bool naive_is_solved(const SkGrid *grid)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!grid->cell[cell] || naive_clashes(grid, cell))
            return false;
    }
    return true;
}

void shuffle(GRand *rand, int *items, int count)
{
    for (int i = 0; i < count; i++) {
        int j = g_rand_int_range(rand, 0, i + 1);
        items[i] = i;
        items[i] = items[j];
        items[j] = i;
    }
}

unsigned digits_around(const SkGrid *grid, int cell)
{
    int corner = cell / 27 * 27 + cell % 9 / 3 * 3;
    unsigned seen = 0;

    for (int i = 0; i < 9; i++) {
        seen |= 1U << grid->cell[cell / 9 * 9 + i] | 1U << grid->cell[i * 9 + cell % 9] |
                1U << grid->cell[corner + i / 3 * 9 + i % 3];
    }
    return seen | 1;
}

/* Leaves the last solution in the grid if the limit is reached. */
static int backtrack(SkGrid *grid, int limit, GRand *rand)
{
    int order[9] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    int tightest = -1;
    unsigned taken = 0;
    int found = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        unsigned around = grid->cell[cell] ? 0 : digits_around(grid, cell);
        if (sk_count_bits(around) > sk_count_bits(taken)) {
            tightest = cell;
            taken = around;
        }
    }
    if (tightest < 0)
        return 1;
    if (rand)
        shuffle(rand, order, 9);
    for (int i = 0; i < 9; i++) {
        if (taken & 2U << order[i])
            continue;
        grid->cell[tightest] = (uint8_t)(order[i] + 1);
        found += backtrack(grid, limit - found, rand);
        if (found == limit)
            return found;
    }
    grid->cell[tightest] = 0;
    return found;
}

int naive_count_solutions(SkGrid grid, int limit)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (naive_clashes(&grid, cell))
            return 0;
    }
    return backtrack(&grid, limit, NULL);
}

SkGrid random_solution(GRand *rand)
{
    SkGrid grid = {0};

    backtrack(&grid, 1, rand);
    return grid;
}

SkGrid random_digits(GRand *rand)
{
    SkGrid grid;

    for (int cell = 0; cell < SK_CELLS; cell++)
        grid.cell[cell] = (uint8_t)g_rand_int_range(rand, 1, 10);
    return grid;
}

static void shuffle_lines(GRand *rand, int lines[9])
{
    int thirds[3];
    int within[3];

    shuffle(rand, thirds, 3);
    for (int line = 0; line < 9; line++) {
        if (line % 3 == 0)
            shuffle(rand, within, 3);
        lines[line] = thirds[line / 3] * 3 + within[line % 3];
    }
}

Symmetry random_symmetry(GRand *rand)
{
    Symmetry symmetry = {0};
    bool transpose = g_rand_boolean(rand);
    int rows[9];
    int columns[9];
    int digits[9];

    shuffle_lines(rand, rows);
    shuffle_lines(rand, columns);
    shuffle(rand, digits, 9);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int row = rows[cell / 9];
        int column = columns[cell % 9];
        symmetry.cell[cell] = transpose ? column * 9 + row : row * 9 + column;
    }
    for (int i = 0; i < 9; i++)
        symmetry.digit[i + 1] = (uint8_t)(digits[i] + 1);
    return symmetry;
}

SkGrid apply_symmetry(const Symmetry *symmetry, const SkGrid *grid)
{
    SkGrid result;

    for (int cell = 0; cell < SK_CELLS; cell++)
        result.cell[symmetry->cell[cell]] = symmetry->digit[grid->cell[cell]];
    return result;
}

void keep_cells(GRand *rand, SkGrid *grid, int count)
{
    int order[SK_CELLS];

    shuffle(rand, order, SK_CELLS);
    for (int i = count; i < SK_CELLS; i++)
        grid->cell[order[i]] = 0;
}

void make_typos(GRand *rand, SkGrid *grid, int count)
{
    int order[SK_CELLS];

    shuffle(rand, order, SK_CELLS);
    for (int i = 0; i < SK_CELLS && count > 0; i++) {
        uint8_t *digit = &grid->cell[order[i]];
        if (*digit) {
            *digit = (uint8_t)((*digit + g_rand_int_range(rand, 0, 8)) % 9 + 1);
            count--;
        }
    }
}

void swap_neighbours(GRand *rand, SkGrid *grid, int count)
{
    for (; count > 0; count--) {
        int line = g_rand_int_range(rand, 0, 9);
        int along = g_rand_int_range(rand, 0, 8);
        bool across = g_rand_boolean(rand);
        int first = across ? line * 9 + along : along * 9 + line;
        int second = first + (across ? 1 : 9);
        uint8_t digit = grid->cell[first];

        grid->cell[first] = grid->cell[second];
        grid->cell[second] = digit;
    }
}

void make_wrong_guesses(GRand *rand, SkGrid *grid, const SkGrid *solution, int count)
{
    int order[SK_CELLS * 9];

    shuffle(rand, order, G_N_ELEMENTS(order));
    for (size_t i = 0; i < G_N_ELEMENTS(order) && count > 0; i++) {
        int cell = order[i] / 9;
        int digit = order[i] % 9 + 1;
        if (!grid->cell[cell] && digit != solution->cell[cell] && !peer_holds(grid, cell, digit)) {
            grid->cell[cell] = (uint8_t)digit;
            count--;
        }
    }
}
