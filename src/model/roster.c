#include "model/roster.h"

#include "model/stop.h"
#include "words/language.h"

typedef struct {
    SkBoard board;
    SkCells doubtful;
} Correction;

static GHashTable *new_corrections(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, g_free);
}

SkRoster *sk_roster_new(bool several_files)
{
    SkRoster *roster = g_new0(SkRoster, 1);

    roster->sources = g_ptr_array_new_with_free_func(g_object_unref);
    roster->rows = g_array_new(FALSE, FALSE, sizeof(SkRow));
    roster->corrections = new_corrections();
    roster->several_files = several_files;
    return roster;
}

static void *ref_source(const void *source, void *data)
{
    return g_object_ref((void *)source);
}

static void copy_correction(void *row, void *correction, void *corrections)
{
    g_hash_table_insert(corrections, row, g_memdup2(correction, sizeof(Correction)));
}

SkRoster *sk_roster_copy(const SkRoster *roster)
{
    g_return_val_if_fail(roster, NULL);

    SkRoster *copy = g_memdup2(roster, sizeof *roster);
    copy->sources = g_ptr_array_copy(roster->sources, ref_source, NULL);
    copy->rows = g_array_copy(roster->rows);
    copy->corrections = new_corrections();
    g_hash_table_foreach(roster->corrections, copy_correction, copy->corrections);
    return copy;
}

void sk_roster_free(SkRoster *roster)
{
    g_ptr_array_unref(roster->sources);
    g_array_unref(roster->rows);
    g_hash_table_unref(roster->corrections);
    g_free(roster);
}

SkRow *sk_roster_get_row(const SkRoster *roster, guint row)
{
    g_assert(row < roster->rows->len);
    return &g_array_index(roster->rows, SkRow, row);
}

SkCollection *sk_roster_get_source(const SkRoster *roster, guint row)
{
    return roster->sources->pdata[sk_roster_get_row(roster, row)->source];
}

static const Correction *correction_of(const SkRoster *roster, guint row)
{
    return g_hash_table_lookup(roster->corrections, GUINT_TO_POINTER(row));
}

SkCells sk_roster_get_doubtful(const SkRoster *roster, guint row)
{
    SkPhoto *photo = sk_collection_get_photo(sk_roster_get_source(roster, row));

    if (!photo)
        return (SkCells){0};

    const Correction *correction = correction_of(roster, row);
    return correction ? correction->doubtful : sk_photo_get_reading(photo)->questions.doubtful;
}

static SkEntry own_entry(const SkRoster *roster, guint row)
{
    SkEntry entry = sk_collection_get_entry(sk_roster_get_source(roster, row),
                                            sk_roster_get_row(roster, row)->entry);
    const Correction *correction = correction_of(roster, row);

    if (correction)
        entry.board = correction->board;
    return entry;
}

SkEntry sk_roster_get_entry(const SkRoster *roster, guint row)
{
    SkEntry entry = own_entry(roster, row);

    if (!entry.error && sk_grid_count_filled(&roster->puzzle) > 0)
        entry.board.clues = roster->puzzle;
    entry.board = sk_board_filled(&entry.board);
    return entry;
}

static void reset(SkRoster *roster, guint index)
{
    SkRow *row = sk_roster_get_row(roster, index);
    SkCells doubtful = sk_roster_get_doubtful(roster, index);

    row->doubtful = (guint8)sk_cells_count(&doubtful);
    row->damaged = row->judged = own_entry(roster, index).error != NULL;
}

void sk_roster_append(SkRoster *roster, SkCollection *collection)
{
    g_return_if_fail(roster && SK_IS_COLLECTION(collection));

    guint first = roster->rows->len;
    guint size = sk_collection_get_size(collection);

    g_array_set_size(roster->rows, first + size);
    for (guint entry = 0; entry < size; entry++) {
        bool damaged = sk_collection_get_entry(collection, entry).error != NULL;
        *sk_roster_get_row(roster, first + entry) = (SkRow){
            .source = roster->sources->len, .entry = entry, .damaged = damaged, .judged = damaged};
    }
    g_ptr_array_add(roster->sources, g_object_ref(collection));
    reset(roster, first); /* a picture has just the one */
}

