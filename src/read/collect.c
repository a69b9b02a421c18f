#include "read/collect.h"

#include "read/details.h"
#include "read/labels.h"
#include "read/value.h"

/* On their way up the tree, finds have these roles besides those of a chat's turns. */
enum {
    NEEDS_PUZZLE = SK_ROLE_RESPONSE, /* an answer, for which a record further out may have one */
    UNLABELLED = SK_ROLE_OTHER,      /* no title can make it one of a pair */
};

static void collect(SkCollector *self, const SkNode *node, SkRole role);

static SkFind *add_damage(SkCollector *self, SkPlace place, SkCause cause)
{
    g_array_append_vals(self->finds, &(SkFind){.place = place, .cause = cause}, 1);
    return SK_FIND(self->finds, self->finds->len - 1);
}

static void refuse(SkCollector *self, guint first, const SkNode *node, SkFault fault)
{
    g_array_set_size(self->finds, first);
    add_damage(self, node->place, (SkCause){.fault = fault})->is_whole = true;
    self->stopped |= fault == SK_FAULT_TOO_MANY;
}

static void add_missing(SkCollector *self, const SkNode *node, SkSpan said)
{
    said = sk_span_strip(said, " \t\n");
    add_damage(
        self, node->place,
        sk_cause_with_text(sk_is_hole(said) ? SK_FAULT_NO_ANSWER : SK_FAULT_NOT_AN_ANSWER, said));
}

static void emit(SkCollector *self)
{
    for (guint at = 0; at < self->finds->len; at++) {
        SkFind *find = SK_FIND(self->finds, at);

        if (find->role == (SkRole)NEEDS_PUZZLE || find->role == (SkRole)UNLABELLED)
            find->is_whole = true;
        find->header = self->header;
        sk_title_give(&self->title, find);
        sk_sink_put(self->next, find);
    }
    g_array_set_size(self->finds, 0);
}

static void name_by_key(SkCollector *self, guint first, const SkNode *node, bool is_a_name)
{
    SkFind *find = self->finds->len == first + 1 ? SK_FIND(self->finds, first) : NULL;

    if (find && find->named_by < SK_ROLE_NAME && node->key.length &&
        (is_a_name || !find->name[0])) {
        sk_span_copy(node->key, find->name, sizeof find->name);
        find->named_by = is_a_name && !sk_span_is_number(node->key) ? SK_ROLE_NAME : SK_ROLE_NONE;
    }
}

/* A reply may repeat the puzzle, or show its working, before the grid that it ends with. */
static void collect_text(SkCollector *self, const SkNode *node, SkRole role)
{
    guint first = self->finds->len;

    if (node->has_grid)
        sk_value_read(self->context, node, role, self->finds);
    if (role < SK_ROLE_MAYBE_KEY || self->finds->len == first)
        return;
    if (!node->is_listed)
        g_array_remove_range(self->finds, first, self->finds->len - first - 1);
    SK_FIND(self->finds, first)->is_whole = false;
}

static void pair_turns(SkCollector *self, guint first)
{
    g_autoptr(GArray) paired = g_array_new(FALSE, FALSE, sizeof(SkFind));
    SkLabels labels = {.next = {sk_finds_append, paired}};

    for (guint at = first; at < self->finds->len; at++)
        sk_labels_add_find(&labels, SK_FIND(self->finds, at));
    sk_labels_flush(&labels);
    for (guint at = 0; at < paired->len; at++)
        SK_FIND(paired, at)->role = (SkRole)UNLABELLED;
    g_array_set_size(self->finds, first);
    g_array_append_vals(self->finds, paired->data, paired->len);
}

/* The last of a row's worth of digits from here on, which belong to a list that lost its bracket.
 */
static const SkNode *skip_loose_cells(const SkNode *node)
{
    const SkNode *last = node;
    int digits = 0;

    for (const SkNode *at = node; at && at->text.length == 1 && g_ascii_isdigit(*at->text.start);
         at = at->next) {
        digits += *at->text.start != '0';
        last = at;
    }
    return digits >= SK_SIZE ? last : node;
}

