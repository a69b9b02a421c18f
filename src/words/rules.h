/* Rules in words: their name, what is wrong with them, and those that seem to be missing. */
#pragma once

#include "core/diagnosis.h"

/* As "6×6, diagonals". The caller frees it. */
char *sk_describe_rules(const SkRules *rules);

/* A sentence, which the caller frees. */
char *sk_describe_rules_fault(const SkRules *rules, SkRulesFault fault);

/* A sentence on cages that no grid can fill, as their sums alone show; else NULL. */
char *sk_describe_bad_sums(const SkRules *rules);

const char *sk_describe_suggestion(SkSuggestion suggestion);
