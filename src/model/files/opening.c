#include "model/files/opening.h"

#include "model/files/leaving.h"
#include "model/files/loading.h"
#include "model/list/showing.h"
#include "model/picture.h"
#include "model/puzzle.h"
#include "model/request.h"
#include "model/typing.h"
#include "model/verdict.h"
#include "words/language.h"

static void start_afresh(SkState *state)
{
    sk_state_set_list(state, NULL);
    sk_state_start(state, &(SkBoard){0}, NULL, NULL, 0);
}

void sk_opening_new(SkState *state)
{
    sk_leave_all(state, start_afresh);
}

static void close_for_good(SkState *state)
{
    start_afresh(state);
    sk_state_changed(state); /* which removes the draft */
    g_signal_emit_by_name(state->session, "closed");
}

void sk_opening_close(SkState *state)
{
    sk_leave_all(state, close_for_good);
}

/* Of a picture's several grids one is shown, and the user may choose another. */
static bool is_list(const SkRequest *request)
{
    return request->command.files->len > 0 || request->collection->parts ||
           (request->collection->items->len > 1 && !request->collection->readings);
}

static bool is_sample(const SkCollection *collection)
{
    return collection->file && g_file_has_uri_scheme(collection->file, "resource");
}

static SkBoard first_board(const SkRequest *request)
{
    const SkPictureReading *reading = sk_loading_get_reading(request);

    return reading ? reading->board : sk_collection_get_entry(request->collection, 0).board;
}

static void show_single(SkState *state, const SkBoard *puzzle)
{
    SkCollection *collection = state->request.collection;
    SkBoard board = first_board(&state->request);
    bool in_place = collection->is_saved_form && !is_sample(collection);

    /* What was pasted is in no file, and so is unsaved work. */
    sk_state_set_list(state, NULL);
    sk_state_start(state, collection->file ? &board : &(SkBoard){0},
                   in_place ? collection->file : NULL, in_place ? NULL : collection, 0);
    if (sk_puzzle_is_stated(puzzle))
        sk_puzzle_give(puzzle, &board);
    board = sk_board_bare(&board);
    sk_state_edit(state, &board);
    if (collection->readings) {
        sk_picture_begin(state, collection, sk_loading_get_reading(&state->request));
        sk_verdict_check(state);
    }
}

static void show_with(SkState *state, SkBoard puzzle)
{
    SkCollection *collection = state->request.collection;
    GPtrArray *opened = state->request.opened;

    if (is_list(&state->request)) {
        sk_state_set_list(state, sk_list_new(opened, collection, state->request.command.files));
        if (sk_puzzle_is_stated(&puzzle))
            sk_showing_set_puzzle(state, &puzzle);
        sk_showing_show_row(state, 0);
    } else {
        show_single(state, &puzzle);
    }
    if (opened && opened->len == 1)
        g_signal_emit_by_name(state->session, "used", opened->pdata[0]);
    if (state->request.saved_list)
        sk_state_notice(
            state,
            _("This folder also holds the saved list “%s”. Open that to see what you changed."),
            state->request.saved_list);
    if (collection->warning)
        sk_state_notice(state, _("Warning for line %lld: %s."), (long long)collection->warning_line,
                        collection->warning);
}

/* Clues get no questions of their own, so any doubt about them is told. */
static void mention_doubtful_clues(SkState *state, const SkPictureReading *reading)
{
    int count = reading ? sk_cells_count(&reading->questions.doubtful) : 0;

    if (reading && reading->ask_rules)
        sk_state_notice(state,
                        _("The rules may be misread from the picture. Compare them with it."));
    else if (count > 0)
        sk_state_notice(state,
                        PLURAL("%d cell of the picture may be misread, at row %d, column %d. "
                               "Compare the clues with it.",
                               "%d cells of the picture may be misread, the first at row %d, "
                               "column %d. Compare the clues with it.",
                               count),
                        count, SK_PLACE(sk_cells_first(reading->questions.doubtful)));
}

static void show_with_old_puzzle(SkState *state)
{
    SkPictureReading old = sk_picture_get_reading(state);

    old.questions = sk_find_questions(&old.board, &old.rivals);
    SK_FOR_EACH_CELL (cell, old.questions.doubtful) {
        if (!old.board.clues.cell[cell])
            old.questions.doubtful = sk_cells_without(old.questions.doubtful, sk_cells_only(cell));
    }
    mention_doubtful_clues(state, &old);
    show_with(state, sk_puzzle_of(&state->document.board));
}

static void show_as_read(SkState *state)
{
    show_with(state, (SkBoard){0});
}

static void offer_old_puzzle(SkState *state)
{
    const SkRequest *request = &state->request;
    const SkBoard *old = &state->document.board;
    SkBoard first = first_board(request);
    bool could_use_it = request->command.files->len > 0 ||
                        (!sk_board_has_puzzle(&first) && sk_puzzle_give(old, &first));
    const char *detail =
        is_list(request)
            ? _("If these grids all answer that puzzle, its clues can prove which digits are "
                "wrong.")
            : _("This grid has none of its own. Without them, the answer to any puzzle is YES.");

    if (sk_board_has_puzzle(old) && sk_rules_find_fault(&old->rules).kind == SK_RULES_SOUND &&
        could_use_it && !is_sample(request->collection) && !request->collection->parts)
        sk_request_ask(state,
                       &(SkQuestion){_("Keep the clues that are on screen?"), detail,
                                     _("_Drop Them"), _("_Keep Them"), true},
                       show_with_old_puzzle, show_as_read);
    else
        show_as_read(state);
}