/* In a list that has grids, a value without one is a record that lacks it. */
static void collect_list(SkCollector *self, const SkNode *list, SkRole role, bool emits)
{
    guint start = self->finds->len;
    bool is_chat = false;
    bool may_be_loose = true;

    for (const SkNode *item = list->first; item && !self->stopped; item = item->next) {
        guint first = self->finds->len;
        bool is_turn = item->kind == SK_NODE_RECORD && sk_record_turn(item);
        const SkNode *loose = may_be_loose ? skip_loose_cells(item) : item;

        collect(self, item, role);
        if (self->finds->len == first && list->has_grid && !list->is_code &&
            item->kind != SK_NODE_RECORD) {
            if (loose != item)
                add_damage(self, item->place, (SkCause){.fault = SK_FAULT_MIXED_LIST});
            else
                add_missing(self, item, item->text);
            item = loose;
        }
        may_be_loose = item->text.length != 1;
        name_by_key(self, first, item, true);
        is_chat |= is_turn;
        if (self->finds->len > SK_WAITING_MAX)
            refuse(self, start, list, SK_FAULT_TOO_MANY);
        if (emits)
            emit(self);
    }
    if (is_chat && !emits && role > SK_ROLE_KEY && self->finds->len > start) {
        g_array_remove_range(self->finds, start, self->finds->len - start - 1);
        g_array_set_size(self->finds,
                         start + (SK_FIND(self->finds, start)->role == SK_ROLE_ANSWER));
    } else if (is_chat && !emits) {
        pair_turns(self, start);
    }
}

static void collect_turn(SkCollector *self, const SkNode *record, SkRole turn)
{
    guint first = self->finds->len;

    SK_FOR_EACH_CHILD(field, record)
    collect(self, field, turn == SK_ROLE_ANSWER ? turn : SK_ROLE_NONE);
    if (self->finds->len > first) {
        /* Any before the last are examples, or working. */
        g_array_remove_range(self->finds, first, self->finds->len - first - 1);
        SkFind *find = SK_FIND(self->finds, first);

        find->role = turn;
        g_strlcpy(find->name, turn == SK_ROLE_ANSWER ? "assistant" : "user", sizeof find->name);
    }
}

/* One puzzle serves all the answers, and several go by position. */
static void pair_up(SkCollector *self, const SkNode *record, guint first, guint answers)
{
    GArray *finds = self->finds;
    guint puzzles = answers - first;
    bool is_alone = finds->len - answers == 1;

    if (puzzles > 1 && (puzzles != finds->len - answers || record->is_split)) {
        refuse(self, first, record, record->is_split ? SK_FAULT_TOO_MANY : SK_FAULT_UNPAIRED);
        return;
    }
    for (guint at = answers; at < finds->len; at++) {
        SkFind *answer = SK_FIND(finds, at);
        SkPlace place = answer->place;

        if (answer->is_whole)
            continue;
        answer->role = (SkRole)NEEDS_PUZZLE;
        if (puzzles) {
            *answer =
                sk_find_pair(SK_FIND(finds, first + (puzzles > 1 ? at - answers : 0)), answer);
            answer->place =
                is_alone ? answer->place : (SkPlace){place.line, place.start, place.start};
        } else if (record->field->inner->puzzle && !answer->cause.fault) {
            answer->cause.fault = SK_FAULT_NO_PUZZLE;
        }
    }
    g_array_remove_range(finds, first, puzzles);
}

static void collect_named(SkCollector *self, const SkNode *record, const SkTable *table)
{
    guint first = self->finds->len;
    SkSpan said = {"", 0};

    SK_FOR_EACH_CHILD(field, record)
    {
        if (field->field == table->puzzle)
            collect(self, field, SK_ROLE_PUZZLE);
    }

    /* In ipuz the solution is the publisher's, and with nothing saved the puzzle stands alone. */
    guint answers = self->finds->len;
    bool is_ipuz = !table->is_sheet && sk_record_is_ipuz(record);
    SK_FOR_EACH_CHILD(field, record)
    {
        if (field->field == table->checked && !(is_ipuz && table->rank == SK_ROLE_KEY)) {
            collect(self, field, MAX(table->rank, SK_ROLE_ANSWER));
            said = field->text;
        } else if (table->checks_nested && sk_field_has_records(field->field) &&
                   (table->rank != SK_ROLE_CHOSEN_ANSWER ||
                    MAX(field->field->inner->rank, field->role) == table->rank)) {
            collect(self, field, field->role);
        }
    }
    if (self->finds->len == answers && is_ipuz && answers > first && sk_is_hole(said)) {
        SK_FIND(self->finds, first)->is_whole = true;
        return;
    }
    if (record->is_cut && table->rank == SK_ROLE_KEY) {
        refuse(self, first, record, SK_FAULT_CUT_SHORT);
        return;
    }
    if (self->finds->len == answers && table->checked && !table->checked->holds &&
        sk_span_count(said, " ") == 0 && table->holders > !!table->puzzle)
        add_damage(self, record->place,
                   sk_cause_with_text(SK_FAULT_EMPTY_FIELD, sk_span_of(table->checked->name)));
    else if (self->finds->len == answers)
        add_missing(self, record, said);
    pair_up(self, record, first, answers);
}

