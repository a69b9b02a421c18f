/* Chooses the size and the rules, and draws regions and cages. The one in hand is always the
 * cursor's: a drag adds cells to it, and digits are its sum. Each gesture, with the sum that
 * follows it, is one undo step. */
#pragma once

#include "model/state.h"

typedef struct {
    int least;
    int most; /* less than `least` if the cage has more cells than there are digits */
} SkSumRange;

/* False if the command is for others, which may follow on from what was done here. */
bool sk_rules_editor_apply(SkState *state, SkCommand command);

/* Whether the choice makes sense for these rules. */
bool sk_rules_allow(const SkRules *rules, SkRuleChoice choice);

bool sk_rules_editor_is_open(const SkState *state);

/* Empty if the editor is closed, or the cursor is in no region or cage. */
SkCells sk_rules_editor_get_in_hand(const SkState *state);

/* The cells in no region, or those in no cage with a sum. */
SkCells sk_rules_editor_get_left(const SkState *state);

/* What so many different digits can add up to. */
SkSumRange sk_sum_range(const SkRules *rules, SkCells cage);
