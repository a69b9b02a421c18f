#include "model/check.h"

struct _SkCheck {
    GObject parent;
    SkDocument *document;
    SkBoard board; /* what the report is about */
    SkDiagnosis diagnosis;
    SkReportView view;
    SkReport *report;
    GCancellable *search;
};

G_DEFINE_FINAL_TYPE(SkCheck, sk_check, G_TYPE_OBJECT)

static void forget(SkCheck *self)
{
    g_cancellable_cancel(self->search);
    g_clear_object(&self->search);
    g_clear_pointer(&self->report, sk_report_free);
    self->view = (SkReportView){0};
}

static void finalize(GObject *object)
{
    SkCheck *self = SK_CHECK(object);

    forget(self);
    g_object_unref(self->document);
    G_OBJECT_CLASS(sk_check_parent_class)->finalize(object);
}

static void sk_check_class_init(SkCheckClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void sk_check_init(SkCheck *self)
{
}

static void on_document_changed(SkCheck *self)
{
    if (self->report && !sk_board_equal(&self->board, sk_document_get_board(self->document))) {
        forget(self);
        g_signal_emit_by_name(self, "changed");
    }
}

SkCheck *sk_check_new(SkDocument *document)
{
    SkCheck *self = g_object_new(sk_check_get_type(), NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void publish(SkCheck *self)
{
    g_clear_pointer(&self->report, sk_report_free);
    self->report = sk_report_new(&self->board, &self->diagnosis, self->view);
    g_signal_emit_by_name(self, "changed");
}

static void search_in_thread(GTask *task, void *source, void *board, GCancellable *cancellable)
{
    if (g_task_return_error_if_cancelled(task))
        return;

    SkDiagnosis *diagnosis = g_new(SkDiagnosis, 1);
    sk_diagnose(board, SK_BUDGET_FULL, diagnosis);
    g_task_return_pointer(task, diagnosis, g_free);
}

static void on_searched(GObject *source, GAsyncResult *result, void *data)
{
    SkCheck *self = data;
    g_autofree SkDiagnosis *diagnosis = g_task_propagate_pointer(G_TASK(result), NULL);

    /* Cancelled: the board is another by now, and `self` may be gone. */
    if (!diagnosis)
        return;
    self->diagnosis = *diagnosis;
    self->view.searching = false;
    publish(self);
}

void sk_check_run(SkCheck *self)
{
    forget(self);
    self->board = *sk_document_get_board(self->document);
    sk_diagnose(&self->board, SK_BUDGET_QUICK, &self->diagnosis);
    self->view.searching = self->diagnosis.gave_up;

    if (self->view.searching) {
        self->search = g_cancellable_new();
        g_autoptr(GTask) task = g_task_new(NULL, self->search, on_searched, self);
        g_task_set_task_data(task, g_memdup2(&self->board, sizeof self->board), g_free);
        g_task_run_in_thread(task, search_in_thread);
    }
    publish(self);
}

const SkReport *sk_check_get_report(SkCheck *self)
{
    return self->report;
}

SkReportView sk_check_get_view(SkCheck *self)
{
    return self->view;
}

static bool has_repair(const SkCheck *self)
{
    return self->report && self->report->repairs > 0;
}

void sk_check_take_step(SkCheck *self)
{
    if (!has_repair(self))
        return;
    if (self->view.reveal < SK_REVEAL_DIGITS) {
        self->view.reveal++;
        publish(self);
        return;
    }

    SkBoard mended = self->board;
    sk_repair_apply(&self->diagnosis.repairs.repair[self->view.repair], &mended.digits);
    sk_document_edit(self->document, &mended);
    sk_check_run(self);
}

void sk_check_turn_repair(SkCheck *self, int by)
{
    if (!has_repair(self))
        return;

    int count = self->report->repairs;
    self->view.repair = ((self->view.repair + by) % count + count) % count;
    publish(self);
}
