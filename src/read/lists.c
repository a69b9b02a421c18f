#include "read/lists.h"

#include "read/one-line.h"
#include "read/shape.h"

enum {
    STRING_MAX = 16 << 20,
    LARGEST_SMALL_GRID = 64,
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

    for (SkToken token; MAX(values, commas) < SK_SMALLEST_SIZE; commas += token.mark == ',') {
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
            return longest >= SK_NEARLY_A_GRID && sk_one_line_read(before, false, &(SkFind){0})
                       ? NULL
                       : token.text.start;
        }
    }
    return NULL;
}

static SkNode *innermost(const SkLists *self)
{
    return self->depth ? self->open[self->depth - 1] : NULL;
}

/* Open lists hang in their parents only while they are being split. */
static void split(SkLists *self)
{
    if (!self->open[0]->is_split)
        sk_records_add(self->records, self->open[0]);
    for (int depth = 1; depth < self->depth; depth++) {
        if (!self->open[depth]->is_split)
            sk_node_append(self->open[depth - 1], self->open[depth]);
    }
    sk_records_split(self->records, innermost(self));
}

static SkNode *begin_value(SkLists *self, SkSpan text, SkPlace place)
{
    SkNode *parent = innermost(self);
    SkSpan key = {self->key->str, self->key->len};

    if (parent && sk_records_are_full(self->records, parent, place.start, self->depth))
        split(self);

    SkNode *node = sk_node_new(&self->records->weight, key, text, place);
    if (key.length && parent)
        node->role = sk_role_of_field(key, &self->records->fields.context->choice);
    if (key.length && !parent)
        node->title = self->key_place;
    g_string_truncate(self->key, 0);
    self->after_comma = false;
    return node;
}

static void end_value(SkLists *self, SkNode *node)
{
    if (self->depth) {
        bool is_item = innermost(self)->kind == SK_NODE_LIST || !node->role;
        if (node->is_long ? node->kind == SK_NODE_TEXT : is_item && !node->is_row)
            sk_node_expect_entry(&self->records->weight, node);
        sk_node_append(innermost(self), node);
    } else if (node->is_row || (node->kind == SK_NODE_TEXT && !node->is_long)) {
        if (node->count >= SK_SMALLEST_SIZE)
            self->take_row(self->data, node, self->words_before > 1);
        sk_node_free(&self->records->weight, node);
    } else {
        sk_records_add(self->records, node);
    }
}

static void take_value(SkLists *self, SkSpan text, SkPlace place)
{
    text = sk_span_trim(text);
    if (text.length == strlen("**5**") && sk_span_count(text, "*") == 4 && text.start[2] != '*')
        text = (SkSpan){text.start + 2, 1};

    SkNode *node = begin_value(self, text, place);
    node->is_long = sk_shape_is_long(node->text);
    end_value(self, node);
}

static void open_list(SkLists *self, SkPlace place)
{
    if (self->depth == SK_LIST_DEPTH_MAX) {
        self->fault = SK_FAULT_TOO_DEEP;
        return;
    }

    SkNode *list = begin_value(self, (SkSpan){0}, place);
    list->kind = SK_NODE_LIST;
    list->is_open = self->after_comma = true;
    self->open[self->depth++] = list;
}

static void forget_headings(SkLists *self)
{
    if (self->headings)
        sk_node_free(&self->records->weight, g_steal_pointer(&self->headings));
}

static void close_list(SkLists *self, guint64 end)
{
    SkNode *list = self->open[--self->depth];
    SkPlace title = list->title;
    bool was_split = list->is_split;

    list->place.end = end;
    list->is_open = self->after_comma = false;
    g_string_truncate(self->key, 0);

    const SkFieldChoice *choice = &self->records->fields.context->choice;
    if (self->depth < self->headings_depth)
        forget_headings(self);
    if (!was_split && sk_shape_is_headings(list, innermost(self), choice)) {
        forget_headings(self);
        self->headings = list;
        self->headings_depth = self->depth + (list->key.length > 0);
        return;
    }
    if (self->headings && self->depth == self->headings_depth && list->kind == SK_NODE_LIST &&
        !was_split)
        sk_shape_name_values(&self->records->weight, list, self->headings, choice);
    list = sk_shape(&self->records->weight, list, innermost(self), choice);
    list->title = title;
    if (!was_split)
        end_value(self, list);
}

