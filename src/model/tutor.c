#include "model/tutor.h"

#include "core/cells.h"
#include "model/signals.h"
#include "model/stop.h"
#include "words/cell-verdict.h"
#include "words/language.h"

typedef struct {
    SkTopic topic;
    SkBoard board;
    int cell;  /* asked about; in the answer to a hint, the one that it fills */
    int digit; /* that a hint places */
    GArray *reasons;
} Lesson;

struct _SkTutor {
    GObject parent;
    SkDocument *document;
    Lesson lesson;
    int page;
    int pages;
    GCancellable *search;
};

G_DEFINE_FINAL_TYPE(SkTutor, sk_tutor, G_TYPE_OBJECT)

static void forget(SkTutor *self)
{
    sk_cancel(&self->search);
    g_clear_pointer(&self->lesson.reasons, g_array_unref);
    self->lesson.topic = SK_TOPIC_NONE;
    self->page = self->pages = 0;
}

static void finalize(GObject *object)
{
    SkTutor *self = SK_TUTOR(object);

    forget(self);
    g_object_unref(self->document);
    G_OBJECT_CLASS(sk_tutor_parent_class)->finalize(object);
}

static void sk_tutor_class_init(SkTutorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    sk_add_signal(class, "changed");
}

static void sk_tutor_init(SkTutor *self)
{
}

void sk_tutor_close(SkTutor *self)
{
    g_return_if_fail(SK_IS_TUTOR(self));

    if (self->lesson.topic != SK_TOPIC_NONE) {
        forget(self);
        sk_emit_changed(self);
    }
}

static void on_document_changed(SkTutor *self)
{
    if (!sk_board_equal(&self->lesson.board, sk_document_get_board(self->document)))
        sk_tutor_close(self);
}

SkTutor *sk_tutor_new(SkDocument *document)
{
    g_return_val_if_fail(SK_IS_DOCUMENT(document), NULL);

    SkTutor *self = g_object_new(sk_tutor_get_type(), NULL);
    self->document = g_object_ref(document);
    sk_listen(document, "changed", on_document_changed, self);
    sk_listen(document, "replaced", sk_tutor_close, self);
    return self;
}

static void clear_reason(void *reason)
{
    g_free(((SkReason *)reason)->text);
}

static GArray *one_sentence(const char *text, SkCells cells)
{
    GArray *reasons = g_array_new(FALSE, FALSE, sizeof(SkReason));
    SkReason reason = {g_strdup(text), SK_STAGE_REASONING, {.conclusion = cells}};

    g_array_set_clear_func(reasons, clear_reason);
    return g_array_append_val(reasons, reason);
}

static GArray *argue(Lesson *lesson, const atomic_bool *cancelled)
{
    g_autofree SkArgument *argument = g_new(SkArgument, 1);
    SkBudget budget = {SK_BUDGET_REASONS, cancelled};
    SkArgumentResult result;

    if (lesson->topic == SK_TOPIC_HINT) {
        result = sk_argue_hint(&lesson->board, budget, argument);
    } else {
        SkDiagnosis diagnosis;
        sk_diagnose_within(&lesson->board, (SkBudget){SK_BUDGET_FULL, cancelled}, &diagnosis);
        result =
            sk_argue_why(&lesson->board, &diagnosis,
                         lesson->cell == SK_NO_CELL ? SK_ANY_CELL : lesson->cell, budget, argument);
    }

    if (result == SK_ARGUMENT_NOT_NEEDED)
        return one_sentence(_("There is nothing to explain here."), (SkCells){0});
    if (result != SK_ARGUMENT_FOUND)
        return one_sentence(sk_describe_no_argument(result), (SkCells){0});
    lesson->cell = argument->cell;
    lesson->digit = argument->digit;
    return lesson->topic == SK_TOPIC_HINT ? sk_describe_hint(argument) : sk_describe_why(argument);
}

static GArray *judge_cell(const Lesson *lesson, SkBudget budget)
{
    SkDiagnosis diagnosis;

    sk_diagnose_within(&lesson->board, budget, &diagnosis);
    g_autofree char *text = sk_describe_cell(&lesson->board, &diagnosis, lesson->cell);
    return one_sentence(text, sk_cells_only(lesson->cell));
}

