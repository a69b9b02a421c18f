/* A command that may take time or ask questions. Requests run one at a time, in the order given,
 * and none is dropped without the user's word. Each is a chain of steps: a step that calls one of
 * the waiting functions below names the next, and after any other step the request is over. */
#pragma once

#include "model/command.h"
#include "model/files/collection.h"
#include "model/question.h"

typedef struct SkState SkState;
typedef void (*SkRequestStep)(SkState *state);

typedef struct {
    SkCommand command; /* it owns the files and bytes; SK_DO_NOTHING while none is under way */
    SkRequestStep start;
    bool waited;        /* for an earlier request, whose notice the user may not have seen */
    bool interruptible; /* it is only reading or waiting, so ending it loses nothing */

    /* What it is waiting for, if anything. */
    GCancellable *working;
    guint timer;
    bool asking;
    SkRequestStep next;
    SkRequestStep if_destroyed, if_cancelled;
    const SkReply *reply; /* this or the job is lent to the step that follows the wait */
    void *job;

    SkCollection *collection; /* what was read */
    SkPictureReading reading; /* in place of its own, if `is_placed` */
    bool is_placed;
    char *fields[2];         /* the user's choice of the answer's field, and the puzzle's */
    GPtrArray *opened;       /* the files and folders that it was read from, or NULL */
    bool careful;            /* the list's file is not to be overwritten if it has changed */
    guint row;               /* of the list, to go to */
    SkRequestStep when_read; /* see files/loading.h */
    SkRequestStep when_safe; /* this and the rest: see files/saving.h */
    bool leaves_list;
    bool has_given_up; /* the user has agreed to lose this board, and is not asked twice */
    SkBoard given_up;
} SkRequest;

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
