#include "model/session.h"

#include "model/drafts.h"
#include "model/help.h"
#include "model/opening.h"
#include "model/paging.h"
#include "model/saving.h"
#include "model/signals.h"
#include "words/language.h"

struct _SkSession {
    GObject parent;
    SkDesk desk;
    SkHelp help;
    SkDrafts *drafts; /* NULL once the session is shut */

    GQueue waiting; /* of SkRequest */
    SkRequest *running;
    bool advancing;

    SkCard *card;
    int holds; /* while above 0, changes are gathered into one */
    char *spoken;
    SkResults *watched;
    guint spoken_row;
    bool refusal_unseen; /* the notice is of a refused digit, and no Check has come since */
};

G_DEFINE_FINAL_TYPE(SkSession, sk_session, G_TYPE_OBJECT)

static void refresh(SkSession *self);

static void speak(SkSession *self)
{
    const SkDesk *desk = &self->desk;
    g_autofree char *name = desk->results && desk->row != self->spoken_row
                                ? sk_roster_name(sk_results_get_roster(desk->results), desk->row)
                                : NULL;
    g_autofree char *speech =
        self->card->is_news ? g_strconcat(self->card->headline, ". ", self->card->text->str, NULL)
                            : NULL;

    if (speech && (name || g_strcmp0(speech, self->spoken) != 0)) {
        g_autofree char *news = name ? g_strconcat(name, ". ", speech, NULL) : g_strdup(speech);
        sk_dialogue_announce(desk->dialogue, news);
    }
    self->spoken_row = desk->row;
    g_free(self->spoken);
    self->spoken = g_steal_pointer(&speech);
}

static void refresh(SkSession *self)
{
    if (self->holds > 0 || !self->drafts)
        return;
    if (g_set_weak_pointer(&self->watched, self->desk.results) && self->watched) {
        sk_listen(self->watched, "changed", refresh, self);
        self->spoken_row = SK_NO_POSITION;
    }
    g_clear_pointer(&self->card, sk_card_free);
    self->card = sk_help_make_card(&self->help);
    sk_emit_changed(self);
    speak(self);
}

static void begin_hold(void *self)
{
    SK_SESSION(g_object_ref(self))->holds++;
}

static SkSession *hold(SkSession *self)
{
    begin_hold(self);
    return self;
}

static void release(void *self)
{
    SK_SESSION(self)->holds--;
    refresh(self);
    g_object_unref(self);
}

typedef SkSession Held;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Held, release)

static void on_refused(SkSession *self, const char *sentence)
{
    g_signal_emit_by_name(self->desk.dialogue, "bell");
    if (sentence)
        sk_dialogue_notice(self->desk.dialogue, "%s", sentence);
    self->refusal_unseen = true;
}

static void on_notice_changed(SkSession *self)
{
    self->refusal_unseen = false;
    refresh(self);
}

static void on_drafts_failing(SkSession *self)
{
    const char *cause = sk_drafts_get_failure(self->drafts);
    g_autofree char *warning =
        cause ? g_strdup_printf(_("No draft can be kept (%s), so a crash would lose this grid."),
                                cause)
              : NULL;

    sk_dialogue_set_warning(self->desk.dialogue, warning);
}

static void finalize(GObject *object)
{
    SkSession *self = SK_SESSION(object);

    g_clear_weak_pointer(&self->watched);
    g_clear_object(&self->drafts);
    sk_card_free(self->card);
    g_free(self->spoken);
    sk_desk_clear(&self->desk);
    G_OBJECT_CLASS(sk_session_parent_class)->finalize(object);
}

static void sk_session_class_init(SkSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    sk_add_signal(class, "changed");
}

static void sk_session_init(SkSession *self)
{
    SkDesk *desk = &self->desk;

    sk_desk_init(desk);
    self->help = sk_help_new(desk);
    self->drafts = sk_drafts_new(desk->document);
    self->card = sk_help_make_card(&self->help);

    void *parts[] = {desk->document, desk->editor, desk->check, desk->tutor, desk->review};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        sk_listen(parts[i], "changed", refresh, self);
    sk_listen(desk->editor, "refused", on_refused, self);
    sk_listen(desk->dialogue, "changed", on_notice_changed, self);
    sk_listen(self->drafts, "failure-changed", on_drafts_failing, self);
}

SkSession *sk_session_new(void)
{
    return g_object_new(sk_session_get_type(), NULL);
}

bool sk_session_recover(SkSession *self)
{
    g_return_val_if_fail(SK_IS_SESSION(self) && self->drafts, false);

    if (!sk_drafts_recover(self->drafts))
        return false;
    sk_dialogue_notice(self->desk.dialogue, _("This unsaved grid was recovered from last time."));
    return true;
}

