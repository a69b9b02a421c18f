#include "model/request.h"

enum {
    RETRY_MS = 50,
};

static void clear_request(SkRequest *request)
{
    sk_cancel(&request->working);
    g_clear_handle_id(&request->timer, g_source_remove);
    g_clear_pointer(&request->command.files, g_ptr_array_unref);
    g_clear_pointer(&request->command.bytes, g_bytes_unref);
    g_clear_pointer(&request->opened, g_ptr_array_unref);
    g_clear_object(&request->collection);
    g_free(request->fields[0]);
    g_free(request->fields[1]);
    g_free(request->saved_list);
    *request = (SkRequest){0};
}

static void free_request(void *request)
{
    clear_request(request);
    g_free(request);
}

/* After a step: for as long as the request waits for nothing, it is over and the next begins. */
static void advance(SkState *state)
{
    SkRequest *request = &state->request;

    while (!request->working && !request->timer && !request->asking) {
        g_autofree SkRequest *next = g_queue_pop_head(&state->waiting);

        clear_request(request);
        if (!next)
            return;
        *request = *next;
        request->start(state);
    }
}

void sk_request_submit(SkState *state, SkCommand command, SkRequestStep start)
{
    SkRequest request = {command, start, .waited = state->request.command.verb != SK_DO_NOTHING};

    if (command.files)
        g_ptr_array_ref(command.files);
    if (command.bytes)
        g_bytes_ref(command.bytes);
    g_queue_push_tail(&state->waiting, g_memdup2(&request, sizeof request));
    if (request.waited)
        return;
    if (command.verb != SK_DO_CHECK)
        sk_state_dismiss(state);
    advance(state);
}

void sk_request_interrupt(SkState *state)
{
    if (state->request.interruptible && g_queue_is_empty(&state->waiting))
        clear_request(&state->request);
}

void sk_request_end_all(SkState *state)
{
    g_queue_clear_full(&state->waiting, free_request);
    clear_request(&state->request);
}

void sk_request_decline(SkState *state)
{
    for (GList *link = state->waiting.head, *next; link; link = next) {
        SkVerb verb = ((SkRequest *)link->data)->command.verb;

        next = link->next;
        if (verb != SK_DO_SAVE && verb != SK_DO_SAVE_AS && verb != SK_DO_EXPORT &&
            verb != SK_DO_SAVE_GRID && verb != SK_DO_CHECK) {
            free_request(link->data);
            g_queue_delete_link(&state->waiting, link);
        }
    }
}

void sk_request_await(SkState *state, const char *signal, const void *argument, SkRequestStep next,
                      SkRequestStep if_cancelled)
{
    state->request.asking = true;
    state->request.next = next;
    state->request.if_cancelled = if_cancelled;
    g_signal_emit_by_name(state->session, signal, argument);
}

void sk_request_ask(SkState *state, const SkQuestion *question, SkRequestStep if_kept,
                    SkRequestStep if_destroyed)
{
    state->request.if_destroyed = if_destroyed;
    sk_request_await(state, "ask", question, if_kept, sk_request_decline);
}

void sk_request_choose(SkState *state, const SkChoice *choice, SkRequestStep next)
{
    sk_request_await(state, "choose", choice, next, sk_request_decline);
}

static void take_step(SkState *state, SkRequestStep step)
{
    GObject *held = g_object_ref(state->session); /* the step may close the window */
    SkRequest *request = &state->request;

    g_clear_object(&request->working);
    request->timer = 0;
    request->asking = request->interruptible = false;
    step(state);
    advance(state);
    sk_state_changed(state);
    g_object_unref(held);
}

void sk_request_reply(SkState *state, const SkReply *reply)
{
    SkRequest *request = &state->request;

    if (!request->asking)
        return;
    request->reply = reply;
    if (reply->answer == SK_ANSWER_DESTROY)
        take_step(state, request->if_destroyed);
    else if (reply->answer == SK_ANSWER_KEEP || reply->files || reply->bytes || reply->corners ||
             reply->option)
        take_step(state, request->next);
    else
        take_step(state, request->if_cancelled);
}

static gboolean on_retry(void *state)
{
    take_step(state, ((SkState *)state)->request.next);
    return G_SOURCE_REMOVE;
}

void sk_request_retry(SkState *state, SkRequestStep next)
{
    state->request.next = next;
    state->request.timer = g_timeout_add(RETRY_MS, on_retry, state);
}

void sk_request_worked(void *state, void *job)
{
    ((SkState *)state)->request.job = job;
    take_step(state, ((SkState *)state)->request.next);
}

void sk_request_work(SkState *state, const SkWork *work, const void *job, SkRequestStep next)
{
    state->request.next = next;
    sk_work_start(work, job, state, sk_restart(&state->request.working));
}
