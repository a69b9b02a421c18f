/* What the values of a list stand for. An innermost list of about nine is a row, and one of 81 a
 * grid; a string may hold either. An object is a record, and in a list of grids or of records, a
 * value with no grid is a damaged entry. */
#include "read/recognisers.h"
#include "words/language.h"

enum {
    WAITING_MAX = 8192, /* grids of one list that wait for their partners */
};

/* Memory must stay flat, so the grids of a long list go out alone. If their partners turn up after
 * all, those are refused: read alone, an answer to another puzzle would get YES. */
static void spill(SkReading *reading)
{
    SkLists *lists = &reading->lists;
    SkRole outer = SK_ROLE_NONE;

    for (int depth = 1; depth <= lists->depth; depth++)
        outer = lists->open[depth].role >= SK_ROLE_GIVENS ? lists->open[depth].role : outer;
    for (guint at = 0; at < reading->finds->len; at++) {
        SkFind *find = &g_array_index(reading->finds, SkFind, at);
        lists->spilled |= 1U << (find->role >= SK_ROLE_GIVENS ? find->role : outer);
        if ((lists->spilled & SK_CLUE_ROLES) && (lists->spilled & SK_ANSWER_ROLES) &&
            find->role != SK_ROLE_PAIR)
            find->cause.fault = SK_FAULT_UNPAIRED;
    }
    sk_flush(reading);
}

static void note_suspect(SkReading *reading, SkList *list, SkPlace place, const char *name)
{
    SkFind suspect = {.place = place, .cause.fault = SK_FAULT_NO_GRID};

    if (reading->lists.suspects->len < SK_SUSPECTS_MAX) {
        g_strlcpy(suspect.name, name, sizeof suspect.name);
        g_array_append_val(reading->lists.suspects, suspect);
        list->suspects++;
    }
}

/* An object is a list of grids only if it maps names to them, and holds nothing else. */
static void settle_suspects(SkReading *reading, SkList *list, bool are_records)
{
    GArray *suspects = reading->lists.suspects;

    are_records &= !list->is_object || (!list->others && list->own_grids == list->grids &&
                                        list->record.roles == 1U << SK_ROLE_NONE);
    for (guint at = suspects->len - list->suspects; are_records && at < suspects->len; at++) {
        const SkFind *suspect = &g_array_index(suspects, SkFind, at);
        guint before = sk_fields_first(reading->finds, suspect->place);
        if (list->is_object || before < reading->finds->len) /* a last word may be a remark */
            g_array_insert_vals(reading->finds, before, suspect, 1);
    }
    if (list->suspects)
        g_array_set_size(suspects, suspects->len - list->suspects);
    list->suspects = 0;
}

/* A value has ended, and what it held takes its role, or its name, from its key. */
static void end_value(SkReading *reading, SkPlace place, bool could_pair)
{
    SkLists *lists = &reading->lists;
    SkList *list = &lists->open[lists->depth];
    guint first = sk_fields_first(reading->finds, place);
    guint count = reading->finds->len - first;

    for (guint at = first; at < reading->finds->len; at++) {
        SkFind *find = &g_array_index(reading->finds, SkFind, at);
        if (find->role < SK_ROLE_GIVENS)
            find->role = MAX(find->role, list->role);
        if (count == 1 && list->role == SK_ROLE_NONE && !find->name[0])
            memcpy(find->name, list->key, sizeof find->name);
    }
    list->is_leaf &= count == 0;
    list->grids += count;
    list->own_grids += could_pair && count == 1;
    if (count && lists->depth && list->grids > 2)
        settle_suspects(reading, list, true);
    if (list->grids > (lists->depth <= 1 && !list->is_object ? 2 : WAITING_MAX))
        spill(reading);
}

static void add_row(SkReading *reading, SkList *list, SkRow *row)
{
    row->may_be_rule = 0;
    list->rows++;
    list->is_leaf = false;
    sk_grouper_add_row(&reading->grouper, row);
}

static bool take_row_string(SkReading *reading, SkSpan text, SkPlace place)
{
    SkList *list = &reading->lists.open[reading->lists.depth];
    g_autofree char *copy = g_strndup(text.start, text.length);
    SkLine line = {.all = sk_census(sk_span_of(copy)), .raw = text, .place = place};
    SkRow row;

    if (sk_row_read(&line, &row) != SK_LINE_ROW || (row.may_be_title && list->rows == 0))
        return false;
    row.may_be_title = false;
    row.title.place.line = 0;
    add_row(reading, list, &row);
    return true;
}

