/* The sentences of an argument, one function for each kind. The caller frees them.
 * Cells count from 0, as in core. */
#pragma once

#include "core/reasons.h"

/* Any step but a trial; `supposing` if it is inside one. */
char *sk_word_step(const SkStep *step, bool supposing);

/* The three parts of a trial. `unnamed` keeps back the digit that has no place. */
char *sk_word_supposition(const SkStep *trial);
char *sk_word_dead_end(const SkDeadEnd *end, bool unnamed);
char *sk_word_refuted(int cell, int digit);

/* What rules a digit out at once: the clue in its cell, or its twin in a unit. */
char *sk_word_clue(int cell, int clue);
char *sk_word_twin(int unit, int twin, int cell, int digit);

/* A hint: its first step as a place, its last step without the digit, and then the digit. */
char *sk_word_where_to_look(const SkStep *first);
char *sk_word_single_unnamed(const SkStep *last, bool follows_others);
char *sk_word_digit(int cell, int digit);
