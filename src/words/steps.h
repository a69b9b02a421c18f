/* The sentences of an argument, one function for each kind. The caller frees them. */
#pragma once

#include "core/argument.h"

#include <glib.h>

/* A single or a pattern; `supposing` if it is inside a trial. */
char *sk_word_step(const SkRules *rules, const SkStep *step, bool supposing);

/* "Look at the centre box." */
void sk_append_where_to_look(GString *text, const SkRules *rules, SkUnit unit);

/* The three parts of a trial. */
char *sk_word_supposition(const SkStep *trial);
char *sk_word_dead_end(const SkRules *rules, const SkDeadEnd *end);
char *sk_word_refuted(int cell, int digit);

/* A digit's twin in one of its units, which rules it out at once or else after some steps. */
char *sk_word_twin(const SkRules *rules, SkUnit unit, int twin, int cell, int digit, bool at_once);
