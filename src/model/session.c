#include "model/session.h"

#include "model/explanation.h"
#include "model/files/leaving.h"
#include "model/files/opening.h"
#include "model/files/recovery.h"
#include "model/files/saving.h"
#include "model/help.h"
#include "model/list/correcting.h"
#include "model/list/draft.h"
#include "model/list/export.h"
#include "model/list/paging.h"
#include "model/list/showing.h"
#include "model/picture.h"
#include "model/puzzle.h"
#include "model/request.h"
#include "model/rules-editor.h"
#include "model/signals.h"
#include "model/typing.h"
#include "model/verdict.h"
#include "words/language.h"

struct _SkSession {
    GObject parent;
    SkState state;
    SkCard *card;
    SkDrafts *drafts; /* NULL once the session is shut */
};

G_DEFINE_FINAL_TYPE(SkSession, sk_session, G_TYPE_OBJECT)

static void speak(SkState *state, const SkCard *card)
{
    g_autofree char *name = state->list ? sk_rows_name(state->list->rows, state->row) : NULL;
    const char *headline = card->has_reason && card->page > 0 ? "" : card->headline;
    const char *pause = !*headline || g_str_has_suffix(headline, "?") ? " " : ". ";
    g_autofree char *speech =
        g_strstrip(g_strconcat(headline, pause, card->text->str, " ", card->unseen->str, NULL));

    if (card->is_news && g_strcmp0(speech, state->spoken) != 0) {
        /* The first words about an entry of a list say which it is. */
        g_autofree char *named =
            name && !state->spoken ? g_strconcat(name, ". ", speech, NULL) : NULL;
        sk_state_announce(state, named ? named : speech);
    }
    g_free(state->spoken);
    state->spoken = g_steal_pointer(&speech);
}

static void on_changed(SkState *state)
{
    g_autoptr(SkSession) self = g_object_ref(SK_SESSION(state->session));

    if (!self->drafts)
        return;
    if (state->list) {
        sk_list_draft_catch_up(state);
        sk_showing_follow_row(state);
    }
    sk_recovery_keep(self->drafts, state);
    g_clear_pointer(&self->card, sk_card_free);
    self->card = sk_card_new(state);
    sk_emit_changed(self);
    speak(state, self->card);
}

static void on_draft_written(void *data, const char *failure)
{
    SkState *state = data;
    g_autofree char *old = state->warning;

    state->warning =
        failure ? g_strdup_printf(_("No draft can be kept (%s), so a crash would lose your work."),
                                  failure)
                : NULL;
    if (g_strcmp0(old, state->warning) == 0)
        return;
    if (failure)
        sk_state_announce(state, state->warning);
    sk_state_changed(state);
}

static void finalize(GObject *object)
{
    SkSession *self = SK_SESSION(object);

    sk_session_shut(self);
    sk_document_clear(&self->state.document);
    sk_state_set_list(&self->state, NULL);
    g_free(self->state.notice);
    g_free(self->state.warning);
    g_free(self->state.spoken);
    sk_card_free(self->card);
    G_OBJECT_CLASS(sk_session_parent_class)->finalize(object);
}

static void sk_session_class_init(SkSessionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    sk_add_signal(class, "changed");
    sk_add_signal_with(class, "ask", G_TYPE_POINTER);
    sk_add_signal_with(class, "choose", G_TYPE_POINTER);
    sk_add_signal(class, "read-clipboard");
    sk_add_signal_with(class, "find-corners", G_TYPE_POINTER);
    sk_add_signal_with(class, "pick", G_TYPE_POINTER);
    sk_add_signal_with(class, "announce", G_TYPE_STRING);
    sk_add_signal_with(class, "used", G_TYPE_FILE);
    sk_add_signal(class, "offer-rules");
    sk_add_signal(class, "bell");
    sk_add_signal(class, "closed");
}

static void sk_session_init(SkSession *self)
{
    self->state = (SkState){.session = G_OBJECT(self), .changed = on_changed};
    sk_state_start(&self->state, &(SkBoard){0}, NULL, NULL, 0);
    self->drafts = sk_drafts_new(on_draft_written, &self->state);
    self->card = sk_card_new(&self->state);
}

SkSession *sk_session_new(void)
{
    return g_object_new(sk_session_get_type(), NULL);
}

bool sk_session_recover(SkSession *self)
{
    if (!sk_recovery_restore(self->drafts))
        return false;
    sk_state_changed(&self->state);
    return true;
}

void sk_session_shut(SkSession *self)
{
    SkState *state = &self->state;

    g_clear_pointer(&self->drafts, sk_drafts_free);
    sk_request_end_all(state);
    sk_state_forget_findings(state);
    sk_state_forget_picture(state);
    sk_state_rest(state);
    if (state->list)
        sk_list_stop(state->list);
}

const SkState *sk_session_get_state(SkSession *self)
{
    return &self->state;
}

const SkCard *sk_session_get_card(SkSession *self)
{
    return self->card;
}

