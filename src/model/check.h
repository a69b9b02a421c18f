/* The verdict on a document's board, and how much of its repair has been revealed.
 * It emits "changed", and forgets the verdict as soon as the board is another. */
#pragma once

#include "model/document.h"
#include "text/report.h"

G_DECLARE_FINAL_TYPE(SkCheck, sk_check, SK, CHECK, GObject)

SkCheck *sk_check_new(SkDocument *document);

/* There is a report on return. If the search is long, a fuller one follows from a worker. */
void sk_check_run(SkCheck *self);

/* NULL if the board has not been checked. Valid until the next "changed". */
const SkReport *sk_check_get_report(SkCheck *self);
SkReportView sk_check_get_view(SkCheck *self);

/* Shows where, then shows the digits, then applies them and checks again. */
void sk_check_take_step(SkCheck *self);

/* Moves among the equally small repairs, wrapping round. */
void sk_check_turn_repair(SkCheck *self, int by);
