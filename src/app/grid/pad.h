/* The digits, Blank and Erase, for mouse and touch. Its natural height is two rows of keys; given
 * less, it puts them in one. Neither height depends on how many digits it has. */
#pragma once

#include <gtk/gtk.h>

enum {
    SK_PAD_FOR_SUMS = 10, /* 1-9, and 0 in place of Blank */
};

G_DECLARE_FINAL_TYPE(SkPad, sk_pad, SK, PAD, GtkWidget)

/* The size of the puzzle, or SK_PAD_FOR_SUMS. */
void sk_pad_set_digits(SkPad *self, int digits);