/* A grid may be the key to its solution. A word before a bracket or a word is code. */
static void take_word(SkLists *self, SkSpan text, SkPlace place, const char *next, bool is_quoted)
{
    SkNode *list = innermost(self);
    bool is_code = !is_quoted && text.length > 1 && g_ascii_isalpha(text.start[0]) &&
                   sk_cell_from_word(text) == SK_NOT_A_CELL &&
                   !sk_span_is_one_of(text, "true false ") &&
                   sk_census(text).cells * 2 < text.length;

    next += strspn(next, " \t");
    if ((*next == ':' || *next == '=') && !sk_shape_is_long(text)) {
        g_string_append_len(g_string_truncate(self->key, 0), text.start, (gssize)text.length);
        g_strdelimit(self->key->str, "\n\r", ' ');
        self->key_place = place;
        if (list)
            list->kind = SK_NODE_RECORD;
        return;
    }
    if (list)
        list->is_code |= is_code;
    if (list ? !is_code || !(g_ascii_isalpha(*next) || (*next && strchr("([{", *next)))
             : sk_shape_is_long(text))
        take_value(self, text, place);
}

/* The commonest lists, a row such as [5, 3, 0, 0, 7, 0, 0, 0, 0] and a whole grid like it, need no
 * node for each cell. This makes the one that sk_shape() would. */
static bool take_plain_list(SkLists *self, SkPlace place, SkSpan *rest)
{
    const char *at = rest->start;
    char text[2 * SK_CELLS];
    size_t count = 0;

    for (bool ended = false; !ended; at += 2, count++) {
        at += count && *at == ' ';
        if (count == SK_CELLS || !g_ascii_isdigit(at[0]) || (at[1] != ',' && at[1] != ']'))
            return false;
        text[2 * count] = at[0];
        text[2 * count + 1] = (count + 1) % SK_SIZE ? ',' : '\n';
        ended = at[1] == ']';
    }

    bool is_row = count == SK_SIZE;
    bool is_short = count > LARGEST_SMALL_GRID && count < SK_CELLS;
    if (!is_row && (self->headings || !(is_short || count == SK_CELLS)))
        return false;
    place.end += (size_t)(at - rest->start);
    *rest = sk_span(at, rest->start + rest->length);

    SkNode *node = begin_value(self, (SkSpan){text, is_short ? 0 : 2 * count - 1}, place);
    node->count = (int)count;
    node->fault = is_short ? SK_FAULT_LIST_CELLS : SK_FAULT_NONE;
    node->is_listed = true;
    node->is_row = is_row;
    node->is_long = !is_row;
    end_value(self, node);
    return true;
}

/* NumPy prints a 3 in a list as np.int64(3). */
static SkSpan unwrap(SkSpan word, SkSpan *rest)
{
    size_t length = word.length > 3 && rest->start[0] == '(' && g_str_has_prefix(word.start, "np.")
                        ? strspn(rest->start + 1, "0123456789.na")
                        : 0;

    if (!length || rest->start[length + 1] != ')')
        return word;
    word = (SkSpan){rest->start + 1, length};
    *rest = (SkSpan){rest->start + length + 2, rest->length - length - 2};
    return word;
}

static SkPlace place_of(const SkLine *line, const char *start, const char *end)
{
    const char *text = line->all.text.start;

    return (SkPlace){line->place.line, line->place.start + (size_t)(start - text),
                     line->place.start + (size_t)(end - text)};
}

/* A string ends with its line at the latest, so that an apostrophe does no lasting harm. */
static void read_string(SkLists *self, const SkLine *line, SkSpan *rest)
{
    GString *string = self->string;

    if (!sk_read_string(rest, self->quote, string) && line->goes_on) {
        self->fault = string->len > STRING_MAX ? SK_FAULT_TOO_LONG : self->fault;
        return;
    }
    self->quote = '\0';
    self->string_place.end = place_of(line, rest->start, rest->start).end;
    take_word(self, (SkSpan){string->str, string->len}, self->string_place, rest->start, true);
    g_string_truncate(string, 0);
}

