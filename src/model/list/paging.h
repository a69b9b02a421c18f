/* The requests that move through a list, in the order shown, or give it one puzzle. For each of
 * them there must be a list. */
#pragma once

#include "model/state.h"

/* To the position that the command gives, or to the previous or the next. */
void sk_paging_go_to(SkState *state);

/* To the next entry that is unreadable, NO or UNSURE, wrapping round. It waits for those not yet
 * judged. */
void sk_paging_next_mistake(SkState *state);

/* The position before or after the row on show; SK_NO_POSITION if there is none. */
guint sk_paging_neighbour(const SkState *state, bool after);

/* The puzzle on show, or the grid if it has none, becomes the puzzle for every entry. */
void sk_paging_share_clues(SkState *state);
void sk_paging_unshare_clues(SkState *state);
