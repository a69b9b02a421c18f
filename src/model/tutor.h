/* Answers a question about the board, a sentence at a time. The answer is worked out in a worker,
 * and is dropped as soon as the board is another. It emits "changed". */
#pragma once

#include "model/document.h"
#include "words/reasons.h"

typedef enum {
    SK_TOPIC_NONE,
    SK_TOPIC_WHY,       /* is this digit wrong? */
    SK_TOPIC_HINT,      /* what can be found next? */
    SK_TOPIC_CELL,      /* is this one digit right? */
    SK_TOPIC_AMBIGUITY, /* where do two solutions of the clues differ? */
} SkTopic;

G_DECLARE_FINAL_TYPE(SkTutor, sk_tutor, SK, TUTOR, GObject)

SkTutor *sk_tutor_new(SkDocument *document);

/* SK_TOPIC_CELL needs a cell. SK_TOPIC_WHY takes one, or SK_NO_CELL for the easiest to explain. */
void sk_tutor_ask(SkTutor *self, SkTopic topic, int cell);
void sk_tutor_close(SkTutor *self);

SkTopic sk_tutor_get_topic(SkTutor *self);

/* The sentence on show; NULL while there is none yet. Valid until the next "changed". */
const SkReason *sk_tutor_get_reason(SkTutor *self);

/* The cell that was asked about, or that the argument found is about; else SK_NO_CELL. */
int sk_tutor_get_cell(SkTutor *self);

/* From 0, and how many can be reached by turning. A hint's digit is not one until it is shown. */
int sk_tutor_get_page(SkTutor *self);
int sk_tutor_count_pages(SkTutor *self);

/* Stops at either end. */
void sk_tutor_turn(SkTutor *self, int by);

/* Whether a hint's digit is all that is left to tell; then it can be shown, and then written. */
bool sk_tutor_is_before_digit(SkTutor *self);
void sk_tutor_show_digit(SkTutor *self);
void sk_tutor_write_digit(SkTutor *self);
