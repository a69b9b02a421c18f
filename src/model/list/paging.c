#include "model/list/paging.h"

#include "model/files/leaving.h"
#include "model/list/showing.h"
#include "model/puzzle.h"
#include "model/request.h"
#include "words/language.h"

static void show_wanted_row(SkState *state)
{
    sk_showing_show_row(state, state->request.row);
}

static void go_to_row(SkState *state, guint row)
{
    state->request.row = row;
    if (row != state->row)
        sk_leave_board(state, show_wanted_row);
}

guint sk_paging_neighbour(const SkState *state, bool after)
{
    guint count = state->list->order->len;
    guint position = sk_list_find(state->list, state->row);

    if (position == SK_NO_POSITION)
        return after && count > 0 ? 0 : SK_NO_POSITION;
    if (after)
        return position + 1 < count ? position + 1 : SK_NO_POSITION;
    return position > 0 ? position - 1 : SK_NO_POSITION;
}

void sk_paging_go_to(SkState *state)
{
    const GArray *order = state->list->order;
    SkCommand command = state->request.command;
    guint position = command.verb == SK_DO_GO_TO
                         ? (guint)command.value
                         : sk_paging_neighbour(state, command.verb == SK_DO_NEXT);

    if (position < order->len)
        go_to_row(state, g_array_index(order, guint32, position));
    else
        sk_state_notice(state, _("The grids are numbered from 1 to %u."), order->len);
}

/* False if it cannot yet be told. Else `found` is the row, or SK_NO_POSITION if there is none. */
static bool find_mistake(const SkList *list, guint from, guint *found)
{
    const GArray *order = list->order;
    guint position = sk_list_find(list, from);
    guint first = position == SK_NO_POSITION ? 0 : position + 1;

    for (guint at = first; at < first + order->len; at++) {
        if (at == order->len && !sk_list_is_settled(list) && list->progress.unread > 0)
            return false;

        *found = g_array_index(order, guint32, at % order->len);
        SkGrade grade = sk_item_get_grade(sk_rows_get(list->rows, *found));
        if (grade == SK_GRADE_UNKNOWN)
            return false;
        if (grade <= SK_GRADE_UNSURE)
            return true;
    }
    *found = SK_NO_POSITION;
    return sk_list_is_settled(list);
}

static void seek_mistake(SkState *state)
{
    guint row = SK_NO_POSITION;
    bool known = find_mistake(state->list, state->row, &row);

    state->request.interruptible = !known && !sk_list_is_settled(state->list);
    if (state->request.interruptible)
        sk_request_retry(state, seek_mistake);
    else if (known && row != SK_NO_POSITION && row != state->row)
        go_to_row(state, row);
    else if (!known || state->list->progress.unread > 0)
        sk_state_notice(state, _("Checking was stopped before a mistake was found."));
    else if (row == state->row)
        sk_state_notice(state, _("No other grid in the list has a mistake."));
    else
        sk_state_notice(state, _("No mistake was found in the list."));
}

void sk_paging_next_mistake(SkState *state)
{
    sk_list_resume(state->list);
    seek_mistake(state);
}

static void share(SkState *state)
{
    SkBoard puzzle = sk_puzzle_of(&state->document.board);

    sk_showing_set_puzzle(state, &puzzle);
}

void sk_paging_share_clues(SkState *state)
{
    const SkBoard *shown = &state->document.board;
    const SkBoard *listed = &state->document.saved;
    SkBoard puzzle = sk_puzzle_of(shown);
    bool only_puzzle_edited = sk_board_has_puzzle(shown);

    if (sk_showing_refuses_puzzle(state, &puzzle))
        return;
    SK_FOR_EACH_CELL (cell, sk_board_differences(shown, listed))
        only_puzzle_edited &= shown->clues.cell[cell] != listed->clues.cell[cell];

    /* A puzzle that was typed for the purpose is not lost by it. */
    if (only_puzzle_edited)
        share(state);
    else
        sk_leave_board(state, share);
}

static void unshare(SkState *state)
{
    sk_showing_set_puzzle(state, &(SkBoard){0});
}

static void ask_to_unshare(SkState *state)
{
    sk_request_ask(state,
                   &(SkQuestion){_("Remove the puzzle from the list?"),
                                 _("Every grid is then checked without it. This cannot be undone."),
                                 _("_Remove"), .keep = _("_Keep It")},
                   sk_request_decline, unshare);
}

void sk_paging_unshare_clues(SkState *state)
{
    sk_leave_board(state, ask_to_unshare);
}
