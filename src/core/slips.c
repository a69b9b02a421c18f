/* Weighs the slips against one another, and against plain wrong digits. */
#include "core/slips.h"

#include "core/repair.h"
#include "core/shifts.h"
#include "core/validator.h"

#include <assert.h>

enum {
    MOST_MISCOPIED = 2,
};

/* Why a clue is suspect; each outweighs those below it together. */
enum {
    SUSPECT_MENDS = 1,        /* without it, the clues have a solution */
    SUSPECT_MAKES_PUZZLE = 2, /* with some other digit, exactly one */
    SUSPECT_FITS_ANSWER = 4,  /* without it, the answer can be completed */
    SUSPECT_CONTRADICTED = 8, /* an answer that is otherwise sound has another digit there */
    SUSPECT_ALL = 15,
};

static bool can_complete(const SkGrid *grid, const SkTables *tables, SkBudget *budget)
{
    return sk_solve_grid(grid, tables, SK_SOLUTIONS_ONE, budget, NULL) == SK_SOLUTIONS_ONE;
}

/* Whether some digit in the cell leaves exactly one solution. */
static bool can_make_puzzle(SkGrid clues, int cell, const SkTables *tables, SkBudget *budget)
{
    for (int digit = 1; digit <= tables->size; digit++) {
        clues.cell[cell] = (uint8_t)digit;
        if (sk_solve_grid(&clues, tables, SK_SOLUTIONS_MANY, budget, NULL) == SK_SOLUTIONS_ONE)
            return true;
    }
    return false;
}

static int suspect_bad_clue(SkSlipCase known, int cell, SkBudget *budget)
{
    SkGrid clues = known.board->clues;
    SkGrid answer = sk_board_filled(known.board).digits;
    int suspicion = SUSPECT_MENDS;

    clues.cell[cell] = answer.cell[cell] = 0;
    if (!can_complete(&clues, known.tables, budget))
        return 0;
    if (can_complete(&answer, known.tables, budget))
        suspicion |= SUSPECT_FITS_ANSWER;
    else if (known.board->rules.jigsaw || known.board->rules.cage_count)
        return 0; /* a region or a sum is as likely to be miscopied, and might explain the answer */
    if (can_make_puzzle(clues, cell, known.tables, budget))
        suspicion |= SUSPECT_MAKES_PUZZLE;
    return suspicion;
}

/* Whether the answer is sound but for the one or two clues that it differs from. */
static bool answer_blames_clues(SkSlipCase known, int overwritten, SkBudget *budget)
{
    SkGrid answer = sk_board_filled(known.board).digits;

    if (overwritten == 0 || overwritten > MOST_MISCOPIED)
        return false;
    /* A saving of one change is often chance; a finished grid always saves more. */
    return (!known.allowed || known.changes > overwritten + 1) &&
           can_complete(&answer, known.tables, budget);
}

static SkSlip list_suspects(const SkBoard *board, const int suspicion[SK_CELLS])
{
    SkSlip slip = {.kind = SK_SLIP_CLUE, .layer = SK_LAYER_CLUES, .mended = *board};

    for (int level = SUSPECT_ALL; level > 0; level--) {
        for (int cell = 0; cell < SK_CELLS; cell++) {
            if (suspicion[cell] == level)
                slip.cells[slip.count++] = (uint8_t)cell;
        }
    }
    return slip.count ? slip : (SkSlip){0};
}

/* Shifted at random, a sparse grid often has solutions, but seldom exactly one. So a shift that
 * leaves several has to save more. */
static int changes_to_beat(const SkShift *shift)
{
    return shift->changes + !shift->unique;
}

static bool find_shifted_answer(SkSlipCase known, SkBudget *budget, SkSlip *slip)
{
    if (!known.allowed || known.changes < 2)
        return false;

    SkShift shift =
        sk_find_shift(known.board, SK_LAYER_ANSWER, known.allowed, known.changes - 1, budget);
    if (!shift.slip.kind || known.changes <= changes_to_beat(&shift))
        return false;
    *slip = shift.slip;
    return true;
}

