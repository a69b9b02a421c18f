/* A command that may take time or ask questions. Requests run one at a time, in the order given,
 * and none is dropped without the user's word. Each is a chain of steps: a step that calls one of
 * the waiting functions below names the next, and after any other step the request is over. */
#pragma once

#include "model/state.h"

/* Copies the command. */
void sk_request_submit(SkState *state, SkCommand command, SkRequestStep start);

/* Ends the request under way if that loses nothing, and no other waits for it. */
void sk_request_interrupt(SkState *state);
void sk_request_end_all(SkState *state);

/* Emits one of the signals that want a reply. An empty reply leads to `if_cancelled`. */
void sk_request_await(SkState *state, const char *signal, const void *argument, SkRequestStep next,
                      SkRequestStep if_cancelled);
void sk_request_ask(SkState *state, const SkQuestion *question, SkRequestStep if_kept,
                    SkRequestStep if_destroyed);
void sk_request_choose(SkState *state, const SkChoice *choice, SkRequestStep next);

/* Does nothing if no question is open. */
void sk_request_reply(SkState *state, const SkReply *reply);

/* The usual step after Cancel, which speaks for a key that was held down, too. */
void sk_request_decline(SkState *state);

/* Takes the step a moment from now. */
void sk_request_retry(SkState *state, SkRequestStep next);

/* The work's `done` must be sk_request_worked(). */
void sk_request_work(SkState *state, const SkWork *work, const void *job, SkRequestStep next);
void sk_request_worked(void *state, void *job);
