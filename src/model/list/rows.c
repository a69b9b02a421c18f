#include "model/list/rows.h"

#include "model/puzzle.h"
#include "words/language.h"

typedef struct {
    SkBoard board;
    SkCells doubtful;
} Correction;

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
    g_hash_table_insert(corrections, row, g_memdup2(correction, sizeof(Correction)));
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

static const Correction *correction_of(const SkRows *rows, guint row)
{
    return g_hash_table_lookup(rows->corrections, GUINT_TO_POINTER(row));
}

SkCells sk_rows_get_doubtful(const SkRows *rows, guint row)
{
    SkPhoto *photo = sk_rows_get_source(rows, row)->photo;

    if (!photo)
        return (SkCells){0};

    const Correction *correction = correction_of(rows, row);
    return correction ? correction->doubtful : photo->reading.questions.doubtful;
}

static SkEntry own_entry(const SkRows *rows, guint row)
{
    SkEntry entry =
        sk_collection_get_entry(sk_rows_get_source(rows, row), sk_rows_get(rows, row)->entry);
    const Correction *correction = correction_of(rows, row);

    if (correction)
        entry.board = correction->board;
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
    SkCells doubtful = sk_rows_get_doubtful(rows, index);

    row->doubtful = (guint8)sk_cells_count(&doubtful);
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

void sk_rows_replace(SkRows *rows, guint row, SkCollection *collection)
{
    g_return_if_fail(sk_rows_get_source(rows, row)->photo);
    g_return_if_fail(collection->photo);

    g_set_object(&rows->sources->pdata[sk_rows_get(rows, row)->source], collection);
    g_hash_table_remove(rows->corrections, GUINT_TO_POINTER(row));
    rows->modified = true;
    reset(rows, row);
}

static void keep(SkRows *rows, guint row, Correction correction)
{
    g_hash_table_insert(rows->corrections, GUINT_TO_POINTER(row),
                        g_memdup2(&correction, sizeof correction));
    reset(rows, row);
}

void sk_rows_correct(SkRows *rows, guint row, const SkBoard *shown, SkCells cells)
{
    g_return_if_fail(sk_rows_get_source(rows, row)->photo);

    Correction correction = {own_entry(rows, row).board,
                             sk_cells_without(sk_rows_get_doubtful(rows, row), cells)};
    bool own_clues = !sk_puzzle_is_stated(&rows->puzzle);

    if (own_clues)
        correction.board.rules = shown->rules;
    SK_FOR_EACH_CELL (cell, cells) {
        correction.board.digits.cell[cell] = shown->digits.cell[cell];
        if (own_clues)
            correction.board.clues.cell[cell] = shown->clues.cell[cell];
        else if (correction.board.clues.cell[cell])
            correction.board.clues.cell[cell] = shown->digits.cell[cell];
    }
    rows->modified = true;
    keep(rows, row, correction);
}

void sk_rows_rewrite(SkRows *rows, guint row, const SkBoard *board)
{
    keep(rows, row, (Correction){.board = *board});
}

void sk_rows_set_puzzle(SkRows *rows, const SkBoard *puzzle)
{
    rows->puzzle = *puzzle;
    for (guint index = 0; index < rows->items->len; index++)
        reset(rows, index);
}

SkGrade sk_item_get_grade(const SkListItem *row)
{
    static const SkGrade grades[] = {
        [SK_VERDICT_YES] = SK_GRADE_YES,
        [SK_VERDICT_NO] = SK_GRADE_NO,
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
    if (file && entry.name)
        return g_strdup_printf("%s: %s", file, entry.name);
    if (file)
        return g_strdup_printf(_("%s, line %lld"), file, (long long)entry.line);
    return entry.name ? g_strdup(entry.name)
                      : g_strdup_printf(_("Line %lld"), (long long)entry.line);
}

static SkTableRow table_row(const SkRows *rows, guint index)
{
    const SkListItem *row = sk_rows_get(rows, index);
    SkEntry entry = sk_rows_get_entry(rows, index);

    return (SkTableRow){.line = entry.line,
                        .name = entry.name,
                        .error = entry.error,
                        .outcome = row->outcome,
                        .doubtful = row->doubtful};
}

char *sk_rows_note(const SkRows *rows, guint row)
{
    SkTableRow described = table_row(rows, row);

    return sk_rows_get(rows, row)->judged ? sk_table_note(&described) : g_strdup("");
}

GString *sk_rows_to_csv(const SkRows *rows, const GArray *order, const SkStop *stop)
{
    SkBudget budget = {SK_BUDGET_FULL, &stop->flag};
    GString *csv = g_string_new(NULL);

    sk_table_append_csv_header(csv);
    for (guint i = 0; i < order->len && !sk_budget_is_cancelled(&budget); i++) {
        guint index = g_array_index(order, guint32, i);
        SkTableRow row = table_row(rows, index);

        row.file = sk_rows_get_source(rows, index)->name;
        if (!sk_rows_get(rows, index)->judged) {
            SkEntry entry = sk_rows_get_entry(rows, index);
            row.outcome = sk_judge(&entry.board, budget);
        }
        sk_table_append_csv_row(csv, &row);
    }
    return csv;
}
