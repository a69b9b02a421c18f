/* Grids and damage wait here, on a stack, until the record around them has ended. Then the names
 * of their fields say which are the clues and which the answer. */
#pragma once

#include "core/board.h"
#include "read/causes.h"

enum {
    SK_NAME_SIZE = 104,
};

/* What a field's name says of it. Within each group, the later outranks the earlier. */
typedef enum {
    SK_ROLE_NONE,
    SK_ROLE_ID,
    SK_ROLE_NAME,

    SK_ROLE_NOTES, /* may look like a grid */
    SK_ROLE_DATA,  /* may hold one */
    SK_ROLE_GRID,  /* should hold one */

    SK_ROLE_GIVENS, /* as often a count as a grid */
    SK_ROLE_PUZZLE,

    SK_ROLE_SOLUTION,
    SK_ROLE_OUTPUT, /* no answer unless it holds a grid */
    SK_ROLE_STATE,  /* as often a word as a grid */
    SK_ROLE_SOME_ANSWER,
    SK_ROLE_ANSWER,

    SK_ROLE_PAIR, /* of a find that needs no partner */
} SkRole;

/* Sets of roles. */
enum {
    SK_CLUE_ROLES = (1 << SK_ROLE_SOLUTION) - (1 << SK_ROLE_GIVENS),
    SK_ANSWER_ROLES = (1 << SK_ROLE_PAIR) - (1 << SK_ROLE_SOLUTION),
};

/* Where something stands in the input: its line, and its bytes from `start` up to `end`. */
typedef struct {
    gint64 line;
    guint64 start;
    guint64 end;
} SkPlace;

/* A grid, or the damage in its place. */
typedef struct {
    SkPlace place;
    SkPlace title; /* of line 0 if it has none */
    SkCause cause;
    SkBoard board;
    SkRole role;
    bool is_rows;  /* as opposed to one field of 81 */
    bool has_gaps; /* between its rows */
    bool has_header;
    char name[SK_NAME_SIZE];
} SkFind;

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

/* One find that stands for both, and is damaged if either is. */
SkFind sk_find_pair(const SkFind *puzzle, const SkFind *answer);

/* Of two grids with no names the puzzle comes first, unless only the second has blanks. */
bool sk_pair_is_reversed(const SkGrid *first, const SkGrid *second);
/* The same where at least one is named as the clues or the answer. */
bool sk_roles_are_reversed(SkRole first, SkRole second);
