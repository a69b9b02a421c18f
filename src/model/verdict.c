#include "model/verdict.h"

#include "model/picture.h"
#include "model/typing.h"

typedef struct {
    SkBoard board;
    SkDiagnosis diagnosis;
} Search;

void sk_verdict_reword(SkState *state)
{
    SkFindings *findings = &state->findings;

    g_clear_pointer(&findings->report, sk_report_free);
    findings->report = sk_report_new(&findings->board, &findings->diagnosis, findings->view);
}

static void search_fully(void *job, const SkStop *stop)
{
    Search *search = job;

    sk_diagnose_within(&search->board, (SkBudget){SK_BUDGET_FULL, &stop->flag}, &search->diagnosis);
}

static void on_searched(void *owner, void *job)
{
    SkState *state = owner;

    state->findings.diagnosis = ((Search *)job)->diagnosis;
    state->findings.view.searching = false;
    sk_verdict_reword(state);
    if (state->mode == SK_MODE_VERDICT)
        sk_state_rest(state); /* it may have rules to suggest */
    sk_state_changed(state);
}

static void diagnose(SkState *state)
{
    static const SkWork work = {sizeof(Search), search_fully, .done = on_searched};
    SkFindings *findings = &state->findings;

    sk_state_forget_findings(state);
    findings->board = state->document.board;
    sk_diagnose(&findings->board, SK_BUDGET_QUICK, &findings->diagnosis);
    findings->view.searching = findings->diagnosis.gave_up;
    if (findings->view.searching)
        sk_work_start(&work, &(Search){.board = findings->board}, state,
                      sk_restart(&findings->search));
    sk_verdict_reword(state);
}

void sk_verdict_check(SkState *state)
{
    /* Checking the same grid again takes back no help that was given. */
    bool has_help = sk_state_get_verdict(state) && sk_cells_any(sk_state_get_marked(state));

    sk_typing_set_layer(state, SK_LAYER_ANSWER);
    if (!has_help && sk_picture_ask(state))
        return;
    if (!has_help && !sk_state_is_unreadable(state) &&
        sk_rules_find_fault(&state->document.board.rules).kind == SK_RULES_SOUND)
        diagnose(state);
    sk_state_rest(state);
}

SkCells sk_verdict_get_veiled(const SkState *state)
{
    if (state->findings.view.reveal == SK_REVEAL_DIGITS)
        return (SkCells){0};
    return sk_cells_without(sk_state_get_marked(state), state->findings.view.unveiled);
}

void sk_verdict_overwrite_marked(SkState *state, const SkGrid *digits)
{
    SkBoard board = state->document.typed;

    SK_FOR_EACH_CELL (cell, sk_state_get_marked(state)) {
        state->picture.overwritten.cell[cell] = board.digits.cell[cell];
        board.digits.cell[cell] = board.clues.cell[cell] ? 0 : digits->cell[cell];
    }
    sk_state_edit(state, &board);
    sk_verdict_check(state);
}

SkSolutions sk_count_quickly(const SkBoard *board)
{
    SkDiagnosis diagnosis;

    if (!sk_board_has_puzzle(board))
        return SK_SOLUTIONS_UNKNOWN;
    sk_diagnose(&(SkBoard){board->clues, board->clues, board->rules}, SK_BUDGET_QUICK, &diagnosis);
    return diagnosis.solutions;
}
