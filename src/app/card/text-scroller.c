#include "app/card/text-scroller.h"

#include "app/widgets/helpers.h"

struct _SkTextScroller {
    GtkWidget parent;
    GtkWidget *wanted; /* until the next layout */
};

G_DEFINE_FINAL_TYPE(SkTextScroller, sk_text_scroller, GTK_TYPE_WIDGET)

static GtkAdjustment *adjustment_of(GtkWidget *self)
{
    return gtk_scrolled_window_get_vadjustment(
        GTK_SCROLLED_WINDOW(gtk_widget_get_first_child(self)));
}

void sk_text_scroller_reveal(SkTextScroller *self, GtkWidget *wanted)
{
    self->wanted = wanted;
    if (wanted)
        gtk_widget_queue_allocate(GTK_WIDGET(self));
    else
        gtk_adjustment_set_value(adjustment_of(GTK_WIDGET(self)), 0);
}

static void scroll_to_wanted(GtkWidget *widget)
{
    GtkWidget *wanted = g_steal_pointer(&SK_TEXT_SCROLLER(widget)->wanted);
    GtkAdjustment *adjustment = adjustment_of(widget);
    graphene_rect_t place;

    if (!wanted || !gtk_widget_compute_bounds(wanted, widget, &place))
        return;

    double top = gtk_adjustment_get_value(adjustment) + place.origin.y;
    gtk_adjustment_clamp_page(adjustment, top, top + place.size.height);
}

/* Moves the top and the bottom of the view inwards, out of the lines of all labels in `widget`. */
static void avoid_lines(GtkWidget *self, GtkWidget *widget, float *top, float *bottom)
{
    graphene_rect_t place;

    if (!gtk_widget_get_mapped(widget) || !gtk_widget_compute_bounds(widget, self, &place) ||
        place.origin.y >= *bottom || place.origin.y + place.size.height <= *top)
        return;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
        avoid_lines(self, child, top, bottom);
    if (!GTK_IS_LABEL(widget))
        return;

    g_autoptr(PangoLayoutIter) line =
        pango_layout_get_iter(gtk_label_get_layout(GTK_LABEL(widget)));
    do {
        int from = 0;
        int to = 0;
        pango_layout_iter_get_line_yrange(line, &from, &to);
        float start = place.origin.y + (float)PANGO_PIXELS(from);
        float end = place.origin.y + (float)PANGO_PIXELS(to);
        *top = start < *top && end > *top ? end : *top;
        *bottom = start < *bottom && end > *bottom ? start : *bottom;
    } while (pango_layout_iter_next_line(line));
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    GtkWidget *scroller = gtk_widget_get_first_child(widget);
    float top = 0;
    float bottom = (float)gtk_widget_get_height(widget);

    avoid_lines(widget, scroller, &top, &bottom);
    gtk_snapshot_push_clip(
        snapshot,
        &GRAPHENE_RECT_INIT(0, top, (float)gtk_widget_get_width(widget), MAX(bottom - top, 0)));
    gtk_widget_snapshot_child(widget, scroller, snapshot);
    gtk_snapshot_pop(snapshot);
}

/* It asks for no room, since it can scroll. */
static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    sk_place(gtk_widget_get_first_child(widget), 0, 0, width, height);
}

static void sk_text_scroller_class_init(SkTextScrollerClass *class)
{
    G_OBJECT_CLASS(class)->dispose = sk_dispose_container;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate;
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
}

static void sk_text_scroller_init(SkTextScroller *self)
{
    sk_call_after_layout(GTK_WIDGET(self), scroll_to_wanted);
}
