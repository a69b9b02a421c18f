#include "model/list/rows.h"

#include "load/given.h"
#include "model/files/parts.h"
#include "model/puzzle.h"
#include "words/language.h"
#include "words/printable.h"
#include "words/report.h"

/* Copies of the rows share it, so it is replaced and never changed. */
typedef struct {
    char *name; /* may be NULL */
    bool has_board;
    bool has_reading;
    SkPictureReading reading;
} Correction;

static void clear_correction(void *correction)
{
    g_free(((Correction *)correction)->name);
}

static void release_correction(void *correction)
{
    g_atomic_rc_box_release_full(correction, clear_correction);
}

static SkRows *new_rows(SkRows rows)
{
    g_ptr_array_ref(rows.opened);
    rows.corrections = g_hash_table_new_full(NULL, NULL, NULL, release_correction);
    rows.unsaved = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    return g_memdup2(&rows, sizeof rows);
}

SkRows *sk_rows_new(GPtrArray *opened, SkCollection *first)
{
    SkRows *rows = new_rows((SkRows){opened, g_ptr_array_new_with_free_func(g_object_unref),
                                     .items = g_array_new(FALSE, FALSE, sizeof(SkListItem))});

    if (opened->len > 1 || !g_file_equal(opened->pdata[0], first->file)) {
        rows->folder = sk_rows_get_origin(rows);
    } else if (first->parts) {
        rows->puzzle = sk_parts_take_puzzle(first);
        rows->has_puzzle = sk_puzzle_is_stated(&rows->puzzle);
        rows->checksum = g_strdup(first->checksum);
        rows->in_place = first->is_saved_form;
    }
    sk_rows_append(rows, first);
    return rows;
}

static void *ref_source(const void *source, void *data)
{
    return g_object_ref((void *)source);
}

static void share_correction(void *row, void *correction, void *corrections)
{
    g_hash_table_insert(corrections, row, g_atomic_rc_box_acquire(correction));
}

SkRows *sk_rows_copy(const SkRows *rows)
{
    SkRows *copy = new_rows((SkRows){
        rows->opened, g_ptr_array_copy(rows->sources, ref_source, NULL), g_array_copy(rows->items),
        .puzzle = rows->puzzle, .has_puzzle = rows->has_puzzle});

    g_set_object(&copy->folder, rows->folder);
    g_hash_table_foreach(rows->corrections, share_correction, copy->corrections);
    return copy;
}

void sk_rows_free(SkRows *rows)
{
    g_ptr_array_unref(rows->opened);
    g_ptr_array_unref(rows->sources);
    g_array_unref(rows->items);
    g_hash_table_unref(rows->corrections);
    g_hash_table_unref(rows->unsaved);
    g_clear_object(&rows->folder);
    g_free(rows->checksum);
    g_free(rows->draft);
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
    GFile *first = rows->opened->pdata[0];
    GFile *folder = rows->opened->len > 1 ? g_file_get_parent(first) : NULL;

    return folder ? folder : g_object_ref(first);
}

static const Correction *correction_of(const SkRows *rows, guint row)
{
    static const Correction none;
    const Correction *correction = g_hash_table_lookup(rows->corrections, GUINT_TO_POINTER(row));

    return correction ? correction : &none;
}

const SkPictureReading *sk_rows_get_reading(const SkRows *rows, guint row)
{
    const Correction *correction = correction_of(rows, row);

    if (correction->has_board)
        return correction->has_reading ? &correction->reading : NULL;
    return sk_collection_get_reading(sk_rows_get_source(rows, row), sk_rows_get(rows, row)->entry);
}

/* What could be read of a damaged entry is shown with the puzzle too, to be mended. */
static void give_puzzle(SkEntry *entry, const SkPictureReading *reading, const SkBoard *puzzle)
{
    if (reading && reading->ask_rules)
        sk_drop_doubtful_rules(&entry->board);
    if (entry->error && sk_board_is_empty(&entry->board))
        entry->board.rules = puzzle->rules;

    g_autofree char *cause = sk_give_puzzle(&entry->board, puzzle);
    if (cause && !entry->error)
        entry->error = g_intern_string(cause);
}

