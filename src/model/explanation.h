/* Answers a question about the board, a sentence at a time. The answer is worked out in a worker,
 * and is dropped when the mode ends. */
#pragma once

#include "model/state.h"

/* SK_TOPIC_CELL needs a cell. SK_TOPIC_WHY takes one, or SK_NO_CELL for the best to start from. */
void sk_explanation_ask(SkState *state, SkTopic topic, int cell);

/* Whether a hint's digit is all that is left to tell. */
bool sk_explanation_is_before_digit(const SkExplanation *explanation);
