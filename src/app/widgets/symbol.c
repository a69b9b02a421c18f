#include "app/widgets/symbol.h"

#include "app/compat.h"

enum {
    CANVAS = 32,
    STROKES_MAX = 3,
};

/* From x, y to x, y on the canvas; each is cut out of a solid figure. */
static const guint8 strokes[][STROKES_MAX][4] = {
    [SK_SYMBOL_ERASER] = {{15, 12, 23, 20}, {23, 12, 15, 20}},
    [SK_SYMBOL_TICK] = {{9, 17, 14, 22}, {14, 22, 23, 11}},
    [SK_SYMBOL_CROSS] = {{10, 10, 22, 22}, {22, 10, 10, 22}},
    [SK_SYMBOL_DOTS] = {{9, 16, 9, 16}, {16, 16, 16, 16}, {23, 16, 23, 16}},
    [SK_SYMBOL_WARNING] = {{16, 8, 16, 18}, {16, 24, 16, 24}},
    [SK_SYMBOL_QUESTION] = {{16, 24, 16, 24}}, /* the hook is drawn apart */
    [SK_SYMBOL_NONE] = {{0}},
};

struct _SkSymbol {
    GtkWidget parent;
    SkSymbolShape shape;
};

G_DEFINE_FINAL_TYPE(SkSymbol, sk_symbol, GTK_TYPE_WIDGET)

static void draw(cairo_t *cairo, SkSymbolShape shape)
{
    if (shape == SK_SYMBOL_ERASER) {
        cairo_move_to(cairo, 0, 16);
        cairo_line_to(cairo, 10, 5);
        cairo_arc(cairo, 28, 8, 3, -G_PI_2, 0);
        cairo_arc(cairo, 28, 24, 3, 0, G_PI_2);
        cairo_line_to(cairo, 10, 27);
    } else {
        cairo_arc(cairo, 16, 16, 16, 0, 2 * G_PI);
    }
    cairo_fill(cairo);

    if (shape == SK_SYMBOL_QUESTION) {
        cairo_arc(cairo, 16, 12, 4.5, G_PI, 2.35 * G_PI);
        cairo_line_to(cairo, 16, 18.5);
    }
    for (int i = 0; i < STROKES_MAX && strokes[shape][i][0]; i++) {
        cairo_move_to(cairo, strokes[shape][i][0], strokes[shape][i][1]);
        cairo_line_to(cairo, strokes[shape][i][2], strokes[shape][i][3]);
    }
    cairo_set_operator(cairo, CAIRO_OPERATOR_CLEAR);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_width(cairo, shape == SK_SYMBOL_DOTS ? 4.5 : 3.4);
    cairo_stroke(cairo);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    float side = (float)gtk_widget_get_width(widget);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, side, side));
    GdkRGBA colour = sk_compat_get_colour(widget);

    /* In a group, so that the cuts do not go through what lies behind. */
    cairo_scale(cairo, side / CANVAS, side / CANVAS);
    cairo_push_group(cairo);
    gdk_cairo_set_source_rgba(cairo, &colour);
    draw(cairo, SK_SYMBOL(widget)->shape);
    cairo_pop_group_to_source(cairo);
    cairo_paint(cairo);
    cairo_destroy(cairo);
}

static void sk_symbol_class_init(SkSymbolClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    widget_class->snapshot = snapshot;
    gtk_widget_class_set_css_name(widget_class, "symbol");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void sk_symbol_init(SkSymbol *self)
{
    g_object_set(self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

void sk_symbol_set_shape(SkSymbol *self, SkSymbolShape shape)
{
    self->shape = shape;
    gtk_widget_set_visible(GTK_WIDGET(self), shape != SK_SYMBOL_NONE);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