/* `one_clue_will_do` if changing a single clue makes a proper puzzle. */
static bool find_shifted_clues(SkSlipCase known, bool one_clue_will_do, SkBudget *budget,
                               SkSlip *slip)
{
    const SkBoard *board = known.board;
    SkCandidates anything = sk_candidates_from_grid(&(SkGrid){0}, known.tables);
    SkGrid merged;
    int differences = sk_merge_layers(&board->clues, &board->digits, &merged);
    /* With no answer to go by, nearly any clues can be shifted and changed into something. */
    int most = differences > 1 ? differences : 1;
    SkShift shift = sk_find_shift(board, SK_LAYER_CLUES, &anything, most, budget);

    if (!shift.slip.kind || (known.allowed && known.changes <= changes_to_beat(&shift)))
        return false;

    bool only_proper_puzzle = !known.allowed && !differences && shift.unique && !one_clue_will_do;
    if (!only_proper_puzzle &&
        sk_solve_with_changes(&merged, &anything, changes_to_beat(&shift) - differences, budget) !=
            SK_SOLUTIONS_NONE)
        return false;
    *slip = shift.slip;
    return true;
}

static SkSlip find_slip(SkSlipCase known, SkBudget *budget)
{
    const SkBoard *board = known.board;
    SkCells overwritten = sk_board_overwritten_clues(board);
    bool blamed = answer_blames_clues(known, sk_cells_count(&overwritten), budget);
    bool one_clue_will_do = false;
    int suspicion[SK_CELLS] = {0};
    SkSlip slip;

    if (!blamed && find_shifted_answer(known, budget, &slip))
        return slip;
    if (known.allowed && sk_cells_count(&overwritten) == 0)
        return (SkSlip){0};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!known.allowed && board->clues.cell[cell])
            suspicion[cell] = suspect_bad_clue(known, cell, budget);
        if (blamed && sk_cells_has(&overwritten, cell))
            suspicion[cell] |= SUSPECT_CONTRADICTED;
        one_clue_will_do |= suspicion[cell] & SUSPECT_MAKES_PUZZLE;
    }
    if (!blamed && sk_board_has_clues(board) &&
        find_shifted_clues(known, one_clue_will_do, budget, &slip))
        return slip;
    return list_suspects(board, suspicion);
}

bool sk_find_slip(SkSlipCase known, SkBudget budget, SkSlip *slip)
{
    assert(known.board && slip);

    *slip = find_slip(known, &budget);
    return budget.steps > 0 && !sk_budget_is_cancelled(&budget);
}

/* The ways in which setters make their clues symmetric. A quarter turn implies the half turn. */
typedef enum {
    HALF_TURN,
    LEFT_TO_RIGHT,
    TOP_TO_BOTTOM,
    ACROSS_DIAGONAL,
    ACROSS_OTHER_DIAGONAL,
    SYMMETRIES,
} Symmetry;

static int counterpart(Symmetry symmetry, int cell, int last)
{
    int row = cell / SK_SIZE;
    int column = cell % SK_SIZE;
    const int cells[SYMMETRIES] = {
        [HALF_TURN] = (last - row) * SK_SIZE + last - column,
        [LEFT_TO_RIGHT] = row * SK_SIZE + last - column,
        [TOP_TO_BOTTOM] = (last - row) * SK_SIZE + column,
        [ACROSS_DIAGONAL] = column * SK_SIZE + row,
        [ACROSS_OTHER_DIAGONAL] = (last - column) * SK_SIZE + last - row,
    };

    return cells[symmetry];
}

bool sk_find_omitted_clue(const SkBoard *board, const SkTables *tables, SkBudget budget,
                          SkSlip *slip)
{
    const SkGrid *clues = sk_board_puzzle(board);
    SkCells pattern = sk_filled_cells(clues);

    /* A handful of clues, or a handful of blanks, is nearly symmetric by chance. */
    int count = sk_cells_count(&pattern);
    if (count < tables->size || count > tables->size * (tables->size - 1))
        return false;

    for (Symmetry symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        SkCells image = {0};
        SK_FOR_EACH_CELL (cell, pattern)
            sk_cells_add(&image, counterpart(symmetry, cell, tables->size - 1));

        SkCells lacking = sk_cells_without(image, pattern);
        int cell = sk_cells_first(lacking);
        if (sk_cells_count(&lacking) == 1 && can_make_puzzle(*clues, cell, tables, &budget)) {
            *slip = (SkSlip){SK_SLIP_OMITTED, SK_LAYER_CLUES, 1, {(uint8_t)cell}, *board};
            return true;
        }
    }
    return false;
}
