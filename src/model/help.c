#include "model/help.h"

#include "model/explanation.h"
#include "model/picture.h"
#include "model/puzzle.h"
#include "model/typing.h"
#include "model/verdict.h"

static void reveal(SkState *state, SkReveal how_much)
{
    state->findings.view.reveal = how_much;
    state->cursor.chosen = false; /* it was put there before there was anything to choose */
    sk_verdict_reword(state);
}

static void show_digit(SkState *state)
{
    int cell = state->explanation.cell;

    if (state->mode == SK_MODE_EXPLANATION) {
        state->explanation.page = state->explanation.reached = state->explanation.pages++;
    } else {
        cell = sk_cells_next(sk_verdict_get_veiled(state),
                             state->cursor.chosen ? state->cursor.cell : 0);
        sk_cells_add(&state->findings.view.unveiled, cell);
        sk_verdict_reword(state);
    }
    sk_typing_go_to(state, SK_LAYER_ANSWER, cell);
}

static void ask_why(SkState *state)
{
    SkCells marked = sk_state_get_marked(state);
    int cell = sk_typing_chosen_among(state, marked);

    /* After an edit the easiest digit to refute might be a new one, which is not yet marked. */
    if (cell == SK_NO_CELL && !sk_state_get_verdict(state))
        cell = sk_cells_first(marked);
    sk_explanation_ask(state, SK_TOPIC_WHY, cell);
}

static void erase_wrong(SkState *state)
{
    int first = sk_cells_first(sk_state_get_marked(state));

    sk_verdict_overwrite_marked(state, &(SkGrid){0});
    sk_typing_go_to(state, SK_LAYER_ANSWER, first);
}

static void fill_in(SkState *state)
{
    SkBoard board = state->document.typed;

    sk_board_write(&board, SK_LAYER_ANSWER, state->explanation.cell, state->explanation.digit);
    sk_state_edit(state, &board);
    sk_verdict_check(state);
}

static void find_clues(SkState *state)
{
    SkCells marked = sk_state_get_marked(state);
    int cell = sk_cells_count(&marked) == 1 ? sk_cells_first(marked)
                                            : sk_typing_chosen_among(state, marked);

    if (cell != SK_NO_CELL)
        sk_typing_toggle_clue(state, cell);
    sk_state_forget_findings(state);
    sk_typing_set_layer(state, SK_LAYER_CLUES);
    sk_state_rest(state);
}

/* After a doubled key, what was lost is at the end: the last key overwrote the one before it. */
static int gap_left_by(const SkSlip *slip)
{
    const SkGrid *grid = slip->layer == SK_LAYER_CLUES ? &slip->mended.clues : &slip->mended.digits;
    int last = sk_rules_cell_at(&slip->mended.rules, sk_rules_cell_count(&slip->mended.rules) - 1);

    if (slip->kind == SK_SLIP_SKIPPED)
        return slip->cells[0];
    return grid->cell[last - 1] ? last : last - 1;
}

/* After a skipped key, digits land on clues and are refused. The keys tell more than the board. */
static SkSlip find_slip(const SkState *state)
{
    const SkSlip *shown = &state->findings.diagnosis.slip;
    SkBoard keyed = state->document.board;
    SkDiagnosis diagnosis;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (keyed.clues.cell[cell] && state->cursor.typed_over.cell[cell])
            keyed.digits.cell[cell] = state->cursor.typed_over.cell[cell];
    }
    sk_diagnose(&keyed, SK_BUDGET_QUICK, &diagnosis);
    return diagnosis.slip.kind == shown->kind && diagnosis.slip.layer == shown->layer
               ? diagnosis.slip
               : *shown;
}

static void mend(SkState *state)
{
    SkSlip slip = find_slip(state);
    SkBoard board = state->document.typed;

    if (slip.layer == SK_LAYER_CLUES)
        sk_board_set_clues(&board, &slip.mended.clues);
    else
        board = sk_board_bare(&slip.mended);
    sk_state_edit(state, &board);
    sk_state_dismiss(state);
    state->gap = gap_left_by(&slip);
    sk_typing_go_to(state, slip.layer, state->gap);
    if (slip.layer == SK_LAYER_ANSWER && state->document.board.digits.cell[state->gap])
        sk_verdict_check(state); /* a clue fills the gap */
    else
        sk_state_set_mode(state, SK_MODE_MENDED);
}

