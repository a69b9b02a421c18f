#include "app/widgets/helpers.h"

#define SESSION "sk-session"

void sk_set_session(GtkWindow *window, SkSession *session)
{
    g_object_set_data(G_OBJECT(window), SESSION, session);
}

SkSession *sk_session_of(void *widget)
{
    return g_object_get_data(G_OBJECT(gtk_widget_get_root(widget)), SESSION);
}

SkDialogue *sk_dialogue_of(void *widget)
{
    return sk_session_get_desk(sk_session_of(widget))->dialogue;
}

bool sk_set_text(GtkLabel *label, const char *text)
{
    bool differs = !g_str_equal(gtk_label_get_label(label), text);

    if (differs)
        gtk_label_set_label(label, text);
    return differs;
}

void sk_draw_digit(GtkWidget *widget, GtkSnapshot *snapshot, int digit, const graphene_rect_t *area,
                   float size, SkDigitStyle style, const GdkRGBA *colour)
{
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(widget, (char[]){(char)('0' + digit), 0});
    g_autoptr(PangoAttrList) font = pango_attr_list_new();
    int width = 0;
    int height = 0;

    pango_attr_list_insert(font, pango_attr_size_new_absolute((int)size * PANGO_SCALE));
    pango_attr_list_insert(
        font,
        pango_attr_weight_new(style == SK_DIGIT_BOLD ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    if (style == SK_DIGIT_SLANTED)
        pango_attr_list_insert(font, pango_attr_style_new(PANGO_STYLE_ITALIC));
    pango_layout_set_attributes(layout, font);
    pango_layout_get_pixel_size(layout, &width, &height);

    int x = (int)(area->origin.x + (area->size.width - (float)width) / 2);
    int y = (int)(area->origin.y + (area->size.height - (float)height) / 2);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((float)x, (float)y));
    gtk_snapshot_append_layout(snapshot, layout, colour);
    gtk_snapshot_restore(snapshot);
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
