#include "model/list/rows.h"

#include "model/puzzle.h"
#include "words/language.h"

static GHashTable *new_corrections(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

SkRows *sk_rows_new(bool several_files)
{
    SkRows *rows = g_new0(SkRows, 1);

    rows->sources = g_ptr_array_new_with_free_func(g_object_unref);
    rows->items = g_array_new(FALSE, FALSE, sizeof(SkListItem));
    rows->corrections = new_corrections();
    rows->several_files = several_files;
    return rows;
}

static void *ref_source(const void *source, void *data)
{
    return g_object_ref((void *)source);
}

static void copy_correction(void *row, void *correction, void *corrections)
{
    g_hash_table_insert(corrections, row, g_memdup2(correction, sizeof(SkPictureReading)));
}

SkRows *sk_rows_copy(const SkRows *rows)
{
    SkRows *copy = g_memdup2(rows, sizeof *rows);
    copy->sources = g_ptr_array_copy(rows->sources, ref_source, NULL);
    copy->items = g_array_copy(rows->items);
    copy->corrections = new_corrections();
    g_hash_table_foreach(rows->corrections, copy_correction, copy->corrections);
    return copy;
}

void sk_rows_free(SkRows *rows)
{
    g_ptr_array_unref(rows->sources);
    g_array_unref(rows->items);
    g_hash_table_unref(rows->corrections);
    g_free(rows);
}

SkListItem *sk_rows_get(const SkRows *rows, guint row)
{
    g_assert(row < rows->items->len);
    return &g_array_index(rows->items, SkListItem, row);
}

SkCollection *sk_rows_get_source(const SkRows *rows, guint row)
{
    return rows->sources->pdata[sk_rows_get(rows, row)->source];
}

GFile *sk_rows_get_origin(const SkRows *rows)
{
    GFile *first = sk_rows_get_source(rows, 0)->file;
    GFile *folder = rows->several_files ? g_file_get_parent(first) : NULL;

    return folder ? folder : g_object_ref(first);
}

static const SkPictureReading *correction_of(const SkRows *rows, guint row)
{
    return g_hash_table_lookup(rows->corrections, GUINT_TO_POINTER(row));
}

const SkPictureReading *sk_rows_get_reading(const SkRows *rows, guint row)
{
    const SkCollection *source = sk_rows_get_source(rows, row);
    const SkPictureReading *correction = source->readings ? correction_of(rows, row) : NULL;

    return correction ? correction
                      : sk_collection_get_reading(source, sk_rows_get(rows, row)->entry);
}

static SkEntry own_entry(const SkRows *rows, guint row)
{
    SkEntry entry =
        sk_collection_get_entry(sk_rows_get_source(rows, row), sk_rows_get(rows, row)->entry);
    const SkPictureReading *correction = correction_of(rows, row);

    if (correction)
        entry = (SkEntry){entry.line, .board = correction->board, .name = entry.name};
    return entry;
}

SkEntry sk_rows_get_entry(const SkRows *rows, guint row)
{
    SkEntry entry = own_entry(rows, row);

    if (!entry.error && sk_puzzle_is_stated(&rows->puzzle) &&
        !sk_puzzle_give(&rows->puzzle, &entry.board))
        entry =
            (SkEntry){entry.line, _("it is of another size than the puzzle"), .name = entry.name};
    entry.board = sk_board_filled(&entry.board);
    return entry;
}

static void reset(SkRows *rows, guint index)
{
    SkListItem *row = sk_rows_get(rows, index);

    row->doubtful = 0;
    row->damaged = row->judged = sk_rows_get_entry(rows, index).error != NULL;
}

void sk_rows_append(SkRows *rows, SkCollection *collection)
{
    guint first = rows->items->len;
    guint size = collection->items->len;

    g_array_set_size(rows->items, first + size);
    g_ptr_array_add(rows->sources, g_object_ref(collection));
    for (guint entry = 0; entry < size; entry++) {
        *sk_rows_get(rows, first + entry) =
            (SkListItem){.source = rows->sources->len - 1, .entry = entry};
        reset(rows, first + entry);
    }
}

static void keep(SkRows *rows, guint row, const SkPictureReading *correction)
{
    g_hash_table_insert(rows->corrections, GUINT_TO_POINTER(row),
                        g_memdup2(correction, sizeof *correction));
    reset(rows, row);
}

void sk_rows_correct(SkRows *rows, guint row, const SkPictureReading *reading)
{
    rows->modified = true;
    keep(rows, row, reading);
}

void sk_rows_rewrite(SkRows *rows, guint row, const SkBoard *board)
{
    keep(rows, row, &(SkPictureReading){.board = *board});
}

void sk_rows_set_puzzle(SkRows *rows, const SkBoard *puzzle)
{
    rows->puzzle = *puzzle;
    for (guint index = 0; index < rows->items->len; index++)
        reset(rows, index);
}

void sk_item_judge(SkListItem *item, const SkBoard *board, const SkPictureReading *reading,
                   const SkStop *stop)
{
    SkQuestions questions = reading ? sk_find_questions(board, &reading->rivals) : (SkQuestions){0};
    bool asks_rules =
        reading && reading->ask_rules && sk_rules_equal(&reading->board.rules, &board->rules);

    item->outcome = questions.unsure || asks_rules || sk_rules_find_fault(&board->rules).kind
                        ? sk_outcome_unsure(board)
                        : sk_judge(board, (SkBudget){SK_BUDGET_FULL, &stop->flag});
    item->doubtful =
        (guint8)sk_cells_count(sk_cells_any(questions.ask) ? &questions.ask : &questions.doubtful);
    item->judged = true;
}

SkGrade sk_item_get_grade(const SkListItem *row)
{
    static const SkGrade grades[] = {
        [SK_VERDICT_YES] = SK_GRADE_YES,
        [SK_VERDICT_NO] = SK_GRADE_NO,
        [SK_VERDICT_UNSURE] = SK_GRADE_UNSURE,
        [SK_VERDICT_NOT_FINISHED] = SK_GRADE_NOT_FINISHED,
    };

    if (row->damaged)
        return SK_GRADE_DAMAGED;
    return row->judged ? grades[sk_verdict_of(row->outcome.status)] : SK_GRADE_UNKNOWN;
}

int sk_item_count_wrong(const SkListItem *row)
{
    bool shifted = row->outcome.slip == SK_SLIP_SKIPPED || row->outcome.slip == SK_SLIP_DOUBLED;

    return shifted ? SK_WRONG_UNKNOWN : row->outcome.wrong;
}

char *sk_rows_name(const SkRows *rows, guint row)
{
    SkCollection *source = sk_rows_get_source(rows, row);
    const char *file = rows->several_files ? source->name : NULL;
    SkEntry entry = own_entry(rows, row);

    if (file && source->items->len == 1)
        return g_strdup(file);
    if (source->readings)
        return g_strdup_printf(_("%s, grid %u"), source->name, sk_rows_get(rows, row)->entry + 1);
    if (file && entry.name)
        return g_strdup_printf("%s: %s", file, entry.name);
    if (file)
        return g_strdup_printf(_("%s, line %lld"), file, (long long)entry.line);
    return entry.name ? g_strdup(entry.name)
                      : g_strdup_printf(_("Line %lld"), (long long)entry.line);
}

static SkTableRow table_row(const SkRows *rows, guint index, const SkListItem *row)
{
    SkEntry entry = sk_rows_get_entry(rows, index);

    return (SkTableRow){.line = entry.line,
                        .name = entry.name,
                        .error = entry.error,
                        .outcome = row->outcome,
                        .doubtful = row->doubtful};
}

char *sk_rows_note(const SkRows *rows, guint row)
{
    SkTableRow described = table_row(rows, row, sk_rows_get(rows, row));

    return sk_rows_get(rows, row)->judged ? sk_table_note(&described) : g_strdup("");
}

GString *sk_rows_to_csv(const SkRows *rows, const GArray *order, const SkStop *stop)
{

    GString *csv = g_string_new(NULL);

    sk_table_append_csv_header(csv);
    for (guint i = 0; i < order->len && !stop->flag; i++) {
        guint index = g_array_index(order, guint32, i);
        SkListItem item = *sk_rows_get(rows, index);
        SkEntry entry = sk_rows_get_entry(rows, index);

        if (!item.judged)
            sk_item_judge(&item, &entry.board, sk_rows_get_reading(rows, index), stop);

        SkTableRow row = table_row(rows, index, &item);
        row.file = sk_rows_get_source(rows, index)->name;
        sk_table_append_csv_row(csv, &row);
    }
    return csv;
}
