#include "model/list/correcting.h"

#include "model/list/showing.h"
#include "model/picture.h"
#include "model/rules-guide.h"
#include "words/language.h"
#include "words/printable.h"

bool sk_correcting_changes_puzzle(const SkState *state)
{
    const SkBoard *puzzle = &state->list->rows->puzzle;
    const SkBoard *shown = &state->document.board;
    const SkBoard *listed = &state->document.saved;

    return state->list->rows->has_puzzle && shown->rules.size == puzzle->rules.size &&
           listed->rules.size == puzzle->rules.size &&
           !(sk_grid_equal(&shown->clues, &listed->clues) &&
             sk_rules_equal(&shown->rules, &listed->rules));
}

static void rewrite_row(SkState *state, SkCells cells)
{
    SkRows *rows = state->list->rows;
    const SkBoard *shown = &state->document.board;
    SkEntry entry = sk_rows_get_own_entry(rows, state->row);
    SkBoard own = entry.board;

    /* What was typed over a clue changed nothing on show, but is part of the mended answer. */
    if (entry.error)
        cells = sk_rules_cells(&shown->rules);
    if (!rows->has_puzzle)
        own = *shown;
    else if (own.rules.size != shown->rules.size)
        own = (SkBoard){shown->digits, .rules = sk_rules_of_size(sk_rules_size(&shown->rules))};
    SK_FOR_EACH_CELL (cell, cells)
        own.digits.cell[cell] = shown->digits.cell[cell];
    sk_rows_rewrite(rows, state->row, &own);
}

bool sk_correcting_keep_edits(SkState *state)
{
    SkDocument *document = &state->document;
    const SkBoard *shown = &document->board;
    SkBoard puzzle = {.clues = shown->clues, .rules = shown->rules};
    SkCells cells = sk_board_differences(&document->saved, shown);
    bool for_all = sk_correcting_changes_puzzle(state);

    if (!sk_document_is_modified(document))
        return true;
    if ((!sk_rules_equal(&shown->rules, &document->saved.rules) &&
         sk_rules_guide_refuses_to_save(state)) ||
        (for_all && sk_showing_refuses_puzzle(state, &puzzle)))
        return false;
    if (for_all) {
        cells =
            sk_cells_without(cells, sk_board_differences(&(SkBoard){.clues = document->saved.clues},
                                                         &(SkBoard){.clues = shown->clues}));
        sk_rows_set_puzzle(state->list->rows, &puzzle);
        sk_state_notice(state, _("The puzzle was changed for every grid in the list."));
    }
    if (sk_picture_is_listed(state))
        sk_picture_correct_row(state, cells);
    else if (sk_cells_any(cells) || !for_all)
        rewrite_row(state, cells);
    sk_list_rejudge(state->list);
    document->saved = sk_state_get_entry(state).board;
    sk_correcting_drop_edits(state); /* the row's own digit may differ from a changed clue */
    return true;
}

void sk_correcting_drop_edits(SkState *state)
{
    if (sk_document_is_modified(&state->document))
        sk_showing_show_row(state, state->row);
}

void sk_correcting_rename(SkState *state)
{
    GBytes *bytes = state->request.command.bytes;
    gsize length = bytes ? g_bytes_get_size(bytes) : 0;
    g_autofree char *name =
        sk_printable(length ? g_bytes_get_data(bytes, NULL) : "", (gssize)length);
    g_autofree char *old = sk_rows_name(state->list->rows, state->row);

    if (g_str_equal(g_strstrip(name), old))
        return;
    sk_rows_rename(state->list->rows, state->row, *name ? name : NULL);
    sk_list_rejudge(state->list); /* for the order, and the news */
}
