#include "read/shape.h"

enum {
    LONGEST_ROW = 32,
    LONGEST_TUPLE = 12,
    LONGEST_PATH = 200,
};

typedef struct {
    int cells;
    int rows;
    int nines;   /* rows and lists with nine values */
    int strings; /* that could be rows */
    int containers;
    int grids; /* long strings */
    int largest;
} Tally;

bool sk_shape_is_long(SkSpan text)
{
    SkToken all = text.length > SK_SIZE ? sk_census(text) : (SkToken){0};

    return (all.cells >= SK_FEWEST_CELLS &&
            ((all.has & SK_HAS_DIGIT) || memchr(text.start, '.', text.length))) ||
           (text.length > SK_SIZE && g_ascii_isdigit(text.start[0]) && strchr("xj", text.start[1]));
}

static Tally tally(const SkNode *node)
{
    Tally tally = {0};

    SK_FOR_EACH_CHILD(child, node)
    {
        SkSpan text = child->text;
        int cell = sk_cell_from_word(text);

        tally.nines += child->count == SK_SIZE;
        tally.largest = MAX(tally.largest, cell == SK_NOT_A_CELL && text.length ? SK_CELLS : cell);
        if (child->kind != SK_NODE_TEXT)
            tally.containers++;
        else if (child->is_row)
            tally.rows += child->count >= SK_SMALLEST_SIZE;
        else if (text.length <= 1 || cell != SK_NOT_A_CELL ||
                 (text.length < 4 && sk_span_is_number(text)))
            tally.cells++;
        else if (child->is_long)
            tally.grids += !child->is_listed;
        else
            tally.strings += sk_census(text).cells >= MAX(SK_SMALLEST_SIZE, text.length / 4);
    }
    return tally;
}

/* The children's texts, `width` to a line. */
static SkNode *join(size_t *weight, SkNode *node, int width)
{
    g_autoptr(GString) text = g_string_sized_new((gsize)SK_CELLS * 2);
    int at = 0;

    SK_FOR_EACH_CHILD(child, node)
    {
        g_string_append_len(text, child->text.start, (gssize)child->text.length);
        if (child->next)
            g_string_append_c(text, ++at % width ? ',' : '\n');
    }

    SkNode *joined = sk_node_new(weight, node->key, (SkSpan){text->str, text->len}, node->place);
    joined->role = node->role;
    joined->is_row = width >= node->count && node->count;
    joined->count = width == 1 && node->count == 1 ? node->first->count : node->count;
    joined->is_listed = node->count;
    joined->is_long = !joined->is_row && node->count;
    sk_node_free(weight, node);
    return joined;
}

static SkNode *refuse(size_t *weight, SkNode *node, SkFault fault)
{
    SkNode *damage = sk_node_new(weight, node->key, (SkSpan){0}, node->place);

    damage->role = node->role;
    damage->count = node->count;
    damage->fault = fault;
    damage->is_listed = damage->is_long = true;
    sk_node_free(weight, node);
    return damage;
}

bool sk_shape_is_headings(const SkNode *list, const SkNode *parent, const SkFieldChoice *choice)
{
    SkRole highest = SK_ROLE_NONE;
    int roles = 0;

    if (list->kind != SK_NODE_LIST || list->is_long || !parent ||
        (parent->kind == SK_NODE_LIST ? parent->first || parent->is_split
                                      : !sk_span_is_one_of(list->key, "columns header headers ")))
        return false;
    SK_FOR_EACH_CHILD(child, list)
    {
        SkRole role = child->text.length > 1 && !child->is_listed
                          ? sk_role_of_field(child->text, choice)
                          : SK_ROLE_NONE;
        highest = MAX(highest, role);
        roles += role >= SK_ROLE_ID;
    }
    return roles > 1 && highest >= SK_ROLE_GRID;
}

/* A short row still has a field for its answer. */
void sk_shape_name_values(size_t *weight, SkNode *list, const SkNode *headings,
                          const SkFieldChoice *choice)
{
    const SkNode *heading = headings ? headings->first : NULL;
    SkNode *value = sk_node_take_children(list);

    while (value || (heading && list->count < SK_CELLS)) {
        g_autofree char *key = heading && heading->text.length
                                   ? g_strdup(heading->text.start)
                                   : g_strdup_printf("%d", list->count + 1);
        SkNode *next = value ? value->next : NULL;

        sk_node_append(list, value
                                 ? sk_node_rename(weight, value, key)
                                 : sk_node_new(weight, sk_span_of(key), (SkSpan){0}, list->place));
        list->last->role = heading ? sk_role_of_field(list->last->key, choice) : SK_ROLE_NONE;
        heading = heading ? heading->next : NULL;
        value = next;
    }
    list->kind = SK_NODE_RECORD;
    list->is_positional = true;
    list->is_headed = headings;
}

static SkNode *shape_list(size_t *weight, SkNode *node, const SkNode *parent)
{
    Tally all = tally(node);
    int count = node->count;
    int side = sk_side_of((size_t)count);
    bool is_flat = !node->is_long && !all.containers && !all.rows && all.cells * 2 > count;

    if (node->is_code && node->is_long && g_str_has_suffix(node->first->text.start, ":"))
        return refuse(weight, node, SK_FAULT_OPEN_QUOTE);
    if (is_flat && count <= LONGEST_ROW && !(side && all.largest <= side)) {
        SK_FOR_EACH_CHILD(child, node)
        {
            if (child->is_row)
                return node;
        }
        return join(weight, node, count);
    }
    if (is_flat)
        return side ? join(weight, node, side) : refuse(weight, node, SK_FAULT_LIST_CELLS);
    if (!node->is_long &&
        (count == SK_CELLS || (count == SK_SIZE && all.nines == SK_SIZE && all.containers)))
        return refuse(weight, node, SK_FAULT_NESTED_CELLS);
    if (!node->is_long && !all.containers &&
        (all.rows * 2 > count - all.cells || all.strings > 2) &&
        (!all.cells || node->is_code || count != SK_SIZE))
        return join(weight, node, 1);

    bool is_inner = parent && parent->kind == SK_NODE_LIST;
    if (!all.containers && !all.rows && !node->is_code && node->role < SK_ROLE_GIVENS &&
        (count > 1 || (is_inner && parent->last && parent->last->is_positional)) &&
        count <= LONGEST_TUPLE && all.grids && all.grids <= 2 + is_inner &&
        (is_inner || node->place.line == node->last->place.line))
        sk_shape_name_values(weight, node, NULL, NULL); /* as in [7, puzzle, answer] */
    return node;
}

