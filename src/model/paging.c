#include "model/paging.h"

#include "model/saving.h"
#include "words/language.h"

static void show_row(SkRequest *request)
{
    sk_desk_show_row(request->desk, request->row);
    sk_request_end(request);
}

void sk_paging_go_to(SkRequest *request)
{
    const SkDesk *desk = request->desk;

    /* Another list may have been opened while the request waited. */
    if (request->row == desk->row ||
        request->row >= sk_results_get_roster(desk->results)->rows->len)
        sk_request_end(request);
    else
        sk_saving_leave_board(request, show_row);
}

guint sk_paging_neighbour(const SkDesk *desk, bool after)
{
    g_return_val_if_fail(desk->results, SK_NO_POSITION);

    guint count = sk_results_get_order(desk->results)->len;
    guint position = sk_results_find(desk->results, desk->row);

    if (position == SK_NO_POSITION)
        return after && count > 0 ? 0 : SK_NO_POSITION;
    if (after)
        return position + 1 < count ? position + 1 : SK_NO_POSITION;
    return position > 0 ? position - 1 : SK_NO_POSITION;
}

static void go_to_neighbour(SkRequest *request, bool after)
{
    request->row = g_array_index(sk_results_get_order(request->desk->results), guint32,
                                 sk_paging_neighbour(request->desk, after));
    sk_paging_go_to(request);
}

void sk_paging_previous(SkRequest *request)
{
    go_to_neighbour(request, false);
}

void sk_paging_next(SkRequest *request)
{
    go_to_neighbour(request, true);
}

/* False if it cannot yet be told. Else `found` is the row, or SK_NO_POSITION if there is none. */
static bool find_mistake(const SkDesk *desk, guint *found)
{
    const SkRoster *roster = sk_results_get_roster(desk->results);
    const GArray *order = sk_results_get_order(desk->results);
    guint position = sk_results_find(desk->results, desk->row);
    guint first = position == SK_NO_POSITION ? 0 : position + 1;

    for (guint at = first; at < first + order->len; at++) {
        if (at == order->len && !sk_results_is_settled(desk->results) &&
            sk_results_get_progress(desk->results)->unread > 0)
            return false;

        *found = g_array_index(order, guint32, at % order->len);
        SkGrade grade = sk_row_get_grade(sk_roster_get_row(roster, *found));
        if (grade == SK_GRADE_UNKNOWN)
            return false;
        if (grade <= SK_GRADE_NO)
            return true;
    }
    *found = SK_NO_POSITION;
    return sk_results_is_settled(desk->results);
}

static void seek_mistake(SkRequest *request)
{
    SkDesk *desk = request->desk;
    bool known = find_mistake(desk, &request->row);

    request->interruptible = !known && !sk_results_is_settled(desk->results);
    if (request->interruptible) {
        sk_request_retry(request, seek_mistake);
        return;
    }
    if (known && request->row != SK_NO_POSITION && request->row != desk->row) {
        sk_paging_go_to(request);
        return;
    }
    if (!known || sk_results_get_progress(desk->results)->unread > 0)
        sk_dialogue_notice(desk->dialogue, _("Checking was stopped before a mistake was found."));
    else if (request->row == desk->row)
        sk_dialogue_notice(desk->dialogue, _("No other grid in the list has a mistake."));
    else
        sk_dialogue_notice(desk->dialogue, _("No mistake was found in the list."));
    sk_request_end(request);
}

void sk_paging_next_mistake(SkRequest *request)
{
    sk_results_resume(request->desk->results);
    seek_mistake(request);
}

bool sk_paging_refuses_puzzle(SkRequest *request, const SkGrid *puzzle)
{
    if (sk_grid_count_filled(puzzle) < SK_CELLS)
        return false;
    sk_dialogue_notice(request->desk->dialogue,
                       _("That grid is full, so it is an answer and not a puzzle. Give just the "
                         "printed digits."));
    sk_request_end(request);
    return true;
}

void sk_paging_set_puzzle(SkDesk *desk, const SkGrid *puzzle)
{
    desk->puzzle_unsaved = false;
    sk_results_set_puzzle(desk->results, puzzle);
    sk_desk_show_row(desk, desk->row);
}

static void share(SkRequest *request)
{
    SkGrid puzzle = *sk_board_puzzle(sk_document_get_board(request->desk->document));
    bool typed = request->desk->puzzle_unsaved || sk_document_is_modified(request->desk->document);

    sk_paging_set_puzzle(request->desk, &puzzle);
    request->desk->puzzle_unsaved = typed;
    sk_request_end(request);
}

void sk_paging_share_clues(SkRequest *request)
{
    SkDocument *document = request->desk->document;
    const SkBoard *shown = sk_document_get_board(document);
    const SkBoard *listed = sk_document_get_saved_board(document);
    bool only_clues_edited = sk_board_has_clues(shown);

    if (sk_paging_refuses_puzzle(request, sk_board_puzzle(shown)))
        return;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (shown->digits.cell[cell] != listed->digits.cell[cell] &&
            shown->clues.cell[cell] == listed->clues.cell[cell])
            only_clues_edited = false;
    }
    /* Clues that were typed for the purpose are not lost by it. */
    if (only_clues_edited)
        share(request);
    else
        sk_saving_leave_board(request, share);
}

static void unshare(SkRequest *request)
{
    sk_paging_set_puzzle(request->desk, &(SkGrid){0});
    sk_request_end(request);
}

void sk_paging_unshare_clues(SkRequest *request)
{
    sk_saving_leave_board(request, unshare);
}
