/* Save, Save As, and the questions that keep work from being lost. */
#include "app/compat.h"
#include "app/places.h"
#include "app/window-private.h"
#include "model/storage.h"
#include "text/words.h"

/* Ends a round of questions. Unless the work is safe or given up, the next step is dropped. */
static void conclude(SkWindow *self, bool go_on)
{
    SkNextStep next_step = self->next_step;

    self->asking = false;
    self->next_step = NULL;
    if (go_on && next_step)
        next_step(self);
    else
        g_clear_object(&self->wanted);
}

static void save_to(SkWindow *self, GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *name = sk_storage_name(file);
    bool saved = sk_document_save(self->document, file, &error);

    if (saved) {
        sk_window_dismiss_notice(self);
        sk_compat_announce(GTK_WINDOW(self), _("Saved."));
        sk_places_add_recent(file);
    } else {
        sk_window_notice(self, _("Could not save “%s”: %s."), name, error->message);
    }
    conclude(self, saved);
}

static void on_chosen(GtkWindow *window, GFile *file)
{
    if (file)
        save_to(SK_WINDOW(window), file);
    else
        conclude(SK_WINDOW(window), false);
}

static char *suggest_name(SkDocument *document)
{
    GFile *origin = sk_document_get_origin(document);
    SkCollection *collection = sk_document_get_collection(document);

    if (!origin)
        return g_strdup("sudoku.sdk");

    g_autofree char *name = sk_storage_name(origin);
    if (sk_document_get_file(document))
        return g_steal_pointer(&name);

    char *ending = strrchr(name, '.');
    if (ending && ending != name)
        *ending = '\0';
    if (sk_collection_get_size(collection) > 1)
        return g_strdup_printf("%s-%u.sdk", name, sk_document_get_index(document) + 1);
    /* Translators: a file name. */
    return g_strdup_printf(_("%s-copy.sdk"), name);
}

static void save_as(SkWindow *self)
{
    g_autofree char *name = suggest_name(self->document);
    GFile *origin = sk_document_get_origin(self->document);
    bool keeps_origin = origin && !sk_document_get_file(self->document);

    self->asking = true;
    sk_places_choose(GTK_WINDOW(self), keeps_origin ? _("Save as a New File") : _("Save the Grid"),
                     origin, name, on_chosen);
}

static void on_conflict_answered(GtkWindow *window, SkAnswer answer)
{
    SkWindow *self = SK_WINDOW(window);

    if (answer == SK_ANSWER_KEEP)
        save_as(self);
    else if (answer == SK_ANSWER_DESTROY)
        save_to(self, sk_document_get_file(self->document));
    else
        conclude(self, false);
}

static void ask(SkWindow *self, const SkQuestion *question, SkAnswerFunc func)
{
    self->asking = true;
    sk_compat_ask(GTK_WINDOW(self), question, func);
}

static void save(SkWindow *self)
{
    GFile *file = sk_document_get_file(self->document);

    if (!file) {
        save_as(self);
    } else if (sk_document_changed_on_disk(self->document)) {
        g_autofree char *name = sk_storage_name(file);
        g_autofree char *heading = g_strdup_printf(_("“%s” has changed on disk"), name);
        ask(self,
            &(SkQuestion){heading, _("Overwriting it loses what it holds now."), _("_Overwrite"),
                          _("_Save As…")},
            on_conflict_answered);
    } else {
        save_to(self, file);
    }
}

static void on_unsaved_answered(GtkWindow *window, SkAnswer answer)
{
    SkWindow *self = SK_WINDOW(window);

    if (answer == SK_ANSWER_KEEP)
        save(self);
    else
        conclude(self, answer == SK_ANSWER_DESTROY);
}

void sk_window_leave_board(SkWindow *self, SkNextStep next_step)
{
    if (self->asking)
        return;
    sk_window_end_reading(self); /* or it would land in another board */
    self->next_step = next_step;
    if (!sk_document_is_modified(self->document))
        conclude(self, true);
    else
        ask(self,
            &(SkQuestion){_("Save this grid first?"),
                          _("If you discard it, your changes are lost."), _("_Discard"),
                          _("_Save")},
            on_unsaved_answered);
}

static void close_for_good(SkWindow *self)
{
    sk_document_clear(self->document); /* which removes the draft */
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean on_close_request(SkWindow *self)
{
    sk_window_leave_board(self, close_for_good);
    return GDK_EVENT_STOP;
}

static void when_free(SkWindow *self, SkNextStep step)
{
    if (self->reading)
        self->after_reading = step;
    else if (!self->asking)
        step(self);
}

static void on_save(GSimpleAction *action, GVariant *parameter, void *self)
{
    when_free(self, save);
}

static void on_save_as(GSimpleAction *action, GVariant *parameter, void *self)
{
    when_free(self, save_as);
}

void sk_window_set_up_saving(SkWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "save", .activate = on_save},
        {.name = "save-as", .activate = on_save_as},
    };

    SK_ADD_ACTIONS(self, actions);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
}