bool sk_session_is_busy(SkSession *self)
{
    const SkRequest *request = &self->state.request;

    return request->command.verb && (request->interruptible || !request->asking);
}

void sk_session_reply(SkSession *self, const SkReply *reply)
{
    sk_request_reply(&self->state, reply);
}

void sk_session_notice(SkSession *self, const char *text)
{
    sk_state_notice(&self->state, "%s", text);
    sk_state_changed(&self->state);
}

static bool is_question(SkMode mode)
{
    return mode == SK_MODE_CONFIRM_DIGIT || mode == SK_MODE_CONFIRM_RULES;
}

/* What the keys that stand for a button mean just now. */
static SkVerb meaning_of(const SkSession *self, SkVerb verb)
{
    const SkCard *card = self->card;
    bool has_ended = card->has_reason && card->page + 1 == card->pages &&
                     !sk_card_offers(card, SK_DO_SHOW_DIGIT) &&
                     !sk_card_offers(card, SK_DO_FILL_IN);
    bool argues =
        self->state.mode == SK_MODE_EXPLANATION && self->state.explanation.topic <= SK_TOPIC_HINT;

    if (verb == SK_DO_NEXT_STEP || (verb == SK_DO_ENTER && sk_rules_editor_is_open(&self->state)))
        return card->next;
    if (verb == SK_DO_EXPLAIN && card->has_reason)
        return SK_DO_TURN_ON;
    if (verb == SK_DO_EXPLAIN)
        return sk_card_offers(card, SK_DO_WHY) ? SK_DO_WHY : SK_DO_HINT;
    if (verb == SK_DO_ENTER && argues)
        return has_ended ? SK_DO_DONE : SK_DO_TURN_ON; /* never a spoiler */
    return verb == SK_DO_ENTER ? SK_DO_CHECK : verb;   /* so one too many answers no question */
}

static bool is_possible(const SkState *state, SkVerb verb)
{
    const SkBoard *board = &state->document.board;

    switch (verb) {
    case SK_DO_UNDO:
    case SK_DO_REDO:
        return sk_document_can_travel(&state->document, verb == SK_DO_REDO ? 1 : -1);
    case SK_DO_CHECK_CELL:
    case SK_DO_TOGGLE_CLUE:
    case SK_DO_OPEN_GAP:
    case SK_DO_CLOSE_GAP:
        return !sk_board_is_empty(board) && !sk_rules_editor_is_open(state);
    case SK_DO_MARK_CLUES:
        return !sk_grid_equal(&board->digits, &board->clues);
    case SK_DO_UNMARK_CLUES:
        return sk_board_has_clues(board);
    case SK_DO_FIND_CORNERS:
        return state->picture.source && state->picture.source->picture;
    case SK_DO_TURN_TO:
        return state->mode == SK_MODE_EXPLANATION;
    case SK_DO_PREVIOUS:
    case SK_DO_NEXT:
        return state->list && sk_paging_neighbour(state, verb == SK_DO_NEXT) != SK_NO_POSITION;
    case SK_DO_EXPORT:
    case SK_DO_SAVE_GRID:
    case SK_DO_RENAME:
    case SK_DO_GO_TO:
    case SK_DO_NEXT_MISTAKE:
        return state->list != NULL;
    case SK_DO_SHARE_CLUES:
        return state->list && !sk_board_is_empty(board) && !sk_rules_editor_is_open(state);
    case SK_DO_UNSHARE_CLUES:
        return state->list && sk_puzzle_is_stated(&state->list->rows->puzzle);
    default:
        return true;
    }
}

bool sk_session_can(SkSession *self, SkVerb verb)
{
    verb = meaning_of(self, verb);
    if (verb < SK_FIRST_UNOFFERED)
        return verb != SK_DO_NOTHING && sk_card_offers(self->card, verb);
    return is_possible(&self->state, verb);
}

static void check(SkState *state)
{
    if (state->spoken)
        state->spoken[0] = '\0'; /* it is said again, even if it is the same */
    if (sk_state_is_unreadable(state) && !sk_correcting_keep_edits(state))
        return;
    sk_verdict_check(state);

    /* Whoever typed without looking up has not yet seen that a digit was refused. */
    const SkReport *report = sk_state_get_verdict(state);
    if (!state->request.waited &&
        !(state->notice_unseen && report && report->verdict != SK_VERDICT_YES))
        sk_state_dismiss(state);
    state->notice_unseen = false;
}

static void save(SkState *state)
{
    (state->list ? sk_leave_board_to_save : sk_saving_save_grid)(state);
}

static void save_as(SkState *state)
{
    (state->list ? sk_leave_board_to_export : sk_saving_save_grid_as)(state);
}

