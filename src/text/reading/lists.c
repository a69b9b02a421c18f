/* Lists in the style of JSON, Python or C, over any number of lines. An innermost list of about
 * nine values is a row, and one of 81 a grid; a string may hold either. One lenient parser serves
 * them all, because a strict one would refuse most of what people paste, and could not stream. */
#include "text/reading/lines.h"
#include "text/reading/recognisers.h"

enum {
    STRING_MAX = 16 << 20,
};

static bool starts_comment(const char *text)
{
    return text[0] == '#' || (text[0] == '/' && (text[1] == '/' || text[1] == '*'));
}

/* Brackets in titles hold words, or fewer numbers than the smallest row. */
static bool starts_list(const char *line, SkSpan rest)
{
    const char *bracket = rest.start - 1;
    int values = 0;
    int commas = 0;

    for (SkToken token; MAX(values, commas) < SK_SMALLEST_SIDE; commas += token.mark == ',') {
        if (!sk_next_token(&rest, &token) ||
            (token.mark == '/' && starts_comment(token.text.start)))
            return values ? commas > 0
                          : *bracket != '(' || bracket == line || !strchr("-:;", bracket[-1]);
        if (token.mark && !(token.has & SK_HAS_SEPARATOR))
            return (!values || commas) && strchr("[({\"'", token.mark);
        if (!token.mark && token.cells < token.text.length &&
            sk_cell_from_word(token.text) == SK_NOT_A_CELL)
            return !values && *bracket == '{' &&
                   rest.start[0] == ':'; /* an object with bare keys */
        values += !token.mark;
    }
    return true;
}

/* A bracket after a grid starts a remark. */
const char *sk_lists_find_start(const SkLine *line)
{
    SkSpan rest = line->all.text;
    size_t longest = 0;

    for (SkToken token; (line->all.has & SK_HAS_BRACKET) && sk_next_token(&rest, &token);) {
        longest += token.cells;
        if ((token.has & SK_HAS_BRACKET) && starts_list(line->all.text.start, rest)) {
            SkSpan before = sk_span(line->all.text.start, token.text.start);
            return longest >= SK_NEARLY_A_GRID && sk_one_line_read(before, &(SkFind){0})
                       ? NULL
                       : token.text.start;
        }
    }
    return NULL;
}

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
        if (sk_cannot_pair(lists->spilled) && find->role != SK_ROLE_PAIR)
            find->cause.fault = SK_FAULT_UNPAIRED;
    }
    sk_flush(reading);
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
    if (list->grids > (lists->depth <= 1 && !list->is_object ? 2 : SK_WAITING_MAX))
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

