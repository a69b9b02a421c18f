#include "model/explanation.h"

#include "words/cell-verdict.h"
#include "words/language.h"

typedef struct {
    SkTopic topic;
    SkBoard board;
    int cell;
    int digit;
    GArray *reasons;
} Inquiry;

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

static GArray *argue(Inquiry *inquiry, const atomic_bool *cancelled)
{
    g_autofree SkArgument *argument = g_new(SkArgument, 1);
    SkBudget budget = {SK_BUDGET_REASONS, cancelled};
    SkArgumentResult result;

    if (inquiry->topic == SK_TOPIC_HINT) {
        result = sk_argue_hint(&inquiry->board, budget, argument);
    } else {
        SkDiagnosis diagnosis;
        sk_diagnose_within(&inquiry->board, (SkBudget){SK_BUDGET_FULL, cancelled}, &diagnosis);
        result = sk_argue_why(&inquiry->board, &diagnosis,
                              inquiry->cell == SK_NO_CELL ? SK_ANY_CELL : inquiry->cell, budget,
                              argument);
    }

    if (result == SK_ARGUMENT_NOT_NEEDED)
        return one_sentence(_("There is nothing to explain here."), (SkCells){0});
    if (result != SK_ARGUMENT_FOUND)
        return one_sentence(sk_describe_no_argument(result), (SkCells){0});
    inquiry->cell = argument->cell;
    inquiry->digit = argument->digit;
    return inquiry->topic == SK_TOPIC_HINT ? sk_describe_hint(argument) : sk_describe_why(argument);
}

static GArray *judge_cell(const Inquiry *inquiry, SkBudget budget)
{
    SkDiagnosis diagnosis;

    sk_diagnose_within(&inquiry->board, budget, &diagnosis);
    g_autofree char *text = sk_describe_cell(&inquiry->board, &diagnosis, inquiry->cell);
    return one_sentence(text, sk_cells_only(inquiry->cell));
}

static GArray *find_ambiguity(const Inquiry *inquiry, SkBudget budget)
{
    SkCells cells = {0};

    if (!sk_find_ambiguity(&inquiry->board, budget, &cells))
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

static void think(void *job, const SkStop *stop)
{
    SkBudget budget = {SK_BUDGET_FULL, &stop->flag};
    Inquiry *inquiry = job;

    if (inquiry->topic == SK_TOPIC_CELL)
        inquiry->reasons = judge_cell(inquiry, budget);
    else if (inquiry->topic == SK_TOPIC_AMBIGUITY)
        inquiry->reasons = find_ambiguity(inquiry, budget);
    else
        inquiry->reasons = argue(inquiry, budget.cancelled);
}

static void on_thought(void *state, void *job)
{
    const Inquiry *inquiry = job;
    SkExplanation *explanation = &((SkState *)state)->explanation;
    GArray *reasons = explanation->reasons = g_array_ref(inquiry->reasons);

    explanation->cell = inquiry->cell;
    explanation->digit = inquiry->digit;
    explanation->pages =
        (int)reasons->len -
        (g_array_index(reasons, SkReason, reasons->len - 1).stage == SK_STAGE_DIGIT);
    sk_state_changed(state);
}

static void clear_inquiry(void *inquiry)
{
    g_array_unref(((Inquiry *)inquiry)->reasons);
}

void sk_explanation_ask(SkState *state, SkTopic topic, int cell)
{
    static const SkWork work = {sizeof(Inquiry), think, on_thought, .clear = clear_inquiry};

    sk_state_set_mode(state, SK_MODE_EXPLANATION);
    state->explanation = (SkExplanation){.topic = topic, .cell = cell};
    sk_work_start(&work, &(Inquiry){topic, state->document.board, .cell = cell}, state,
                  sk_restart(&state->explanation.search));
}

bool sk_explanation_is_before_digit(const SkExplanation *explanation)
{
    return explanation->page + 1 == explanation->pages &&
           explanation->pages < (int)explanation->reasons->len;
}