/* Whether a request is possible is known only when its turn has come. */
static void start_request(SkState *state)
{
    static const SkRequestStep first_steps[SK_VERBS] = {
        [SK_DO_CHECK] = check,
        [SK_DO_NEW] = sk_opening_new,
        [SK_DO_OPEN] = sk_opening_open,
        [SK_DO_OPEN_FOLDER] = sk_opening_open,
        [SK_DO_OPEN_SAMPLE] = sk_opening_open_sample,
        [SK_DO_OPEN_CLUES] = sk_opening_choose_clues,
        [SK_DO_PASTE] = sk_opening_paste,
        [SK_DO_FIND_CORNERS] = sk_opening_find_corners,
        [SK_DO_SAVE] = save,
        [SK_DO_SAVE_GRID] = sk_saving_save_grid_as,
        [SK_DO_RENAME] = sk_correcting_rename,
        [SK_DO_SAVE_AS] = save_as,
        [SK_DO_EXPORT] = sk_leave_board_to_export,
        [SK_DO_CLOSE] = sk_opening_close,
        [SK_DO_GO_TO] = sk_paging_go_to,
        [SK_DO_PREVIOUS] = sk_paging_go_to,
        [SK_DO_NEXT] = sk_paging_go_to,
        [SK_DO_NEXT_MISTAKE] = sk_paging_next_mistake,
        [SK_DO_SHARE_CLUES] = sk_paging_share_clues,
        [SK_DO_UNSHARE_CLUES] = sk_paging_unshare_clues,
    };
    SkVerb verb = state->request.command.verb;

    if (is_possible(state, verb))
        first_steps[verb](state);
}

static void press(SkState *state, SkCommand key)
{
    bool writes = key.verb == SK_DO_WRITE;

    if (writes && (key.value < 0 || key.value > sk_rules_size(&state->document.board.rules)))
        return;
    if (state->mode == SK_MODE_CONFIRM_DIGIT &&
        (writes || key.verb == SK_DO_DELETE || key.verb == SK_DO_BACKSPACE)) {
        sk_picture_confirm_digit(state, writes ? key.value : 0);
        sk_verdict_check(state);
        return;
    }
    if (is_question(state->mode))
        sk_state_rest(state);
    sk_typing_press(state, key);
}

static void click(SkState *state, int cell)
{
    const SkReport *report = sk_state_get_verdict(state);

    if (!sk_rules_has_cell(&state->document.board.rules, cell))
        return;
    if (is_question(state->mode))
        sk_state_rest(state);
    /* Whoever was sent to a suspect clue clicks it to retype it, not to unmark it. */
    if (report && sk_cells_has(&report->marks.pointed, cell))
        sk_typing_go_to(state, state->cursor.layer, cell);
    else
        sk_typing_click(state, cell);
}

static void dismiss(SkState *state)
{
    sk_request_interrupt(state);
    sk_state_dismiss(state);
    sk_state_rest(state);
}

static void do_at_once(SkState *state, SkCommand command)
{
    switch (command.verb) {
    case SK_DO_CHECK_CELL:
        if (!sk_picture_ask(state))
            sk_explanation_ask(state, SK_TOPIC_CELL, state->cursor.cell);
        break;
    case SK_DO_TURN_TO:
        state->explanation.page = CLAMP(command.value, 0, state->explanation.reached);
        break;
    case SK_DO_DISMISS:
        dismiss(state);
        break;
    case SK_DO_DISMISS_NOTICE:
        sk_state_dismiss(state);
        break;
    case SK_DO_UNDO:
        sk_typing_travel(state, -1);
        break;
    case SK_DO_REDO:
        sk_typing_travel(state, 1);
        break;
    case SK_DO_TOGGLE_CLUE:
        sk_typing_toggle_clue(state, state->cursor.cell);
        break;
    case SK_DO_MARK_CLUES:
        sk_typing_mark_all(state);
        break;
    case SK_DO_UNMARK_CLUES:
        sk_typing_unmark_all(state);
        break;
    case SK_DO_SET_LAYER:
        sk_typing_set_layer(state, (SkLayer)command.value);
        sk_state_rest(state);
        break;
    case SK_DO_CLICK:
        click(state, command.value);
        break;
    default:
        press(state, command);
    }
}

void sk_session_apply(SkSession *self, SkCommand command)
{
    g_return_if_fail(SK_IS_SESSION(self) && command.verb < SK_VERBS);

    g_autoptr(SkSession) held = g_object_ref(self); /* the command may close the window */
    SkState *state = &held->state;
    SkVerb verb = command.verb = meaning_of(self, command.verb);

    if (!self->drafts || (verb < SK_FIRST_REQUEST && !sk_session_can(self, verb)))
        return;
    /* What is still being read is of no use now. */
    if (verb == SK_DO_NEW || verb == SK_DO_OPEN || verb == SK_DO_CLOSE)
        sk_request_interrupt(state);

    if (sk_rules_editor_apply(state, command)) {
        sk_state_changed(state);
        return;
    }
    if (verb >= SK_FIRST_REQUEST)
        sk_request_submit(state, command, start_request);
    else if (verb >= SK_FIRST_UNOFFERED)
        do_at_once(state, command);
    else
        sk_help_take(state, verb);
    sk_state_changed(state);
}
