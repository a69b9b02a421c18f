/* What containers give: a tree of named texts. A table's line and a JSON object are both records.
 */
#pragma once

#include "read/find.h"

typedef struct SkNode {
    struct SkNode *first, *last, *next;
    enum {
        SK_NODE_TEXT,
        SK_NODE_LIST,
        SK_NODE_RECORD
    } kind;
    SkRole role; /* of its key */
    SkSpan key;
    SkSpan text;
    SkPlace place;
    SkPlace title; /* of a value outside all others, whose key is then that title */
    int count;     /* of its children, or of the cells that its text stands for */
    guint weight;
    SkFault fault;      /* seen from its shape alone */
    bool is_long;       /* it has text enough for a grid, here or below */
    bool is_listed;     /* its lines were lists, or strings in one */
    bool is_row;        /* and it is just one of them */
    bool is_code;       /* so that what holds no grid in it is no record */
    bool is_positional; /* its fields have numbers, not names */
    bool is_headed;     /* or else names that stand elsewhere */
    bool is_open;
    bool is_cut;   /* it never ended */
    bool is_split; /* it grew too large, and its first values have been used up */
    /* From the survey of fields. */
    bool has_grid;
    struct SkField *field;
} SkNode;

/* `weight` counts the memory that nodes, and the finds to come from them, will take. */
SkNode *sk_node_new(size_t *weight, SkSpan key, SkSpan text, SkPlace place);
void sk_node_expect_entry(size_t *weight, SkNode *node);
void sk_node_free(size_t *weight, SkNode *node);

/* Frees the node, and gives one like it with another key. */
SkNode *sk_node_rename(size_t *weight, SkNode *node, const char *key);

void sk_node_append(SkNode *parent, SkNode *child);

/* Takes all the children out, and returns the first. */
SkNode *sk_node_take_children(SkNode *node);

#define SK_FOR_EACH_CHILD(name, node)                                                              \
    for (SkNode * (name) = (node)->first; (name); (name) = (name)->next)
