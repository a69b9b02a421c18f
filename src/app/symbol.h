/* The verdicts' symbols and the pad's eraser, in the CSS colour and size of the node "symbol".
 * They are drawn here because loading one SVG icon would add a quarter to the program's memory. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    SK_SHAPE_ERASER, /* until another is set */
    SK_SHAPE_TICK,
    SK_SHAPE_CROSS,
    SK_SHAPE_DOTS,
    SK_SHAPE_WARNING,
    SK_SHAPE_NONE, /* hides the widget */
} SkShape;

G_DECLARE_FINAL_TYPE(SkSymbol, sk_symbol, SK, SYMBOL, GtkWidget)

void sk_symbol_set_shape(SkSymbol *self, SkShape shape);
