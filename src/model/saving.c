#include "model/saving.h"

#include "model/storage.h"
#include "words/language.h"

/* A write that a worker does, and how it went. */
typedef struct {
    SkSave *save; /* for a grid; the next three are for an export */
    SkRoster *roster;
    GArray *order;
    bool incomplete;
    GFile *file;
    GError *error;
} Writing;

static void make_safe(SkRequest *request);
static void save_to(SkRequest *request, GFile *file, bool careful);

static void free_writing(void *data)
{
    Writing *writing = data;

    g_clear_pointer(&writing->save, sk_save_free);
    g_clear_pointer(&writing->roster, sk_roster_free);
    g_clear_pointer(&writing->order, g_array_unref);
    g_object_unref(writing->file);
    g_clear_error(&writing->error);
    g_free(writing);
}

static void start_writing(SkRequest *request, GTaskThreadFunc func, Writing writing,
                          SkRequestResult then)
{
    g_object_ref(writing.file);
    sk_request_work(request, func, g_memdup2(&writing, sizeof writing), free_writing, then);
}

static void finish_writing(SkRequest *request, const Writing *writing)
{
    g_autofree char *name = sk_storage_name(writing->file);

    if (writing->error)
        sk_dialogue_notice(request->desk->dialogue, _("Could not save “%s”: %s."), name,
                           writing->error->message);
    else
        sk_dialogue_announce(request->desk->dialogue, _("Saved."));

    /* It looks again, since the board may have been edited while it was written. */
    if (request->when_safe && !writing->error)
        make_safe(request);
    else
        sk_request_end(request);
}

static void on_conflict_answered(void *data, const SkReply *reply)
{
    SkRequest *request = data;

    if (reply->answer == SK_ANSWER_KEEP)
        sk_saving_save_as(request);
    else if (reply->answer == SK_ANSWER_DESTROY)
        save_to(request, sk_document_get_file(request->desk->document), false);
    else
        sk_request_decline(request);
}

static void tell_the_list(SkDesk *desk, const SkSave *save)
{
    const SkRoster *roster = sk_results_get_roster(desk->results);

    desk->puzzle_unsaved &= !sk_grid_equal(&save->board.clues, &roster->puzzle);
    if (g_file_equal(save->file, sk_collection_get_file(sk_roster_get_source(roster, desk->row))))
        sk_results_rewrite(desk->results, desk->row, &save->board);
}

static void on_saved(SkRequest *request, void *result)
{
    const Writing *writing = result;
    SkDesk *desk = request->desk;

    if (writing->save->careful &&
        g_error_matches(writing->error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
        g_autofree char *name = sk_storage_name(writing->file);
        g_autofree char *heading = g_strdup_printf(_("“%s” has changed on disk"), name);
        sk_request_ask(request,
                       &(SkQuestion){.heading = heading,
                                     .detail = _("Overwriting it loses what it holds now."),
                                     .destroy = _("_Overwrite"),
                                     .keep = _("_Save As…")},
                       on_conflict_answered);
        return;
    }
    if (!writing->error) {
        sk_document_end_save(desk->document, writing->save);
        if (desk->results)
            tell_the_list(desk, writing->save);
        g_signal_emit_by_name(desk->dialogue, "used", writing->file);
    }
    finish_writing(request, writing);
}

static void keep_with_task(void *writing)
{
}

static void save_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Writing *writing = data;

    sk_save_write(writing->save, &writing->error);
    sk_work_return(task, writing, keep_with_task);
}

static void save_to(SkRequest *request, GFile *file, bool careful)
{
    SkSave *save = sk_document_begin_save(request->desk->document, file, careful);

    start_writing(request, save_in_thread, (Writing){.save = save, .file = file}, on_saved);
}

static void on_name_chosen(void *request, const SkReply *reply)
{
    if (reply->files)
        save_to(request, reply->files->pdata[0], false);
    else
        sk_request_decline(request);
}

