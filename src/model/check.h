/* The verdict on a document's board, and how much of its repair has been revealed.
 * It emits "changed". An edit ends the verdict, but not the marks on other cells. */
#pragma once

#include "model/document.h"
#include "words/report.h"

G_DECLARE_FINAL_TYPE(SkCheck, sk_check, SK, CHECK, GObject)

SkCheck *sk_check_new(SkDocument *document);

/* There is a report on return. If the search is long, a fuller one follows from a worker. */
void sk_check_run(SkCheck *self);

/* Drops the verdict and the marks, and ends the search. */
void sk_check_forget(SkCheck *self);

/* NULL unless the board is as it was checked. Valid until the next "changed". */
const SkReport *sk_check_get_report(SkCheck *self);

/* The same, but also after an edit for as long as any of its marks is left. */
const SkReport *sk_check_get_last_report(SkCheck *self);

/* What the last report, which there must be, was made from. */
const SkDiagnosis *sk_check_get_diagnosis(SkCheck *self);
SkReportView sk_check_get_view(SkCheck *self);

/* The cells that Show Where marked and that still hold the same digit. */
SkCells sk_check_get_marked(SkCheck *self);

/* Those of them whose new digit has not been shown. */
SkCells sk_check_get_veiled(SkCheck *self);

/* The steps of help. Each does nothing where it has nothing to act on. */
void sk_check_show_where(SkCheck *self);
void sk_check_show_digit(SkCheck *self, int cell);
void sk_check_show_digits(SkCheck *self);

/* These two change the marked cells as one undo step, and check again. */
void sk_check_apply(SkCheck *self);
void sk_check_erase_marked(SkCheck *self);

/* Shows where, then shows the digits, then applies them. */
void sk_check_take_step(SkCheck *self);

/* Moves among the equally small repairs, wrapping round. */
void sk_check_turn_repair(SkCheck *self, int by);

/* Explains the grid as it stands, although it looks miscopied. */
void sk_check_deny_slip(SkCheck *self);
