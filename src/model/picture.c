#include "model/picture.h"

#include "model/files/reading.h"
#include "model/puzzle.h"
#include "words/language.h"

static void straighten(SkPictureState *picture)
{
    SkPictureReading *reading = &picture->reading;

    g_clear_pointer(&picture->straightened, g_bytes_unref);
    if (!picture->source->picture || !picture->has_grid)
        return;
    if (!reading->mesh.size) /* drafts and saved lists keep only the corners */
        reading->mesh = sk_picture_read_between(picture->source->picture, reading->corners,
                                                sk_rules_find_fault(&reading->board.rules).kind
                                                    ? NULL
                                                    : &reading->board.rules)
                            .mesh;

    SkImage image = sk_picture_straighten(picture->source->picture, &picture->reading);
    picture->straightened = g_bytes_new(image.pixels, (gsize)image.stride * (gsize)image.height);
    sk_image_clear(&image);
}

static void fetch(void *job, const SkStop *stop)
{
    SkCollection **source = job;
    g_autoptr(SkCollection) without_pixels = *source;

    *source = sk_read_collection(&(SkToRead){without_pixels->file, .keep_pixels = true}, stop);
}

static void on_fetched(void *owner, void *job)
{
    SkState *state = owner;
    SkPictureState *picture = state->picture.source ? &state->picture : &state->set_aside;
    SkCollection *source = *(SkCollection **)job;

    picture->is_lost =
        !source->picture || !g_str_equal(source->checksum, picture->source->checksum);
    if (!picture->is_lost)
        g_set_object(&picture->source, source);
    else if (!state->notice)
        sk_state_notice(state, _("The picture “%s” is gone, or is another one now."), source->name);
    straighten(picture);
    sk_state_changed(state);
}

static void clear_fetching(void *job)
{
    g_object_unref(*(SkCollection **)job);
}

void sk_picture_begin(SkState *state, SkCollection *source, const SkPictureReading *reading)
{
    static const SkWork work = {sizeof(void *), fetch, on_fetched, .clear = clear_fetching};
    SkPictureState *picture = &state->picture;

    g_set_object(&picture->source, source);
    picture->has_grid = reading != NULL;
    if (reading)
        picture->reading = *reading;
    straighten(picture);
    picture->is_lost = !source->checksum;
    if (!source->picture && !picture->is_lost)
        sk_work_start(&work, &(SkCollection *){g_object_ref(source)}, state,
                      sk_restart(&picture->fetching));
}

SkPictureReading sk_picture_get_reading(const SkState *state)
{
    SkPictureReading reading = state->picture.reading;
    const SkBoard *board = &state->document.board;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (board->digits.cell[cell] != reading.board.digits.cell[cell])
            sk_rivals_confirm(&reading.rivals, cell);
    }
    reading.ask_rules &= sk_rules_equal(&reading.board.rules, &board->rules);
    reading.board = *board;
    return reading;
}

/* What is a clue, and what is doubtful, follow from the rules. The user's own changes stay. */
static void read_under_rules_on_show(SkState *state)
{
    SkPictureState *picture = &state->picture;
    const SkBoard *shown = &state->document.board;
    const SkBoard *old = &picture->reading.board;
    SkPictureReading fresh =
        sk_picture_read_between(picture->source->picture, picture->reading.corners, &shown->rules);
    SkBoard board = fresh.board;

    if (sk_rules_size(&old->rules) == sk_rules_size(&shown->rules)) {
        SK_FOR_EACH_CELL (cell, sk_board_differences(old, shown)) {
            board.digits.cell[cell] = shown->digits.cell[cell];
            board.clues.cell[cell] = shown->clues.cell[cell];
        }
        fresh.mesh = picture->reading.mesh; /* so that the picture does not move */
    }

    picture->reading = fresh;
    straighten(picture);
    board = sk_board_bare(&board);
    sk_state_edit(state, &board);
}

void sk_picture_confirm_rules(SkState *state)
{
    if (state->picture.source->picture &&
        !sk_rules_equal(&state->picture.reading.board.rules, &state->document.board.rules))
        read_under_rules_on_show(state);
    state->picture.reading.ask_rules = false;
    state->picture.has_answers = true;
    if (sk_picture_is_listed(state))
        sk_picture_correct_row(state, sk_rules_cells(&state->document.board.rules));
}

