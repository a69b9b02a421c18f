#include "model/list/showing.h"

#include "model/picture.h"
#include "model/rules-guide.h"
#include "model/verdict.h"
#include "words/language.h"

/* Its first cell. */
static int find_unread_row(SkBoard board)
{
    static const uint8_t blanks[SK_SIZE];

    for (int cell = 0; sk_rules_has_cell(&board.rules, cell); cell += SK_SIZE) {
        if (memcmp(&board.digits.cell[cell], blanks, SK_SIZE) == 0)
            return cell;
    }
    return 0;
}

void sk_showing_show_row(SkState *state, guint row)
{
    const SkRows *rows = state->list->rows;
    SkCollection *source = sk_rows_get_source(rows, row);
    SkEntry entry = sk_rows_get_entry(rows, row);
    SkPictureReading room;

    state->row = row;
    sk_state_start(state, &entry.board, NULL, source, sk_rows_get(rows, row)->entry);
    if (source->readings)
        sk_picture_begin(state, source, sk_rows_get_doubts(rows, row, &room));
    sk_verdict_check(state);
    if (entry.unread)
        state->cursor.cell = find_unread_row(sk_rows_get_own_entry(rows, row).board);
}

void sk_showing_follow_row(SkState *state)
{
    if (state->mode != SK_MODE_UNREADABLE || sk_state_is_unreadable(state))
        return;
    if (sk_document_is_modified(&state->document))
        sk_state_rest(state);
    else
        sk_showing_show_row(state, state->row);
}

bool sk_showing_refuses_puzzle(SkState *state, const SkBoard *puzzle)
{
    g_autofree char *unfinished = sk_rules_guide_unfinished(&puzzle->rules);

    if (unfinished) {
        sk_state_notice(state, "%s %s", _("The rules of that puzzle are not complete."),
                        unfinished);
        return true;
    }
    if (sk_grid_count_filled(&puzzle->clues) < sk_rules_cell_count(&puzzle->rules))
        return false;
    sk_state_notice(state, _("That grid is full, so it is an answer and not a puzzle. Give just "
                             "the printed digits."));
    return true;
}

void sk_showing_set_puzzle(SkState *state, const SkBoard *puzzle)
{
    sk_rows_set_puzzle(state->list->rows, puzzle);
    sk_list_rejudge(state->list);
    sk_showing_show_row(state, state->row);
}
