#include "text/reading/lists.h"

#include "text/reading/one-line.h"
#include "text/words.h"

#define OPENING "[({"
#define CLOSING "])}"
#define WORD_BREAKS OPENING CLOSING " \t,;:=\"'#/"

enum {
    SMALLEST_ROW = 4,
    SHORTEST_LIST = 11, /* characters in brackets; fewer are a number or a date in a title */
};

static bool starts_comment(const char *text)
{
    return text[0] == '#' || (text[0] == '/' && (text[1] == '/' || text[1] == '*'));
}

static bool starts_list(const char *line, const char *bracket)
{
    const char *inside = bracket + 1 + strspn(bracket + 1, " \t");
    SkSpan word = {inside, strcspn(inside, WORD_BREAKS)};

    if (!*inside || starts_comment(inside))
        return *inside != '#' &&
               (*bracket != '(' || bracket == line || !strchr("-:;", bracket[-1]));
    if (strchr(OPENING "\"'", *inside))
        return true;
    if (*bracket == '{' && inside[word.length] == ':') /* an object with bare keys */
        return true;

    size_t length = 0;
    while (length < SHORTEST_LIST && inside[length] && !strchr(CLOSING, inside[length]))
        length++;
    return (length == SHORTEST_LIST || !inside[length]) &&
           (sk_cell_from_word(word) != SK_NOT_A_CELL || sk_span_count_cells(word) == word.length) &&
           (strchr(inside, ',') || strpbrk(inside, CLOSING) || length == SHORTEST_LIST);
}

const char *sk_lists_find_start(const char *line)
{
    const char *bracket = strpbrk(line, OPENING);

    while (bracket && !starts_list(line, bracket))
        bracket = strpbrk(bracket + 1, OPENING);
    return bracket;
}

bool sk_lists_are_open(const SkLists *lists)
{
    return lists->depth > 0;
}

void sk_lists_interrupt(SkLists *lists)
{
    sk_held_release(&lists->waiting[0], lists->sink);
    sk_held_release(&lists->waiting[1], lists->sink);
}

static void report(SkLists *lists, const SkEntry *entry)
{
    sk_lists_interrupt(lists);
    sk_runs_end(lists->runs);
    lists->sink.func(entry, lists->sink.data);
}

static void add_row(SkLists *lists, const SkRow *row)
{
    sk_lists_interrupt(lists);
    lists->open[lists->depth].rows++;
    lists->open[lists->depth].is_leaf = false;
    sk_runs_add_row(lists->runs, row);
}

/* Two solutions, or two puzzles that have little in common. */
static bool are_two_of_a_kind(const SkGrid *a, const SkGrid *b)
{
    int filled_a = sk_grid_count_filled(a);
    int filled_b = sk_grid_count_filled(b);
    int shared = 0;

    if (filled_a == SK_CELLS || filled_b == SK_CELLS)
        return filled_a == filled_b;
    for (int cell = 0; cell < SK_CELLS; cell++)
        shared += a->cell[cell] && a->cell[cell] == b->cell[cell];
    return shared * 2 < MIN(filled_a, filled_b);
}

/* Exactly two grids in one object, or on one line, are otherwise a puzzle and its answer. */
static void release_strings(SkLists *lists, const SkList *list)
{
    SkHeldEntry *waiting = lists->waiting;

    if (list->grids == 2 && waiting[1].present &&
        (list->is_object || waiting[0].line == waiting[1].line) &&
        (waiting[0].error || waiting[1].error ||
         !are_two_of_a_kind(&waiting[0].board.digits, &waiting[1].board.digits))) {
        bool reversed = sk_pair_is_reversed(&waiting[0].board.digits, &waiting[1].board.digits);
        sk_held_release_pair(&waiting[reversed], &waiting[!reversed], lists->sink);
    }
    if (list->grids > 0)
        sk_lists_interrupt(lists);
}

static bool take_grid_string(SkLists *lists, SkSpan text, gint64 line)
{
    SkList *list = &lists->open[lists->depth];
    SkEntry entry = {.line = line};
    g_autofree char *error = NULL;

    if (!sk_one_line_read(text.start, text.length, &entry.board, &error))
        return false;
    entry.error = error;
    list->is_leaf = false;
    list->grids += sk_board_has_clues(&entry.board) ? 3 : 1;
    if (list->grids > 2) {
        report(lists, &entry);
        return true;
    }
    if (list->grids == 1)
        sk_lists_interrupt(lists);
    sk_runs_end(lists->runs);
    sk_held_set(&lists->waiting[lists->waiting[0].present], &entry);
    return true;
}

static bool take_row_string(SkLists *lists, SkSpan text, gint64 line)
{
    g_autofree char *copy = g_strndup(text.start, text.length);
    SkRow row;

    if (sk_row_split(copy, line, &row) != SK_LINE_ROW ||
        (row.may_be_title && lists->open[lists->depth].rows == 0))
        return false;
    row.may_be_rule = 0;
    row.may_be_title = false;
    add_row(lists, &row);
    return true;
}

static void take_value(SkLists *lists, SkSpan text, gint64 line)
{
    SkList *list = &lists->open[lists->depth];
    SkRow *values = &lists->values;

    lists->after_comma = false;
    text = sk_span_trim(text);
    if (text.length > SMALLEST_ROW && take_grid_string(lists, text, line))
        return;
    if (lists->depth == 0 || list->is_object ||
        (text.length > SMALLEST_ROW && values->cells == 0 && take_row_string(lists, text, line)))
        return;

    list->cells += sk_cell_from_word(text) != SK_NOT_A_CELL;
    if (!list->is_leaf)
        return;
    if (values->width < SK_CELLS)
        lists->grid.cell[values->width] = (uint8_t)MAX(sk_cell_from_word(text), 0);
    if (values->width < G_MAXINT)
        sk_row_add_field(values, text);
}

