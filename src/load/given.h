/* What the user gives for every entry: rules, or the puzzle that they all answer. */
#pragma once

#include "core/board.h"

/* Each returns NULL, or a printable cause, which the caller frees; the board is then unchanged. */

/* Adds diagonals, windows or tall boxes, whatever the size of `words`. */
char *sk_give_rules(SkBoard *board, const SkRules *words);

/* Replaces the board's clues, and adds the puzzle's rules, which must be sound, to its own. */
char *sk_give_puzzle(SkBoard *board, const SkBoard *puzzle);

/* Call it first for the board of a picture whose rules are in doubt: the puzzle says what they are.
 */
static inline void sk_drop_doubtful_rules(SkBoard *board)
{
    board->rules = sk_rules_of_size(sk_rules_size(&board->rules));
}
