#include "model/state.h"

#include "model/puzzle.h"

void sk_state_set_mode(SkState *state, SkMode mode)
{
    sk_cancel(&state->explanation.search);
    g_clear_pointer(&state->explanation.reasons, g_array_unref);
    state->rules_editor = (SkRulesEditor){0};
    state->mode = mode;
}

static SkMode mode_beneath(const SkState *state)
{
    SkRulesFaultKind fault = sk_rules_find_fault(&state->document.board.rules).kind;

    if (fault != SK_RULES_SOUND)
        return fault == SK_RULES_NO_SUM ? SK_MODE_CAGES : SK_MODE_REGIONS;
    if (state->cursor.layer == SK_LAYER_CLUES)
        return SK_MODE_CLUES;
    if (sk_state_is_unreadable(state))
        return SK_MODE_UNREADABLE;
    if (!sk_state_get_verdict(state))
        return SK_MODE_TYPING;

    const SkDiagnosis *diagnosis = &state->findings.diagnosis;
    SkBoard puzzle = sk_puzzle_of(&state->document.board);
    return diagnosis->has_puzzle && sk_suggests_rules(diagnosis->suggested) &&
                   !sk_board_equal(&state->plain_puzzle, &puzzle)
               ? SK_MODE_SUGGEST_RULES
               : SK_MODE_VERDICT;
}

void sk_state_rest(SkState *state)
{
    sk_state_set_mode(state, mode_beneath(state));
    state->rules_editor.cannot_close = true; /* if it is open even so */
}

void sk_state_forget_findings(SkState *state)
{
    sk_cancel(&state->findings.search);
    g_clear_pointer(&state->findings.report, sk_report_free);
    state->findings.view = (SkReportView){0};
}

static void clear_picture(SkPictureState *picture)
{
    sk_cancel(&picture->fetching);
    g_clear_object(&picture->source);
    g_clear_pointer(&picture->straightened, g_bytes_unref);
    *picture = (SkPictureState){0};
}

void sk_state_forget_picture(SkState *state)
{
    clear_picture(&state->picture);
    clear_picture(&state->set_aside);
    state->pictureless_step = 0;
}

static void swap_pictures(SkState *state)
{
    SkPictureState other = state->set_aside;

    state->set_aside = state->picture;
    state->picture = other;
}

void sk_state_set_list(SkState *state, SkList *list)
{
    if (state->list) {
        g_signal_handlers_disconnect_by_data(state->list, state);
        sk_list_stop(state->list);
        g_object_unref(state->list);
    }
    state->list = list;
    state->row = 0;
    if (list)
        g_signal_connect_swapped(list, "changed", G_CALLBACK(sk_state_changed), state);
}

void sk_state_start(SkState *state, const SkBoard *saved, GFile *file, SkCollection *collection,
                    guint index)
{
    sk_document_start(&state->document, saved, file, collection, index);
    sk_state_forget_findings(state);
    sk_state_forget_picture(state);
    g_clear_pointer(&state->spoken, g_free);
    state->cursor = (SkCursor){0};
    sk_state_rest(state);
}

static bool outlasts_edit(SkMode mode, const SkRules *rules)
{
    return mode == SK_MODE_CAGES || (mode == SK_MODE_REGIONS && rules->jigsaw);
}

static void follow_board(SkState *state)
{
    const SkBoard *board = &state->document.board;
    const SkBoard *checked = &state->findings.board;

    /* Other clues or rules make it another puzzle, about which the marks know nothing. */
    if (!sk_cells_any(sk_state_get_marked(state)) ||
        !sk_grid_equal(&checked->clues, &board->clues) ||
        !sk_rules_equal(&checked->rules, &board->rules))
        sk_state_forget_findings(state);
    if (!sk_rules_has_cell(&board->rules, state->cursor.cell))
        state->cursor = (SkCursor){.layer = state->cursor.layer};
    if (!outlasts_edit(state->mode, &board->rules))
        sk_state_rest(state);
    state->rules_editor = (SkRulesEditor){0};
}

void sk_state_edit(SkState *state, const SkBoard *board)
{
    if (!sk_document_edit(&state->document, board))
        return;
    if (state->document.now <= state->pictureless_step)
        state->pictureless_step = 0; /* it was undone, and cannot be redone now */
    follow_board(state);
}

void sk_state_replace(SkState *state, const SkBoard *board)
{
    guint before = state->document.now;

    sk_state_edit(state, board);
    if (state->picture.source && state->document.now != before) {
        state->pictureless_step = state->document.now;
        swap_pictures(state);
    }
}

void sk_state_travel(SkState *state, int steps)
{
    bool was_before = state->document.now < state->pictureless_step;

    sk_document_travel(&state->document, steps);
    if (was_before != (state->document.now < state->pictureless_step))
        swap_pictures(state);
    follow_board(state);
}

const SkReport *sk_state_get_verdict(const SkState *state)
{
    return sk_board_equal(&state->findings.board, &state->document.board) ? state->findings.report
                                                                          : NULL;
}

SkCells sk_state_get_marked(const SkState *state)
{
    if (!state->findings.report)
        return (SkCells){0};
    return sk_cells_without(state->findings.report->marks.culprits,
                            sk_board_differences(&state->findings.board, &state->document.board));
}

SkEntry sk_state_get_entry(const SkState *state)
{
    return state->list ? sk_rows_get_entry(state->list->rows, state->row) : (SkEntry){0};
}

bool sk_state_is_unreadable(const SkState *state)
{
    return sk_state_get_entry(state).error != NULL;
}

bool sk_state_is_modified(const SkState *state)
{
    return sk_document_is_modified(&state->document) ||
           (state->list && (state->list->rows->changes || g_hash_table_size(state->list->awaited)));
}

void sk_state_dismiss(SkState *state)
{
    g_clear_pointer(&state->notice, g_free);
    state->notice_unseen = false;
}

void sk_state_notice(SkState *state, const char *format, ...)
{
    va_list arguments;

    sk_state_dismiss(state);
    va_start(arguments, format);
    state->notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    sk_state_announce(state, state->notice);
}

void sk_state_announce(const SkState *state, const char *text)
{
    g_signal_emit_by_name(state->session, "announce", text);
}
