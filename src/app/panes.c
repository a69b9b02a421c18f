#include "app/panes.h"

#include "app/grid/grid-view.h"
#include "app/widgets/helpers.h"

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
    LEAST_BESIDE_PICTURE = 280,
};

enum {
    PROP_CROWDED = 1,
    PROP_PICTURE_ON_TOP,
};

/* The parts and their minimum sizes, none of which grows with a verdict. */
typedef struct {
    GtkWidget *widget[PARTS];
    int width[PARTS];
    int height[PARTS]; /* the pad's with two rows of keys */
} Parts;

struct _SkPanes {
    GtkWidget parent;
    GtkWidget *picture;
    bool wide;
    bool crowded;
    bool told_crowded; /* the same, once it is safe to tell */
    bool picture_on_top;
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
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, -1, NULL, &parts.height[part], NULL,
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

static int side_width(const Parts *parts, int width, bool with_picture)
{
    /* The result is the one part whose minimum follows the size of the text. */
    int comfortable = MAX(narrow_controls_width(parts), parts->width[RESULT] * 4 / 3);
    int wanted = CLAMP(width * (with_picture ? 22 : 30) / 100, comfortable, comfortable * 4 / 3);

    return MAX(MIN(wanted, width * 45 / 100), narrow_controls_width(parts));
}

/* `room` is for the pad and the card. The pad gives up a row for a card of the usual height, never
 * for the one on show, or it would flip from step to step. */
static int pad_height(const Parts *parts, int usual, int width, int room)
{
    int least = 0;

    if (2 * parts->height[RESULT] + usual <= room)
        return usual;
    gtk_widget_measure(parts->widget[PAD], GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL,
                       NULL);
    return least;
}

static void place_grid(SkPanes *self, const Parts *parts, int x, int y, int side)
{
    sk_place(parts->widget[GRID], x, y, side, side);
    if (self->crowded && self->picture_on_top)
        sk_place(self->picture, x, y, side, side);
}

static void place_column(const Parts *parts, GdkRectangle beside, int height)
{
    /* The column lines up with the grid's frame, and is roomier beside a larger grid. */
    int extra = beside.height / 50;
    int heights[PARTS] = {
        [CHECK] = parts->height[CHECK] + extra,
        [PAD] = parts->height[PAD] + 2 * extra,
        [MODES] = parts->height[MODES],
    };
    int fixed = heights[CHECK] + heights[MODES] + 3 * WIDE_GAP;
    int result = 3 * parts->height[RESULT];
    int column = MAX(beside.height, MIN(fixed + heights[PAD] + result, height - 2 * WIDE_GAP));
    int y = column == beside.height ? beside.y : (height - column) / 2;

    heights[PAD] = pad_height(parts, heights[PAD], beside.width, column - fixed);
    heights[RESULT] = column - fixed - heights[PAD];
    for (Part part = CHECK; part < PARTS; part++) {
        sk_place(parts->widget[part], beside.x, y, beside.width, heights[part]);
        y += heights[part] + WIDE_GAP;
    }
}

/* `caption` is the height that a picture beside the grid needs below itself; 0 if there is none. */
static void lay_out_wide(SkPanes *self, const Parts *parts, int room, int caption, int width,
                         int height)
{
    int margin = 0;
    int grid = sk_grid_view_fit(room, &margin);
    int frame = grid - margin;
    int picture = caption ? frame + WIDE_GAP : 0;
    int side = side_width(parts, width, caption > 0);
    int left = (width - picture - grid - WIDE_EDGE - side - margin / 2) / 2;
    int top = (height - grid - caption - margin / 2) / 2;
    bool mirrored = is_mirrored(GTK_WIDGET(self));
    int x = mirrored ? left + side + WIDE_EDGE : left;

    if (caption)
        sk_place(self->picture, x, top + margin, frame, frame + caption);
    place_grid(self, parts, x + picture, top, grid);
    place_column(parts,
                 (GdkRectangle){mirrored ? left + margin / 2 : x + picture + grid + WIDE_EDGE,
                                top + margin, side, frame},
                 height);
}

static void lay_out_narrow(SkPanes *self, const Parts *parts, int room, int width, int height)
{
    bool mirrored = is_mirrored(GTK_WIDGET(self));
    int margin = 0;
    int grid = sk_grid_view_fit(room, &margin);
    int inner = width - 2 * NARROW_EDGE;
    int row = last_row_height(parts);
    int row_y = height - NARROW_EDGE - row;
    int pad = pad_height(parts, parts->height[PAD], inner, row_y - grid - 3 * NARROW_GAP);
    int pad_y = row_y - NARROW_GAP - pad;
    int modes = CLAMP((inner - NARROW_GAP) / 2, parts->width[MODES],
                      inner - NARROW_GAP - parts->width[CHECK]);
    int check = inner - NARROW_GAP - modes;

    place_grid(self, parts, MAX(width - grid - margin, 0) / 2, 0, grid);
    sk_place(parts->widget[RESULT], NARROW_EDGE, grid + NARROW_GAP, inner,
             pad_y - grid - 2 * NARROW_GAP);
    sk_place(parts->widget[PAD], NARROW_EDGE, pad_y, inner, pad);
    sk_place(parts->widget[MODES], NARROW_EDGE + (mirrored ? inner - modes : 0), row_y, modes, row);
    sk_place(parts->widget[CHECK], NARROW_EDGE + (mirrored ? 0 : inner - check), row_y, check, row);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SkPanes *self = SK_PANES(widget);
    Parts parts = measure_parts(widget);
    bool has_picture = self->picture && gtk_widget_get_visible(self->picture);
    int across = width - 3 * WIDE_EDGE;
    int wide_room = MIN(across - side_width(&parts, width, false), height - 2 * WIDE_EDGE);
    int narrow_room = MIN(width - 2 * NARROW_EDGE, height - narrow_controls_height(&parts));
    int caption = 0;

    if (has_picture)
        gtk_widget_measure(self->picture, GTK_ORIENTATION_VERTICAL, -1, &caption, NULL, NULL, NULL);

    int shared_room =
        MIN((across - side_width(&parts, width, true)) / 2, height - WIDE_EDGE - caption);
    bool beside = has_picture && shared_room >= LEAST_BESIDE_PICTURE;
    self->wide = beside || wide_room > narrow_room;
    self->crowded = has_picture && !beside;
    if (self->picture)
        gtk_widget_set_child_visible(self->picture, beside || self->picture_on_top);

    if (beside)
        lay_out_wide(self, &parts, shared_room, caption, width, height);
    else if (self->wide)
        lay_out_wide(self, &parts, wide_room, 0, width, height);
    else
        lay_out_narrow(self, &parts, narrow_room, width, height);
}

static void tell_layout(GtkWidget *widget)
{
    SkPanes *self = SK_PANES(widget);

    if (self->told_crowded != self->crowded) {
        self->told_crowded = self->crowded;
        g_object_notify(G_OBJECT(self), "crowded");
    }
}

bool sk_panes_is_wide(SkPanes *self)
{
    g_return_val_if_fail(SK_IS_PANES(self), true);
    return self->wide;
}

void sk_panes_set_picture(SkPanes *self, GtkWidget *picture)
{
    g_return_if_fail(SK_IS_PANES(self) && !self->picture);

    self->picture = picture;
    gtk_widget_set_parent(picture, GTK_WIDGET(self));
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
    g_value_set_boolean(value, id == PROP_CROWDED ? SK_PANES(object)->told_crowded
                                                  : SK_PANES(object)->picture_on_top);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SK_PANES(object)->picture_on_top = g_value_get_boolean(value);
    gtk_widget_queue_allocate(GTK_WIDGET(object));
}

static void sk_panes_class_init(SkPanesClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->dispose = sk_dispose_container;
    object_class->set_property = set_property;
    object_class->get_property = get_property;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->focus = focus;
    sk_install_flag(object_class, PROP_CROWDED, "crowded", G_PARAM_READABLE);
    sk_install_flag(object_class, PROP_PICTURE_ON_TOP, "picture-on-top", G_PARAM_READWRITE);
}

static void sk_panes_init(SkPanes *self)
{
    self->wide = true;
    sk_call_after_layout(GTK_WIDGET(self), tell_layout);
}
