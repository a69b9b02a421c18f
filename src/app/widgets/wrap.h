/* Lays its children out like words: in a row, and on the next if they do not fit. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkWrap, sk_wrap, SK, WRAP, GtkWidget)
