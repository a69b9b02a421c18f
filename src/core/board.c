#include "core/board.h"

#include "core/validator.h"

#include <assert.h>

bool sk_board_equal(const SkBoard *a, const SkBoard *b)
{
    return sk_grid_equal(&a->digits, &b->digits) && sk_grid_equal(&a->clues, &b->clues) &&
           sk_rules_equal(&a->rules, &b->rules);
}

bool sk_board_is_empty(const SkBoard *board)
{
    return sk_grid_count_filled(&board->digits) == 0 && !sk_board_has_puzzle(board) &&
           !board->rules.jigsaw;
}

bool sk_board_has_clues(const SkBoard *board)
{
    return !sk_grid_equal(&board->clues, &(SkGrid){0});
}

bool sk_board_has_puzzle(const SkBoard *board)
{
    return board->rules.cage_count > 0 || sk_board_has_clues(board);
}

static bool overwrites(uint8_t digit, uint8_t clue)
{
    return (clue != 0) & (digit != 0) & (digit != clue);
}

static bool keeps_clues(const SkBoard *board)
{
    uint8_t overwritten = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        overwritten |= overwrites(board->digits.cell[cell], board->clues.cell[cell]);
    return !overwritten;
}

SkCells sk_board_overwritten_clues(const SkBoard *board)
{
    SkCells cells = {0};

    if (keeps_clues(board)) /* the usual case, and far quicker to tell */
        return cells;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (overwrites(board->digits.cell[cell], board->clues.cell[cell]))
            sk_cells_add(&cells, cell);
    }
    return cells;
}

SkCells sk_board_differences(const SkBoard *a, const SkBoard *b)
{
    SkCells cells = {0};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (a->digits.cell[cell] != b->digits.cell[cell] ||
            a->clues.cell[cell] != b->clues.cell[cell])
            sk_cells_add(&cells, cell);
    }
    return cells;
}

static SkGrid shown_digits(const SkBoard *board)
{
    SkGrid shown;

    /* Without a branch, so that the compiler does many cells at once. */
    for (int cell = 0; cell < SK_CELLS; cell++) {
        uint8_t digit = board->digits.cell[cell];
        shown.cell[cell] = (uint8_t)(digit | (board->clues.cell[cell] & -(digit == 0)));
    }
    return shown;
}

bool sk_board_is_solved(const SkBoard *board)
{
    SkGrid shown = shown_digits(board);

    return sk_grid_is_solved(&shown, &board->rules) && keeps_clues(board);
}

bool sk_board_breaks_a_rule(const SkBoard *board)
{
    SkGrid shown = shown_digits(board);

    return !keeps_clues(board) || sk_validate(&shown, &board->rules).broken_count > 0;
}

static bool shows_its_clue(const SkBoard *board, int cell)
{
    return board->clues.cell[cell] && board->clues.cell[cell] == board->digits.cell[cell];
}

/* Digits that only repeat the clues are no answer, and must not outlive a change to them. */
static void forget_copied_clues(SkBoard *board)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (board->digits.cell[cell] && !shows_its_clue(board, cell))
            return;
    }
    board->digits = (SkGrid){0};
}

void sk_board_set_clues(SkBoard *board, const SkGrid *clues)
{
    forget_copied_clues(board);
    board->clues = *clues;
}

bool sk_board_can_erase(const SkBoard *board, SkLayer layer, int cell)
{
    assert(cell >= 0 && cell < SK_CELLS);
    if (layer == SK_LAYER_CLUES)
        return board->clues.cell[cell] != 0;
    return board->digits.cell[cell] && !shows_its_clue(board, cell);
}

bool sk_board_write(SkBoard *board, SkLayer layer, int cell, int digit)
{
    assert(cell >= 0 && sk_rules_has_cell(&board->rules, cell));
    assert(digit >= 0 && digit <= sk_rules_size(&board->rules));
    int clue = board->clues.cell[cell];

    if (layer == SK_LAYER_CLUES) {
        SkGrid clues = board->clues;
        clues.cell[cell] = (uint8_t)digit;
        sk_board_set_clues(board, &clues);
        return true;
    }
    if (clue && digit && digit != clue)
        return false;
    board->digits.cell[cell] = (uint8_t)digit;
    return true;
}

/* Pushes a blank in at one end of the stretch; the digit at the other end drops out. */
static void shift(SkGrid *grid, SkCells moving, int from, int to)
{
    int step = from <= to ? 1 : -1;
    uint8_t carried = 0;

    for (int cell = from; cell != to + step; cell += step) {
        if (!sk_cells_has(&moving, cell))
            continue;
        uint8_t displaced = grid->cell[cell];
        grid->cell[cell] = carried;
        carried = displaced;
    }
}

static void shift_layer(SkBoard *board, SkLayer layer, SkCells fixed, int from, int to)
{
    SkCells cells = sk_rules_cells(&board->rules);
    SkGrid clues = board->clues;

    assert(from >= 0 && from < SK_CELLS && to >= 0 && to < SK_CELLS);
    if (layer == SK_LAYER_ANSWER) {
        shift(&board->digits, sk_cells_without(cells, fixed), from, to);
        return;
    }
    shift(&clues, cells, from, to);
    sk_board_set_clues(board, &clues);
}

static int row_end(int cell)
{
    return cell - cell % SK_SIZE + SK_SIZE - 1;
}

void sk_board_open_gap(SkBoard *board, SkLayer layer, int cell)
{
    shift_layer(board, layer, sk_filled_cells(&board->clues), cell, row_end(cell));
}

void sk_board_close_gap(SkBoard *board, SkLayer layer, int cell)
{
    shift_layer(board, layer, sk_filled_cells(&board->clues), row_end(cell), cell);
}

void sk_board_shift_rest(SkBoard *board, SkLayer layer, int cell, bool later)
{
    int last = SK_CELLS - 1;

    shift_layer(board, layer, (SkCells){0}, later ? cell : last, later ? last : cell);
    for (int at = cell; layer == SK_LAYER_ANSWER && at < SK_CELLS; at++) {
        if (board->clues.cell[at])
            board->digits.cell[at] = 0;
    }
}

void sk_board_toggle_clue(SkBoard *board, int cell)
{
    assert(cell >= 0 && cell < SK_CELLS);
    if (!board->digits.cell[cell])
        board->digits.cell[cell] = board->clues.cell[cell];
    board->clues.cell[cell] = board->clues.cell[cell] ? 0 : board->digits.cell[cell];
}

const SkGrid *sk_board_puzzle(const SkBoard *board)
{
    return sk_board_has_puzzle(board) ? &board->clues : &board->digits;
}

SkBoard sk_board_filled(const SkBoard *board)
{
    return (SkBoard){shown_digits(board), board->clues, board->rules};
}

SkBoard sk_board_bare(const SkBoard *board)
{
    SkBoard bare = *board;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (shows_its_clue(board, cell))
            bare.digits.cell[cell] = 0;
    }
    return bare;
}