/* Its keys are names, such as those of pupils, and not roles. */
static bool is_map(const SkNode *object)
{
    SK_FOR_EACH_CHILD(child, object)
    {
        if (child->role && !sk_name_is_numbered(child->key) && child->role != SK_ROLE_NAME)
            return false;
    }
    return !object->first || object->first->role != SK_ROLE_NAME || object->count > 2;
}

static bool may_be_item(const SkNode *child)
{
    return !child->is_open && child->key.length &&
           (!child->role || child->role == SK_ROLE_NAME || sk_name_is_numbered(child->key));
}

/* As {"Ada": {…}, "Bo": {…}} has: objects under unknown names, with a field for a grid in common.
 */
static bool has_items(const SkNode *object)
{
    guint32 seen = 0;

    SK_FOR_EACH_CHILD(child, object)
    {
        guint32 roles = 0;

        if (child->kind != SK_NODE_RECORD || child->is_positional || !may_be_item(child))
            continue;
        SK_FOR_EACH_CHILD(field, child)
        roles |= field->role >= SK_ROLE_GRID || field->is_long ? 1U << field->role : 0;
        if (seen & roles)
            return true;
        seen |= roles;
    }
    return false;
}

/* The object's own name stays behind as an empty field: an answer is there, whatever it holds. */
static void splice(size_t *weight, SkNode *object, SkNode *inner, const SkFieldChoice *choice)
{
    for (SkNode *field = sk_node_take_children(inner), *next; field; field = next) {
        g_autofree char *path = g_strconcat(inner->key.start, ".", field->key.start, NULL);

        next = field->next;
        if (strlen(path) < LONGEST_PATH)
            field = sk_node_rename(weight, field, path);
        if (inner->role != SK_ROLE_CHOSEN_ANSWER && inner->role != SK_ROLE_CHOSEN_PUZZLE)
            field->role = MAX(sk_role_of_field(field->key, choice),
                              inner->role == SK_ROLE_NOTES ? SK_ROLE_NOTES : 0);
        else if (!field->role || field->role >= SK_ROLE_PROMPT || field->is_long)
            field->role = inner->role;
        sk_node_append(object, field);
    }
    inner->kind = SK_NODE_TEXT;
    inner->is_long = false;
    if (inner->role > SK_ROLE_KEY)
        sk_node_append(object, inner);
    else
        sk_node_free(weight, inner);
}

void sk_shape_fields(size_t *weight, SkNode *object, const SkFieldChoice *choice)
{
    SkNode *items =
        has_items(object) ? sk_node_new(weight, (SkSpan){0}, (SkSpan){0}, object->place) : NULL;

    for (SkNode *child = sk_node_take_children(object), *next; child; child = next) {
        bool is_object = child->kind == SK_NODE_RECORD && !child->is_positional;

        next = child->next;
        if (items && may_be_item(child) &&
            (is_object ||
             (child->kind == SK_NODE_TEXT && !child->is_long && !sk_span_is_number(child->text)))) {
            if (!items->first)
                sk_node_append(object, items);
            items->kind = SK_NODE_LIST;
            sk_node_append(items, child);
        } else if (is_object && !child->is_open && !child->is_split && !is_map(child) &&
                   (child->role < SK_ROLE_REGIONS || child->role > SK_ROLE_RULE)) {
            splice(weight, object, child, choice);
        } else {
            sk_node_append(object, child);
        }
    }
}

/* As in {"row": 1, "cells": […]}. */
static SkNode *find_wrapped_row(const SkNode *object)
{
    SkNode *row = NULL;

    SK_FOR_EACH_CHILD(child, object)
    {
        if (child->kind != SK_NODE_TEXT || child->role > SK_ROLE_GRID || (row && child->is_row))
            return NULL;
        row = child->is_row && child->role != SK_ROLE_NOTES ? child : row;
    }
    return row && row->count >= SK_SMALLEST_SIZE && !object->is_long ? row : NULL;
}

SkNode *sk_shape(size_t *weight, SkNode *node, const SkNode *parent, const SkFieldChoice *choice)
{
    if (!node->is_split && !node->count)
        return join(weight, node, 1);
    if (node->kind == SK_NODE_LIST)
        return node->is_split ? node : shape_list(weight, node, parent);

    SkNode *row =
        node->is_split || (parent && parent->kind != SK_NODE_LIST) ? NULL : find_wrapped_row(node);
    if (row) {
        SkNode *copy = sk_node_new(weight, node->key, row->text, node->place);
        copy->count = row->count;
        copy->is_row = copy->is_listed = true;
        sk_node_free(weight, node);
        return copy;
    }
    if (!node->is_split && !node->is_long && node->count >= SK_SMALLEST_SIZE && is_map(node)) {
        Tally all = tally(node);
        if (all.rows == node->count || (all.strings == node->count && node->count == SK_SIZE))
            return join(weight, node, 1);
    }
    sk_shape_fields(weight, node, choice);
    return node;
}
