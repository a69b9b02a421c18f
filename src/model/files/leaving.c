#include "model/files/leaving.h"

#include "model/files/saving.h"
#include "model/list/correcting.h"
#include "model/list/export.h"
#include "model/request.h"
#include "words/language.h"

static void make_safe(SkState *state);

static void give_up(SkState *state)
{
    state->request.has_given_up = true;
    state->request.given_up = state->document.board;
    make_safe(state);
}

static void keep_in_list(SkState *state)
{
    if (sk_correcting_keep_edits(state))
        make_safe(state);
}

static void ask_to_keep_in_list(SkState *state, SkRequestStep if_kept, SkRequestStep if_discarded)
{
    const char *detail = sk_correcting_changes_puzzle(state)
                             ? _("The changes to the puzzle then go for every grid in the list.")
                             : _("They then count as what was handed in. The file that it came "
                                 "from stays as it is.");

    sk_request_ask(state,
                   &(SkQuestion){_("Keep your changes in the list?"), detail, _("_Discard"),
                                 .keep = _("_Keep Them")},
                   if_kept, if_discarded);
}

static void save_without_edits(SkState *state)
{
    sk_correcting_drop_edits(state);
    sk_export_save(state);
}

/* The changes on show may be help that was taken, and no correction of what was handed in. */
void sk_leave_board_to_save(SkState *state)
{
    if (sk_document_is_modified(&state->document))
        ask_to_keep_in_list(state, sk_export_save, save_without_edits);
    else
        sk_export_save(state);
}

static void make_safe(SkState *state)
{
    const SkRequest *request = &state->request;
    const SkDocument *document = &state->document;
    bool unsaved =
        request->leaves_list ? sk_state_is_modified(state) : sk_document_is_modified(document);

    if (!unsaved || (request->has_given_up && sk_board_equal(&request->given_up, &document->board)))
        request->when_safe(state);
    else if (state->list && !request->leaves_list)
        ask_to_keep_in_list(state, keep_in_list, give_up);
    else
        sk_request_ask(
            state,
            &(SkQuestion){state->list ? _("Save this list first?") : _("Save this grid first?"),
                          _("If you discard it, your changes are lost."), _("_Discard"),
                          .keep = _("_Save")},
            state->list ? sk_leave_board_to_save : sk_saving_save_grid, give_up);
}

void sk_leave_board(SkState *state, SkRequestStep then)
{
    state->request.when_safe = then;
    state->request.when_saved = make_safe;
    make_safe(state);
}

void sk_leave_all(SkState *state, SkRequestStep then)
{
    state->request.leaves_list = true;
    sk_leave_board(state, then);
}

static void export_as_shown(SkState *state)
{
    state->request.when_saved = NULL;
    sk_correcting_drop_edits(state);
    sk_export_save_as(state);
}

void sk_leave_board_to_export(SkState *state)
{
    sk_leave_board(state, export_as_shown);
}
