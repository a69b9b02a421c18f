/* Shows the card: its headline above, its buttons below, and between them the notices and the
 * text, which scroll. Its size follows the font, never the contents. */
#pragma once

#include "app/card/sentences.h"

G_DECLARE_FINAL_TYPE(SkCardView, sk_card_view, SK, CARD_VIEW, GtkWidget)

/* All text is shown as it is, never as markup. */
void sk_card_view_show(SkCardView *self, const SkState *state, const SkCard *card);

SkSentences *sk_card_view_get_sentences(SkCardView *self);