/* Not two solutions, nor two puzzles that have little in common. A full grid beside a puzzle may
 * be the answer to the wrong one, which is worth a NO, unless both are blocks of rows. */
static bool are_related(const SkFind *a, const SkFind *b)
{
    int fewest =
        MIN(sk_grid_count_filled(&a->board.digits), sk_grid_count_filled(&b->board.digits));
    int with_blanks = sk_find_has_blanks(a) + sk_find_has_blanks(b);
    int shared = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        shared +=
            a->board.digits.cell[cell] && a->board.digits.cell[cell] == b->board.digits.cell[cell];
    return with_blanks && a->board.rules.size == b->board.rules.size &&
           (shared * 2 >= fewest || (with_blanks == 1 && !(a->is_rows && b->is_rows)));
}

static bool is_collected(const SkTable *table, const SkNode *field)
{
    return field->role < SK_ROLE_NOTES || field->role > SK_ROLE_PROMPT ||
           (!table->holders && (field->role == SK_ROLE_NOTES || field->role == SK_ROLE_PROMPT));
}

/* In a map from names to grids, a word or a null stands for someone's grid. */
static bool is_absentee(const SkNode *record, const SkNode *field, bool words_count)
{
    bool is_name = field->role == SK_ROLE_NONE ||
                   (field->role != SK_ROLE_ID && sk_name_is_numbered(field->key));
    bool is_word =
        (sk_census(field->text).has & SK_HAS_LETTER) && !sk_span_is_one_of(field->text, "true ");

    return is_name && !record->is_code && field->kind == SK_NODE_TEXT &&
           (sk_is_hole(field->text) ||
            (words_count && (is_word || sk_span_is_one_of(field->text, "0 "))));
}

static void collect_fields(SkCollector *self, const SkNode *record, SkRole role, bool is_map,
                           bool words_count)
{
    SK_FOR_EACH_CHILD(field, record)
    {
        guint first = self->finds->len;

        if (is_collected(record->field->inner, field))
            collect(self, field,
                    field->role > SK_ROLE_OTHER || role <= SK_ROLE_GRID ? field->role : role);
        if (is_map && self->finds->len == first && is_absentee(record, field, words_count))
            add_missing(self, field, field->text);
        if (!record->is_positional && !record->field->inner->is_sheet &&
            (!field->role || (is_map && sk_name_is_numbered(field->key))))
            name_by_key(self, first, field, is_map && record->count > 1);
    }
}

static bool pair_two(SkCollector *self, guint first, bool always)
{
    SkFind *a = self->finds->len == first + 2 ? SK_FIND(self->finds, first) : NULL;

    if (!a || (!always && (a[0].is_whole || a[1].is_whole || !are_related(a, a + 1))))
        return false;
    a[0].name[0] = a[1].name[0] = '\0';
    *a = sk_find_pair_unnamed(a, a + 1);
    g_array_set_size(self->finds, first + 1);
    return true;
}

/* No field is named as a key or an answer. Its grids are a pair, or entries of their own. */
static void collect_unnamed(SkCollector *self, const SkNode *record, SkRole role)
{
    const SkTable *table = record->field->inner;
    guint first = self->finds->len;
    bool is_one_of_many = role > SK_ROLE_GRID || record->is_split;
    bool has_only_names = true;
    int holders = 0;

    SK_FOR_EACH_CHILD(field, record)
    {
        holders += field->has_grid && is_collected(table, field);
        has_only_names &= !field->role || sk_name_is_numbered(field->key);
    }
    if (holders == 2 && !is_one_of_many && !(table->is_sheet && table->holders > 2)) {
        collect_fields(self, record, role, false, false);
        if (pair_two(self, first, table->is_sheet))
            return;
        g_array_set_size(self->finds, first);
    }

    bool is_map = !table->is_sheet && !table->rank && holders &&
                  (holders > 1 || (has_only_names && (is_one_of_many || table->records == 1)));
    collect_fields(self, record, role, is_map, holders > 1 || !record->is_positional);
    const SkFind *finds = self->finds->len > first ? SK_FIND(self->finds, first) : NULL;
    if (!holders && self->finds->len == first && table->holders)
        add_damage(self, record->place, (SkCause){.fault = SK_FAULT_NO_GRID});
    else if (holders == 1 && finds && table->has_pairs && !is_one_of_many && !finds->is_whole &&
             !finds->cause.fault)
        refuse(self, first, record, SK_FAULT_HALF_A_PAIR);
    else if (table->is_sheet ? table->holders > 2
                             : holders > 2 && record->is_positional &&
                                   self->finds->len == first + 3 && sk_find_has_blanks(finds) &&
                                   !sk_find_has_blanks(finds + 1) && !sk_find_has_blanks(finds + 2))
        refuse(self, first, record, SK_FAULT_MANY_GRIDS);
    for (guint at = first; at < self->finds->len && (table->has_header || !table->is_sheet); at++) {
        if (!SK_FIND(self->finds, at)->role)
            SK_FIND(self->finds, at)->role = (SkRole)UNLABELLED;
    }
}

