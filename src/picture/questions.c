#include "picture/questions.h"

#include "core/diagnosis.h"

/* A cell is doubtful in itself if its rivals together are likelier than this. Remoter ones count
 * only where they would mend the grid: people are seldom wrong, so those are fair rivals. */
#define USUAL 0.07F
/* The same, where the grid has no one solution to compare with. */
#define WARY 0.005F

enum {
    BLANK = 1,
    ANY_READING = 2 * SK_ALL_DIGITS + BLANK,
    MOST_CLASHES = 24, /* beyond this, the writer was not following the rules */
    STEPS = 20000,
};

/* How much an answer settles. */
typedef enum {
    SETTLES_ITSELF = 1,
    SETTLES_STATUS = 3,
    SETTLES_PUZZLE = 5,
} Reach;

typedef struct {
    SkBoard board; /* filled */
    const SkRivals *rivals;
    SkBudget budget;
    SkQuestions questions;
    float first_merit;
    const SkTables *tables;
} Inquiry;

/* `merit` is from 0 to 1, and orders the questions of one reach. */
static void ask(Inquiry *inquiry, int cell, Reach reach, float merit)
{
    SkQuestions *questions = &inquiry->questions;

    sk_cells_add(&questions->ask, cell);
    questions->unsure = questions->unsure || reach != SETTLES_ITSELF;
    if ((float)reach + merit > inquiry->first_merit) {
        inquiry->first_merit = (float)reach + merit;
        questions->first = cell;
    }
}

static float chance(const Inquiry *inquiry, int cell, unsigned readings)
{
    return sk_rivals_chance(inquiry->rivals, cell,
                            readings & ~(1U << inquiry->board.digits.cell[cell]));
}

static SkCells doubted(const Inquiry *inquiry, float least)
{
    SkCells cells = {0};

    SK_FOR_EACH_CELL (cell, sk_rules_cells(&inquiry->board.rules))
        if (chance(inquiry, cell, ANY_READING) > least)
            sk_cells_add(&cells, cell);
    return cells;
}

static SkCells blanks_of(const SkBoard *board)
{
    SkCells blanks = {0};

    SK_FOR_EACH_CELL (cell, sk_rules_cells(&board->rules))
        if (!board->digits.cell[cell])
            sk_cells_add(&blanks, cell);
    return blanks;
}

static SkCells differing(const SkGrid *grid, const SkGrid *solution)
{
    SkCells cells = {0};

    for (int cell = 0; cell < SK_CELLS; cell++)
        if (grid->cell[cell] && grid->cell[cell] != solution->cell[cell])
            sk_cells_add(&cells, cell);
    return cells;
}

static SkSolutions solve(Inquiry *inquiry, const SkGrid *grid, SkGrid *solution)
{
    return sk_solve_grid(grid, inquiry->tables, SK_SOLUTIONS_MANY, &inquiry->budget, solution);
}

/* The rivals that are digits, and that would clash with no other cell. */
static unsigned fitting_rivals(const Inquiry *inquiry, int cell)
{
    unsigned rivals = sk_rivals_of(inquiry->rivals, cell), fitting = 0;
    SkGrid grid = inquiry->board.digits;

    for (int digit = 1; digit <= SK_SIZE; digit++) {
        if (!(rivals >> digit & 1))
            continue;
        grid.cell[cell] = (uint8_t)digit;
        SkValidation validation = sk_validate(&grid, &inquiry->board.rules);
        fitting |= sk_cells_has(&validation.clashes, cell) ? 0 : 1U << digit;
    }
    return fitting;
}

/* A misread clue can leave another puzzle, in which right entries are wrong. */
static void ask_about_clues(Inquiry *inquiry, int wrong_count)
{
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&inquiry->board.rules)) {
        SkGrid clues = inquiry->board.clues, grid = inquiry->board.digits, solution;
        bool read = clues.cell[cell] && clues.cell[cell] == grid.cell[cell]; /* and not given */
        for (int digit = 1; digit <= SK_SIZE && read; digit++) {
            float likely = chance(inquiry, cell, 1U << digit);
            clues.cell[cell] = grid.cell[cell] = (uint8_t)digit;
            if (likely == 0 || solve(inquiry, &clues, &solution) != SK_SOLUTIONS_ONE)
                continue;
            SkCells wrong = differing(&grid, &solution);
            if (sk_cells_count(&wrong) < wrong_count)
                ask(inquiry, cell, SETTLES_PUZZLE, likely);
        }
    }
}