static void add_missing(SkReading *reading, SkPlace place, int count)
{
    SkFind missing = {.place = place, .cause.fault = SK_FAULT_NO_GRID};

    for (int i = 0; i < count; i++)
        g_array_insert_val(reading->finds, sk_fields_first(reading->finds, place), missing);
}

void sk_values_take(SkReading *reading, SkSpan text, SkPlace place)
{
    SkLists *lists = &reading->lists;
    SkList *list = &lists->open[lists->depth];
    SkRow *values = &lists->values;

    lists->after_comma = false;
    text = sk_span_trim(text);
    if (text.length == strlen("**5**") && sk_span_count(text, "*") == 4 && text.start[2] != '*')
        text = (SkSpan){text.start + 2, 1};
    if (text.length > SK_SMALLEST_SIDE && sk_read_value(reading, text, list->role, place)) {
        if (list->is_leaf && !list->is_object && !list->others &&
            !(lists->depth && list[-1].shape.pair))
            add_missing(reading, (SkPlace){place.line, place.start, place.start},
                        MIN(values->width, SK_CELLS));
        end_value(reading, place, true);
        return;
    }
    if (lists->depth == 0 || (!list->is_object && text.length > SK_SMALLEST_SIDE &&
                              values->cells == 0 && take_row_string(reading, text, place)))
        return;

    /* In a list of nothing but grids, or a column as pandas writes it, a value stands for one. */
    bool is_quoted = lists->string->len > 0; /* a bare word is code */
    bool is_hole = !text.length || (text.length > 1 && sk_word_is_null(text));
    bool is_column = list[-1].role >= SK_ROLE_GIVENS &&
                     (list->is_object ? is_hole && g_ascii_isdigit(list->key[0]) : list->grids > 0);
    /* But cells after a list belong to another, which has lost its bracket. */
    bool is_loose = list->lists && !list->is_object && (list->cells || text.length == 1);
    if (!is_loose &&
        (is_column || (!list->is_object && !list->others && list->grids > (is_hole ? 0 : 2)))) {
        add_missing(reading, place, 1);
        end_value(reading, place, true);
    } else if (list->is_object) {
        sk_record_note(&list->record, list->role, text);
        list->others += !is_hole;
        if (is_hole && !list->others && !g_str_equal(list->key, "error"))
            note_suspect(reading, list, place, list->key);
        if (g_str_equal(list->key, "role") && sk_span_is_one_of(text, "system user assistant ")) {
            sk_record_note(&list->record, SK_ROLE_ID, text);
            list->is_message = true;
        }
    } else if (list->grids && !list->others && is_quoted && (sk_census(text).has & SK_HAS_LETTER)) {
        note_suspect(reading, list, place, "");
    } else {
        int cell = text.length == 1 ? sk_cell_from_char(*text.start) : sk_cell_from_word(text);
        list->others += !is_hole;
        list->cells += cell != SK_NOT_A_CELL;
        if (list->is_leaf && values->width < SK_CELLS)
            lists->grid.cell[values->width] = (uint8_t)MAX(cell, 0);
        if (list->is_leaf && values->width < G_MAXINT)
            sk_row_add_field(values, text);
    }
}

void sk_values_name_next(SkReading *reading, SkSpan text)
{
    SkList *list = &reading->lists.open[reading->lists.depth];

    sk_span_copy(text, list->key, sizeof list->key);
    list->first_key = list->is_object ? list->first_key : g_str_hash(list->key);
    list->is_object = true;
    list->role = sk_role_from_name(text);
    list->record.roles |= 1U << list->role;
}

