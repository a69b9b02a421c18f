/* A card: its headline, its sentence, the piece of the picture, and a button for each offer. */
#pragma once

#include "model/card.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkCardView, sk_card_view, SK, CARD_VIEW, GtkBox)

/* `photo` may be NULL. */
void sk_card_view_show(SkCardView *self, const SkCard *card, SkPhoto *photo);
