#include "picture/read/doubt.h"

#include "core/validator.h"
#include "picture/read/clues.h"

/* A cell is doubtful if the other readings together are likelier than this. */
#define USUAL 0.07F
/* The same, where the grid cannot be finished and no one cell is to blame. */
#define WARY 0.005F
/* Or if those that would mend the grid are likelier than this. People are seldom wrong, so even
 * a remote reading that fits is a fair rival. But doubting every wrong digit would give it away. */
#define MENDING 0.0001F
#define MENDING_PRINT 0.002F

enum {
    MOST_CLASHES = 24, /* beyond this, the writer was not following the rules */
};

/* The readings of the cell that clash with no other cell, with bit 0 for a blank. */
static unsigned fitting_readings(const SkGrid *grid, int cell)
{
    unsigned taken = 0;

    for (SkUnitKind kind = SK_ROW; kind <= SK_BOX; kind++) {
        for (int position = 0; position < SK_SIZE; position++) {
            int other = sk_unit_cell(sk_cell_unit(cell, kind), position);
            taken |= other == cell ? 0 : 1U << grid->cell[other];
        }
    }
    return ~taken | 1;
}

static float chance_of(const SkGuess *guess, unsigned readings)
{
    float total = 0;

    for (int digit = 0; digit <= SK_SIZE; digit++)
        if (readings >> digit & 1)
            total += guess->digit[digit];
    return total;
}

SkCells sk_doubtful_cells(const SkGuess *guesses, const SkBoard *board)
{
    const SkGrid *grid = &board->digits;
    SkValidation validation = sk_validate(grid);
    int clashes = sk_cells_count(&validation.clashes);
    SkGrid solution;
    bool known = sk_board_has_clues(board) &&
                 sk_count_solutions(&board->clues, &solution) == SK_SOLUTIONS_ONE;
    bool wary = !known && clashes <= MOST_CLASHES &&
                sk_count_solutions(grid, &solution) != SK_SOLUTIONS_ONE;
    SkCells doubtful = {0};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        const SkGuess *guess = &guesses[cell];
        int digit = grid->cell[cell];
        unsigned others = ~(1U << digit), mending = 0;
        if (known && digit != solution.cell[cell] && (digit || validation.blanks <= 3))
            mending = 1U << solution.cell[cell] | 1;
        if (clashes <= MOST_CLASHES && sk_cells_has(&validation.clashes, cell))
            mending |= fitting_readings(grid, cell);
        if (chance_of(guess, others) > (wary ? WARY : USUAL) ||
            chance_of(guess, mending & others) >
                (guess->mark[SK_MARK_PRINTED] > 0.9F ? MENDING_PRINT : MENDING) ||
            (digit && guess->mark[SK_MARK_JUNK] > 0.5F))
            sk_cells_add(&doubtful, cell);
    }
    return doubtful;
}