static bool needs_a_puzzle(const SkCollector *self, guint first)
{
    for (guint at = first; at < self->finds->len && !self->context->has_puzzle; at++) {
        if (SK_FIND(self->finds, at)->role == (SkRole)NEEDS_PUZZLE &&
            !SK_FIND(self->finds, at)->is_whole)
            return true;
    }
    return false;
}

static void collect_record(SkCollector *self, const SkNode *record, SkRole role)
{
    SkTable *table = record->field->inner;
    SkRole turn = table->rank ? SK_ROLE_NONE : sk_record_turn(record);

    if (table->late && (record->is_split || table->late != SK_FAULT_TOO_MANY)) {
        refuse(self, self->finds->len, &(SkNode){.place.line = table->late_line},
               record->is_split ? SK_FAULT_TOO_MANY : table->late);
    }
    table->late = SK_FAULT_NONE;
    if (table->unclear.fault && !table->has_failed)
        add_damage(self, record->place, table->unclear)->is_whole = true;
    table->has_failed |= table->unclear.fault != SK_FAULT_NONE;
    if (table->has_failed || self->stopped)
        return;

    guint first = self->finds->len;
    table->was_judged = true;
    if (turn)
        collect_turn(self, record, turn);
    else if (table->checked || table->checks_nested)
        collect_named(self, record, table);
    else
        collect_unnamed(self, record, role);

    bool has_rules = sk_details_apply_rules(record, self->finds, first);
    sk_details_name(record, table->is_sheet, self->finds, first);
    for (guint at = first; at < self->finds->len; at++) {
        SkPlace *place = &SK_FIND(self->finds, at)->place;
        bool is_own_text = self->finds->len == first + 1 && !record->is_split &&
                           !record->is_headed &&
                           (table->is_sheet || !record->is_positional ||
                            record->last->place.line == record->place.line);

        if (is_own_text)
            *place = (SkPlace){place->line, record->place.start, record->place.end};
        else if (has_rules || self->finds->len == first + 1)
            place->end = place->start;
    }
}

static void collect(SkCollector *self, const SkNode *node, SkRole role)
{
    if (self->stopped)
        return;
    if (node->kind == SK_NODE_TEXT)
        collect_text(self, node, role);
    else if (node->kind == SK_NODE_LIST)
        collect_list(self, node, role, false);
    else
        collect_record(self, node, role);
}

void sk_collect(SkCollector *self, const SkNode *value)
{
    if (value->title.line)
        sk_title_set(&self->title, value->title, value->key);
    if (value->kind == SK_NODE_LIST && (value->count > 2 || value->is_split))
        collect_list(self, value, SK_ROLE_GRID, true);
    else
        collect(self, value, SK_ROLE_GRID);
    if (self->finds->len == 1 && !value->is_split) {
        SkPlace *place = &SK_FIND(self->finds, 0)->place;
        *place = place->end > place->start
                     ? (SkPlace){place->line, value->place.start, value->place.end}
                     : *place;
    }

    /* The puzzle may come yet, and the answers cannot wait for it. */
    if (value->is_open && needs_a_puzzle(self, 0))
        refuse(self, 0, value, SK_FAULT_TOO_MANY);
    /* A table's line whose fields could not be told apart. */
    if (value->is_positional && value->kind == SK_NODE_TEXT &&
        (self->finds->len != 1 || (value->count > 1) != SK_FIND(self->finds, 0)->is_whole))
        refuse(self, 0, value, SK_FAULT_SURPLUS);
    emit(self);
    self->title.place.line = 0;
}
