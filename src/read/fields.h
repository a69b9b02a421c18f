/* Names give the roles, once for a whole table. A table is all the records that stand in the same
 * place: the lines under a header, lines of JSON, or the objects under one key. */
#pragma once

#include "read/node.h"

enum {
    SK_SAYS_NOTHING = 1 << 0,
    SK_SAYS_NO = 1 << 1,
    SK_SAYS_COUNT = 1 << 2, /* or yes */
    SK_SAYS_WORDS = 1 << 3,
};

typedef struct SkField SkField;

typedef struct {
    GPtrArray *fields;
    GHashTable *by_name;
    gint64 records;
    bool names_a_pupil;
    bool is_sheet; /* it has columns, as opposed to JSON's keys */
    bool has_header;
    bool was_judged; /* by the roles below, so that a change to them comes too late */

    SkField *puzzle;
    SkField *checked;   /* the answer, or a key where there is none */
    bool checks_nested; /* the answers are in the records of inner tables */
    SkRole rank;        /* the role of what is checked, here or there */
    int holders;        /* fields with grids */
    bool has_pairs;     /* two such fields look like a puzzle and its answer */
    SkCause unclear;
    SkFault late;
    gint64 late_line;
    bool has_failed; /* it is unclear, and that has been said */
} SkTable;

struct SkField {
    char *name;
    SkRole role;
    gint64 line; /* where it first had its role, or a grid */
    enum {
        SK_HOLDS_NOTHING,
        SK_HOLDS_MASK,
        SK_HOLDS_MENTION,
        SK_HOLDS_GRID
    } holds;
    bool has_blanks; /* in its first grid */
    unsigned says;   /* where it holds none */
    SkTable *inner;  /* of the records in it, or NULL */
};

typedef struct {
    const SkContext *context;
    SkField root;
    int count;
    bool changed;
    GArray *finds; /* room to work in */
} SkFields;

/* Notes what each field in the tree holds, and sets each node's `field` and `has_grid`. */
void sk_fields_survey(SkFields *fields, SkNode *value);

/* Gives every table its roles, by all that has been surveyed. */
void sk_fields_settle(SkFields *fields);

/* Forgets every table. */
void sk_fields_clear(SkFields *fields);

static inline bool sk_field_has_records(const SkField *field)
{
    return field->inner && field->inner->rank;
}
