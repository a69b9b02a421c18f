/* The card's buttons. They wrap like words, with the corner's at the end of the last line. */
#pragma once

#include "model/card.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkOffers, sk_offers, SK, OFFERS, GtkWidget)

void sk_offers_show(SkOffers *self, const SkCard *card, const SkState *state);