/* Takes the values of the list just closed. Short lists, and lists of words, are other data. */
static void take_leaf(SkReading *reading, SkList *parent)
{
    SkRow *values = &reading->lists.values;
    bool among_rows = parent->rows > 0 && !parent->is_object;
    SkFind find = {.place = values->place, .board.digits = reading->lists.grid, .is_rows = true};

    if (!among_rows && (values->width < (parent->is_object ? SK_SIZE - 1 : SK_SMALLEST_SIDE) ||
                        values->texts - values->numbers > values->width / 2))
        return;
    if (values->width <= SK_FIELDS_MAX) {
        values->has_words = reading->lists.depth == 1 && reading->lists.words_before > 1;
        values->may_be_title =
            values->has_words || (reading->lists.depth == 1 && values->width < SK_SIZE - 2);
        add_row(reading, parent, values);
        return;
    }

    SkCause count = sk_cause_for_count((size_t)values->width);
    if (count.fault == SK_FAULT_CELLS && values->pencil_marks > 2)
        find.cause.fault = SK_FAULT_PENCIL_MARKS;
    else if (count.fault == SK_FAULT_CELLS && values->texts > 0)
        find.cause = sk_cause_with_text(SK_FAULT_STRAY, sk_span_of(values->stray[0]));
    else if (count.fault != SK_FAULT_CELLS)
        find.cause = count;
    else if (values->width != SK_CELLS)
        find.cause = (SkCause){.fault = SK_FAULT_LIST_CELLS, .count = values->width};
    else if ((values->blanks & SK_BLANK_NULL) && (values->blanks & SK_BLANK_ZERO))
        find.cause.fault = SK_FAULT_NULL_AND_ZERO;
    sk_grouper_add_find(&reading->grouper, &find);
}

/* Whether the file's first find still waits, and is a puzzle or an answer on its own. */
static bool starts_with_half(const SkReading *reading, guint finds)
{
    const SkFind *first = (const SkFind *)(void *)reading->finds->data;

    return !reading->entries.count && reading->finds->len == finds && !first->cause.fault &&
           (1U << first->role & (SK_CLUE_ROLES | SK_ANSWER_ROLES));
}

/* Two grids with no names may be a pair: in an object, or as strings on one line or in a list of
 * lists. There a puzzle with two full grids leaves open which is to be checked. */
static void allow_pairing(const SkReading *reading, SkList *list, SkPlace end)
{
    const SkList *parent = list - 1;
    bool is_tuple = reading->lists.depth > 1 && !parent->is_object && !list->is_object;
    guint first = sk_fields_first(reading->finds, list->record.place);
    int full = 0;

    if (list->own_grids == 2 && parent->role < SK_ROLE_GIVENS &&
        (list->is_object || is_tuple || list->record.place.line == end.line))
        list->record.unnamed = SK_PAIR_IF_RELATED;
    /* Cut out of its list, such a pair would not read back as one, so it is written anew. */
    if (list->record.unnamed && is_tuple && list->record.place.line != end.line)
        list->record.place.end = list->record.place.start;
    for (guint at = first; is_tuple && list->own_grids == 3 && at < reading->finds->len; at++)
        full += !memchr(g_array_index(reading->finds, SkFind, at).board.digits.cell, 0, SK_CELLS);
    if (full == 2 &&
        memchr(g_array_index(reading->finds, SkFind, first).board.digits.cell, 0, SK_CELLS))
        list->record.unnamed = SK_PAIR_ALWAYS;
}

/* An object must have what the one before it had. Outside any list, one that does not look like
 * that may be a summary, unless more records follow. */
static void close_record(SkReading *reading, SkList *list, SkList *parent, SkPlace place)
{
    bool has_id = list->record.roles & 1U << SK_ROLE_ID;
    bool is_alike = reading->lists.depth > 1 || !list->first_key || has_id ||
                    list->first_key == parent->shape_key || list->record.roles >> SK_ROLE_GRID ||
                    g_str_equal(list->key, "error");
    bool is_item =
        !parent->is_object && !(list->is_message && !(list->record.roles >> SK_ROLE_GRID));
    bool is_record =
        is_item && (list->is_object ? is_alike : list->own_grids == 1 && parent->shape.pair);
    SkShape shape = is_record ? parent->shape : (SkShape){0};
    bool is_plural = parent->role >= SK_ROLE_GIVENS && g_str_has_suffix(parent->key, "s");

    allow_pairing(reading, list, place);
    list->record.roles |= shape.roles;
    if (list->grids <= WAITING_MAX && (list->is_object || list->record.unnamed || list->grids <= 2))
        sk_fields_close(reading->finds, &list->record, &shape);
    settle_suspects(reading, list,
                    reading->finds->len - sk_fields_first(reading->finds, list->record.place) >
                        (is_plural ? 0 : 1));

    /* A first record may be half a pair too, but only the second can show that. */
    if (is_record && shape.pair && parent->shape.grid && starts_with_half(reading, 2))
        g_array_index(reading->finds, SkFind, 0).cause.fault = SK_FAULT_HALF_A_PAIR;
    else if ((parent->shape.roles & 1U << SK_ROLE_SOLUTION) && is_record &&
             shape.roles >> (SK_ROLE_SOLUTION + 1))
        sk_entries_warn(
            &reading->entries, list->record.place.line,
            _("the records above this one have no answer, so their solutions were checked"));

    if (!parent->is_object && shape.grid && list->is_object)
        settle_suspects(reading, parent, true);
    else if (is_item && list->is_object && !list->grids && (has_id || parent->shape.grid))
        note_suspect(reading, parent, list->record.place, list->record.name);
    if (shape.grid && (list->is_object || list->own_grids > 0)) {
        parent->shape = shape;
        parent->shape_key = list->first_key;
    }
}