static void take_value(SkReading *reading, SkSpan text, SkPlace place)
{
    SkLists *lists = &reading->lists;
    SkList *list = &lists->open[lists->depth];
    SkRow *values = &lists->values;

    lists->after_comma = false;
    text = sk_span_trim(text);
    if (text.length == strlen("**5**") && sk_span_count(text, "*") == 4 && text.start[2] != '*')
        text = (SkSpan){text.start + 2, 1};
    if (text.length > SK_SMALLEST_SIDE && sk_read_value(reading, text, list->role, place)) {
        if (list->is_leaf && !list->is_object && !list->others)
            add_missing(reading, (SkPlace){place.line, place.start, place.start},
                        MIN(values->width, SK_CELLS));
        end_value(reading, place, true);
        return;
    }
    if (lists->depth == 0 || (!list->is_object && text.length > SK_SMALLEST_SIDE &&
                              values->cells == 0 && take_row_string(reading, text, place)))
        return;

    /* In a list of nothing but grids, or a column as pandas writes it, a value stands for one. */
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

static void take_word(SkReading *reading, SkSpan text, SkPlace place, const char *next)
{
    SkList *list = &reading->lists.open[reading->lists.depth];

    while (*next == ' ' || *next == '\t')
        next++;
    /* A grid may be the key to its solution. */
    if (reading->lists.depth == 0 || (*next != ':' && *next != '=') || text.length >= SK_CELLS) {
        take_value(reading, text, place);
        return;
    }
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

static void note_early_record(SkReading *reading, const SkList *list, SkList *parent, bool has_grid)
{
    GArray *suspects = reading->lists.suspects;
    SkFind suspect = {.place = list->record.place, .cause.fault = SK_FAULT_NO_GRID};

    if (has_grid && parent->suspects) {
        g_array_insert_vals(reading->finds, sk_fields_first(reading->finds, suspect.place),
                            &g_array_index(suspects, SkFind, suspects->len - parent->suspects),
                            parent->suspects);
    } else if (!has_grid && !list->grids && suspects->len < SK_SUSPECTS_MAX) {
        memcpy(suspect.name, list->record.name, sizeof suspect.name);
        g_array_append_val(suspects, suspect);
        parent->suspects++;
    }
}

/* An object must have what the one before it had, if both stand in one list and look alike. Two
 * grids with no names may be a pair in an object, or as strings on one line. */
static void close_record(SkReading *reading, SkList *list, SkList *parent, SkPlace place)
{
    bool has_id = list->record.roles & 1U << SK_ROLE_ID;
    bool is_alike = !list->first_key || list->first_key == parent->shape_key || has_id ||
                    list->record.roles >> SK_ROLE_GRID;
    bool is_record = !parent->is_object &&
                     (list->is_object ? is_alike : list->own_grids == 1 && parent->shape.pair);
    SkShape shape = is_record ? parent->shape : (SkShape){0};

    if (list->own_grids == 2 && parent->role < SK_ROLE_GIVENS &&
        (list->is_object || list->record.place.line == place.line))
        list->record.unnamed = SK_PAIR_IF_RELATED;
    list->record.roles |= shape.roles;
    if (list->grids <= SK_WAITING_MAX && (list->is_object || list->grids <= 2))
        sk_fields_close(reading->finds, &list->record, &shape);
    /* A first record may be half a pair too, but only the second can show that. */
    if (is_record && shape.pair && parent->shape.grid && starts_with_half(reading, 2))
        g_array_index(reading->finds, SkFind, 0).cause.fault = SK_FAULT_HALF_A_PAIR;
    if (has_id && is_record && !parent->shape.grid)
        note_early_record(reading, list, parent, shape.grid);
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

static void close_list(SkReading *reading, SkPlace place)
{
    SkLists *lists = &reading->lists;
    SkList *list = &lists->open[lists->depth];
    SkList *parent = list - 1;

    list->record.place.end = lists->values.place.end = place.end;
    if (list->suspects)
        g_array_set_size(lists->suspects, lists->suspects->len - list->suspects);
    parent->lists++;
    parent->nested_rows += !list->is_object && list->lists &&
                           list->lists + list->cells == SK_SIZE && !list->grids &&
                           list->rows < SK_SIZE;
    if (has_nested_cells(lists)) {
        sk_grouper_end(&reading->grouper);
        g_array_set_size(reading->finds, sk_fields_first(reading->finds, list->record.place));
        sk_refuse(reading, list->record.place, (SkCause){.fault = SK_FAULT_NESTED_CELLS});
    } else if (list->is_leaf && !list->is_object)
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

static void open_list(SkReading *reading, SkPlace place)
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

static SkPlace place_of(const SkLine *line, const char *start, const char *end)
{
    const char *text = line->all.text.start;

    return (SkPlace){line->place.line, line->place.start + (size_t)(start - text),
                     line->place.start + (size_t)(end - text)};
}

/* A string ends with its line at the latest, so that an apostrophe does no lasting harm. */
static void read_string(SkReading *reading, const SkLine *line, SkSpan *rest)
{
    SkLists *lists = &reading->lists;
    GString *string = lists->string;

    if (!sk_read_string(rest, lists->quote, string) && line->goes_on) {
        if (string->len > STRING_MAX) {
            sk_refuse(reading, lists->string_place, (SkCause){.fault = SK_FAULT_TOO_LONG});
            g_string_truncate(string, 0);
        }
        return;
    }
    lists->quote = '\0';
    lists->string_place.end = place_of(line, rest->start, rest->start).end;
    take_word(reading, (SkSpan){string->str, string->len}, lists->string_place, rest->start);
    g_string_truncate(string, 0);
}

static void take_token(SkReading *reading, const SkLine *line, SkToken token, SkSpan *rest)
{
    SkLists *lists = &reading->lists;
    SkPlace place = place_of(line, token.text.start, rest->start);

    if (!token.mark) {
        take_word(reading, token.text, place, rest->start);
    } else if (token.mark == ',') {
        if (lists->after_comma)
            take_value(reading, (SkSpan){"", 0}, place);
        lists->after_comma = true;
    } else if (starts_comment(token.text.start)) {
        lists->in_comment = token.mark == '/' && rest->start[0] == '*' && lists->depth > 0;
        *rest = lists->in_comment ? *rest : (SkSpan){"", 0};
    } else if (token.mark == '"' || token.mark == '\'') {
        lists->quote = token.mark;
        lists->string_place = place;
    } else if (token.has & SK_HAS_BRACKET) {
        if (lists->depth > 0 || starts_list(line->all.text.start, *rest))
            open_list(reading, place);
    } else if ((token.mark == ']' || token.mark == ')' || token.mark == '}') && lists->depth > 0) {
        SkList *list = &lists->open[lists->depth];
        list->is_object |= token.mark == '}' && list->is_leaf && !lists->values.width;
        close_list(reading, place);
    }
}

static void read_from(SkReading *reading, SkLine line, const char *start)
{
    SkLists *lists = &reading->lists;
    const char *end = line.all.text.start + line.all.text.length;
    SkSpan rest = sk_span(start, end);

    /* An entry's source is cut from the line by position, so the two must agree. */
    if (line.raw.start != line.all.text.start) {
        sk_entries_rewind(&reading->entries, line.place);
        line.place =
            sk_entries_keep(&reading->entries, line.place.line, line.all.text, line.goes_on);
    }
    for (SkToken token; !reading->stopped;) {
        const char *close = lists->in_comment ? strstr(rest.start, "*/") : NULL;

        rest = close ? sk_span(close + 2, end) : rest;
        lists->in_comment &= !close;
        if (lists->quote)
            read_string(reading, &line, &rest);
        if (lists->in_comment || !sk_next_token(&rest, &token))
            break;
        take_token(reading, &line, token, &rest);
    }
    if (lists->depth == 0 && !line.goes_on) {
        if (reading->grouper.interactive || !starts_with_half(reading, 1))
            sk_flush(reading);
        lists->open[0].grids = lists->spilled = 0;
    }
}

bool sk_recognise_open_list(SkReading *reading, const SkLine *line)
{
    if (reading->lists.depth == 0 && !reading->lists.goes_on)
        return false;
    /* The bracket was in a page's style or script, or around a LaTeX array. */
    if (!reading->lists.goes_on && (line->all.has & SK_HAS_MARKUP) &&
        strchr("<\\", sk_span_trim(line->all.text).start[0]) && (line->all.has & SK_HAS_LETTER)) {
        sk_lists_finish(reading);
        return false;
    }
    if ((line->all.has & SK_HAS_LETTER) && !line->goes_on &&
        sk_recognise_other_program(reading, line))
        return true;
    reading->lists.goes_on = line->goes_on;
    read_from(reading, *line, line->all.text.start);
    return true;
}

bool sk_recognise_list(SkReading *reading, const SkLine *line)
{
    const char *start = sk_lists_find_start(line);

    if (start) {
        SkSpan before = sk_span(line->all.text.start, start);
        reading->lists.words_before = 0;
        for (SkToken token; sk_next_token(&before, &token);)
            reading->lists.words_before += (token.has & SK_HAS_LETTER) && token.text.length > 1;
        reading->lists.goes_on = line->goes_on;
        read_from(reading, *line, start);
    }
    return start;
}

gint64 sk_lists_finish(SkReading *reading)
{
    SkLists *lists = &reading->lists;
    gint64 unclosed = lists->depth > 0 ? lists->open[1].record.place.line : 0;

    while (lists->depth > 0 && !reading->stopped) {
        SkPlace place = lists->open[lists->depth].record.place;
        close_list(reading, (SkPlace){place.line, place.start, reading->entries.position});
    }
    lists->depth = 0;
    lists->in_comment = false;
    sk_flush(reading);
    return unclosed;
}
