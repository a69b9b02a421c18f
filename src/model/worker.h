/* Runs what is slow in a thread, on a job that shares nothing that changes. */
#pragma once

#include <gio/gio.h>
#include <stdatomic.h>

/* One wish to stop, in the two forms that GIO and the searches know. */
typedef struct {
    GCancellable *cancellable;
    atomic_bool flag;
} SkStop;

typedef struct {
    size_t size; /* of a job */
    void (*run)(void *job, const SkStop *stop);
    void (*done)(void *owner, void *job); /* in the main thread, and never after a cancel */
    void (*clear)(void *job);             /* may be NULL */
    int priority;                         /* of `done` */
} SkWork;

/* Copies the job, and takes over what it points to. The owner must cancel before it goes. */
void sk_work_start(const SkWork *work, const void *job, void *owner, GCancellable *cancellable);

/* Cancels the work, if there is any, and forgets it. */
void sk_cancel(GCancellable **work);

/* The same, and puts a new one in its place. */
GCancellable *sk_restart(GCancellable **work);
