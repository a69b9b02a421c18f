#include "cli/checker.h"

#include "cli/batch.h"
#include "cli/loader.h"
#include "cli/pool.h"
#include "load/given.h"
#include "words/language.h"
#include "words/printable.h"
#include "words/rules.h"

#include <unistd.h>

enum {
    BATCH_MAX_WEIGHT = 64 << 10,
    BATCH_MICROSECONDS = 2000, /* long beside a hand-over, and short beside a person's patience */
    STALL_MILLISECONDS = 250,
};

typedef struct {
    SkRun run;
    SkOutput output;
    SkPage page;
    SkTotals totals; /* of every entry */
    SkPool *pool;
    SkBatch *batch; /* being filled, or NULL */
    GQueue spare_batches;
    int batch_size;
    SkDuplicates *seen; /* NULL unless duplicates are sought */
    gint64 puzzles;
    bool puzzle_failed;
    const SkFile *told_of_rules; /* the last file for which rules were suggested */
} Checker;

static void count(SkTotals *totals, unsigned kinds)
{
    totals->entries++;
    for (; kinds; kinds &= kinds - 1)
        totals->of_kind[__builtin_ctz(kinds)]++;
}

static void complain(Checker *checker, const SkItem *item, const char *cause)
{
    sk_output_complain(&checker->output, item->file->label, item->entry.line, cause);
}

static void warn_of_doubts(Checker *checker, const SkItem *item, bool solved)
{
    g_autofree char *doubts = sk_item_describe_doubts(item, solved);

    if (doubts) {
        /* Translators: %s is one or more whole sentences. */
        g_autofree char *warning = g_strdup_printf(_("warning: %s"), doubts);
        complain(checker, item, sk_item_is_unsure(item) ? doubts : warning);
    }
    if (item->unchecked_grids) {
        g_autofree char *warning = g_strdup_printf(
            PLURAL("warning: %d more grid in the picture looks like a key or an untouched puzzle, "
                   "and is not checked",
                   "warning: %d more grids in the picture look like keys or untouched puzzles, "
                   "and are not checked",
                   item->unchecked_grids),
            item->unchecked_grids);
        complain(checker, item, warning);
    }
}

/* Once for each file, or for a puzzle that all share. */
static void suggest_rules(Checker *checker, const SkItem *item, SkSuggestion suggestion)
{
    if (!sk_suggests_rules(suggestion) || checker->told_of_rules == item->file ||
        (checker->told_of_rules && checker->run.options->puzzle_file))
        return;

    g_autofree char *warning = g_strdup_printf(
        /* Translators: the first %s is a whole sentence. */
        _("warning: %s To check it so, add --rules=%s."), sk_describe_suggestion(suggestion),
        !suggestion.windows     ? "diagonals"
        : !suggestion.diagonals ? "windows"
                                : "diagonals,windows");
    checker->told_of_rules = item->file;
    complain(checker, item, warning);
}

static void look_for_duplicate(Checker *checker, SkBatch *batch, SkResult *result)
{
    const SkFile *files = &g_array_index(checker->page.files, SkFile, 0);
    const SkItem *item = &result->item;
    SkPlace first = {(guint)(item->file - files), item->entry.line};
    g_autofree char *remark = NULL;

    if (!sk_duplicates_add(checker->seen, result->fingerprint, &first))
        return;
    if (&files[first.file] == item->file)
        remark = g_strdup_printf(_("A duplicate of line %lld."), (long long)first.line);
    else
        remark = g_strdup_printf(_("A duplicate of %s:%lld."), files[first.file].label,
                                 (long long)first.line);
    sk_batch_mark_duplicate(batch, result, &checker->run, remark);
}

static void print_result(Checker *checker, SkBatch *batch, SkResult *result)
{
    const SkItem *item = &result->item;

    if (checker->seen && !item->entry.error)
        look_for_duplicate(checker, batch, result);
    count(&checker->totals, result->kinds);
    if (result->shown)
        count(&checker->page.totals, result->kinds);

    const char *text = batch->text->str + result->start;
    if (checker->run.printer->place)
        checker->run.printer->place(&checker->page, item, text, result->length);
    else
        g_string_append_len(checker->page.text, text, (gssize)result->length);
    if (checker->page.warning)
        complain(checker, item, g_steal_pointer(&checker->page.warning));
    if (item->reading && !item->entry.error && (result->shown || sk_item_is_unsure(item)))
        warn_of_doubts(checker, item, result->kinds & 1U << SK_STATUS_SOLVED);
    suggest_rules(checker, item, result->suggested);
}

static void judge_batch(void *batch, void *data)
{
    sk_batch_judge(batch, &((const Checker *)data)->run);
}

static void print_batch(void *job, void *data)
{
    Checker *checker = data;
    SkBatch *batch = job;

    for (SkResult *result = batch->results; result < batch->results + batch->count; result++) {
        if (!result->item.is_warning)
            print_result(checker, batch, result);
        if (result->item.entry.error)
            complain(checker, &result->item, result->item.entry.error);
    }
    sk_output_tick(&checker->output, checker->totals.entries);

    /* An entry may take a microsecond or a second, so the size follows what they have taken. */
    gint64 fitting = (gint64)batch->count * BATCH_MICROSECONDS / (batch->microseconds + 1);
    checker->batch_size = (int)CLAMP(fitting, 1, MIN(2 * checker->batch_size, SK_BATCH_MAX));
    sk_batch_empty(batch);
    g_queue_push_head(&checker->spare_batches, batch);
}

static void catch_up(Checker *checker)
{
    sk_pool_drain(checker->pool, g_steal_pointer(&checker->batch));
}