static void take_token(SkLists *self, const SkLine *line, SkToken token, SkSpan *rest)
{
    SkPlace place = place_of(line, token.text.start, rest->start);

    if (!token.mark) {
        SkSpan word = unwrap(token.text, rest);
        take_word(self, word, place, rest->start, false);
    } else if (token.mark == ',') {
        if (self->after_comma && self->depth)
            take_value(self, (SkSpan){"", 0}, place);
        self->after_comma = true;
    } else if (starts_comment(token.text.start)) {
        self->in_comment = token.mark == '/' && rest->start[0] == '*' && self->depth > 0;
        *rest = self->in_comment ? *rest : (SkSpan){"", 0};
    } else if (token.mark == '"' || token.mark == '\'') {
        self->quote = token.mark;
        self->string_place = place;
    } else if (token.has & SK_HAS_BRACKET) {
        if (!take_plain_list(self, place, rest) &&
            (self->depth || starts_list(line->all.text.start, *rest)))
            open_list(self, place);
    } else if (strchr("])}", token.mark) && self->depth > 0) {
        close_list(self, place.end);
    }
}

/* What stands before the list may name it, as in "puzzle = [". */
static void take_lead(SkLists *self, const SkLine *line, SkSpan before)
{
    const char *equals = memchr(before.start, '=', before.length);

    self->words_before = 0;
    self->key_place = line->place;
    g_string_append_len(g_string_truncate(self->key, 0), before.start,
                        equals ? equals - before.start : (gssize)before.length);
    for (SkToken token; sk_next_token(&before, &token);)
        self->words_before += (token.has & SK_HAS_LETTER) && token.text.length > 1;
    if (!equals && !(self->words_before && strchr(self->key->str, ':')))
        g_string_truncate(self->key, 0);
}

void sk_lists_take_line(SkLists *self, const SkLine *line, const char *start)
{
    const char *end = line->all.text.start + line->all.text.length;
    SkSpan rest = sk_span(start ? start : line->all.text.start, end);

    if (start)
        take_lead(self, line, sk_span(line->all.text.start, start));
    self->goes_on = line->goes_on;
    for (SkToken token; !self->fault && !self->records->collector.stopped;) {
        const char *close = self->in_comment ? strstr(rest.start, "*/") : NULL;

        rest = close ? sk_span(close + 2, end) : rest;
        self->in_comment &= !close;
        if (self->quote)
            read_string(self, line, &rest);
        if (self->in_comment || !sk_next_token(&rest, &token))
            break;
        take_token(self, line, token, &rest);
    }
}

bool sk_lists_are_cut_short(const SkLists *self, const SkLine *line)
{
    return self->depth && !self->goes_on && self->open[0]->kind == SK_NODE_RECORD &&
           self->open[0]->place.line + 1 == line->place.line &&
           g_str_has_prefix(line->all.text.start, "{\"") &&
           (innermost(self)->kind == SK_NODE_RECORD ? !self->key->len : !self->after_comma);
}

void sk_lists_pause(SkLists *self)
{
    const SkNode *list = innermost(self);

    if (self->depth == 1 && list->kind == SK_NODE_LIST && list->first && list->is_long)
        split(self);
}

gint64 sk_lists_finish(SkLists *self, guint64 position)
{
    gint64 unclosed = self->depth ? self->open[0]->place.line : 0;

    while (self->depth) {
        innermost(self)->is_cut = true;
        close_list(self, position);
    }
    self->in_comment = self->goes_on = false;
    return unclosed;
}

void sk_lists_abandon(SkLists *self)
{
    forget_headings(self);
    while (self->depth) {
        SkNode *list = self->open[--self->depth];

        list->is_open = false;
        if (!list->is_split)
            sk_node_free(&self->records->weight, list);
    }
}