void sk_roster_replace(SkRoster *roster, guint row, SkCollection *collection)
{
    g_return_if_fail(sk_collection_get_photo(sk_roster_get_source(roster, row)));
    g_return_if_fail(sk_collection_get_photo(collection));

    g_set_object(&roster->sources->pdata[sk_roster_get_row(roster, row)->source], collection);
    g_hash_table_remove(roster->corrections, GUINT_TO_POINTER(row));
    reset(roster, row);
}

static void keep(SkRoster *roster, guint row, Correction correction)
{
    g_hash_table_insert(roster->corrections, GUINT_TO_POINTER(row),
                        g_memdup2(&correction, sizeof correction));
    reset(roster, row);
}

void sk_roster_correct(SkRoster *roster, guint row, const SkBoard *shown, SkCells cells,
                       SkCells doubtful)
{
    g_return_if_fail(sk_collection_get_photo(sk_roster_get_source(roster, row)));

    Correction correction = {own_entry(roster, row).board, doubtful};
    bool own_clues = sk_grid_count_filled(&roster->puzzle) == 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!sk_cells_has(&cells, cell))
            continue;
        correction.board.digits.cell[cell] = shown->digits.cell[cell];
        if (own_clues)
            correction.board.clues.cell[cell] = shown->clues.cell[cell];
        else if (correction.board.clues.cell[cell])
            correction.board.clues.cell[cell] = shown->digits.cell[cell];
    }
    keep(roster, row, correction);
}

void sk_roster_rewrite(SkRoster *roster, guint row, const SkBoard *board)
{
    g_return_if_fail(roster && board);
    keep(roster, row, (Correction){.board = *board});
}

void sk_roster_set_puzzle(SkRoster *roster, const SkGrid *puzzle)
{
    g_return_if_fail(roster && puzzle);

    roster->puzzle = *puzzle;
    for (guint index = 0; index < roster->rows->len; index++) {
        SkRow *row = sk_roster_get_row(roster, index);
        row->judged = row->damaged;
    }
}

SkGrade sk_row_get_grade(const SkRow *row)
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

int sk_row_count_wrong(const SkRow *row)
{
    bool shifted = row->outcome.slip == SK_SLIP_SKIPPED || row->outcome.slip == SK_SLIP_DOUBLED;

    return shifted ? SK_WRONG_UNKNOWN : row->outcome.wrong;
}

char *sk_roster_name(const SkRoster *roster, guint row)
{
    SkCollection *source = sk_roster_get_source(roster, row);
    const char *file = roster->several_files ? sk_collection_get_name(source) : NULL;
    SkEntry entry = own_entry(roster, row);

    if (file && sk_collection_get_size(source) == 1)
        return g_strdup(file);
    if (file && entry.name)
        return g_strdup_printf("%s: %s", file, entry.name);
    if (file)
        return g_strdup_printf(_("%s, line %lld"), file, (long long)entry.line);
    return entry.name ? g_strdup(entry.name)
                      : g_strdup_printf(_("Line %lld"), (long long)entry.line);
}

static SkTableRow table_row(const SkRoster *roster, guint index)
{
    const SkRow *row = sk_roster_get_row(roster, index);
    SkEntry entry = own_entry(roster, index);

    return (SkTableRow){.line = entry.line,
                        .name = entry.name,
                        .error = entry.error,
                        .outcome = row->outcome,
                        .doubtful = row->doubtful};
}

char *sk_roster_note(const SkRoster *roster, guint row)
{
    SkTableRow described = table_row(roster, row);

    return sk_roster_get_row(roster, row)->judged ? sk_table_note(&described) : g_strdup("");
}

GString *sk_roster_to_csv(const SkRoster *roster, const GArray *order, GCancellable *cancellable)
{
    g_return_val_if_fail(roster && order, NULL);

    g_auto(SkStop) stop = {0};
    SkBudget budget = {SK_BUDGET_FULL, sk_stop_watch(&stop, cancellable)};
    GString *csv = g_string_new(NULL);

    sk_table_append_csv_header(csv);
    for (guint i = 0; i < order->len && !sk_budget_is_cancelled(&budget); i++) {
        guint index = g_array_index(order, guint32, i);
        SkTableRow row = table_row(roster, index);

        row.file = sk_collection_get_name(sk_roster_get_source(roster, index));
        if (!sk_roster_get_row(roster, index)->judged) {
            SkEntry entry = sk_roster_get_entry(roster, index);
            row.outcome = sk_judge(&entry.board, budget);
        }
        sk_table_append_csv_row(csv, &row);
    }
    return csv;
}
