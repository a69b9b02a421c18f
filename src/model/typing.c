#include "model/typing.h"

#include "model/puzzle.h"
#include "words/language.h"

/* So many cells on in typing order, stopping at either end. */
static int cell_after(const SkState *state, int cell, int steps)
{
    const SkRules *rules = &state->document.board.rules;
    int index = sk_rules_index_of(rules, cell) + steps;

    return sk_rules_cell_at(rules, CLAMP(index, 0, sk_rules_cell_count(rules) - 1));
}

static void leave_cursor_at(SkState *state, int cell)
{
    state->cursor.cell = cell;
    state->cursor.chosen = false;
}

void sk_typing_set_layer(SkState *state, SkLayer layer)
{
    SkCursor *cursor = &state->cursor;

    /* After typing one layer, the other starts from the top. */
    if (layer != cursor->layer && !cursor->chosen)
        cursor->cell = 0;
    cursor->layer = layer;
    cursor->refusing = false;
}

void sk_typing_go_to(SkState *state, SkLayer layer, int cell)
{
    int last = sk_rules_size(&state->document.board.rules) - 1;

    g_return_if_fail(cell >= 0 && cell < SK_CELLS);
    state->cursor.cell = MIN(cell / SK_SIZE, last) * SK_SIZE + MIN(cell % SK_SIZE, last);
    state->cursor.chosen = true;
    sk_typing_set_layer(state, layer);
}

int sk_typing_chosen_among(const SkState *state, SkCells cells)
{
    return state->cursor.chosen && sk_cells_has(&cells, state->cursor.cell) ? state->cursor.cell
                                                                            : SK_NO_CELL;
}

static void refuse(SkState *state, int digit, int clue)
{
    g_signal_emit_by_name(state->session, "bell");

    /* The first slip is the one to look at. */
    if (!state->cursor.refusing)
        sk_state_notice(state,
                        _("The clue in row %d, column %d is %d, so your %d was not entered. To "
                          "change a clue, switch to Clues."),
                        SK_PLACE(state->cursor.cell), clue, digit);
    state->cursor.refusing = state->notice_unseen = true;
}

static void write_digit(SkState *state, SkBoard *board, int digit)
{
    SkCursor *cursor = &state->cursor;
    int clue = board->clues.cell[cursor->cell];

    cursor->typed_over.cell[cursor->cell] =
        cursor->layer == SK_LAYER_ANSWER && clue ? (uint8_t)digit : 0;
    if (cursor->layer == SK_LAYER_CLUES || !clue)
        sk_board_write(board, cursor->layer, cursor->cell, digit);
    else if (digit && digit != clue)
        refuse(state, digit, clue);
    else if (sk_board_can_erase(board, SK_LAYER_ANSWER, cursor->cell))
        sk_board_write(board, SK_LAYER_ANSWER, cursor->cell, 0); /* the clue shows again */
}

static void move_gap(const SkCursor *cursor, SkBoard *board, SkCommand key)
{
    if (key.value == SK_REACH_GRID)
        sk_board_shift_rest(board, cursor->layer, cursor->cell, key.verb == SK_DO_OPEN_GAP);
    else if (key.verb == SK_DO_OPEN_GAP)
        sk_board_open_gap(board, cursor->layer, cursor->cell);
    else
        sk_board_close_gap(board, cursor->layer, cursor->cell);
}

void sk_typing_press(SkState *state, SkCommand key)
{
    SkBoard board = state->document.typed;
    SkLayer layer = state->cursor.layer;
    int cell = state->cursor.cell;

    switch (key.verb) {
    case SK_DO_MOVE:
        sk_typing_go_to(state, layer, key.value);
        return;
    case SK_DO_WRITE:
        /* Even a refused digit moves on, or all that is typed after it would land one cell off. */
        write_digit(state, &board, key.value);
        cell = cell_after(state, cell, 1);
        break;
    case SK_DO_BACKSPACE:
        cell = cell_after(state, cell, sk_board_can_erase(&board, layer, cell) ? 0 : -1);
        G_GNUC_FALLTHROUGH;
    case SK_DO_DELETE:
        if (sk_board_can_erase(&board, layer, cell))
            sk_board_write(&board, layer, cell, 0);
        break;
    default:
        move_gap(&state->cursor, &board, key);
    }
    sk_state_edit(state, &board);
    leave_cursor_at(state, cell);
}