static GArray *find_ambiguity(const Lesson *lesson, SkBudget budget)
{
    SkCells cells = {0};

    if (!sk_find_ambiguity(&lesson->board, budget, &cells))
        return one_sentence(_("The search gave up before it found two solutions."), (SkCells){0});

    int count = sk_cells_count(&cells);
    int first = sk_cells_next(cells, 0);
    g_autofree char *text =
        g_strdup_printf(PLURAL("Two solutions differ in %d cell, at row %d, column %d. Look for a "
                               "printed digit there.",
                               "Two solutions differ in these %d cells, from row %d, column %d on. "
                               "Look for a printed digit among them.",
                               count),
                        count, first / SK_SIZE + 1, first % SK_SIZE + 1);
    return one_sentence(text, cells);
}

static void think_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    g_auto(SkStop) stop = {0};
    SkBudget budget = {SK_BUDGET_FULL, sk_stop_watch(&stop, cancellable)};
    Lesson *lesson = data;
    GArray *reasons = NULL;

    if (lesson->topic == SK_TOPIC_CELL)
        reasons = judge_cell(lesson, budget);
    else if (lesson->topic == SK_TOPIC_AMBIGUITY)
        reasons = find_ambiguity(lesson, budget);
    else
        reasons = argue(lesson, budget.cancelled);
    g_task_return_pointer(task, reasons, (GDestroyNotify)g_array_unref);
}

static void on_thought(GObject *source, GAsyncResult *result, void *data)
{
    SkTutor *self = data;
    GArray *reasons = g_task_propagate_pointer(G_TASK(result), NULL);

    if (!reasons)
        return; /* cancelled, and `self` may be gone */
    self->lesson = *(Lesson *)g_task_get_task_data(G_TASK(result));
    self->lesson.reasons = reasons;
    self->pages = (int)reasons->len -
                  (g_array_index(reasons, SkReason, reasons->len - 1).stage == SK_STAGE_DIGIT);
    sk_emit_changed(self);
}

void sk_tutor_ask(SkTutor *self, SkTopic topic, int cell)
{
    g_return_if_fail(SK_IS_TUTOR(self) && topic != SK_TOPIC_NONE);
    g_return_if_fail(cell < SK_CELLS && (cell >= 0 || topic != SK_TOPIC_CELL));

    forget(self);
    self->lesson =
        (Lesson){.topic = topic, .board = *sk_document_get_board(self->document), .cell = cell};

    g_autoptr(GTask) task = g_task_new(NULL, sk_restart(&self->search), on_thought, self);
    g_task_set_task_data(task, g_memdup2(&self->lesson, sizeof self->lesson), g_free);
    g_task_run_in_thread(task, think_in_thread);
    sk_emit_changed(self);
}

SkTopic sk_tutor_get_topic(SkTutor *self)
{
    g_return_val_if_fail(SK_IS_TUTOR(self), SK_TOPIC_NONE);
    return self->lesson.topic;
}

const SkReason *sk_tutor_get_reason(SkTutor *self)
{
    g_return_val_if_fail(SK_IS_TUTOR(self), NULL);
    return self->lesson.reasons ? &g_array_index(self->lesson.reasons, SkReason, self->page) : NULL;
}

int sk_tutor_get_cell(SkTutor *self)
{
    g_return_val_if_fail(SK_IS_TUTOR(self), SK_NO_CELL);
    return self->lesson.cell;
}

int sk_tutor_get_page(SkTutor *self)
{
    g_return_val_if_fail(SK_IS_TUTOR(self), 0);
    return self->page;
}

int sk_tutor_count_pages(SkTutor *self)
{
    g_return_val_if_fail(SK_IS_TUTOR(self), 0);
    return self->pages;
}

void sk_tutor_turn(SkTutor *self, int by)
{
    g_return_if_fail(SK_IS_TUTOR(self));

    if (self->page + by >= 0 && self->page + by < self->pages) {
        self->page += by;
        sk_emit_changed(self);
    }
}

bool sk_tutor_is_before_digit(SkTutor *self)
{
    g_return_val_if_fail(SK_IS_TUTOR(self), false);
    return self->page + 1 == self->pages && self->pages < (int)self->lesson.reasons->len;
}

void sk_tutor_show_digit(SkTutor *self)
{
    if (sk_tutor_is_before_digit(self)) {
        self->pages++;
        sk_tutor_turn(self, 1);
    }
}

void sk_tutor_write_digit(SkTutor *self)
{
    const SkReason *reason = sk_tutor_get_reason(self);

    if (!reason || reason->stage != SK_STAGE_DIGIT)
        return;

    SkBoard board = sk_document_get_typed(self->document);
    sk_board_write(&board, SK_LAYER_ANSWER, self->lesson.cell, self->lesson.digit);
    sk_document_edit(self->document, &board);
}
