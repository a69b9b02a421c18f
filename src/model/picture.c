#include "model/picture.h"

#include "model/typing.h"
#include "model/verdict.h"

static void fetch(void *job, const SkStop *stop)
{
    SkCollection **source = job;
    g_autoptr(SkCollection) without_pixels = *source;

    *source = sk_collection_new_for_file(without_pixels->file, true, stop);
}

static void on_fetched(void *state, void *job)
{
    SkCollection *source = *(SkCollection **)job;

    if (source->photo) /* the file may be something else by now */
        g_set_object(&((SkState *)state)->picture.source, source);
    sk_state_changed(state);
}

static void clear_fetching(void *job)
{
    g_object_unref(*(SkCollection **)job);
}

void sk_picture_begin(SkState *state, SkCollection *collection, SkCells doubtful)
{
    static const SkWork work = {sizeof(void *), fetch, on_fetched, .clear = clear_fetching};
    SkPictureState *picture = &state->picture;

    g_set_object(&picture->source, collection);
    picture->as_read = state->document.board.digits;
    picture->unaccepted = doubtful;
    if (!sk_picture_get_photo(state))
        sk_work_start(&work, &(SkCollection *){g_object_ref(collection)}, state,
                      sk_restart(&picture->fetching));
}

SkPhoto *sk_picture_get_photo(const SkState *state)
{
    const SkCollection *source = state->picture.source;

    return source && source->photo->picture ? source->photo : NULL;
}

SkCells sk_picture_get_unconfirmed(const SkState *state)
{
    SkBoard before = {.digits = state->picture.as_read};
    SkBoard now = {.digits = state->document.board.digits};

    return sk_cells_without(state->picture.unaccepted, sk_board_differences(&before, &now));
}

void sk_picture_ask(SkState *state, int from)
{
    state->picture.cell = sk_cells_next(sk_picture_get_unconfirmed(state), from);
    if (state->picture.cell == SK_NO_CELL) {
        sk_verdict_check(state);
        return;
    }
    sk_typing_go_to(state, SK_LAYER_ANSWER, state->picture.cell);
    sk_state_set_mode(state, SK_MODE_QUESTION);
}

/* The correction goes where the misreading went. Clues from elsewhere are not the picture's to
 * change, and in a picture of a bare puzzle every digit is a clue. */
static bool is_printed(const SkState *state, int cell)
{
    const SkBoard *read = &state->picture.source->photo->reading.board;

    if (read->clues.cell[cell] != state->document.board.clues.cell[cell])
        return false;
    return read->clues.cell[cell] ||
           (sk_board_has_clues(read) && sk_grid_equal(&read->clues, &read->digits));
}

void sk_picture_confirm(SkState *state, int digit)
{
    SkPictureState *picture = &state->picture;
    SkBoard board = state->document.typed;
    int cell = picture->cell;

    if (digit != picture->as_read.cell[cell]) {
        if (is_printed(state, cell))
            board.clues.cell[cell] = (uint8_t)digit;
        board.digits.cell[cell] = digit == board.clues.cell[cell] ? 0 : (uint8_t)digit;
        sk_state_edit(state, &board);
    }
    /* A changed digit is confirmed only until that is undone. */
    if (state->document.board.digits.cell[cell] == picture->as_read.cell[cell])
        picture->unaccepted = sk_cells_without(picture->unaccepted, sk_cells_only(cell));
    if (sk_picture_is_listed(state))
        sk_picture_correct_row(state, sk_cells_only(cell));
    sk_picture_ask(state, cell + 1);
}

bool sk_picture_is_listed(const SkState *state)
{
    return state->list && state->picture.source && !sk_state_get_entry(state).error;
}

void sk_picture_correct_row(SkState *state, SkCells cells)
{
    SkRows *rows = state->list->rows;

    sk_rows_correct(rows, state->row, &state->document.board, cells);
    sk_list_rejudge(state->list);

    /* Once it has been saved, it is its new file that counts. */
    if (!state->document.file)
        state->document.saved = sk_rows_get_entry(rows, state->row).board;
}