const SkDesk *sk_session_get_desk(SkSession *self)
{
    g_return_val_if_fail(SK_IS_SESSION(self), NULL);
    return &self->desk;
}

const SkCard *sk_session_get_card(SkSession *self)
{
    g_return_val_if_fail(SK_IS_SESSION(self), NULL);
    return self->card;
}

bool sk_session_is_busy(SkSession *self)
{
    g_return_val_if_fail(SK_IS_SESSION(self), false);
    return self->running &&
           (self->running->interruptible || !sk_dialogue_is_asking(self->desk.dialogue));
}

static void check(SkRequest *request)
{
    SkSession *self = request->queue;

    g_clear_pointer(&self->spoken, g_free); /* it is said again, even if it is the same */
    sk_desk_check(&self->desk);

    /* Whoever typed without looking up has not yet seen that a digit was refused. */
    const SkReport *report = sk_check_get_report(self->desk.check);
    if (!request->waited && !(self->refusal_unseen && report && report->verdict != SK_VERDICT_YES))
        sk_dialogue_dismiss(self->desk.dialogue);
    self->refusal_unseen = false;
    sk_request_end(request);
}

static const SkRequestStep first_steps[SK_COMMANDS] = {
    [SK_DO_CHECK] = check,
    [SK_DO_NEW] = sk_opening_new,
    [SK_DO_OPEN] = sk_opening_choose_files,
    [SK_DO_OPEN_FOLDER] = sk_opening_choose_folder,
    [SK_DO_OPEN_SAMPLE] = sk_opening_open_sample,
    [SK_DO_OPEN_CLUES] = sk_opening_choose_clues,
    [SK_DO_PASTE] = sk_opening_paste,
    [SK_DO_FIND_CORNERS] = sk_opening_find_corners,
    [SK_DO_SAVE] = sk_saving_save,
    [SK_DO_SAVE_AS] = sk_saving_save_as,
    [SK_DO_EXPORT] = sk_saving_export,
    [SK_DO_CLOSE] = sk_opening_close,
    [SK_DO_PREVIOUS] = sk_paging_previous,
    [SK_DO_NEXT] = sk_paging_next,
    [SK_DO_NEXT_MISTAKE] = sk_paging_next_mistake,
    [SK_DO_SHARE_CLUES] = sk_paging_share_clues,
    [SK_DO_UNSHARE_CLUES] = sk_paging_unshare_clues,
};

bool sk_session_can(SkSession *self, SkCommand command)
{
    g_return_val_if_fail(SK_IS_SESSION(self) && command < SK_COMMANDS, false);

    const SkDesk *desk = &self->desk;
    switch (command) {
    case SK_DO_FIND_CORNERS:
        return sk_review_get_photo(desk->review) != NULL;
    case SK_DO_PREVIOUS:
    case SK_DO_NEXT:
        return desk->results && sk_paging_neighbour(desk, command == SK_DO_NEXT) != SK_NO_POSITION;
    case SK_DO_EXPORT:
    case SK_DO_NEXT_MISTAKE:
        return desk->results != NULL;
    case SK_DO_SHARE_CLUES:
        return desk->results && !sk_board_is_empty(sk_document_get_board(desk->document));
    case SK_DO_UNSHARE_CLUES:
        return desk->results &&
               sk_grid_count_filled(&sk_results_get_roster(desk->results)->puzzle) > 0;
    default:
        return command >= SK_FIRST_REQUEST || sk_help_can(&self->help, self->card, command);
    }
}

static void advance(SkSession *self)
{
    if (self->advancing)
        return;
    self->advancing = true;
    while (!self->running && !g_queue_is_empty(&self->waiting)) {
        SkRequest *request = self->running = g_queue_pop_head(&self->waiting);
        g_object_ref(self); /* a worker or a dialog may outlast the window */
        if (sk_session_can(self, request->command))
            request->start(request);
        else
            sk_request_end(request);
    }
    self->advancing = false;
}

static bool only_writes_or_checks(const SkRequest *request)
{
    return request->command == SK_DO_SAVE || request->command == SK_DO_SAVE_AS ||
           request->command == SK_DO_EXPORT || request->command == SK_DO_CHECK;
}

static void on_ended(SkRequest *request)
{
    SkSession *self = request->queue; /* held by whoever runs the request's step */

    /* Cancel speaks for a key that was held down, too. */
    for (GList *link = self->waiting.head, *next; link && request->declined; link = next) {
        next = link->next;
        if (!only_writes_or_checks(link->data)) {
            sk_request_free(link->data);
            g_queue_delete_link(&self->waiting, link);
        }
    }
    sk_request_free(g_steal_pointer(&self->running));
    advance(self);
    g_object_unref(self);
}

