/* What the reader gives, and what it can be asked for. */
#pragma once

#include "core/board.h"
#include "core/kernel.h"
#include "read/roles.h"

enum {
    /* Solving takes a hundred times as long as a verdict, so where only verdicts are wanted, only
     * the start of a file is searched for rules that it does not state. It has no `verdicts`. */
    SK_CAREFUL_LINES = 100,
};

/* One grid of the input, or the damage found in its place. Valid during the callback only. */
typedef struct {
    gint64 line;
    const char *error; /* a printable cause, or NULL */
    /* With an error: the rows that could be read, under sound rules; often none. */
    SkBoard board;
    /* With an error, or NULL: the printable text of the first row or line that could not be read.
     */
    const char *unread;
    /* With an error that a choice of fields would settle, else NULL: the printable names to choose
     * from, ending in NULL. The answer is to be chosen, or with `asks_puzzle` the puzzle. */
    const char *const *fields;
    bool asks_puzzle;
    /* Its title or id, printable, or NULL. */
    const char *name;
    /* With the option `keep_source`, else NULL. The entry as it stood in the input, title and all,
     * ending in a line break. Written one after another below `header`, these read back as the
     * same entries. NULL for damage that has no text, such as "no grid". */
    const char *source;
    /* With the option `keep_source`: the header row in force, with its line break, or NULL. */
    const char *header;
    gint64 index; /* how many entries came before it */
} SkEntry;

typedef void (*SkEntryFunc)(const SkEntry *entry, void *data);

typedef struct {
    SkEntryFunc entry;
    /* Optional. Something is odd, but every grid was read. */
    void (*warning)(gint64 line, const char *message, void *data);
    /* Optional. If set, stretches of plainly regular grids come here in place of `entry`, as what
     * sk_board_is_solved() says of each. `kernel` speeds that up, and may be NULL. */
    void (*verdicts)(const bool *solved, size_t count, void *data);
    SkKernel kernel;
    /* Someone is typing: its last row ends a grid, with no wait to see if another follows. */
    bool interactive;
    void *data;
    /* Fill in each entry's `source` and `header`. */
    bool keep_source;
    /* Optional; it must outlast the reader. The rules of the puzzle that the grids answer, so that
     * a bare 5×5 or 7×7 has regions. Unless they are plain, there are no `verdicts`. */
    const SkRules *rules;
    SkFieldChoice fields; /* its names must outlast the reader */
    /* For drafts: take rules that are not sound, which are otherwise an error. */
    bool unfinished_rules;
} SkReaderOptions;