static bool is_full(const Checker *checker, const SkBatch *batch)
{
    return batch->count >= checker->batch_size || batch->weight > BATCH_MAX_WEIGHT ||
           batch->results[batch->count - 1].item.picture;
}

/* A full batch leaves only when another item comes, so a single grid starts no thread. */
static void take_item(SkItem *item, void *data)
{
    Checker *checker = data;

    if (checker->batch && (item->picture || is_full(checker, checker->batch)))
        sk_pool_add(checker->pool, g_steal_pointer(&checker->batch));
    if (!checker->batch)
        checker->batch = g_queue_pop_head(&checker->spare_batches);
    if (!checker->batch)
        checker->batch = sk_batch_new();
    sk_batch_add(checker->batch, item);
}

static void take_verdicts(const SkFile *file, const bool *solved, size_t entries, void *data)
{
    Checker *checker = data;
    const guint8 *ones = (const guint8 *)solved; /* compilers add bytes in vectors, but not bools */
    guint yes = 0;

    catch_up(checker);
    for (size_t i = 0; i < entries; i++)
        yes += ones[i];
    checker->totals.entries += (gint64)entries;
    checker->totals.of_kind[SK_STATUS_SOLVED] += yes;
    checker->page.totals = checker->totals;
    if (checker->run.options->print == SK_PRINT_VERDICTS)
        sk_append_verdicts(checker->page.text, checker->run.names_files ? file->label : NULL,
                           solved, entries);
    sk_output_tick(&checker->output, checker->totals.entries);
}

/* Whoever feeds us may be waiting for the answers so far. */
static void wait_for_input(int descriptor, void *data)
{
    Checker *checker = data;
    bool is_typed = isatty(descriptor);

    checker->output.shows_progress &= !is_typed;
    catch_up(checker);
    if (sk_output_await_input(&checker->output, descriptor,
                              descriptor < 0 || is_typed ? 0 : STALL_MILLISECONDS) ||
        descriptor < 0)
        return;
    if (checker->page.files && checker->run.printer->pause)
        checker->run.printer->pause(&checker->page);
    sk_output_await_input(&checker->output, descriptor, -1);
}

static void take_puzzle(SkItem *item, void *data)
{
    Checker *checker = data;

    if (item->is_warning) {
        complain(checker, item, item->entry.error);
        return;
    }
    if (item->picture) {
        sk_item_read_picture(item, take_puzzle, checker);
        return;
    }
    g_autofree char *unfit =
        item->entry.error ? NULL : sk_give_rules(&item->entry.board, &checker->run.options->rules);
    const char *error = unfit ? unfit : item->entry.error;
    if (++checker->puzzles > 1)
        error = _("--puzzle takes a file with one grid, and this is a second");
    if (error && !checker->puzzle_failed)
        complain(checker, item, error);
    checker->puzzle_failed |= error || sk_item_is_unsure(item);
    checker->run.puzzle = item->entry.board;
    warn_of_doubts(checker, item, false);
    sk_item_clear(item);
}

static void load_puzzle(Checker *checker, char *path)
{
    g_autofree char *label = sk_printable(path, -1);

    sk_load_file(&(SkFile){.path = path, .label = label},
                 &(SkLoading){.item = take_puzzle, .wait = wait_for_input, .data = checker});
}

static void check_all(Checker *checker)
{
    const SkOptions *options = checker->run.options;
    const SkPrinter *printer = checker->run.printer;
    g_autoptr(GArray) files = sk_files_list(options->files);
    bool only_verdicts = !options->puzzle_file && sk_rules_are_plain(&options->rules) &&
                         !options->only && !printer->diagnoses && !printer->keeps_source;
    SkLoading loading = {
        .item = take_item,
        .verdicts = only_verdicts ? take_verdicts : NULL,
        .wait = wait_for_input,
        .keep_source = printer->keeps_source,
        .fields = options->fields,
        .rules = options->puzzle_file ? &checker->run.puzzle.rules : NULL,
        .data = checker,
    };

    checker->run.names_files = files->len > 1 || g_array_index(files, SkFile, 0).in_folder;
    checker->page = (SkPage){.text = checker->output.pending, .files = files};
    if (options->only & 1U << SK_KIND_DUPLICATE)
        checker->seen = sk_duplicates_new();

    if (printer->begin)
        printer->begin(&checker->page);
    for (guint i = 0; i < files->len; i++)
        sk_load_file(&g_array_index(files, SkFile, i), &loading);
    catch_up(checker);
    if (printer->end)
        printer->end(&checker->page);
    g_clear_pointer(&checker->seen, sk_duplicates_free);
}

int sk_check_files(const SkOptions *options)
{
    g_return_val_if_fail(options && options->files && options->files[0], SK_EXIT_TROUBLE);

    Checker checker = {
        .run = {.options = options, .printer = sk_printer_for(options->print)},
        .batch_size = 1,
    };
    sk_output_init(&checker.output);
    checker.output.writes_seldom = checker.run.printer->writes_seldom || options->only;
    checker.pool = sk_pool_new(judge_batch, print_batch, &checker);

    if (options->puzzle_file)
        load_puzzle(&checker, options->puzzle_file);
    if (!checker.puzzle_failed)
        check_all(&checker);
    sk_output_finish(&checker.output);
    sk_pool_free(checker.pool);
    while (checker.spare_batches.length > 0)
        sk_batch_free(g_queue_pop_head(&checker.spare_batches));

    const SkTotals *totals = &checker.totals;
    if (checker.puzzle_failed || totals->of_kind[SK_KIND_ERROR] ||
        totals->of_kind[SK_STATUS_UNSURE])
        return SK_EXIT_TROUBLE;
    return totals->of_kind[SK_STATUS_SOLVED] < totals->entries ? SK_EXIT_SOME_NO : SK_EXIT_ALL_YES;
}
