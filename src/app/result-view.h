/* The card beside the grid: a verdict with its sentences, or a hint, under an optional notice.
 * It emits "chosen" when another sentence is chosen, and "activated" when one is clicked. */
#pragma once

#include "text/report.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkResultView, sk_result_view, SK, RESULT_VIEW, GtkWidget)

/* All text is shown as it is, never as markup. */
void sk_result_view_show_report(SkResultView *self, const SkReport *report, SkReportView view);
void sk_result_view_show_hint(SkResultView *self, const char *heading, const char *text,
                              bool offer_sample);
void sk_result_view_show_damage(SkResultView *self, const char *text);

/* NULL takes the notice away. */
void sk_result_view_set_notice(SkResultView *self, const char *text);

/* The cells of the chosen sentence, if any. */
const SkCells *sk_result_view_get_chosen(SkResultView *self);
