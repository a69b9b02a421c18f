/* The verdicts' symbols and the pad's eraser, in the CSS colour and size of the node "symbol".
 * They are drawn here because loading one SVG icon would add a quarter to the program's memory. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    SK_SYMBOL_ERASER, /* until another is set */
    SK_SYMBOL_TICK,
    SK_SYMBOL_CROSS,
    SK_SYMBOL_DOTS,
    SK_SYMBOL_WARNING,
    SK_SYMBOL_QUESTION,
    SK_SYMBOL_NONE, /* hides the widget */
} SkSymbolShape;

G_DECLARE_FINAL_TYPE(SkSymbol, sk_symbol, SK, SYMBOL, GtkWidget)

void sk_symbol_set_shape(SkSymbol *self, SkSymbolShape shape);