static void replace_all(SkState *state)
{
    sk_leave_all(state, offer_old_puzzle);
}

static void choose(SkState *state, SkChoiceKind kind, const char *title, SkRequestStep next)
{
    sk_request_choose(
        state, &(SkChoice){kind, title, sk_document_get_origin(&state->document), NULL}, next);
}

static void on_chosen(SkState *state)
{
    sk_loading_read_reply(state, replace_all);
}

static void choose_grids(SkState *state)
{
    if (state->request.command.verb == SK_DO_OPEN_FOLDER)
        choose(state, SK_CHOOSE_FOLDER, _("Open a Folder"), on_chosen);
    else
        choose(state, SK_CHOOSE_FILES, _("Open Grids or Pictures"), on_chosen);
}

void sk_opening_open(SkState *state)
{
    if (state->request.command.files)
        sk_loading_read(state, replace_all);
    else
        sk_leave_all(state, choose_grids);
}

void sk_opening_open_sample(SkState *state)
{
    state->request.command.files = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(state->request.command.files,
                    g_file_new_for_uri("resource:///sudokode/samples/wrong-guess.sdk"));
    sk_opening_open(state);
}

static SkBoard puzzle_read(const SkRequest *request)
{
    SkBoard board = first_board(request);

    return sk_puzzle_of(&board);
}

static void take_own_puzzle(SkState *state)
{
    SkBoard puzzle = puzzle_read(&state->request);

    mention_doubtful_clues(state, sk_loading_get_reading(&state->request));
    sk_typing_set_puzzle(state, &puzzle);
}

static void take_puzzle_for_all(SkState *state)
{
    SkBoard puzzle = puzzle_read(&state->request);

    mention_doubtful_clues(state, sk_loading_get_reading(&state->request));
    sk_showing_set_puzzle(state, &puzzle);
}

static void take_puzzle(SkState *state)
{
    const SkCollection *collection = state->request.collection;
    SkBoard puzzle = puzzle_read(&state->request);

    if (is_list(&state->request))
        sk_state_notice(state, _("“%s” holds a list; clues must come from a file with one grid."),
                        collection->name);
    else if (!state->list)
        take_own_puzzle(state);
    else if (!sk_showing_refuses_puzzle(state, &puzzle))
        sk_leave_board(state, take_puzzle_for_all);
}

static void on_puzzle_chosen(SkState *state)
{
    sk_loading_read_reply(state, take_puzzle);
}

void sk_opening_choose_clues(SkState *state)
{
    choose(state, SK_CHOOSE_FILE,
           state->list ? _("Choose the Puzzle for All") : _("Take Clues from a File"),
           on_puzzle_chosen);
}

static void paste_text(SkState *state)
{
    SkBoard pasted = first_board(&state->request);
    guint count = state->request.collection->items->len;
    bool is_answer = state->cursor.layer == SK_LAYER_ANSWER;

    sk_state_forget_findings(state);
    sk_state_rest(state);
    sk_typing_paste(state, &pasted);

    if (count > 1)
        sk_state_notice(state,
                        PLURAL("There was %u grid; the first was pasted.",
                               "There were %u grids; the first was pasted.", count),
                        count);
    else if (is_answer && !sk_board_has_clues(&pasted) &&
             sk_cells_any(sk_board_overwritten_clues(&state->document.board)))
        sk_state_notice(state,
                        _("The clues were kept, and the pasted grid differs from them. If it is "
                          "another puzzle, choose Unmark All Clues."));
}

static void take_pasted(SkState *state)
{
    const SkRequest *request = &state->request;

    if (request->collection->readings && !is_list(request) && state->cursor.layer == SK_LAYER_CLUES)
        take_own_puzzle(state);
    else if (request->collection->readings || request->collection->parts ||
             request->command.files->len > 0)
        replace_all(state);
    else if (sk_collection_get_entry(request->collection, 0).error)
        sk_loading_report_damage(state);
    else
        paste_text(state);
}

static void on_clipboard_read(SkState *state)
{
    sk_loading_read_reply(state, take_pasted);
}

static void on_clipboard_empty(SkState *state)
{
    sk_state_notice(state, _("Nothing was pasted: the clipboard holds no text or picture."));
}

void sk_opening_paste(SkState *state)
{
    state->request.interruptible = true;
    if (state->request.command.bytes)
        sk_loading_read(state, take_pasted);
    else
        sk_request_await(state, "read-clipboard", NULL, on_clipboard_read, on_clipboard_empty);
}

static void show_reread(SkState *state)
{
    SkBoard puzzle = {0};

    if (state->list) {
        sk_rows_correct(state->list->rows, state->row, &state->request.reading);
        sk_list_rejudge(state->list);
        sk_showing_show_row(state, state->row);
        return;
    }
    /* A puzzle that did not come from the picture stays. */
    if (sk_board_has_puzzle(&state->document.board) &&
        !sk_board_has_puzzle(&state->picture.reading.board))
        puzzle = sk_puzzle_of(&state->document.board);
    show_single(state, &puzzle);
}

static void replace_reading(SkState *state)
{
    sk_leave_board(state, show_reread);
}

void sk_opening_find_corners(SkState *state)
{
    state->request.collection = g_object_ref(state->picture.source);
    sk_loading_find_corners(state, replace_reading);
}
