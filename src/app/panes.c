#include "app/panes.h"

#include "app/grid-view.h"
#include "app/widgets.h"

typedef enum {
    GRID,
    CHECK,
    RESULT,
    PAD,
    MODES,
    PARTS,
} Part;

enum {
    WIDE_EDGE = 22,
    WIDE_GAP = 12,
    NARROW_EDGE = 8,
    NARROW_GAP = 7,
    PROP_WIDE = 1,
};

/* The parts and their minimum sizes. None of them grows with a verdict, so the grid stays put. */
typedef struct {
    GtkWidget *widget[PARTS];
    int width[PARTS];
    int height[PARTS];
} Parts;

struct _SkPanes {
    GtkWidget parent;
    bool laid_out_wide;
    bool wide; /* the same, once it is safe to tell */
};

G_DEFINE_FINAL_TYPE(SkPanes, sk_panes, GTK_TYPE_WIDGET)

static Parts measure_parts(GtkWidget *panes)
{
    Parts parts;
    GtkWidget *child = gtk_widget_get_first_child(panes);

    for (Part part = GRID; part < PARTS; part++, child = gtk_widget_get_next_sibling(child)) {
        parts.widget[part] = child;
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &parts.width[part], NULL, NULL,
                           NULL);
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, &parts.height[part], NULL, NULL,
                           NULL);
    }
    return parts;
}

static int last_row_height(const Parts *parts)
{
    return MAX(parts->height[CHECK], parts->height[MODES]);
}

/* All that the narrow layout needs besides the grid. */
static int narrow_controls_height(const Parts *parts)
{
    return parts->height[RESULT] + parts->height[PAD] + last_row_height(parts) + 3 * NARROW_GAP +
           NARROW_EDGE;
}

static int narrow_controls_width(const Parts *parts)
{
    return MAX(MAX(parts->width[RESULT], parts->width[PAD]),
               parts->width[MODES] + NARROW_GAP + parts->width[CHECK]);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    Parts parts = measure_parts(widget);

    if (orientation == GTK_ORIENTATION_HORIZONTAL)
        *minimum = MAX(parts.width[GRID], narrow_controls_width(&parts)) + 2 * NARROW_EDGE;
    else
        *minimum = parts.height[GRID] + narrow_controls_height(&parts);
    *natural = *minimum;
}

static bool is_mirrored(GtkWidget *widget)
{
    return gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
}

static int side_width(const Parts *parts, int width)
{
    /* The result is the one part whose minimum follows the size of the text. */
    int comfortable = MAX(narrow_controls_width(parts), parts->width[RESULT] * 4 / 3);
    int wanted = CLAMP(width * 30 / 100, comfortable, comfortable * 4 / 3);

    return MAX(MIN(wanted, width * 45 / 100), narrow_controls_width(parts));
}

static void lay_out_wide(GtkWidget *panes, const Parts *parts, int room, int width, int height)
{
    int margin = 0;
    int grid = sk_grid_view_fit(room, &margin);
    int side = side_width(parts, width);
    int left = (width - grid - WIDE_EDGE - side - margin / 2) / 2;
    int top = (height - grid - margin / 2) / 2;
    int x = is_mirrored(panes) ? left + margin / 2 : left + grid + WIDE_EDGE;

    sk_place(parts->widget[GRID], is_mirrored(panes) ? left + side + WIDE_EDGE : left, top, grid,
             grid);

    /* The column lines up with the grid's frame, and is roomier beside a larger grid. */
    int extra = grid / 50;
    int heights[PARTS] = {
        [CHECK] = parts->height[CHECK] + extra,
        [PAD] = parts->height[PAD] + 2 * extra,
        [MODES] = parts->height[MODES],
    };
    int fixed = heights[CHECK] + heights[PAD] + heights[MODES] + 3 * WIDE_GAP;
    int column = MAX(grid - margin, MIN(fixed + 2 * parts->height[RESULT], height - 2 * WIDE_GAP));
    int y = column == grid - margin ? top + margin : (height - column) / 2;

    heights[RESULT] = column - fixed;
    for (Part part = CHECK; part < PARTS; part++) {
        sk_place(parts->widget[part], x, y, side, heights[part]);
        y += heights[part] + WIDE_GAP;
    }
}

static void lay_out_narrow(GtkWidget *panes, const Parts *parts, int room, int width, int height)
{
    int margin = 0;
    int grid = sk_grid_view_fit(room, &margin);
    int inner = width - 2 * NARROW_EDGE;
    int row = last_row_height(parts);
    int row_y = height - NARROW_EDGE - row;
    int pad_y = row_y - NARROW_GAP - parts->height[PAD];
    int modes = CLAMP((inner - NARROW_GAP) / 2, parts->width[MODES],
                      inner - NARROW_GAP - parts->width[CHECK]);
    int check = inner - NARROW_GAP - modes;
    int result_y = grid + NARROW_GAP;

    sk_place(parts->widget[GRID], MAX(width - grid - margin, 0) / 2, 0, grid, grid);
    sk_place(parts->widget[RESULT], NARROW_EDGE, result_y, inner, pad_y - NARROW_GAP - result_y);
    sk_place(parts->widget[PAD], NARROW_EDGE, pad_y, inner, parts->height[PAD]);
    sk_place(parts->widget[MODES], NARROW_EDGE + (is_mirrored(panes) ? inner - modes : 0), row_y,
             modes, row);
    sk_place(parts->widget[CHECK], NARROW_EDGE + (is_mirrored(panes) ? 0 : inner - check), row_y,
             check, row);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SkPanes *self = SK_PANES(widget);
    Parts parts = measure_parts(widget);
    int wide_room = MIN(width - side_width(&parts, width) - 3 * WIDE_EDGE, height - 2 * WIDE_EDGE);
    int narrow_room = MIN(width - 2 * NARROW_EDGE, height - narrow_controls_height(&parts));

    self->laid_out_wide = wide_room > narrow_room;
    if (self->laid_out_wide)
        lay_out_wide(widget, &parts, wide_room, width, height);
    else
        lay_out_narrow(widget, &parts, narrow_room, width, height);
}

static void tell_layout(GtkWidget *widget)
{
    SkPanes *self = SK_PANES(widget);

    if (self->wide != self->laid_out_wide) {
        self->wide = self->laid_out_wide;
        g_object_notify(G_OBJECT(self), "wide");
    }
}

/* Tab goes by the order of the children; by position, the tall grid would come in the middle. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    bool forward = direction == GTK_DIR_TAB_FORWARD;
    GtkWidget *child = gtk_widget_get_focus_child(widget);

    if (!forward && direction != GTK_DIR_TAB_BACKWARD)
        return GTK_WIDGET_CLASS(sk_panes_parent_class)->focus(widget, direction);
    if (!child)
        child = forward ? gtk_widget_get_first_child(widget) : gtk_widget_get_last_child(widget);
    while (child && !gtk_widget_child_focus(child, direction))
        child = forward ? gtk_widget_get_next_sibling(child) : gtk_widget_get_prev_sibling(child);
    return child != NULL;
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, SK_PANES(object)->wide);
}

static void dispose(GObject *object)
{
    sk_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(sk_panes_parent_class)->dispose(object);
}

static void sk_panes_class_init(SkPanesClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->dispose = dispose;
    object_class->get_property = get_property;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->focus = focus;
    g_object_class_install_property(
        object_class, PROP_WIDE,
        g_param_spec_boolean("wide", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void sk_panes_init(SkPanes *self)
{
    self->wide = self->laid_out_wide = true;
    sk_call_after_layout(GTK_WIDGET(self), tell_layout);
}