bool sk_picture_ask(SkState *state)
{
    SkPictureState *picture = &state->picture;
    const SkRules *read = &picture->reading.board.rules;
    const SkRules *shown = &state->document.board.rules;

    if (!picture->has_grid)
        return false;
    /* Whoever has corrected doubtful rules, or the size, has answered that question. */
    if ((picture->reading.ask_rules || read->size != shown->size) && !sk_rules_equal(read, shown) &&
        sk_rules_find_fault(shown).kind == SK_RULES_SOUND)
        sk_picture_confirm_rules(state);

    SkPictureReading reading = sk_picture_get_reading(state);
    picture->questions = sk_find_questions(&reading.board, &reading.rivals);
    picture->questions.unsure |= reading.ask_rules;
    if (!reading.ask_rules && picture->questions.first == SK_NO_CELL)
        return false;
    sk_state_forget_findings(state);
    sk_state_set_mode(state, reading.ask_rules ? SK_MODE_CONFIRM_RULES : SK_MODE_CONFIRM_DIGIT);
    return true;
}

/* The correction goes where the misreading went. Clues from elsewhere are not the picture's to
 * change, and in a picture of a bare puzzle every digit is a clue. */
static bool is_printed(const SkState *state, int cell)
{
    const SkBoard *read = &state->picture.reading.board;

    if (read->clues.cell[cell] != state->document.board.clues.cell[cell])
        return false;
    return read->clues.cell[cell] ||
           (sk_board_has_clues(read) && sk_grid_equal(&read->clues, &read->digits));
}

void sk_picture_confirm_digit(SkState *state, int digit)
{
    SkPictureReading *reading = &state->picture.reading;
    SkBoard board = state->document.typed;
    int cell = state->picture.questions.first;

    if (digit != reading->board.digits.cell[cell]) {
        if (is_printed(state, cell))
            board.clues.cell[cell] = (uint8_t)digit;
        board.digits.cell[cell] = digit == board.clues.cell[cell] ? 0 : (uint8_t)digit;
        sk_state_edit(state, &board);
    }
    state->picture.has_answers = true;

    /* A changed digit is sure only until that is undone. */
    if (state->document.board.digits.cell[cell] == reading->board.digits.cell[cell])
        sk_rivals_confirm(&reading->rivals, cell);
    if (sk_picture_is_listed(state))
        sk_picture_correct_row(state, sk_cells_only(cell));
}

bool sk_picture_is_listed(const SkState *state)
{
    return state->list && state->picture.has_grid;
}

void sk_picture_correct_row(SkState *state, SkCells cells)
{
    SkRows *rows = state->list->rows;
    const SkBoard *shown = &state->document.board;
    const SkBoard *listed = &sk_rows_get_reading(rows, state->row)->board;
    SkPictureReading reading = state->picture.reading;
    bool own_puzzle = !sk_puzzle_is_stated(&rows->puzzle);

    if (listed->rules.size == reading.board.rules.size)
        reading.board = *listed;
    if (own_puzzle || reading.ask_rules != sk_rows_get_reading(rows, state->row)->ask_rules)
        reading.board.rules = shown->rules;
    SK_FOR_EACH_CELL (cell, cells) {
        if (shown->digits.cell[cell] != state->picture.reading.board.digits.cell[cell])
            sk_rivals_confirm(&reading.rivals, cell);
        reading.board.digits.cell[cell] = shown->digits.cell[cell];
        if (own_puzzle)
            reading.board.clues.cell[cell] = shown->clues.cell[cell];
        else if (reading.board.clues.cell[cell])
            reading.board.clues.cell[cell] = shown->digits.cell[cell];
    }
    sk_rows_correct(rows, state->row, &reading);
    sk_list_rejudge(state->list);

    /* Once it has been saved, it is its new file that counts. */
    if (!state->document.file)
        state->document.saved = sk_rows_get_entry(rows, state->row).board;
}
