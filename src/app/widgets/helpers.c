#include "app/widgets/helpers.h"

#include <math.h>

#define SESSION "sk-session"
#define DIGIT_HEIGHT 0.72F /* of the font's size, in nearly every typeface */

void sk_set_session(GtkWindow *window, SkSession *session)
{
    g_object_set_data(G_OBJECT(window), SESSION, session);
}

SkSession *sk_session_of(void *widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), SESSION);
}

bool sk_set_text(GtkLabel *label, const char *text)
{
    bool differs = !g_str_equal(gtk_label_get_label(label), text);

    if (differs)
        gtk_label_set_label(label, text);
    return differs;
}

/* In pixels. */
static float font_size(GtkWidget *widget)
{
    PangoContext *fonts = gtk_widget_get_pango_context(widget);
    const PangoFontDescription *font = pango_context_get_font_description(fonts);
    double size = pango_units_to_double(pango_font_description_get_size(font));

    if (!pango_font_description_get_size_is_absolute(font))
        size *= pango_cairo_context_get_resolution(fonts) / 72;
    return (float)size;
}

/* The widget's font is scaled, because loading it at each further size takes milliseconds. */
void sk_draw_digit(GtkWidget *widget, GtkSnapshot *snapshot, int digit, const graphene_rect_t *area,
                   float size, SkDigitStyle style, const GdkRGBA *colour)
{
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(widget, (char[]){(char)('0' + digit), 0});
    g_autoptr(PangoAttrList) weight = pango_attr_list_new();
    g_autoptr(GskTransform) slant = gsk_transform_skew(NULL, -12, 0);
    PangoRectangle line;

    if (style == SK_DIGIT_BOLD)
        pango_attr_list_insert(weight, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(layout, weight);
    pango_layout_get_extents(layout, NULL, &line);

    float scale = size / font_size(widget);
    float width = scale * (float)pango_units_to_double(line.width);
    float baseline = roundf(area->origin.y + (area->size.height + DIGIT_HEIGHT * size) / 2);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(
        snapshot,
        &GRAPHENE_POINT_INIT(roundf(area->origin.x + (area->size.width - width) / 2), baseline));
    gtk_snapshot_scale(snapshot, scale, scale);
    if (style == SK_DIGIT_SLANTED)
        gtk_snapshot_transform(snapshot, slant);
    gtk_snapshot_translate(
        snapshot,
        &GRAPHENE_POINT_INIT(0, -(float)pango_units_to_double(pango_layout_get_baseline(layout))));
    gtk_snapshot_append_layout(snapshot, layout, colour);
    gtk_snapshot_restore(snapshot);
}

void sk_draw_frame(GtkSnapshot *snapshot, const graphene_rect_t *area, float radius, float width,
                   const GdkRGBA *colour)
{
    GskRoundedRect shape;

    gtk_snapshot_append_border(snapshot, gsk_rounded_rect_init_from_rect(&shape, area, radius),
                               (float[]){width, width, width, width},
                               (GdkRGBA[]){*colour, *colour, *colour, *colour});
}

GtkRequisition sk_digit_size(GtkWidget *widget)
{
    g_autoptr(PangoLayout) digit = gtk_widget_create_pango_layout(widget, "0");
    GtkRequisition size;

    pango_layout_get_pixel_size(digit, &size.width, &size.height);
    return size;
}

void sk_install_flag(GObjectClass *class, guint id, const char *name, GParamFlags flags)
{
    g_object_class_install_property(
        class, id, g_param_spec_boolean(name, NULL, NULL, FALSE, flags | G_PARAM_STATIC_STRINGS));
}

void sk_set_css_class(GtkWidget *widget, const char *name, bool present)
{
    if (present == (bool)gtk_widget_has_css_class(widget, name))
        return;
    if (present)
        gtk_widget_add_css_class(widget, name);
    else
        gtk_widget_remove_css_class(widget, name);
}

void sk_dispose_container(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(g_type_class_peek(GTK_TYPE_WIDGET))->dispose(object);
}

void sk_place(GtkWidget *child, int x, int y, int width, int height)
{
    GtkAllocation area = {x, y, 0, 0};

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &area.width, NULL, NULL, NULL);
    area.width = MAX(area.width, width);
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, area.width, &area.height, NULL, NULL, NULL);
    area.height = MAX(area.height, height);
    gtk_widget_size_allocate(child, &area, -1);
}

static void on_realize(GtkWidget *widget, void *func)
{
    g_signal_connect_object(gtk_widget_get_frame_clock(widget), "layout", G_CALLBACK(func), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void sk_call_after_layout(GtkWidget *widget, void (*func)(GtkWidget *widget))
{
    g_signal_connect(widget, "realize", G_CALLBACK(on_realize), (void *)func);
}
