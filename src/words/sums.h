/* The sentences for the steps CAGE and REST. The caller frees them. */
#pragma once

#include "core/argument.h"

/* What the step rules out. It does not say what is left for a cell that is `veiled`. */
char *sk_word_sum(const SkRules *rules, const SkStep *step, int veiled);

/* For a step that leaves the cell one digit, which it names unless that is 0. */
char *sk_word_sum_settles(const SkRules *rules, const SkStep *step, int cell, int digit);

/* For a step in a trial that leaves no way to make the sum. */
char *sk_word_sum_fails(const SkRules *rules, const SkStep *step);