static void go_to_clue(SkState *state)
{
    const SkSlip *slip = &state->findings.diagnosis.slip;
    int next = 0;

    for (int i = 0; i < slip->count && state->cursor.layer == SK_LAYER_CLUES; i++) {
        if (slip->cells[i] == state->cursor.cell)
            next = (i + 1) % slip->count;
    }
    sk_typing_go_to(state, SK_LAYER_CLUES, slip->cells[next]);
}

/* To another sentence, or to another of the equally small repairs. */
static void turn(SkState *state, int by)
{
    SkFindings *findings = &state->findings;

    if (state->mode == SK_MODE_EXPLANATION) {
        state->explanation.page += by;
        state->explanation.reached = MAX(state->explanation.reached, state->explanation.page);
        return;
    }
    findings->view.repair =
        (findings->view.repair + by + findings->report->repairs) % findings->report->repairs;
    findings->view.unveiled = (SkCells){0};
    sk_verdict_reword(state);
}

static void accept(SkState *state)
{
    SkBoard board = state->document.typed;

    if (state->mode == SK_MODE_CONFIRM_DIGIT) {
        sk_picture_confirm_digit(state,
                                 state->document.board.digits.cell[state->picture.questions.first]);
    } else if (state->mode == SK_MODE_CONFIRM_RULES) {
        sk_picture_confirm_rules(state);
    } else {
        board.rules.diagonals |= state->findings.diagnosis.suggested.diagonals;
        board.rules.windows |= state->findings.diagnosis.suggested.windows;
        sk_state_edit(state, &board);
    }
    sk_verdict_check(state);
}

void sk_help_take(SkState *state, SkVerb offer)
{
    SkFindings *findings = &state->findings;

    switch (offer) {
    case SK_DO_SHOW_WHERE:
        reveal(state, SK_REVEAL_WHERE);
        break;
    case SK_DO_SHOW_DIGIT:
        show_digit(state);
        break;
    case SK_DO_SHOW_ALL:
        reveal(state, SK_REVEAL_DIGITS);
        break;
    case SK_DO_APPLY:
        sk_verdict_overwrite_marked(
            state, &findings->diagnosis.repairs.repair[findings->view.repair].correct);
        break;
    case SK_DO_ERASE_WRONG:
        erase_wrong(state);
        break;
    case SK_DO_IT_IS_PRINTED:
    case SK_DO_MARK_PRINTED:
        find_clues(state);
        break;
    case SK_DO_WHY:
        ask_why(state);
        break;
    case SK_DO_HINT:
        sk_explanation_ask(state, SK_TOPIC_HINT, SK_NO_CELL);
        break;
    case SK_DO_FILL_IN:
        fill_in(state);
        break;
    case SK_DO_SHOW_AMBIGUITY:
        sk_explanation_ask(state, SK_TOPIC_AMBIGUITY, SK_NO_CELL);
        break;
    case SK_DO_DONE:
    case SK_DO_COMPLETE_RULES: /* their editor lies beneath unfinished rules */
        sk_state_rest(state);
        break;
    case SK_DO_MEND:
        mend(state);
        break;
    case SK_DO_DENY_SLIP:
        sk_typing_set_layer(state, SK_LAYER_ANSWER);
        findings->view.no_slip = true;
        sk_verdict_reword(state);
        break;
    case SK_DO_GO_TO_CLUE:
        go_to_clue(state);
        break;
    case SK_DO_ACCEPT:
        accept(state);
        break;
    case SK_DO_REJECT:
        state->plain_puzzle = sk_puzzle_of(&state->document.board);
        sk_state_rest(state);
        break;
    default:
        turn(state, offer == SK_DO_TURN_ON ? 1 : -1);
    }
}
