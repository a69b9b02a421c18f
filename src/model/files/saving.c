#include "model/files/saving.h"

#include "model/files/storage.h"
#include "model/list/correcting.h"
#include "model/request.h"
#include "model/rules-guide.h"
#include "words/language.h"
#include "words/writer.h"

/* All that a worker needs to save, while the board is edited further. */
typedef struct {
    GFile *file;
    SkCollection *origin; /* not to be overwritten; may be NULL */
    GFile *list;          /* nor is the file of the saved list that is open */
    SkBoard board;
    SkBoard expected; /* what the file held when it was last opened or saved */
    bool careful;     /* do not write if it holds something else now */
    bool has_changed;
    GError *error;
} Save;

static void save_over(SkState *state);

/* By content, since time stamps miss quick changes and cry wolf at harmless ones. */
static bool holds_something_else(GFile *file, const SkBoard *expected)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = sk_storage_load(file, SK_STORAGE_MAX_BYTES, NULL, &error);

    if (!bytes)
        return !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
    return !sk_is_saved_form(expected, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

static void write_board(void *job, const SkStop *stop)
{
    Save *save = job;
    const SkCollection *origin = save->origin;
    g_autofree char *text = sk_write_board(&save->board, SK_LAYOUT_ROWS);
    bool is_origin = origin && origin->file && (!origin->is_saved_form || origin->is_part) &&
                     sk_storage_is_same_file(save->file, origin->file);

    if (is_origin || (save->list && sk_storage_is_same_file(save->file, save->list)))
        g_set_error_literal(
            &save->error, G_IO_ERROR, G_IO_ERROR_EXISTS,
            is_origin && origin->readings
                ? _("the picture would be lost; choose another name")
                : _("the rest of what it holds would be lost; choose another name"));
    else if (save->careful && holds_something_else(save->file, &save->expected))
        save->has_changed = true;
    else
        sk_storage_save(save->file, text, strlen(text), &save->error);
}

static void clear_save(void *job)
{
    Save *save = job;

    g_object_unref(save->file);
    g_clear_object(&save->origin);
    g_clear_object(&save->list);
    g_clear_error(&save->error);
}

void sk_saving_finish(SkState *state, GFile *file, const GError *error)
{
    g_autofree char *name = sk_storage_name(file);

    if (error) {
        sk_state_notice(state, _("Could not save “%s”: %s."), name, error->message);
        return;
    }
    sk_state_announce(state, _("Saved."));

    /* It looks again, since the board may have been edited while it was written. */
    if (state->request.when_saved)
        state->request.when_saved(state);
}

void sk_saving_ask_to_overwrite(SkState *state, GFile *file, SkRequestStep save_as,
                                SkRequestStep overwrite)
{
    g_autofree char *name = sk_storage_name(file);
    g_autofree char *heading = g_strdup_printf(_("“%s” has changed on disk"), name);

    sk_request_ask(state,
                   &(SkQuestion){heading, _("Overwriting it loses what it holds now."),
                                 _("_Overwrite"), .keep = _("_Save As…")},
                   save_as, overwrite);
}

static void on_saved(SkState *state)
{
    const Save *save = state->request.job;

    if (save->has_changed) {
        sk_saving_ask_to_overwrite(state, save->file, sk_saving_save_grid_as, save_over);
        return;
    }
    if (!save->error && !state->list) {
        g_set_object(&state->document.file, save->file);
        state->document.saved = save->board;
    } else if (!save->error && g_file_equal(save->file, state->document.collection->file)) {
        sk_correcting_keep_edits(state);
    }
    if (!save->error)
        g_signal_emit_by_name(state->session, "used", save->file);
    sk_saving_finish(state, save->file, save->error);
}

static void save_to(SkState *state, GFile *file, bool careful)
{
    static const SkWork work = {sizeof(Save), write_board, sk_request_worked, .clear = clear_save};
    const SkDocument *document = &state->document;

    if (sk_rules_guide_refuses_to_save(state))
        return;

    Save save = {g_object_ref(file), .board = document->board, .expected = document->saved,
                 .careful = careful};

    g_set_object(&save.origin, document->collection);
    if (state->list && state->list->rows->checksum)
        save.list = g_object_ref(state->list->rows->opened->pdata[0]);
    sk_request_work(state, &work, &save, on_saved);
}

static void save_over(SkState *state)
{
    save_to(state, state->document.file, false);
}

static void on_name_chosen(SkState *state)
{
    save_to(state, state->request.reply->files->pdata[0], false);
}

char *sk_saving_suggest_name(const SkState *state, bool whole_list, const char *ending)
{
    const SkDocument *document = &state->document;
    GFile *origin = sk_document_get_origin(document);

    if (whole_list) {
        g_autoptr(GFile) whole = sk_rows_get_origin(state->list->rows);
        g_autofree char *stem = sk_storage_suggest_name(whole, "");
        if (state->list->rows->checksum && !g_str_equal(ending, ".csv"))
            return g_strconcat(stem, ending, NULL);
        /* Translators: a file name, and its ending. */
        return g_strdup_printf(state->list->rows->checksum ? _("%s-copy%s") : _("%s-results%s"),
                               stem, ending);
    }
    if (!origin)
        return g_strconcat("sudoku", ending, NULL);

    g_autofree char *stem = sk_storage_suggest_name(origin, "");
    g_autofree char *own = sk_storage_suggest_name(origin, NULL);
    g_autofree char *name = sk_storage_suggest_name(origin, ending);
    if (!document->file && document->collection->items->len > 1)
        return g_strdup_printf("%s-%u%s", stem, document->index + 1, ending);
    /* Translators: a file name, and its ending. */
    return g_str_equal(name, own) ? g_strdup_printf(_("%s-copy%s"), stem, ending)
                                  : g_steal_pointer(&name);
}

void sk_saving_save_grid_as(SkState *state)
{
    GFile *file = state->document.file;
    GFile *origin = sk_document_get_origin(&state->document);
    g_autofree char *name =
        file ? sk_storage_suggest_name(file, NULL) : sk_saving_suggest_name(state, false, ".sdk");

    if (sk_rules_guide_refuses_to_save(state))
        return;
    sk_request_choose(state,
                      &(SkChoice){SK_CHOOSE_GRID_NAME,
                                  origin && !file ? _("Save as a New File") : _("Save the Grid"),
                                  origin, name},
                      on_name_chosen);
}

void sk_saving_save_grid(SkState *state)
{
    if (state->document.file)
        save_to(state, state->document.file, true);
    else
        sk_saving_save_grid_as(state);
}
