/* What a list or an object stands for, by its shape alone. Lists of cells become text again, and
 * objects within an object become its fields. What is left is records, and lists of them. */
#pragma once

#include "read/node.h"

/* Whether the text has cells enough for a grid. */
bool sk_shape_is_long(SkSpan text);

/* Takes a list or an object that has ended, and gives what is to stand in its place. */
SkNode *sk_shape(size_t *weight, SkNode *node, const SkNode *parent, const SkFieldChoice *choice);

/* The part of that which can be done to an object that is still open. */
void sk_shape_fields(size_t *weight, SkNode *object, const SkFieldChoice *choice);

/* Whether the list is a table's header: its first row, or its "columns". */
bool sk_shape_is_headings(const SkNode *list, const SkNode *parent, const SkFieldChoice *choice);

/* Makes the list a record, with the headings as its keys. With NULL they are numbers. */
void sk_shape_name_values(size_t *weight, SkNode *list, const SkNode *headings,
                          const SkFieldChoice *choice);