/* Passed over as other data, a player's grid of objects would leave the solution to be checked. */
static bool has_nested_cells(const SkLists *lists)
{
    const SkList *list = &lists->open[lists->depth];

    return (lists->depth == 1 || list[-1].role >= SK_ROLE_DATA) && !list->is_object &&
           (list->nested_rows ? list->lists == SK_SIZE && list->nested_rows + list->rows >= SK_SIZE
                              : list->lists == SK_CELLS && !list->grids && list->rows < SK_SIZE);
}

void sk_values_close(SkReading *reading, SkPlace place)
{
    SkLists *lists = &reading->lists;
    SkList *list = &lists->open[lists->depth];
    SkList *parent = list - 1;

    list->record.place.end = lists->values.place.end = place.end;
    parent->lists++;
    parent->nested_rows += !list->is_object && list->lists &&
                           list->lists + list->cells == SK_SIZE && !list->grids &&
                           list->rows < SK_SIZE;
    if (has_nested_cells(lists)) {
        sk_grouper_end(&reading->grouper);
        g_array_set_size(reading->finds, sk_fields_first(reading->finds, list->record.place));
        sk_refuse(reading, list->record.place, (SkCause){.fault = SK_FAULT_NESTED_CELLS});
    } else if (list->is_leaf && !list->is_object && !lists->values.width && parent->grids &&
               !parent->is_object && !parent->others)
        sk_refuse(reading, list->record.place, (SkCause){.fault = SK_FAULT_NO_GRID});
    else if (list->is_leaf && !list->is_object)
        take_leaf(reading, parent);
    else if (list->cells >= SK_SIZE - 1 && list->others)
        sk_refuse(reading, place, (SkCause){.fault = SK_FAULT_MIXED_LIST});
    else if (list->rows == 1 &&
             parent->role < SK_ROLE_GIVENS) /* a wrapper, as in {"cells": [...]} */
        parent->rows++;
    else if (list->rows > 0)
        sk_grouper_end(&reading->grouper);

    if (list->rows != 1 && !(list->is_leaf && !list->is_object))
        close_record(reading, list, parent, place);
    settle_suspects(reading, list, false);
    lists->depth--;
    if (parent->is_object && (!list->is_object || parent->role >= SK_ROLE_SOME_ANSWER) &&
        !list->grids &&
        sk_fields_first(reading->finds, list->record.place) == reading->finds->len &&
        parent->role > SK_ROLE_GRID)
        sk_record_note(&parent->record, parent->role, (SkSpan){"[", list->others > 0});
    end_value(reading, list->record.place, parent->is_object && !list->is_object);
    lists->values = (SkRow){0};
    lists->after_comma = false;
}

void sk_values_open(SkReading *reading, SkPlace place)
{
    SkLists *lists = &reading->lists;

    if (lists->depth == SK_LIST_DEPTH_MAX) {
        sk_refuse(reading, place, (SkCause){.fault = SK_FAULT_TOO_DEEP});
        reading->stopped = true;
        return;
    }
    lists->open[lists->depth].is_leaf = false;
    lists->open[++lists->depth] = (SkList){.record.place = place, .is_leaf = true};
    lists->values = (SkRow){.place = place, .style = SK_ROW_LIST, .label = SK_NO_LABEL};
    lists->after_comma = true;
}

void sk_values_end_line(SkReading *reading)
{
    if (reading->grouper.interactive || !starts_with_half(reading, 1))
        sk_flush(reading);
    reading->lists.open[0].grids = reading->lists.spilled = 0;
}
