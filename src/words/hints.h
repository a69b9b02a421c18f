/* The sentences of a hint that keep its digit back. The caller frees them. */
#pragma once

#include "core/argument.h"

/* Where the digit that the last step places will go. */
char *sk_word_hint_place(const SkRules *rules, const SkStep *last);

/* That step without its digit. `empty` is the cells that are empty before it. */
char *sk_word_single_unnamed(const SkRules *rules, const SkStep *last, SkCells empty,
                             bool follows_others);