void sk_typing_toggle_clue(SkState *state, int cell)
{
    SkBoard board = state->document.typed;

    sk_board_toggle_clue(&board, cell);
    if (board.clues.cell[cell])
        board.digits.cell[cell] = 0; /* the digit has become the clue */
    sk_state_edit(state, &board);
}

void sk_typing_click(SkState *state, int cell)
{
    const SkCursor *cursor = &state->cursor;

    /* The first click on a clue only selects it, as one does to retype it. */
    if (cursor->layer == SK_LAYER_CLUES &&
        (!state->document.board.clues.cell[cell] || (cursor->chosen && cell == cursor->cell)))
        sk_typing_toggle_clue(state, cell);
    sk_typing_go_to(state, cursor->layer, cell);
}

/* The cursor goes to the first cell that changes, or after it, ready to type on. */
void sk_typing_travel(SkState *state, int steps)
{
    SkBoard before = state->document.board;
    const SkBoard *after = &state->document.board;

    sk_state_travel(state, steps);

    int cell = sk_cells_first(
        sk_cells_common(sk_board_differences(&before, after), sk_rules_cells(&after->rules)));
    if (cell != SK_NO_CELL)
        leave_cursor_at(state, cell_after(state, cell, steps > 0 && after->digits.cell[cell]));
}

void sk_typing_mark_all(SkState *state)
{
    const SkBoard *board = &state->document.board;

    sk_state_edit(state, &(SkBoard){.clues = board->digits, .rules = board->rules});
    state->cursor = (SkCursor){0};
    sk_state_rest(state);
}

void sk_typing_unmark_all(SkState *state)
{
    const SkBoard *board = &state->document.board;

    sk_state_edit(state, &(SkBoard){.digits = board->digits, .rules = board->rules});
}

void sk_typing_set_puzzle(SkState *state, const SkBoard *puzzle)
{
    const SkBoard *shown = &state->document.board;
    SkBoard board = state->document.typed;

    if (sk_grid_count_filled(&shown->digits) == sk_rules_cell_count(&shown->rules))
        board.digits = shown->digits;
    if (board.rules.size != puzzle->rules.size && sk_grid_count_filled(&board.digits) > 0) {
        sk_state_notice(state, _("That puzzle is of another size than this grid."));
        return;
    }
    if (!sk_puzzle_give(puzzle, &board))
        board = (SkBoard){board.digits, puzzle->clues, puzzle->rules};

    /* An old clue that the new one corrects was never the solver's digit. */
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (puzzle->clues.cell[cell])
            board.digits.cell[cell] = state->document.typed.digits.cell[cell];
    }
    sk_state_edit(state, &board);
}

void sk_typing_paste(SkState *state, const SkBoard *pasted)
{
    const SkBoard *shown = &state->document.board;
    SkBoard board = *pasted;

    if (!sk_board_has_puzzle(pasted) && state->cursor.layer == SK_LAYER_CLUES) {
        board = sk_puzzle_of(pasted);
        sk_typing_set_puzzle(state, &board);
        return;
    }

    bool keeps_puzzle = !sk_puzzle_is_stated(pasted) && pasted->rules.size == shown->rules.size;
    if (keeps_puzzle)
        board = (SkBoard){pasted->digits, shown->clues, shown->rules};
    board = sk_board_bare(&board);

    /* Clues and rules that were read from a picture may still need its questions. */
    if (keeps_puzzle && sk_puzzle_is_stated(shown))
        sk_state_edit(state, &board);
    else
        sk_state_replace(state, &board);
}
