#include "app/widgets/wrap.h"

#include "app/widgets/helpers.h"

enum {
    GAP = 5,
};

struct _SkWrap {
    GtkWidget parent;
};

G_DEFINE_FINAL_TYPE(SkWrap, sk_wrap, GTK_TYPE_WIDGET)

/* Gives the height that the children take at this width, and places them if asked to. */
static int flow(GtkWidget *widget, int width, bool place)
{
    bool mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    int x = 0;
    int y = 0;
    int bottom = 0;

    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkRequisition size;
        if (!gtk_widget_should_layout(child))
            continue;
        gtk_widget_get_preferred_size(child, NULL, &size);
        size.width = MIN(size.width, width);
        if (x + size.width > width) {
            x = 0;
            y = bottom + GAP;
        }
        if (place)
            sk_place(child, mirrored ? width - x - size.width : x, y, size.width, size.height);
        x += size.width + GAP;
        bottom = MAX(bottom, y + size.height);
    }
    return bottom;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = 0;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = flow(widget, for_size < 0 ? G_MAXSHORT : for_size, false);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    flow(widget, width, true);
}

static void sk_wrap_class_init(SkWrapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = sk_dispose_container;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    gtk_widget_class_set_css_name(widget_class, "wrap");
}

static void sk_wrap_init(SkWrap *self)
{
}
