#include "read/records.h"

#include "read/shape.h"

enum {
    SURVEYED_BYTES = 1 << 20,
    BATCH_WEIGHT = 256 << 10,
    LARGE_BYTES = 64 << 10, /* a smaller list may be one grid, or one pair */
    WEIGHT_MAX = 18 << 20,
};

void sk_records_init(SkRecords *self, const SkContext *context, SkSink next)
{
    self->fields =
        (SkFields){.context = context, .finds = g_array_new(FALSE, FALSE, sizeof(SkFind))};
    self->collector = (SkCollector){
        .context = context, .next = next, .finds = g_array_new(FALSE, FALSE, sizeof(SkFind))};
}

static void free_children(SkRecords *self, SkNode *node)
{
    for (SkNode *child = sk_node_take_children(node), *next; child; child = next) {
        next = child->next;
        if (child->is_open)
            sk_node_append(node, child);
        else
            sk_node_free(&self->weight, child);
    }
}

void sk_records_clear(SkRecords *self)
{
    free_children(self, &self->waiting);
    sk_fields_clear(&self->fields);
    g_array_unref(self->fields.finds);
    g_array_unref(self->collector.finds);
}

static void survey(SkRecords *self, bool with_open)
{
    SK_FOR_EACH_CHILD(value, &self->waiting)
    {
        if (with_open || !value->is_open)
            sk_fields_survey(&self->fields, value);
    }
    sk_fields_settle(&self->fields);
    self->is_settled = true;
}

static void collect_ended(SkRecords *self)
{
    SK_FOR_EACH_CHILD(value, &self->waiting)
    {
        if (!value->is_open && !self->collector.stopped)
            sk_collect(&self->collector, value);
    }
    free_children(self, &self->waiting);
}

void sk_records_flush(SkRecords *self)
{
    if (!self->waiting.first || self->waiting.first->is_open)
        return;
    survey(self, false);
    collect_ended(self);
}

static bool has_enough(const SkRecords *self, const SkNode *first, guint64 position)
{
    return self->weight > (self->is_settled ? BATCH_WEIGHT : WEIGHT_MAX) ||
           position - first->place.start > SURVEYED_BYTES;
}

void sk_records_add(SkRecords *self, SkNode *value)
{
    const SkTable *table = self->fields.root.inner;
    SkTitle title = {0};

    self->begin(self->data, &title);
    if (title.place.line && !value->title.line && !value->is_open) {
        value = sk_node_rename(&self->weight, value, title.text);
        value->title = title.place;
    }
    sk_node_append(&self->waiting, value);

    /* Of two columns that both hold a grid, there is no more to learn. */
    bool is_clear = table && table->is_sheet &&
                    (self->is_settled || (table->fields->len == 2 && value->count == 2 &&
                                          value->first && value->first->text.length == SK_CELLS &&
                                          value->last->text.length == SK_CELLS));
    if (!value->is_open && (is_clear || has_enough(self, self->waiting.first, value->place.end)))
        sk_records_flush(self);
}

void sk_records_start_anew(SkRecords *self, SkNode *heading, const char *header)
{
    sk_records_flush(self);
    sk_fields_clear(&self->fields);
    self->is_settled = false;
    self->collector.header = header;
    if (!heading)
        return;
    sk_fields_survey(&self->fields, heading);
    self->fields.root.inner->is_sheet = true;
    self->fields.root.inner->has_header = !heading->is_positional;
    sk_node_free(&self->weight, heading);
}

/* Within an object, the values wait for as long as they can: their puzzle may come last. */
bool sk_records_are_full(const SkRecords *self, const SkNode *open, guint64 position, int depth)
{
    if (position - open->place.start < LARGE_BYTES || !open->first)
        return false;
    if (depth == 1 && open->kind == SK_NODE_LIST)
        return open->is_split ? self->weight > BATCH_WEIGHT : has_enough(self, open, position);
    return self->weight > (open->is_split ? (size_t)BATCH_WEIGHT * 4 : WEIGHT_MAX);
}

/* A record keeps what its later values need: its puzzle, its name and its rules. */
static void prune(SkRecords *self, SkNode *node)
{
    const SkTable *table = node->kind == SK_NODE_RECORD ? node->field->inner : NULL;

    for (SkNode *child = sk_node_take_children(node), *next; child; child = next) {
        bool is_needed = table && !sk_name_is_numbered(child->key) &&
                         (child->field == table->puzzle ||
                          (child->role > SK_ROLE_OTHER && child->role < SK_ROLE_PROMPT &&
                           child->role != SK_ROLE_NOTES));

        next = child->next;
        if (child->is_open)
            prune(self, child);
        if (child->is_open || (is_needed && node->count < SK_CELLS))
            sk_node_append(node, child);
        else
            sk_node_free(&self->weight, child);
    }
}

void sk_records_split(SkRecords *self, SkNode *open)
{
    SkNode *value = self->waiting.last;

    g_return_if_fail(value);
    for (SkNode *node = value; node && node->is_open; node = node->last) {
        node->is_split = true;
        if (node->kind == SK_NODE_RECORD)
            sk_shape_fields(&self->weight, node, &self->fields.context->choice);
    }
    survey(self, true);
    collect_ended(self);

    /* Other data is dropped, and leaves the record around it as it is. */
    if (!open->has_grid && !sk_field_has_records(open->field) && open->kind == SK_NODE_LIST) {
        free_children(self, open);
        return;
    }
    if (!self->collector.stopped)
        sk_collect(&self->collector, value);
    value->title.line = 0;
    prune(self, value);
}
