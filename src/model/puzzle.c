#include "model/puzzle.h"

#include "load/given.h"

#include <glib.h>

static bool states_rules(const SkRules *rules)
{
    SkRules usual = sk_rules_of_size(sk_rules_size(rules));

    return !sk_rules_equal(rules, &usual);
}

SkBoard sk_puzzle_of(const SkBoard *board)
{
    return (SkBoard){.clues = sk_board_has_puzzle(board) ? board->clues : board->digits,
                     .rules = board->rules};
}

bool sk_puzzle_is_stated(const SkBoard *board)
{
    return sk_board_has_clues(board) || states_rules(&board->rules);
}

bool sk_puzzle_give(const SkBoard *puzzle, SkBoard *board)
{
    g_autofree char *cause =
        sk_give_puzzle(board, &(SkBoard){.clues = puzzle->clues, .rules = puzzle->rules});

    return !cause;
}
