#include "cli/batch.h"

#include "load/given.h"

enum {
    STRING_BLOCK_BYTES = 16 << 10,
    KINDS_WITHOUT_SEARCH =
        1 << SK_STATUS_SOLVED | 1 << SK_STATUS_UNSURE | 1 << SK_KIND_ERROR | 1 << SK_KIND_DUPLICATE,
};

SkBatch *sk_batch_new(void)
{
    SkBatch *batch = g_new(SkBatch, 1);

    batch->count = 0;
    batch->weight = 0;
    batch->strings = g_string_chunk_new(STRING_BLOCK_BYTES);
    batch->text = g_string_new(NULL);
    return batch;
}

void sk_batch_empty(SkBatch *batch)
{
    g_return_if_fail(batch);

    while (batch->count > 0)
        sk_item_clear(&batch->results[--batch->count].item);
    batch->weight = 0;
    g_string_chunk_clear(batch->strings);
    g_string_truncate(batch->text, 0);
}

void sk_batch_free(SkBatch *batch)
{
    g_return_if_fail(batch);

    sk_batch_empty(batch);
    g_string_chunk_free(batch->strings);
    g_string_free(batch->text, TRUE);
    g_free(batch);
}

static void keep(SkBatch *batch, const char **text)
{
    if (!*text)
        return;

    size_t length = strlen(*text);
    batch->weight += length;
    *text = g_string_chunk_insert_len(batch->strings, *text, (gssize)length);
}

void sk_batch_add(SkBatch *batch, const SkItem *item)
{
    g_return_if_fail(batch && item && batch->count < SK_BATCH_MAX);

    SkResult *result = &batch->results[batch->count++];
    result->item = *item;
    result->kinds = 0;
    result->suggested = (SkSuggestion){0};
    keep(batch, &result->item.entry.error);
    keep(batch, &result->item.entry.name);
    keep(batch, &result->item.entry.source);
    keep(batch, &result->item.entry.header);
}

static bool needs_diagnosis(const SkRun *run, unsigned kinds)
{
    unsigned only = run->options->only;

    if (!only || only & kinds)
        return run->printer->diagnoses;
    return only & ~(unsigned)KINDS_WITHOUT_SEARCH;
}

static void judge(SkBatch *batch, SkResult *result, const SkRun *run)
{
    const SkEntry *entry = &result->item.entry;
    bool unsure = !entry->error && sk_item_is_unsure(&result->item);
    SkFinding finding = {
        .item = &result->item,
        .options = run->options,
        .names_file = run->names_files,
        .solved = !entry->error && !unsure && sk_board_is_solved(&entry->board),
    };
    SkDiagnosis diagnosis;

    if (finding.solved)
        result->kinds |= 1U << SK_STATUS_SOLVED;
    if (entry->error) {
        result->kinds |= 1U << SK_KIND_ERROR;
    } else if (unsure) {
        diagnosis = (SkDiagnosis){.status = SK_STATUS_UNSURE, .solutions = SK_SOLUTIONS_UNKNOWN};
        finding.diagnosis = &diagnosis;
        finding.outcome = sk_outcome_unsure(&entry->board);
        result->kinds |= 1U << SK_STATUS_UNSURE;
    } else if (needs_diagnosis(run, result->kinds)) {
        sk_diagnose(&entry->board, SK_BUDGET_FULL, &diagnosis);
        finding.diagnosis = &diagnosis;
        finding.outcome = sk_outcome_of(&entry->board, &diagnosis);
        if (result->item.reading && sk_cells_any(result->item.reading->questions.ask))
            finding.outcome.certain = false;
        result->kinds |= 1U << finding.outcome.status;
        if (finding.outcome.solutions == SK_SOLUTIONS_MANY)
            result->kinds |= 1U << SK_KIND_AMBIGUOUS;
        result->suggested = diagnosis.suggested;
    } else if (MAX(entry->line, entry->index) <= SK_CAREFUL_LINES &&
               sk_board_has_puzzle(&entry->board)) {
        result->suggested = sk_suggest_rules(&entry->board, (SkBudget){.steps = SK_BUDGET_QUICK});
    }

    result->shown = !run->options->only || run->options->only & result->kinds;
    result->start = batch->text->len;
    if (result->shown && run->printer->format)
        run->printer->format(batch->text, &finding);
    result->length = batch->text->len - result->start;
}

static void give_what_holds_for_all(SkBatch *batch, SkItem *item, const SkRun *run)
{
    SkBoard *board = &item->entry.board;
    SkPictureReading *reading = item->reading;
    g_autofree char *cause = NULL;

    if (run->options->puzzle_file) {
        if (reading && reading->ask_rules) {
            sk_drop_doubtful_rules(board);
            reading->ask_rules = false;
        }
        cause = sk_give_puzzle(board, &run->puzzle);
    } else if (!sk_rules_are_plain(&run->options->rules)) {
        cause = sk_give_rules(board, &run->options->rules);
    }
    if (reading && !sk_board_equal(board, &reading->board))
        reading->questions = sk_find_questions(board, &reading->rivals);
    item->entry.error = cause;
    keep(batch, &item->entry.error);
}

static void add_entry(SkItem *item, void *batch)
{
    sk_batch_add(batch, item);
}

void sk_batch_judge(SkBatch *batch, const SkRun *run)
{
    g_return_if_fail(batch && run);

    gint64 start = g_get_monotonic_time();
    if (batch->results[0].item.picture)
        sk_item_read_picture(&batch->results[--batch->count].item, add_entry, batch);
    for (SkResult *result = batch->results; result < batch->results + batch->count; result++) {
        SkBoard *board = &result->item.entry.board;

        if (result->item.is_warning)
            continue;
        if (!result->item.entry.error)
            give_what_holds_for_all(batch, &result->item, run);
        if (run->options->only & 1U << SK_KIND_DUPLICATE)
            result->fingerprint = sk_fingerprint(board);
        judge(batch, result, run);
    }
    batch->microseconds = g_get_monotonic_time() - start;
}

void sk_batch_mark_duplicate(SkBatch *batch, SkResult *result, const SkRun *run, const char *remark)
{
    g_return_if_fail(batch && result && run);

    result->kinds |= 1U << SK_KIND_DUPLICATE;
    result->item.remark = remark;
    judge(batch, result, run);
    result->item.remark = NULL;
}
