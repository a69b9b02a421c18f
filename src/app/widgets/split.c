#include "app/widgets/split.h"

#include "app/widgets/helpers.h"

enum {
    SIDE_WIDTH = 400,
    WIDEST_SIDE = 560,
    LEAST_MAIN_WIDTH = 400,
    PROP_SHOWS_SIDE = 1,
};

struct _SkSplit {
    GtkWidget parent;
    GtkWidget *side;
    bool shows_side;
};

G_DEFINE_FINAL_TYPE(SkSplit, sk_split, GTK_TYPE_WIDGET)

static int least(GtkWidget *child, GtkOrientation orientation)
{
    int size = 0;

    if (child)
        gtk_widget_measure(child, orientation, -1, &size, NULL, NULL, NULL);
    return size;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = MAX(least(gtk_widget_get_last_child(widget), orientation),
                              least(SK_SPLIT(widget)->side, orientation));
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const SkSplit *self = SK_SPLIT(widget);
    GtkWidget *child = gtk_widget_get_last_child(widget);
    bool mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int side = 0;

    if (self->side && self->shows_side && gtk_widget_get_visible(self->side)) {
        side = MAX(CLAMP(width * 3 / 10, SIDE_WIDTH, WIDEST_SIDE),
                   least(self->side, GTK_ORIENTATION_HORIZONTAL));
        if (width - side < MAX(LEAST_MAIN_WIDTH, least(child, GTK_ORIENTATION_HORIZONTAL)))
            side = width;
    }
    if (self->side)
        gtk_widget_set_child_visible(self->side, side > 0);
    gtk_widget_set_child_visible(child, side < width);
    if (side > 0)
        sk_place(self->side, mirrored ? width - side : 0, 0, side, height);
    if (side < width)
        sk_place(child, mirrored ? 0 : side, 0, width - side, height);
}

void sk_split_set_side(SkSplit *self, GtkWidget *side)
{
    g_return_if_fail(SK_IS_SPLIT(self) && !self->side);

    self->side = side;
    gtk_widget_insert_after(side, GTK_WIDGET(self), NULL);
}

void sk_split_reveal_main(SkSplit *self)
{
    GtkWidget *child = gtk_widget_get_last_child(GTK_WIDGET(self));

    if (!gtk_widget_get_child_visible(child)) {
        gtk_widget_set_child_visible(child, TRUE); /* now, so that it can take the focus */
        g_object_set(self, "shows-side", FALSE, NULL);
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, SK_SPLIT(object)->shows_side);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SK_SPLIT(object)->shows_side = g_value_get_boolean(value);
    gtk_widget_queue_allocate(GTK_WIDGET(object));
}

static void sk_split_class_init(SkSplitClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);

    object_class->dispose = sk_dispose_container;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    GTK_WIDGET_CLASS(class)->measure = measure;
    GTK_WIDGET_CLASS(class)->size_allocate = allocate;
    sk_install_flag(object_class, PROP_SHOWS_SIDE, "shows-side", G_PARAM_READWRITE);
}

static void sk_split_init(SkSplit *self)
{
}