char *sk_saving_suggest_name(const SkDesk *desk, bool whole_list, const char *ending)
{
    g_return_val_if_fail(desk && ending && (desk->results || !whole_list), NULL);

    GFile *origin = sk_document_get_origin(desk->document);
    SkCollection *collection = sk_document_get_collection(desk->document);

    if (whole_list) {
        const SkRoster *roster = sk_results_get_roster(desk->results);
        GFile *first = sk_collection_get_file(roster->sources->pdata[0]);
        g_autoptr(GFile) folder = roster->several_files ? g_file_get_parent(first) : NULL;
        g_autofree char *stem = sk_storage_suggest_name(folder ? folder : first, "");
        /* Translators: a file name, and its ending. */
        return g_strdup_printf(_("%s-results%s"), stem, ending);
    }
    if (!origin)
        return g_strconcat("sudoku", ending, NULL);

    g_autofree char *stem = sk_storage_suggest_name(origin, "");
    g_autofree char *own = sk_storage_suggest_name(origin, NULL);
    g_autofree char *name = sk_storage_suggest_name(origin, ending);
    if (!sk_document_get_file(desk->document) && sk_collection_get_size(collection) > 1)
        return g_strdup_printf("%s-%u%s", stem, sk_document_get_index(desk->document) + 1, ending);
    /* Translators: a file name, and its ending. */
    return g_str_equal(name, own) ? g_strdup_printf(_("%s-copy%s"), stem, ending)
                                  : g_steal_pointer(&name);
}

void sk_saving_save_as(SkRequest *request)
{
    GFile *file = sk_document_get_file(request->desk->document);
    GFile *origin = sk_document_get_origin(request->desk->document);
    g_autofree char *name = file ? sk_storage_suggest_name(file, NULL)
                                 : sk_saving_suggest_name(request->desk, false, ".sdk");

    sk_request_choose(request,
                      &(SkChoice){SK_CHOOSE_GRID_NAME,
                                  origin && !file ? _("Save as a New File") : _("Save the Grid"),
                                  origin, name},
                      on_name_chosen);
}

void sk_saving_save(SkRequest *request)
{
    GFile *file = sk_document_get_file(request->desk->document);

    if (file)
        save_to(request, file, true);
    else
        sk_saving_save_as(request);
}

static void export_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    Writing *writing = data;
    const GPtrArray *sources = writing->roster->sources;

    for (guint i = 0; i < sources->len && !writing->error; i++) {
        if (sk_collection_has_a_grid(sources->pdata[i]) &&
            sk_storage_is_same_file(writing->file, sk_collection_get_file(sources->pdata[i])))
            g_set_error_literal(&writing->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                                _("its grids would be lost; choose another name"));
    }
    if (!writing->error) {
        g_autoptr(GString) csv = sk_roster_to_csv(writing->roster, writing->order, cancellable);
        if (!g_cancellable_is_cancelled(cancellable))
            sk_storage_save_bytes(writing->file, csv->str, csv->len, &writing->error);
    }
    sk_work_return(task, writing, keep_with_task);
}

static void on_exported(SkRequest *request, void *result)
{
    const Writing *writing = result;
    SkDialogue *dialogue = request->desk->dialogue;
    g_autofree char *name = sk_storage_name(writing->file);
    guint count = writing->order->len;

    if (!writing->error && count == writing->roster->rows->len)
        sk_results_mark_exported(request->desk->results);
    if (!writing->error && writing->incomplete)
        sk_dialogue_notice(dialogue, _("“%s” lacks the grids that had not been checked yet."),
                           name);
    else if (!writing->error)
        sk_dialogue_notice(
            dialogue, PLURAL("%u row was saved in “%s”.", "%u rows were saved in “%s”.", count),
            count, name);
    finish_writing(request, writing);
}

static void on_export_chosen(void *data, const SkReply *reply)
{
    SkRequest *request = data;
    SkResults *results = request->desk->results;
    const SkRoster *roster = sk_results_get_roster(results);
    const SkProgress *progress = sk_results_get_progress(results);

    if (!reply->files) {
        sk_request_decline(request);
        return;
    }

    /* If it is to keep corrections from being lost, no filter may leave them out. */
    GArray *order = request->when_safe ? sk_arrange(roster, &(SkArrangement){0}, NULL)
                                       : g_array_copy((GArray *)sk_results_get_order(results));
    bool incomplete = progress->unread > 0 ||
                      (progress->grades[SK_GRADE_UNKNOWN] > 0 && order->len < roster->rows->len);
    start_writing(request, export_in_thread,
                  (Writing){.roster = sk_roster_copy(roster),
                            .order = order,
                            .incomplete = incomplete,
                            .file = reply->files->pdata[0]},
                  on_exported);
}

