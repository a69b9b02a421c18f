#include "model/opening.h"

#include "core/cells.h"
#include "model/intake.h"
#include "model/paging.h"
#include "model/saving.h"
#include "words/language.h"

static void start_afresh(SkRequest *request)
{
    sk_desk_start_afresh(request->desk);
    sk_request_end(request);
}

void sk_opening_new(SkRequest *request)
{
    sk_saving_leave_all(request, start_afresh);
}

static void close_for_good(SkRequest *request)
{
    sk_desk_start_afresh(request->desk); /* which removes the draft */
    g_signal_emit_by_name(request->desk->dialogue, "closed");
    sk_request_end(request);
}

void sk_opening_close(SkRequest *request)
{
    sk_saving_leave_all(request, close_for_good);
}

static bool is_list(const SkRequest *request)
{
    return request->files->len > 0 || sk_collection_get_size(request->collection) > 1;
}

static void show_with(SkRequest *request, SkGrid clues)
{
    SkDesk *desk = request->desk;
    GFile *file = sk_collection_get_file(request->collection);
    g_autoptr(GFile) folder = request->files->len > 0 ? g_file_get_parent(file) : NULL;
    gint64 line = 0;
    const char *warning = sk_collection_get_warning(request->collection, &line);

    if (is_list(request)) {
        g_clear_object(&desk->results);
        desk->puzzle_unsaved = false;
        desk->results = sk_results_new(request->collection, request->files, &clues);
        sk_desk_show_row(desk, 0);
    } else {
        sk_desk_show_single(desk, request->collection, &clues);
    }
    if (file)
        g_signal_emit_by_name(desk->dialogue, "used", folder ? folder : file);
    if (warning)
        sk_dialogue_notice(desk->dialogue, _("Warning for line %lld: %s."), (long long)line,
                           warning);
    sk_request_end(request);
}

static void on_clues_answered(void *data, const SkReply *reply)
{
    SkRequest *request = data;

    if (reply->answer == SK_ANSWER_KEEP)
        show_with(request, sk_document_get_board(request->desk->document)->clues);
    else if (reply->answer == SK_ANSWER_DESTROY)
        show_with(request, (SkGrid){0});
    else
        sk_request_decline(request);
}

static bool could_use_old_clues(const SkRequest *request)
{
    SkBoard first = sk_collection_get_entry(request->collection, 0).board;
    GFile *file = sk_collection_get_file(request->collection);

    return sk_board_has_clues(sk_document_get_board(request->desk->document)) &&
           (request->files->len > 0 || !sk_board_has_clues(&first)) &&
           !(file && g_file_has_uri_scheme(file, "resource"));
}

static void offer_old_clues(SkRequest *request)
{
    const char *detail =
        is_list(request)
            ? _("If these grids all answer that puzzle, its clues can prove which digits are "
                "wrong.")
            : _("This grid has none of its own. Without them, the answer to any puzzle is YES.");

    if (could_use_old_clues(request))
        sk_request_ask(request,
                       &(SkQuestion){_("Keep the clues that are on screen?"), detail,
                                     _("_Drop Them"), _("_Keep Them"), true},
                       on_clues_answered);
    else
        show_with(request, (SkGrid){0});
}

static void replace_all(SkRequest *request)
{
    /* The list was asked about before the chooser opened. */
    if (request->has_left_list)
        sk_saving_leave_board(request, offer_old_clues);
    else
        sk_saving_leave_all(request, offer_old_clues);
}

void sk_opening_open(SkRequest *request)
{
    sk_intake_read(request, replace_all);
}

void sk_opening_open_sample(SkRequest *request)
{
    request->files = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(request->files,
                    g_file_new_for_uri("resource:///sudokode/samples/wrong-guess.sdk"));
    sk_opening_open(request);
}

static void on_chosen(void *request, const SkReply *reply)
{
    if (sk_intake_take(request, reply))
        sk_opening_open(request);
    else
        sk_request_decline(request);
}

static void choose(SkRequest *request, SkChoiceKind kind, const char *title, SkReplyFunc reply)
{
    request->has_left_list = true;
    sk_request_choose(request,
                      &(SkChoice){.kind = kind,
                                  .title = title,
                                  .near = sk_document_get_origin(request->desk->document)},
                      reply);
}

static void choose_files(SkRequest *request)
{
    choose(request, SK_CHOOSE_FILES, _("Open Grids or Pictures"), on_chosen);
}

static void choose_folder(SkRequest *request)
{
    choose(request, SK_CHOOSE_FOLDER, _("Open a Folder"), on_chosen);
}

void sk_opening_choose_files(SkRequest *request)
{
    sk_saving_leave_all(request, choose_files);
}

void sk_opening_choose_folder(SkRequest *request)
{
    sk_saving_leave_all(request, choose_folder);
}

/* Clues have no review of their own, so any doubt about them is told. */
static void mention_doubtful_clues(SkRequest *request)
{
    SkPhoto *photo = sk_collection_get_photo(request->collection);
    SkCells doubtful = photo ? sk_photo_get_reading(photo)->questions.doubtful : (SkCells){0};
    int count = sk_cells_count(&doubtful);

    if (count > 0)
        sk_dialogue_notice(request->desk->dialogue,
                           PLURAL("%d cell of the picture may be misread, at row %d, column %d. "
                                  "Compare the clues with it.",
                                  "%d cells of the picture may be misread, the first at row %d, "
                                  "column %d. Compare the clues with it.",
                                  count),
                           count, SK_PLACE(sk_cells_next(doubtful, 0)));
}

