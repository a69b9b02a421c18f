/* The digits, Blank and Erase, for mouse and touch. Its natural height is two rows of keys; given
 * less, it puts them in one. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkPad, sk_pad, SK, PAD, GtkWidget)
