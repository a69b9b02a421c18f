/* The card's sentences, to choose from: the rules that are broken, or an argument so far. Choosing
 * one of an argument turns to it. Of a broken rule, it emits "chosen", and "activated" (its first
 * cell, or SK_NO_CELL) when it is clicked. */
#pragma once

#include "model/card.h"

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkSentences, sk_sentences, SK, SENTENCES, GtkWidget)

/* Gives the row of the argument's sentence that is on show, or NULL. */
GtkWidget *sk_sentences_show(SkSentences *self, const SkCard *card);

/* The cells of the chosen sentence, if any. */
SkCells sk_sentences_get_chosen(SkSentences *self);
