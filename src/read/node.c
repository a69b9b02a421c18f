#include "read/node.h"

static SkSpan store(char *room, SkSpan text)
{
    memcpy(room, text.length ? text.start : "", text.length);
    room[text.length] = '\0';
    return (SkSpan){room, text.length};
}

SkNode *sk_node_new(size_t *weight, SkSpan key, SkSpan text, SkPlace place)
{
    SkNode *node = g_malloc(sizeof *node + key.length + text.length + 2);
    char *room = (char *)(node + 1);

    *node = (SkNode){
        .key = store(room, key), .text = store(room + key.length + 1, text), .place = place};
    node->weight = (guint)(sizeof *node + key.length + text.length);
    *weight += node->weight;
    return node;
}

void sk_node_expect_entry(size_t *weight, SkNode *node)
{
    node->weight += sizeof(SkFind);
    *weight += sizeof(SkFind);
}

void sk_node_free(size_t *weight, SkNode *node)
{
    for (SkNode *child = node->first, *next; child; child = next) {
        next = child->next;
        sk_node_free(weight, child);
    }
    *weight -= node->weight;
    g_free(node);
}

SkNode *sk_node_rename(size_t *weight, SkNode *node, const char *key)
{
    SkNode *renamed = sk_node_new(weight, sk_span_of(key), node->text, node->place);
    SkSpan spans[] = {renamed->key, renamed->text};
    guint own_weight = renamed->weight;

    *renamed = *node;
    renamed->weight = own_weight;
    renamed->key = spans[0];
    renamed->text = spans[1];
    node->first = NULL;
    if (node->weight > sizeof *node + node->key.length + node->text.length)
        sk_node_expect_entry(weight, renamed);
    sk_node_free(weight, node);
    return renamed;
}

void sk_node_append(SkNode *parent, SkNode *child)
{
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    parent->count++;
    parent->is_long |= child->is_long;
    child->next = NULL;
}

SkNode *sk_node_take_children(SkNode *node)
{
    node->last = NULL;
    node->count = 0;
    return g_steal_pointer(&node->first);
}
