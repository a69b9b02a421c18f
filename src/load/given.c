#include "load/given.h"

#include "core/diagnosis.h"
#include "words/language.h"
#include "words/rules.h"

static char *add_rules(SkBoard *board, const SkRules *more)
{
    if (sk_rules_are_plain(more))
        return NULL;

    SkRules rules = board->rules;
    sk_rules_add(&rules, more);

    SkRulesFault fault = sk_rules_find_fault(&rules);
    if (fault.kind != SK_RULES_SOUND)
        return sk_describe_rules_fault(&rules, fault);
    board->rules = rules;
    return NULL;
}

char *sk_give_rules(SkBoard *board, const SkRules *words)
{
    g_return_val_if_fail(board && words, NULL);

    SkRules more = *words;
    more.size = board->rules.size;
    return add_rules(board, &more);
}

/* A file of clues may just not state its regions; but then its boxes make no proper puzzle. */
static bool would_lose_its_boxes(const SkBoard *puzzle, const SkRules *rules)
{
    SkBudget budget = {.steps = SK_BUDGET_FULL};

    if (puzzle->rules.jigsaw || (!rules->jigsaw && rules->tall_boxes <= puzzle->rules.tall_boxes))
        return false;
    return sk_count_solutions(sk_board_puzzle(puzzle), &puzzle->rules, &budget, NULL) ==
           SK_SOLUTIONS_ONE;
}

char *sk_give_puzzle(SkBoard *board, const SkBoard *puzzle)
{
    g_return_val_if_fail(board && puzzle, NULL);

    int size = sk_rules_size(&board->rules);
    int wanted = sk_rules_size(&puzzle->rules);
    if (size != wanted)
        return g_strdup_printf(_("this grid is %d×%d, but the puzzle is %d×%d"), size, size, wanted,
                               wanted);

    SkRulesFault fault = sk_rules_find_fault(&puzzle->rules);
    if (fault.kind != SK_RULES_SOUND)
        return sk_describe_rules_fault(&puzzle->rules, fault);
    if (would_lose_its_boxes(puzzle, &board->rules))
        return g_strdup(_("this grid has other boxes or regions than the puzzle"));

    char *cause = add_rules(board, &puzzle->rules);
    if (!cause)
        board->clues = *sk_board_puzzle(puzzle);
    return cause;
}