static void interrupt(SkSession *self)
{
    if (self->running && self->running->interruptible) {
        g_cancellable_cancel(self->running->cancellable);
        sk_dialogue_answer(self->desk.dialogue, SK_ANSWER_CANCEL); /* if it awaits the clipboard */
    }
}

/* `command` says when it is possible, and what may overtake it. */
static void submit(SkSession *self, SkRequest wanted)
{
    static const SkQueueCalls calls = {begin_hold, release, on_ended};
    SkRequest *request = g_memdup2(&wanted, sizeof wanted);
    SkCommand command = wanted.command;
    bool replaces_all = command == SK_DO_NEW || command == SK_DO_OPEN || command == SK_DO_CLOSE;

    request->desk = &self->desk;
    request->queue = self;
    request->calls = &calls;
    request->cancellable = g_cancellable_new();
    if (!self->drafts) {
        sk_request_free(request);
        return;
    }

    /* What is still being read is of no use now, unless something waits for it. */
    if (replaces_all && g_queue_is_empty(&self->waiting))
        interrupt(self);
    request->waited = self->running != NULL;
    if (!request->waited && command != SK_DO_CHECK)
        sk_dialogue_dismiss(self->desk.dialogue);
    g_queue_push_tail(&self->waiting, request);
    advance(self);
}

void sk_session_shut(SkSession *self)
{
    g_return_if_fail(SK_IS_SESSION(self));

    g_clear_object(&self->drafts);
    g_queue_clear_full(&self->waiting, (GDestroyNotify)sk_request_free);
    if (self->running)
        g_cancellable_cancel(self->running->cancellable);
    sk_dialogue_answer(self->desk.dialogue, SK_ANSWER_CANCEL);
    sk_check_forget(self->desk.check);
    sk_tutor_close(self->desk.tutor);
    if (self->desk.results)
        sk_results_stop(self->desk.results);
}

void sk_session_do(SkSession *self, SkCommand command)
{
    g_return_if_fail(SK_IS_SESSION(self) && command < SK_COMMANDS);

    g_autoptr(Held) held = hold(self);
    if (command == SK_DO_DISMISS && g_queue_is_empty(&held->waiting))
        interrupt(held);
    if (command >= SK_FIRST_REQUEST)
        submit(held, (SkRequest){.command = command, .start = first_steps[command]});
    else if (sk_session_can(held, command))
        sk_help_do(&held->help, held->card, command);
}

void sk_session_press(SkSession *self, SkKey key)
{
    g_return_if_fail(SK_IS_SESSION(self));

    g_autoptr(Held) held = hold(self);
    if (!sk_help_press(&held->help, held->card, key))
        sk_session_do(held, SK_DO_CHECK);
}

void sk_session_click(SkSession *self, int cell)
{
    g_return_if_fail(SK_IS_SESSION(self));

    g_autoptr(Held) held = hold(self);
    sk_help_click(&held->help, cell);
}

void sk_session_set_layer(SkSession *self, SkLayer layer)
{
    g_return_if_fail(SK_IS_SESSION(self));

    g_autoptr(Held) held = hold(self);
    held->help.seeking_clues = false;
    sk_tutor_close(held->desk.tutor);
    sk_editor_set_layer(held->desk.editor, layer);
}

void sk_session_open(SkSession *self, GPtrArray *files)
{
    g_return_if_fail(SK_IS_SESSION(self) && files && files->len > 0);

    g_autoptr(Held) held = hold(self);
    submit(held, (SkRequest){.command = SK_DO_OPEN,
                             .start = sk_opening_open,
                             .files = g_ptr_array_ref(files)});
}

void sk_session_paste(SkSession *self, GBytes *bytes)
{
    g_return_if_fail(SK_IS_SESSION(self) && bytes);

    g_autoptr(Held) held = hold(self);
    submit(held, (SkRequest){.command = SK_DO_PASTE,
                             .start = sk_opening_paste,
                             .bytes = g_bytes_ref(bytes)});
}

void sk_session_go_to(SkSession *self, guint position)
{
    g_return_if_fail(SK_IS_SESSION(self) && self->desk.results);

    g_autoptr(Held) held = hold(self);
    const GArray *order = sk_results_get_order(held->desk.results);
    if (position < order->len)
        submit(held, (SkRequest){.command = SK_DO_NEXT_MISTAKE, /* possible with any list */
                                 .start = sk_paging_go_to,
                                 .row = g_array_index(order, guint32, position)});
    else
        sk_dialogue_notice(held->desk.dialogue, _("The grids are numbered from 1 to %u."),
                           order->len);
}