static SkGrid puzzle_of(SkCollection *collection)
{
    SkBoard board = sk_collection_get_entry(collection, 0).board;

    return *sk_board_puzzle(&board);
}

static void take_own_clues(SkRequest *request)
{
    SkGrid clues = puzzle_of(request->collection);

    sk_editor_set_clues(request->desk->editor, &clues);
    mention_doubtful_clues(request);
    sk_request_end(request);
}

static void take_clues_for_all(SkRequest *request)
{
    SkGrid clues = puzzle_of(request->collection);

    sk_paging_set_puzzle(request->desk, &clues);
    mention_doubtful_clues(request);
    sk_request_end(request);
}

static void take_clues(SkRequest *request)
{
    guint size = sk_collection_get_size(request->collection);

    if (is_list(request)) {
        sk_dialogue_notice(request->desk->dialogue,
                           PLURAL("“%s” holds %u grid; clues must come from a file with one.",
                                  "“%s” holds %u grids; clues must come from a file with one.",
                                  size),
                           sk_collection_get_name(request->collection), size);
        sk_request_end(request);
    } else if (request->desk->results) {
        SkGrid clues = puzzle_of(request->collection);
        if (!sk_paging_refuses_puzzle(request, &clues))
            sk_saving_leave_board(request, take_clues_for_all);
    } else {
        take_own_clues(request);
    }
}

static void on_clues_chosen(void *request, const SkReply *reply)
{
    if (sk_intake_take(request, reply))
        sk_intake_read(request, take_clues);
    else
        sk_request_decline(request);
}

void sk_opening_choose_clues(SkRequest *request)
{
    choose(request, SK_CHOOSE_FILE,
           request->desk->results ? _("Choose the Puzzle for All") : _("Take Clues from a File"),
           on_clues_chosen);
}

static void paste_text(SkRequest *request)
{
    SkDesk *desk = request->desk;
    SkBoard pasted = sk_collection_get_entry(request->collection, 0).board;
    guint size = sk_collection_get_size(request->collection);

    sk_check_forget(desk->check);
    if (sk_board_has_clues(&pasted) || sk_editor_get_layer(desk->editor) == SK_LAYER_ANSWER)
        sk_review_end(desk->review);
    sk_editor_paste(desk->editor, &pasted);

    SkCells overwritten = sk_board_overwritten_clues(sk_document_get_board(desk->document));
    if (size > 1)
        sk_dialogue_notice(desk->dialogue,
                           PLURAL("There was %u grid; the first was pasted.",
                                  "There were %u grids; the first was pasted.", size),
                           size);
    else if (!sk_board_has_clues(&pasted) && sk_cells_any(overwritten) &&
             sk_editor_get_layer(desk->editor) == SK_LAYER_ANSWER)
        sk_dialogue_notice(desk->dialogue,
                           _("The clues were kept, and the pasted grid differs from them. If it is "
                             "another puzzle, choose Unmark All Clues."));
}

static void take_pasted(SkRequest *request)
{
    bool is_picture = sk_collection_get_photo(request->collection) != NULL;

    if (is_picture && !is_list(request) &&
        sk_editor_get_layer(request->desk->editor) == SK_LAYER_CLUES) {
        take_own_clues(request);
    } else if (is_picture || request->files->len > 0) {
        replace_all(request);
    } else {
        if (sk_collection_get_entry(request->collection, 0).error)
            sk_intake_report_damage(request);
        else
            paste_text(request);
        sk_request_end(request);
    }
}

static void on_clipboard_read(void *data, const SkReply *reply)
{
    SkRequest *request = data;

    request->interruptible = false;
    if (sk_intake_take(request, reply)) {
        sk_intake_read(request, take_pasted);
        return;
    }
    if (!g_cancellable_is_cancelled(request->cancellable))
        sk_dialogue_notice(request->desk->dialogue,
                           _("Nothing was pasted: the clipboard holds no text or picture."));
    sk_request_end(request);
}

void sk_opening_paste(SkRequest *request)
{
    request->interruptible = true;
    if (request->files || request->bytes)
        sk_intake_read(request, take_pasted);
    else
        sk_request_await(request, "read-clipboard", NULL, on_clipboard_read);
}

static void show_reread(SkRequest *request)
{
    SkDesk *desk = request->desk;
    const SkBoard *read =
        &sk_photo_get_reading(sk_collection_get_photo(sk_review_get_source(desk->review)))->board;
    SkGrid clues = sk_document_get_board(desk->document)->clues;

    if (desk->results) {
        sk_results_replace(desk->results, desk->row, request->collection);
        sk_desk_show_row(desk, desk->row);
    } else {
        /* Clues that did not come from the picture stay. */
        sk_desk_show_single(desk, request->collection,
                            sk_board_has_clues(read) ? &(SkGrid){0} : &clues);
    }
    sk_request_end(request);
}

static void replace_reading(SkRequest *request)
{
    sk_saving_leave_board(request, show_reread);
}

void sk_opening_find_corners(SkRequest *request)
{
    request->collection = g_object_ref(sk_review_get_source(request->desk->review));
    sk_intake_find_corners(request, replace_reading);
}
