/* Shows the session's card under its notices, and then the card's sentences, which scroll.
 * It emits "chosen" when another sentence is chosen, and "activated" (its first cell) when one is
 * clicked. */
#pragma once

#include "model/card.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkResultView, sk_result_view, SK, RESULT_VIEW, GtkWidget)

/* All text is shown as it is, never as markup. */
void sk_result_view_show(SkResultView *self, const SkState *state, const SkCard *card);

/* The cells of the chosen sentence, if any. */
const SkCells *sk_result_view_get_chosen(SkResultView *self);
