/* Grids and damage wait here, on a stack, until the record around them has ended. Then the names
 * of their fields say which are the clues and which the answer. */
#pragma once

#include "read/find.h"

/* A table's line, or a list. It owns the finds that start within its place. */
typedef struct {
    SkPlace place;
    enum {
        SK_KEEP_APART,
        SK_PAIR_IF_RELATED,
        SK_PAIR_ALWAYS
    } unnamed;
    unsigned roles; /* of its fields */
    unsigned due;   /* the roles of fields that should have held a grid, and do not */
    SkRole name_role;
    char name[SK_NAME_SIZE];
} SkRecord;

/* What the records so far have had, and so what the next must have. */
typedef struct {
    unsigned roles;
    bool grid;
    bool pair;
    bool third_grid;
} SkShape;

SkRole sk_role_from_name(SkSpan name);

/* Notes a field that holds no grid. */
void sk_record_note(SkRecord *record, SkRole role, SkSpan text);

/* The index in `finds` of the first that starts at or after the place. */
guint sk_fields_first(const GArray *finds, SkPlace place);

/* Replaces the record's finds with its entries, and updates `shape`. */
void sk_fields_close(GArray *finds, const SkRecord *record, SkShape *shape);

/* Of two grids with no names the puzzle comes first, unless only the second has blanks. */
bool sk_pair_is_reversed(const SkGrid *first, const SkGrid *second);
/* The same where at least one is named as the clues or the answer. */
bool sk_roles_are_reversed(SkRole first, SkRole second);
