#include "model/list/export.h"

#include "model/files/saving.h"
#include "model/files/storage.h"
#include "model/list/correcting.h"
#include "model/list/texts.h"
#include "model/request.h"
#include "words/language.h"

typedef struct {
    SkRows *rows;
    GArray *order; /* NULL if it is a save, and so of every row */
    guint changes;
    GFile *file;
    char *checksum; /* that the file must have, if any; afterwards, that it has */
    bool has_changed;
    GError *error;
} Export;

static void write_when_read(SkState *state);

static bool holds_something_else(GFile *file, const char *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sk_storage_load(file, SK_SAVED_LIST_MAX_BYTES, NULL, &error);
    g_autofree char *checksum = bytes ? g_compute_checksum_for_bytes(SK_CHECKSUM, bytes) : NULL;

    return !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
           g_strcmp0(checksum, expected) != 0;
}

static bool would_lose_a_source(const Export *export)
{
    if (export->order && sk_storage_is_same_file(export->file, export->rows->opened->pdata[0]))
        return true;
    for (guint i = 0; i < export->rows->sources->len; i++) {
        const SkCollection *source = export->rows->sources->pdata[i];
        bool is_only_a_list = source->is_part && source->is_saved_form;

        if (!is_only_a_list && sk_storage_is_same_file(export->file, source->file))
            return true;
    }
    return false;
}

static GString *make_csv(const Export *export, const SkStop *stop)
{
    g_autoptr(GFile) folder = g_file_get_parent(export->file);
    guint count = (export->order ? export->order : export->rows->items)->len;
    GString *csv = g_string_new(NULL);

    sk_saved_list_append_header(csv, false);
    for (guint i = 0; i < count && !stop->flag && csv->len <= SK_SAVED_LIST_MAX_BYTES; i++) {
        guint row = export->order ? g_array_index(export->order, guint32, i) : i;
        SkListItem item = sk_rows_judge(export->rows, row, stop);

        sk_rows_append_csv(export->rows, row, &item, folder, NULL, NULL, csv);
    }
    return csv;
}

static void write_csv(void *job, const SkStop *stop)
{
    Export *export = job;

    if (would_lose_a_source(export)) {
        g_set_error_literal(&export->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                            _("what it holds would be lost; choose another name"));
        return;
    }

    g_autoptr(GString) csv = make_csv(export, stop);
    export->has_changed = export->checksum && holds_something_else(export->file, export->checksum);
    if (csv->len > SK_SAVED_LIST_MAX_BYTES)
        g_set_error_literal(&export->error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                            _("it would be larger than 256 MiB, and could not be opened again"));
    else if (!stop->flag && !export->has_changed)
        sk_storage_save(export->file, csv->str, csv->len, &export->error);
    g_free(export->checksum);
    export->checksum = g_compute_checksum_for_string(SK_CHECKSUM, csv->str, (gssize)csv->len);
}

static void clear_export(void *job)
{
    Export *export = job;

    sk_rows_free(export->rows);
    g_clear_pointer(&export->order, g_array_unref);
    g_object_unref(export->file);
    g_free(export->checksum);
    g_clear_error(&export->error);
}

/* The file to write is kept among the request's own. */
static void write_to(SkState *state, GPtrArray *files, bool careful)
{
    g_clear_pointer(&state->request.command.files, g_ptr_array_unref);
    state->request.command.files = g_ptr_array_ref(files);
    state->request.careful = careful;
    write_when_read(state);
}

static void overwrite(SkState *state)
{
    write_to(state, state->list->rows->opened, false);
}

static void on_written(SkState *state)
{
    const Export *export = state->request.job;
    SkRows *rows = state->list->rows;
    g_autofree char *name = sk_storage_name(export->file);
    guint count = (export->order ? export->order : rows->items)->len;

    if (export->has_changed) {
        sk_saving_ask_to_overwrite(state, export->file, sk_export_save_as, overwrite);
        return;
    }
    if (!export->error && !export->order && export->changes != rows->changes) {
        state->request.careful = false; /* a question was answered meanwhile */
        write_when_read(state);
        return;
    }
    if (!export->error && !export->order)
        sk_rows_set_saved(rows, export->file, export->checksum);
    if (!export->error)
        g_signal_emit_by_name(state->session, "used", export->file);
    if (!export->error && !state->notice)
        sk_state_notice(state,
                        PLURAL("%u row was saved in “%s”.", "%u rows were saved in “%s”.", count),
                        count, name);
    sk_saving_finish(state, export->file, export->error);
}

static bool is_copy(const SkState *state)
{
    return state->request.command.verb == SK_DO_EXPORT &&
           !sk_arrangement_is_plain(&state->list->arrangement);
}

/* A row that is not yet read, or not yet filtered, would be left out. */
static void write_when_read(SkState *state)
{
    static const SkWork work = {sizeof(Export), write_csv, sk_request_worked,
                                .clear = clear_export};
    SkList *list = state->list;
    SkRequest *request = &state->request;

    sk_list_resume(list);
    request->interruptible = is_copy(state) ? !sk_list_is_settled(list) : list->progress.unread > 0;
    if (request->interruptible)
        sk_request_retry(state, write_when_read);
    else
        sk_request_work(
            state, &work,
            &(Export){sk_rows_copy(list->rows), is_copy(state) ? g_array_copy(list->order) : NULL,
                      list->rows->changes, g_object_ref(request->command.files->pdata[0]),
                      .checksum = request->careful ? g_strdup(list->rows->checksum) : NULL},
            on_written);
}

static void on_name_chosen(SkState *state)
{
    if (is_copy(state) || sk_correcting_keep_edits(state))
        write_to(state, state->request.reply->files, false);
}

void sk_export_save_as(SkState *state)
{
    const SkRows *rows = state->list->rows;
    bool keeps_name = rows->in_place && !is_copy(state);
    g_autofree char *name = keeps_name ? sk_storage_suggest_name(rows->opened->pdata[0], NULL)
                                       : sk_saving_suggest_name(state, true, ".csv");

    /* Beside its pictures, a list finds them wherever the folder is moved to. */
    g_autoptr(GFile) near = rows->folder && !rows->checksum ? g_file_get_child(rows->folder, name)
                                                            : g_object_ref(rows->opened->pdata[0]);

    sk_request_choose(state,
                      &(SkChoice){SK_CHOOSE_OTHER_NAME,
                                  is_copy(state) ? _("Export the Rows Shown") : _("Save the List"),
                                  near, name},
                      on_name_chosen);
}

void sk_export_save(SkState *state)
{
    if (!state->list->rows->in_place)
        sk_export_save_as(state);
    else if (sk_correcting_keep_edits(state))
        write_to(state, state->list->rows->opened, true);
}
