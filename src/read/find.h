/* What the parts of the reader hand each other: lines, and the grids found in them. */
#pragma once

#include "core/board.h"
#include "read/causes.h"
#include "read/roles.h"

enum {
    SK_NAME_SIZE = 104,
    SK_UNREAD_SIZE = 96,
    SK_WAITING_MAX = 20000, /* finds that may wait for their puzzle or their answer */
};

/* Where something stands in the input: its line, and its bytes from `start` up to `end`. */
typedef struct {
    gint64 line;
    guint64 start;
    guint64 end;
} SkPlace;

typedef struct {
    SkToken all; /* the text, NUL-terminated, with look-alikes made ASCII */
    SkSpan raw;  /* as it was written */
    SkPlace place;
    bool goes_on;    /* it is a piece of a long line */
    bool is_peeled;  /* of its markup */
    bool is_heading; /* of an HTML table */
    bool is_break;   /* it stands for the end of such a table */
    bool had_hashes; /* for blanks; they are dots now */
} SkLine;

/* A grid, or the damage in its place. */
typedef struct {
    SkPlace place;
    SkPlace title; /* of line 0 if it has none */
    SkCause cause;
    SkBoard board;
    SkRole role;
    SkRole heading; /* of a title such as "Answers", above a find with a name of its own */
    SkRole named_by;
    bool is_whole;      /* it needs no partner, or can have none */
    bool awaits_answer; /* a puzzle with rules, so that the next grid can only be meant for it */
    bool is_rows;       /* as opposed to one field of 81 */
    bool has_gaps;      /* between its rows */
    bool has_struck;    /* candidates, which are not checked */
    const char *header; /* of its table, if that is to be kept */
    char name[SK_NAME_SIZE];
    char unread[SK_UNREAD_SIZE];
} SkFind;

/* Where finds go next, and where lines do. */
typedef struct {
    void (*take)(void *data, const SkFind *find);
    void *data;
} SkSink;

typedef struct {
    void (*take)(void *data, const SkLine *line);
    void *data;
} SkLineSink;

typedef struct {
    SkPlace place; /* of line 0 if there is none */
    char text[SK_NAME_SIZE];
} SkTitle;

#define SK_FIND(finds, at) (&g_array_index(finds, SkFind, at))

static inline void sk_sink_put(SkSink sink, const SkFind *find)
{
    sink.take(sink.data, find);
}

/* What all the parts that read one text share. */
typedef struct SkContext {
    SkFieldChoice choice;
    bool has_puzzle; /* the clues come from elsewhere */
    bool unfinished_rules;
    bool keep_source;
    int depth;             /* how many strings or fields this text lies within */
    bool expects_grid;     /* the innermost of those is meant to hold one */
    bool is_listed;        /* and each of its lines was a value in a list */
    GStringChunk *strings; /* lasts as long as the reader */
    /* Reads a string or a field as a text of its own, which may hold any form. */
    void (*read)(const struct SkContext *context, SkSpan text, GArray *finds);
} SkContext;

/* A sink's function that appends to a GArray. */
void sk_finds_append(void *finds, const SkFind *find);

/* A line made of other text, which must end in a NUL. */
static inline SkLine sk_line_of(SkSpan text, SkPlace place)
{
    return (SkLine){sk_census(text), text, place, .is_peeled = true};
}

void sk_title_set(SkTitle *title, SkPlace place, SkSpan text);

/* Names the find, unless it has a name, and uses the title up. */
void sk_title_give(SkTitle *title, SkFind *find);

/* For a puzzle on its own. Cages alone would pass for all of it, so its digits become its clues
 * too; but a plain 9×9 stays the bare grid that any program would write. */
void sk_find_mark_clues(SkFind *find);

bool sk_find_has_blanks(const SkFind *find);

/* One find that stands for both, and is damaged if either is. */
SkFind sk_find_pair(const SkFind *puzzle, const SkFind *answer);

/* The same for two grids with no names: the puzzle is the first, unless only the second has
 * blanks. */
SkFind sk_find_pair_unnamed(const SkFind *first, const SkFind *second);