SkEntry sk_rows_get_own_entry(const SkRows *rows, guint row)
{
    const SkCollection *source = sk_rows_get_source(rows, row);
    const Correction *correction = correction_of(rows, row);
    SkEntry entry = sk_collection_get_entry(source, sk_rows_get(rows, row)->entry);

    if (correction->has_board)
        entry = (SkEntry){entry.line, .board = correction->reading.board, .name = entry.name};
    else if (source->puzzle)
        give_puzzle(&entry, sk_rows_get_reading(rows, row), source->puzzle);
    return entry;
}

/* As most rows of a long list are, which can then be spared the copying of boards. */
static bool is_as_read(const SkRows *rows, guint row)
{
    return !rows->has_puzzle && !sk_rows_get_source(rows, row)->puzzle &&
           !correction_of(rows, row)->has_board;
}

SkEntry sk_rows_get_entry(const SkRows *rows, guint row)
{
    const SkCollection *source = sk_rows_get_source(rows, row);
    guint index = sk_rows_get(rows, row)->entry;

    if (is_as_read(rows, row) && sk_collection_peek(source, index)->length <= sizeof(SkGrid))
        return sk_collection_get_entry(source, index); /* it has no clues to fill in */

    SkEntry entry = sk_rows_get_own_entry(rows, row);

    if (rows->has_puzzle)
        give_puzzle(&entry, sk_rows_get_reading(rows, row), &rows->puzzle);
    entry.board = sk_board_filled(&entry.board);
    return entry;
}

const SkPictureReading *sk_rows_get_doubts(const SkRows *rows, guint row, SkPictureReading *room)
{
    const SkPictureReading *reading = sk_rows_get_reading(rows, row);

    if (!reading)
        return NULL;
    *room = *reading;
    room->ask_rules &= !rows->has_puzzle && !sk_rows_get_source(rows, row)->puzzle;
    return room;
}

char *sk_rows_name_file(const SkRows *rows, guint row)
{
    const SkCollection *source = sk_rows_get_source(rows, row);
    g_autofree char *path = source->is_part || !rows->folder
                                ? NULL
                                : g_file_get_relative_path(rows->folder, source->file);

    return path ? sk_printable(path, -1) : g_strdup(source->name);
}

char *sk_rows_name_for_draft(const SkRows *rows, guint row)
{
    const SkCollection *source = sk_rows_get_source(rows, row);
    guint index = sk_rows_get(rows, row)->entry;
    const SkStoredEntry *entry = sk_collection_peek(source, index);
    const char *given = correction_of(rows, row)->name;

    if (given || (entry->name && (source->is_part || !rows->folder)))
        return g_strdup(given ? given : entry->name);
    if (!rows->folder && !source->readings && entry->line)
        return g_strdup_printf(_("Line %lld"), (long long)entry->line);

    g_autofree char *file = sk_rows_name_file(rows, row);
    if (source->items->len == 1)
        return g_steal_pointer(&file);
    if (source->readings)
        return g_strdup_printf(_("%s, grid %u"), file, index + 1);
    return entry->name ? g_strdup_printf("%s: %s", file, entry->name)
                       : g_strdup_printf(_("%s, line %lld"), file, (long long)entry->line);
}

char *sk_rows_name(const SkRows *rows, guint row)
{
    const char *key = sk_rows_get_source(rows, row)->key;
    g_autofree char *name = sk_rows_name_for_draft(rows, row);

    return key && *key && !correction_of(rows, row)->name
               ? g_strdup_printf(_("%s (recovered)"), name)
               : g_steal_pointer(&name);
}

/* Right answers all look alike, so the grid alone would not tell pupils apart. Where a file names
 * nobody, only an unchanged count shows that no line was put in above. */
char *sk_rows_make_key(const SkRows *rows, guint row)
{
    const SkCollection *source = sk_rows_get_source(rows, row);
    SkEntry entry = sk_rows_get_own_entry(rows, row);
    /* Only a saved list holds the names as they are shown, whatever the language is later. */
    g_autofree char *name =
        rows->checksum ? sk_rows_name(rows, row) : g_strdup(entry.name ? entry.name : "");
    g_autofree char *uri = rows->checksum ? NULL : g_file_get_uri(source->file);
    g_autoptr(GString) text = g_string_new(g_strstrip(name));

    if (uri)
        g_string_append_printf(text, "\n%s %u %u", uri, sk_rows_get(rows, row)->entry,
                               entry.name ? 0 : source->items->len);
    else
        g_string_append_printf(text, "\n%u", row);
    g_string_append_printf(text, "\n%s\n%s\n",
                           source->readings && source->checksum ? source->checksum : "",
                           entry.unread ? entry.unread : "");
    g_string_append_len(text, (const char *)&entry.board.digits, sizeof(SkGrid));
    g_string_append_len(text, (const char *)&entry.board.clues, sizeof(SkGrid));
    return g_compute_checksum_for_data(G_CHECKSUM_MD5, (const guchar *)text->str, text->len);
}

