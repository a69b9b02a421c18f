/* What the parts of the reader hand each other: lines, and the grids found in them. */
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
    bool is_game_id;
    char name[SK_NAME_SIZE];
} SkFind;

typedef struct {
    SkToken all; /* the text, NUL-terminated, with look-alikes made ASCII */
    SkSpan raw;  /* as it was written */
    SkPlace place;
    bool goes_on; /* it is a piece of a long line */
    bool is_peeled;
    bool is_heading; /* of an HTML table */
    bool had_hashes; /* for blanks; they are dots now */
} SkLine;

/* Where finds go next. */
typedef struct {
    void (*take)(void *data, const SkFind *find);
    void *data;
} SkSink;

static inline void sk_sink_put(SkSink sink, const SkFind *find)
{
    sink.take(sink.data, find);
}

/* One find that stands for both, and is damaged if either is. */
SkFind sk_find_pair(const SkFind *puzzle, const SkFind *answer);