static void choose_export(SkRequest *request)
{
    g_autofree char *name = sk_saving_suggest_name(request->desk, true, ".csv");

    sk_request_choose(request,
                      &(SkChoice){SK_CHOOSE_OTHER_NAME, _("Export the List"),
                                  sk_document_get_origin(request->desk->document), name},
                      on_export_chosen);
}

static void export_as_shown(SkRequest *request)
{
    request->when_safe = NULL;
    choose_export(request);
}

void sk_saving_export(SkRequest *request)
{
    /* A correction on screen reaches the list first. */
    if (sk_desk_shows_listed_picture(request->desk))
        sk_saving_leave_board(request, export_as_shown);
    else
        export_as_shown(request);
}

static void give_up(SkRequest *request)
{
    request->has_given_up = true;
    request->given_up = *sk_document_get_board(request->desk->document);
    make_safe(request);
}

static void on_unsaved_answered(void *request, const SkReply *reply)
{
    if (reply->answer == SK_ANSWER_KEEP)
        sk_saving_save(request);
    else if (reply->answer == SK_ANSWER_DESTROY)
        give_up(request);
    else
        sk_request_decline(request);
}

static void on_reading_answered(void *data, const SkReply *reply)
{
    SkRequest *request = data;
    SkDocument *document = request->desk->document;

    if (reply->answer == SK_ANSWER_KEEP)
        sk_desk_correct_row(request->desk,
                            sk_board_differences(sk_document_get_saved_board(document),
                                                 sk_document_get_board(document)));
    if (reply->answer == SK_ANSWER_CANCEL)
        sk_request_decline(request);
    else
        give_up(request);
}

static void on_list_answered(void *data, const SkReply *reply)
{
    SkRequest *request = data;

    request->leaves_list = reply->answer != SK_ANSWER_DESTROY;
    if (reply->answer == SK_ANSWER_KEEP)
        choose_export(request);
    else if (reply->answer == SK_ANSWER_DESTROY)
        make_safe(request);
    else
        sk_request_decline(request);
}

static void make_safe(SkRequest *request)
{
    SkDesk *desk = request->desk;
    bool loses_puzzle = request->leaves_list && desk->results && desk->puzzle_unsaved;
    bool unsaved = (sk_document_is_modified(desk->document) || loses_puzzle) &&
                   !(request->has_given_up &&
                     sk_board_equal(&request->given_up, sk_document_get_board(desk->document)));

    if (unsaved && sk_desk_shows_listed_picture(desk) && !sk_document_get_file(desk->document) &&
        !request->leaves_list)
        sk_request_ask(request,
                       &(SkQuestion){.heading = _("Was the picture misread?"),
                                     .detail = _("If so, the list can keep your changes as what "
                                                 "is written there. Otherwise they are lost."),
                                     .destroy = _("_Discard"),
                                     .keep = _("_Keep Them")},
                       on_reading_answered);
    else if (unsaved)
        sk_request_ask(request,
                       &(SkQuestion){.heading = _("Save this grid first?"),
                                     .detail = _("If you discard it, your changes are lost."),
                                     .destroy = _("_Discard"),
                                     .keep = _("_Save")},
                       on_unsaved_answered);
    else if (request->leaves_list && desk->results && sk_results_is_modified(desk->results))
        sk_request_ask(request,
                       &(SkQuestion){.heading = _("Export the list first?"),
                                     .detail = _("Your corrections to its pictures are kept "
                                                 "nowhere else."),
                                     .destroy = _("_Discard"),
                                     .keep = _("_Export…")},
                       on_list_answered);
    else
        request->when_safe(request);
}

void sk_saving_leave_board(SkRequest *request, SkRequestStep then)
{
    request->when_safe = then;
    make_safe(request);
}

void sk_saving_leave_all(SkRequest *request, SkRequestStep then)
{
    request->leaves_list = true;
    sk_saving_leave_board(request, then);
}