static void reset(SkRows *rows, guint index)
{
    SkListItem *row = sk_rows_get(rows, index);

    row->doubtful = 0;
    row->damaged = row->judged =
        is_as_read(rows, index)
            ? sk_collection_peek(sk_rows_get_source(rows, index), row->entry)->damaged
            : sk_rows_get_entry(rows, index).error != NULL;
}

void sk_rows_append(SkRows *rows, SkCollection *collection)
{
    guint first = rows->items->len;
    guint size = collection->items->len;

    for (guint part = 0; collection->parts && part < collection->parts->len; part++)
        sk_rows_append(rows, collection->parts->pdata[part]);
    if (collection->parts)
        return;
    g_array_set_size(rows->items, first + size);
    g_ptr_array_add(rows->sources, g_object_ref(collection));
    for (guint entry = 0; entry < size; entry++) {
        *sk_rows_get(rows, first + entry) =
            (SkListItem){.source = rows->sources->len - 1, .entry = entry};
        reset(rows, first + entry);
    }
}

static void count_change(SkRows *rows)
{
    rows->changes++;
    g_clear_pointer(&rows->draft, g_free);
}

/* Gives the row a correction like its last, for the caller to fill in. */
static Correction *change(SkRows *rows, guint row)
{
    Correction *correction = g_atomic_rc_box_new(Correction);

    *correction = *correction_of(rows, row);
    correction->name = g_strdup(correction->name);
    if (!g_hash_table_contains(rows->unsaved, GUINT_TO_POINTER(row)))
        g_hash_table_insert(rows->unsaved, GUINT_TO_POINTER(row), sk_rows_make_key(rows, row));
    g_hash_table_insert(rows->corrections, GUINT_TO_POINTER(row), correction);
    count_change(rows);
    return correction;
}

void sk_rows_correct(SkRows *rows, guint row, const SkPictureReading *reading)
{
    Correction *correction = change(rows, row);

    *correction = (Correction){correction->name, true, true, *reading};
    reset(rows, row);
}

void sk_rows_rewrite(SkRows *rows, guint row, const SkBoard *board)
{
    Correction *correction = change(rows, row);

    *correction = (Correction){correction->name, true, false, {.board = *board}};
    reset(rows, row);
}

void sk_rows_rename(SkRows *rows, guint row, const char *name)
{
    Correction *correction = change(rows, row);

    g_free(correction->name);
    correction->name = g_strdup(name);
}

void sk_rows_set_puzzle(SkRows *rows, const SkBoard *puzzle)
{
    if (sk_board_equal(puzzle, &rows->puzzle))
        return;
    rows->puzzle = *puzzle;
    rows->has_puzzle = sk_puzzle_is_stated(puzzle);
    count_change(rows);
    for (guint index = 0; index < rows->items->len; index++)
        reset(rows, index);
}

void sk_rows_set_saved(SkRows *rows, GFile *file, const char *checksum)
{
    g_ptr_array_unref(rows->opened);
    rows->opened = g_ptr_array_new_with_free_func(g_object_unref);
    g_ptr_array_add(rows->opened, g_object_ref(file));
    g_free(rows->checksum);
    rows->checksum = g_strdup(checksum);
    rows->in_place = true;
    rows->changes = 0;
    g_hash_table_remove_all(rows->unsaved);
    g_clear_pointer(&rows->draft, g_free);
}

SkListItem sk_rows_judge(const SkRows *rows, guint row, const SkStop *stop)
{
    SkListItem item = *sk_rows_get(rows, row);

    if (!item.judged) {
        SkEntry entry = sk_rows_get_entry(rows, row);
        SkPictureReading room;
        sk_item_judge(&item, &entry.board, sk_rows_get_doubts(rows, row, &room), stop);
    }
    return item;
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
    item->doubtful = (guint8)sk_cells_count(
        item->outcome.status == SK_STATUS_SOLVED ? &questions.doubtful : &questions.ask);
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
