/* The card's buttons. What finds no room beside the corner goes on a line above, so that a further
 * button moves none of the others. */
#pragma once

#include "model/card.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkOffers, sk_offers, SK, OFFERS, GtkWidget)

void sk_offers_show(SkOffers *self, const SkCard *card, const SkState *state);