/* A digit that fits needs no question, since it was read without a look at the solution. Where the
 * status needs every rival to be right, the least likely comes first: it may settle them all. */
static void compare_with_solution(Inquiry *inquiry, const SkGrid *solution)
{
    SkCells wrong = differing(&inquiry->board.digits, solution);
    SkCells blanks = blanks_of(&inquiry->board);
    bool may_be_right = true, may_be_full = true;
    /* Many blanks mean an unfinished page, however little is ruled out in each. */
    float least_to_fill = sk_cells_count(&blanks) > SK_FEW_BLANKS ? USUAL : 0;

    SK_FOR_EACH_CELL (cell, wrong)
        may_be_right &= chance(inquiry, cell, 1U << solution->cell[cell] | BLANK) > 0;
    SK_FOR_EACH_CELL (cell, blanks)
        may_be_full &= chance(inquiry, cell, 1U << solution->cell[cell]) > least_to_fill;

    SK_FOR_EACH_CELL (cell, wrong) {
        float mending = chance(inquiry, cell, 1U << solution->cell[cell] | BLANK);
        if (may_be_right)
            ask(inquiry, cell, SETTLES_STATUS, 1 - mending);
        else if (mending > 0 || sk_cells_has(&inquiry->questions.doubtful, cell))
            ask(inquiry, cell, SETTLES_ITSELF, mending);
    }
    SK_FOR_EACH_CELL (cell, blanks) {
        float mistake = chance(inquiry, cell, ~(1U << solution->cell[cell]));
        if (may_be_right && may_be_full)
            ask(inquiry, cell, SETTLES_STATUS, 1 - chance(inquiry, cell, ANY_READING));
        else if (mistake > USUAL)
            ask(inquiry, cell, may_be_right ? SETTLES_STATUS : SETTLES_ITSELF, mistake);
    }
    if (sk_cells_any(wrong))
        ask_about_clues(inquiry, sk_cells_count(&wrong));
}

/* What may stand in each of the cells. Any digit may in the others, and where a blank may. */
static SkCandidates any_reading(const Inquiry *inquiry, const SkGrid *grid, SkCells cells)
{
    SkCandidates candidates = sk_candidates_from_grid(&(SkGrid){0}, inquiry->tables);

    SK_FOR_EACH_CELL (cell, cells) {
        unsigned readings = sk_rivals_of(inquiry->rivals, cell) | sk_digit_bit(grid->cell[cell])
                                                                      << 1;
        for (int digit = 1; digit <= SK_SIZE && !(readings & BLANK); digit++)
            if (!(readings >> digit & 1))
                sk_candidates_exclude(&candidates, cell, digit);
    }
    return candidates;
}

/* Asks about the fewest cells whose rivals would let the grid be completed, if there are any. */
static bool ask_about_mends(Inquiry *inquiry, const SkGrid *grid, Reach reach)
{
    SkCells filled = differing(grid, &(SkGrid){0}), cells = {0};
    SkCandidates allowed = any_reading(inquiry, grid, filled);
    SkRepairs mends = {0};
    SkGrid solution;

    SkSolutions solutions = sk_solve(&allowed, SK_SOLUTIONS_ONE, &inquiry->budget, &solution);
    if (solutions == SK_SOLUTIONS_NONE)
        return false;
    if (solutions == SK_SOLUTIONS_ONE)
        sk_find_repairs(grid, &allowed, inquiry->budget, &mends);
    for (int i = 0; i < mends.count; i++)
        cells = sk_cells_union(cells, mends.repair[i].cells);
    if (mends.count == 0) /* the budget ran out, so any rival may be the one */
        cells = sk_cells_common(filled, doubted(inquiry, 0));
    SK_FOR_EACH_CELL (cell, cells)
        ask(inquiry, cell, reach, chance(inquiry, cell, ANY_READING));
    return sk_cells_any(cells);
}