static char *find_fault_in_flat_grid(const SkRow *values)
{
    char *telling = sk_describe_telling_count((size_t)values->width);

    if (telling)
        return telling;
    if (values->pencil_marks > 2)
        return sk_describe_pencil_marks();
    if (values->texts > 0)
        return sk_describe_stray((SkSpan){values->stray[0], strlen(values->stray[0])});
    if (values->width != SK_CELLS)
        return g_strdup_printf(PLURAL("this list has %d cell, not 81",
                                      "this list has %d cells, not 81", values->width),
                               values->width);
    if ((values->blanks & SK_BLANK_NULL) && (values->blanks & SK_BLANK_ZERO))
        return sk_describe_null_and_zero();
    return NULL;
}

/* Takes the values of the list just closed. Short lists, and lists of words, are other data. */
static void take_leaf(SkLists *lists)
{
    const SkList *parent = &lists->open[lists->depth];
    const SkRow *values = &lists->values;
    int words = values->texts - values->numbers;
    bool among_rows = parent->rows > 0 && !parent->is_object;
    int smallest = parent->is_object ? SK_SIZE - 1 : SMALLEST_ROW;

    if (!among_rows && (values->width < smallest || words > values->width / 2))
        return;
    if (values->width <= SK_FIELDS_MAX) {
        add_row(lists, values);
        return;
    }

    g_autofree char *fault = find_fault_in_flat_grid(values);
    report(lists, &(SkEntry){values->line, fault, {.digits = lists->grid}});
}

static void open_list(SkLists *lists, gint64 line)
{
    if (lists->depth == SK_LIST_DEPTH_MAX) {
        lists->too_deep = true;
        report(lists, &(SkEntry){.line = line, .error = _("lists are nested more than 64 deep")});
        return;
    }
    lists->open[lists->depth].is_leaf = false;
    lists->open[++lists->depth] = (SkList){.line = line, .is_leaf = true};
    lists->values = sk_row_new(line, SK_ROW_LIST);
    lists->after_comma = true;
}

static void close_list(SkLists *lists, gint64 line)
{
    const SkList *list = &lists->open[lists->depth--];

    release_strings(lists, list);
    if (list->is_leaf && !list->is_object)
        take_leaf(lists);
    else if (list->cells >= SK_SIZE - 1)
        report(lists, &(SkEntry){.line = line,
                                 .error = _("this list mixes cells with other lists; a bracket "
                                            "may be missing")});
    else if (list->rows > 1)
        sk_runs_end(lists->runs);
    else /* a wrapper around one row, as in {"cells": [...]} */
        lists->open[lists->depth].rows += list->rows;
    lists->values = sk_row_new(0, SK_ROW_LIST);
    lists->after_comma = false;
}

static const char *read_string(SkLists *lists, const char *quote, gint64 line)
{
    g_autoptr(GString) content = g_string_new(NULL);
    const char *at = quote + 1;

    for (; *at && *at != *quote; at++) {
        bool escaped = *at == '\\' && at[1];
        at += escaped;
        g_string_append_c(content, escaped && strchr("nrt", *at) ? ' ' : *at);
    }
    at += *at != '\0';
    lists->open[lists->depth].is_object |= at[strspn(at, " \t")] == ':';
    take_value(lists, (SkSpan){content->str, content->len}, line);
    return at;
}

static const char *read_comment(SkLists *lists, const char *text)
{
    const char *close = lists->in_comment ? strstr(text, "*/") : NULL;

    lists->in_comment &= !close;
    return close ? close + 2 : text + strlen(text);
}

/* Returns where the next token starts. */
static const char *read_token(SkLists *lists, const char *line_start, const char *text, gint64 line)
{
    size_t length = strcspn(text, WORD_BREAKS);

    if (lists->in_comment)
        return read_comment(lists, text);
    if (length > 0) {
        take_value(lists, (SkSpan){text, length}, line);
        return text + length;
    }
    if (starts_comment(text)) {
        lists->in_comment = text[0] == '/' && text[1] == '*' && lists->depth > 0;
        return read_comment(lists, text + (lists->in_comment ? 2 : 0));
    }
    if (*text == '"' || *text == '\'')
        return read_string(lists, text, line);

    if (strchr(OPENING, *text) && (lists->depth > 0 || starts_list(line_start, text))) {
        open_list(lists, line);
    } else if (strchr(CLOSING, *text) && lists->depth > 0) {
        close_list(lists, line);
    } else if (*text == ':' || *text == '=') {
        lists->open[lists->depth].is_object = lists->depth > 0;
    } else if (*text == ',') {
        if (lists->after_comma)
            take_value(lists, (SkSpan){text, 0}, line);
        lists->after_comma = true;
    }
    return text + 1;
}

void sk_lists_read(SkLists *lists, const char *text, gint64 line)
{
    for (const char *at = text; *at && !lists->too_deep;)
        at = read_token(lists, text, at, line);

    if (lists->depth == 0) {
        release_strings(lists, &lists->open[0]);
        lists->open[0] = (SkList){0};
    }
}

gint64 sk_lists_finish(SkLists *lists)
{
    gint64 unclosed = lists->depth > 0 ? lists->open[1].line : 0;

    while (lists->depth > 0 && !lists->too_deep)
        close_list(lists, lists->open[lists->depth].line);
    return unclosed;
}

void sk_lists_clear(SkLists *lists)
{
    sk_held_clear(&lists->waiting[0]);
    sk_held_clear(&lists->waiting[1]);
}
