#include "model/list/export.h"

#include "model/files/saving.h"
#include "model/files/storage.h"
#include "model/picture.h"
#include "words/language.h"

typedef struct {
    SkRows *rows;
    GArray *order;
    bool incomplete;
    GFile *file;
    GError *error;
} Export;

static void write_csv(void *job, const SkStop *stop)
{
    Export *export = job;

    for (guint i = 0; i < export->rows->sources->len; i++) {
        const SkCollection *source = export->rows->sources->pdata[i];
        if (source->has_a_grid && sk_storage_is_same_file(export->file, source->file)) {
            g_set_error_literal(&export->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                                _("its grids would be lost; choose another name"));
            return;
        }
    }

    g_autoptr(GString) csv = sk_rows_to_csv(export->rows, export->order, stop);
    if (!stop->flag)
        sk_storage_save(export->file, csv->str, csv->len, &export->error);
}

static void clear_export(void *job)
{
    Export *export = job;

    sk_rows_free(export->rows);
    g_array_unref(export->order);
    g_object_unref(export->file);
    g_clear_error(&export->error);
}

static void on_exported(SkState *state)
{
    const Export *export = state->request.job;
    g_autofree char *name = sk_storage_name(export->file);
    guint count = export->order->len;

    if (!export->error && count == export->rows->items->len)
        state->list->rows->modified = false;
    if (!export->error && export->incomplete)
        sk_state_notice(state, _("“%s” lacks the grids that had not been checked yet."), name);
    else if (!export->error)
        sk_state_notice(state,
                        PLURAL("%u row was saved in “%s”.", "%u rows were saved in “%s”.", count),
                        count, name);
    sk_saving_finish(state, export->file, export->error);
}

static void on_name_chosen(SkState *state)
{
    static const SkWork work = {sizeof(Export), write_csv, sk_request_worked,
                                .clear = clear_export};
    const SkList *list = state->list;

    /* If it is to keep corrections from being lost, no filter may leave them out. */
    GArray *order = state->request.when_safe ? sk_arrange(list->rows, &(SkArrangement){0}, NULL)
                                             : g_array_copy(list->order);
    bool incomplete = list->progress.unread > 0 || (list->progress.grades[SK_GRADE_UNKNOWN] > 0 &&
                                                    order->len < list->rows->items->len);
    sk_request_work(state, &work,
                    &(Export){sk_rows_copy(list->rows), order, incomplete,
                              .file = g_object_ref(state->request.reply->files->pdata[0])},
                    on_exported);
}

void sk_export_choose_name(SkState *state)
{
    g_autofree char *name = sk_saving_suggest_name(state, true, ".csv");

    sk_request_choose(state,
                      &(SkChoice){SK_CHOOSE_OTHER_NAME, _("Export the List"),
                                  sk_document_get_origin(&state->document), name},
                      on_name_chosen);
}

static void export_as_shown(SkState *state)
{
    state->request.when_safe = NULL;
    sk_export_choose_name(state);
}

void sk_export_as_shown(SkState *state)
{
    /* A correction on screen reaches the list first. */
    if (sk_picture_is_listed(state))
        sk_saving_leave_board(state, export_as_shown);
    else
        export_as_shown(state);
}
