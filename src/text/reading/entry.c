#include "text/reading/entry.h"

void sk_held_set(SkHeldEntry *held, const SkEntry *entry)
{
    char *error = g_strdup(entry->error);

    g_free(held->error);
    *held = (SkHeldEntry){true, entry->line, error, entry->board};
}

void sk_held_clear(SkHeldEntry *held)
{
    g_clear_pointer(&held->error, g_free);
    held->present = false;
}

void sk_held_release(SkHeldEntry *held, SkSink sink)
{
    if (held->present)
        sink.func(&(SkEntry){held->line, held->error, held->board}, sink.data);
    sk_held_clear(held);
}

void sk_held_release_pair(SkHeldEntry *puzzle, SkHeldEntry *answer, SkSink sink)
{
    SkHeldEntry *told = puzzle->error || !answer->error ? puzzle : answer;

    told->board = (SkBoard){.digits = answer->board.digits, .clues = puzzle->board.digits};
    sk_held_release(told, sink);
    sk_held_clear(puzzle);
    sk_held_clear(answer);
}

bool sk_pair_is_reversed(const SkGrid *first, const SkGrid *second)
{
    return !memchr(first->cell, 0, SK_CELLS) && memchr(second->cell, 0, SK_CELLS);
}

SkBoard sk_pair_to_board(const SkGrid *first, const SkGrid *second)
{
    if (sk_pair_is_reversed(first, second))
        return (SkBoard){.digits = *first, .clues = *second};
    return (SkBoard){.digits = *second, .clues = *first};
}