/* With no solution to compare with, the explanation blames the repairs' cells, or else clashes. */
static void ask_about_blame(Inquiry *inquiry, const SkDiagnosis *diagnosis)
{
    bool lawless = sk_cells_count(&diagnosis->validation.clashes) > MOST_CLASHES;
    const SkRepairs *repairs = &diagnosis->repairs;
    SkCells blamed = repairs->count ? diagnosis->impossible : diagnosis->validation.clashes;

    for (int i = 0; i < repairs->count; i++)
        blamed = sk_cells_union(blamed, repairs->repair[i].cells);
    SK_FOR_EACH_CELL (cell, blamed)
        if (sk_cells_has(&inquiry->questions.doubtful, cell) ||
            (!lawless && chance(inquiry, cell, fitting_rivals(inquiry, cell) | BLANK) > 0))
            ask(inquiry, cell, SETTLES_ITSELF, chance(inquiry, cell, ANY_READING));
}

/* The grid can be completed in several ways, but perhaps in none if a doubtful cell is misread. */
static void ask_about_dead_ends(Inquiry *inquiry)
{
    SK_FOR_EACH_CELL (cell, doubted(inquiry, USUAL)) {
        SkGrid grid = inquiry->board.digits, solution;
        float dead_end = 0;
        for (int digit = 1; digit <= SK_SIZE; digit++) {
            float likely = chance(inquiry, cell, 1U << digit);
            grid.cell[cell] = (uint8_t)digit;
            if (likely > 0 && solve(inquiry, &grid, &solution) == SK_SOLUTIONS_NONE)
                dead_end += likely;
        }
        if (dead_end > USUAL)
            ask(inquiry, cell, SETTLES_STATUS, dead_end);
    }
}

static void inquire(Inquiry *inquiry)
{
    const SkBoard *board = &inquiry->board;
    SkDiagnosis diagnosis;

    sk_diagnose(board, STEPS, &diagnosis);
    SkGrid solution = diagnosis.solution;
    bool known = sk_grid_count_filled(&solution) > 0;
    bool faulty = diagnosis.status == SK_STATUS_WRONG || diagnosis.status == SK_STATUS_BAD_CLUES;
    if (known || (!faulty && solve(inquiry, &board->digits, &solution) == SK_SOLUTIONS_ONE)) {
        compare_with_solution(inquiry, &solution);
        return;
    }
    if (sk_cells_count(&diagnosis.validation.clashes) <= MOST_CLASHES)
        inquiry->questions.doubtful = doubted(inquiry, WARY);
    if (!faulty) {
        ask_about_dead_ends(inquiry);
    } else if (!ask_about_mends(inquiry, &board->digits, SETTLES_STATUS)) {
        if (diagnosis.status == SK_STATUS_BAD_CLUES)
            ask_about_mends(inquiry, &board->clues, SETTLES_PUZZLE);
        else
            ask_about_clues(inquiry, diagnosis.repairs.size);
        ask_about_blame(inquiry, &diagnosis);
    }
}

SkQuestions sk_find_questions(const SkBoard *board, const SkRivals *rivals)
{
    Inquiry inquiry = {
        sk_board_filled(board), rivals, {.steps = STEPS}, .questions.first = SK_NO_CELL};
    SkTables room;
    SkQuestions *questions = &inquiry.questions;

    questions->doubtful = doubted(&inquiry, USUAL);
    if (sk_cells_any(doubted(&inquiry, 0)) &&
        sk_rules_find_fault(&board->rules).kind == SK_RULES_SOUND &&
        !sk_board_is_solved(&inquiry.board)) {
        inquiry.tables = sk_tables_for(&board->rules, &room);
        inquire(&inquiry);
    }
    questions->doubtful = sk_cells_union(questions->doubtful, questions->ask);
    return *questions;
}
