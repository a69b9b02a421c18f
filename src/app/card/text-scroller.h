/* Holds a GtkScrolledWindow of labels, and hides any line that its edge would cut through. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(SkTextScroller, sk_text_scroller, SK, TEXT_SCROLLER, GtkWidget)

/* Once it is laid out, scrolls just far enough to show the widget, or with NULL to the top. */
void sk_text_scroller_reveal(SkTextScroller *self, GtkWidget *wanted);
