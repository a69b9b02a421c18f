#include "model/worker.h"

#include <stdbool.h>

typedef struct {
    const SkWork *work;
    void *job;
} Running;

static void free_running(void *data)
{
    Running *running = data;

    if (running->work->clear)
        running->work->clear(running->job);
    g_free(running->job);
    g_free(running);
}

static void on_cancelled(GCancellable *cancellable, void *flag)
{
    atomic_store((atomic_bool *)flag, true);
}

static void run(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Running *running = data;
    SkStop stop = {.cancellable = cancellable};
    gulong handler = g_cancellable_connect(cancellable, G_CALLBACK(on_cancelled), &stop.flag, NULL);

    running->work->run(running->job, &stop);
    g_cancellable_disconnect(cancellable, handler);
    g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *source, GAsyncResult *result, void *owner)
{
    const Running *running = g_task_get_task_data(G_TASK(result));

    if (g_task_propagate_boolean(G_TASK(result), NULL))
        running->work->done(owner, running->job);
}

void sk_work_start(const SkWork *work, const void *job, void *owner, GCancellable *cancellable)
{
    g_autoptr(GTask) task = g_task_new(NULL, cancellable, on_done, owner);
    Running running = {work, g_memdup2(job, work->size)};

    g_task_set_priority(task, work->priority);
    g_task_set_task_data(task, g_memdup2(&running, sizeof running), free_running);
    g_task_run_in_thread(task, run);
}

void sk_cancel(GCancellable **work)
{
    g_cancellable_cancel(*work);
    g_clear_object(work);
}

GCancellable *sk_restart(GCancellable **work)
{
    sk_cancel(work);
    return *work = g_cancellable_new();
}
