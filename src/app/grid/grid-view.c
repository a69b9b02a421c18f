#include "app/grid/grid-view.h"

#include "app/grid/cell.h"
#include "app/grid/rules-drawing.h"
#include "app/widgets/helpers.h"
#include "model/signals.h"

#include <math.h>

enum {
    THIN_LINE = 1,
    THICK_LINE = 3,
    SMALLEST_CELL = 23,
};

/* Lengths in pixels. */
typedef struct {
    int margin; /* holds the numbers */
    int pitch;  /* a cell and a thin line */
} Geometry;

struct _SkGridView {
    GtkWidget parent;
    GtkWidget *cells[SK_CELLS]; /* NULL until it is made; see make_entries() */
    SkCellLook looks[SK_CELLS];
    guint making;
    SkCellSetting setting;
    Geometry geometry;
    GskRenderNode *empty_grid; /* NULL if it must be drawn anew */
    int cursor;
    bool cursor_steps_back;
    bool hides_cursor;
    graphene_point_t pointer; /* where a drag has got to */
    int dragged;              /* the last cell that it crossed, or SK_NO_CELL */
};

G_DEFINE_FINAL_TYPE(SkGridView, sk_grid_view, GTK_TYPE_WIDGET)

static int margin_for(int pitch)
{
    return 6 + pitch / 4;
}

static int side_for(int pitch)
{
    return margin_for(pitch) + SK_SIZE * pitch + THICK_LINE;
}

static int largest_pitch(int room)
{
    int pitch = MAX(room / SK_SIZE, SMALLEST_CELL);

    while (pitch > SMALLEST_CELL && side_for(pitch) > room)
        pitch--;
    return pitch;
}

int sk_grid_view_fit(int room, int *margin)
{
    *margin = margin_for(largest_pitch(room));
    return side_for(largest_pitch(room));
}

static int size_of(const SkGridView *self)
{
    return sk_rules_size(&self->setting.rules);
}

/* The first pixel after the thin line before a row or column. */
static int start_of(const SkGridView *self, int line)
{
    return self->geometry.margin + (THICK_LINE + THIN_LINE) / 2 + line * self->geometry.pitch;
}

static graphene_rect_t area_of(const SkGridView *self, int cell)
{
    float side = (float)(self->geometry.pitch - THIN_LINE);

    return GRAPHENE_RECT_INIT((float)start_of(self, cell % SK_SIZE),
                              (float)start_of(self, cell / SK_SIZE), side, side);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = side_for(SMALLEST_CELL);
}

/* A smaller puzzle has larger cells in the same frame. */
static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SkGridView *self = SK_GRID_VIEW(widget);
    int ninth = largest_pitch(MIN(width, height));
    Geometry geometry = {margin_for(ninth), SK_SIZE * ninth / size_of(self)};

    if (memcmp(&geometry, &self->geometry, sizeof geometry) != 0)
        g_clear_pointer(&self->empty_grid, gsk_render_node_unref);
    self->geometry = geometry;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (self->cells[cell])
            sk_place(self->cells[cell], start_of(self, cell % SK_SIZE),
                     start_of(self, cell / SK_SIZE), geometry.pitch - THIN_LINE,
                     geometry.pitch - THIN_LINE);
    }
}

static void fill(void *snapshot, graphene_rect_t area, GdkRGBA colour)
{
    gtk_snapshot_append_color(snapshot, &colour, &area);
}

static GskRenderNode *draw_empty_grid(SkGridView *self)
{
    const SkRules *rules = &self->setting.rules;
    const SkPalette *palette = &self->setting.palette;
    int pitch = self->geometry.pitch;
    float corner = (float)self->geometry.margin + THICK_LINE / 2.0F;
    float side = (float)(size_of(self) * pitch + THICK_LINE);
    graphene_rect_t frame =
        GRAPHENE_RECT_INIT((float)self->geometry.margin, (float)self->geometry.margin, side, side);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    SkRulesStyle style = {
        .cell = pitch,
        .thin_line = THIN_LINE,
        .thick_line = THICK_LINE,
        .cage_inset = round(2.5 + pitch / 24.0),
        .sum_size = 7.5 + pitch * 0.16,
        .thin_colour = palette->thin_line,
        .thick_colour = palette->thick_line,
        .shade = sk_faded(palette->print, 0.13F),
        .fonts = gtk_widget_get_pango_context(GTK_WIDGET(self)),
    };

    fill(snapshot, frame, palette->paper);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(corner, corner));
    sk_draw_rules_lines(rules, &style, fill, snapshot);
    gtk_snapshot_restore(snapshot);
    if (rules->diagonals || rules->cage_count) {
        cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &frame);
        cairo_translate(cairo, corner, corner);
        sk_draw_rules_extras(cairo, rules, &style);
        cairo_destroy(cairo);
    }
    return gtk_snapshot_free_to_node(snapshot);
}

static void draw_number(SkGridView *self, GtkSnapshot *snapshot, int line, bool is_row)
{
    const SkPalette *palette = &self->setting.palette;
    bool has_cursor = !self->cursor_steps_back && !self->hides_cursor &&
                      line == (is_row ? self->cursor / SK_SIZE : self->cursor % SK_SIZE);
    float margin = (float)self->geometry.margin;
    float start = (float)start_of(self, line);
    float pitch = (float)self->geometry.pitch;

    sk_draw_digit(GTK_WIDGET(self), snapshot, line + 1,
                  is_row ? &GRAPHENE_RECT_INIT(0, start, margin, pitch)
                         : &GRAPHENE_RECT_INIT(start, 0, pitch, margin),
                  3 + margin / 2, has_cursor ? SK_DIGIT_BOLD : SK_DIGIT_PLAIN,
                  has_cursor ? &palette->pen : &palette->quiet);
}

/* It lies on the lines, where it hides no cage. */
static void draw_cursor(SkGridView *self, GtkSnapshot *snapshot)
{
    bool is_strong = !self->cursor_steps_back &&
                     gtk_widget_get_state_flags(GTK_WIDGET(self)) & GTK_STATE_FLAG_FOCUS_WITHIN;
    GdkRGBA colour = sk_faded(self->setting.palette.cursor, is_strong ? 1 : 0.55F);
    graphene_rect_t area = area_of(self, self->cursor);

    if (is_strong)
        graphene_rect_inset(&area, -2, -2);
    sk_draw_frame(snapshot, &area, 0, is_strong ? 4 : 2, &colour);
}

static void draw_cell(SkGridView *self, GtkSnapshot *snapshot, int cell)
{
    graphene_rect_t area = area_of(self, cell);

    if (self->cells[cell]) {
        gtk_widget_snapshot_child(GTK_WIDGET(self), self->cells[cell], snapshot);
        return;
    }
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &area.origin);
    sk_draw_cell(snapshot, &self->setting, &self->looks[cell], area.size.width);
    gtk_snapshot_restore(snapshot);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SkGridView *self = SK_GRID_VIEW(widget);

    if (!self->empty_grid)
        self->empty_grid = draw_empty_grid(self);
    gtk_snapshot_append_node(snapshot, self->empty_grid);
    for (int line = 0; line < size_of(self); line++) {
        draw_number(self, snapshot, line, true);
        draw_number(self, snapshot, line, false);
    }
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&self->setting.rules))
        draw_cell(self, snapshot, cell);
    if (!self->hides_cursor)
        draw_cursor(self, snapshot);
}

static void refresh(SkGridView *self)
{
    g_clear_pointer(&self->empty_grid, gsk_render_node_unref);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!self->cells[cell])
            continue;
        gtk_widget_set_visible(self->cells[cell], sk_rules_has_cell(&self->setting.rules, cell));
        sk_cell_refresh(SK_CELL(self->cells[cell]));
    }
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static void css_changed(GtkWidget *widget, GtkCssStyleChange *change)
{
    SkGridView *self = SK_GRID_VIEW(widget);

    GTK_WIDGET_CLASS(sk_grid_view_parent_class)->css_changed(widget, change);
    self->setting.palette = sk_palette_of(widget);
    g_clear_pointer(&self->empty_grid, gsk_render_node_unref);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (self->cells[cell])
            gtk_widget_queue_draw(self->cells[cell]);
    }
}

static void state_flags_changed(GtkWidget *widget, GtkStateFlags before)
{
    GTK_WIDGET_CLASS(sk_grid_view_parent_class)->state_flags_changed(widget, before);
    gtk_widget_queue_draw(widget);
}

static int index_of(const SkGridView *self, const void *child)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (self->cells[cell] == child)
            return cell;
    }
    return self->cursor;
}

static void on_typed(SkGridView *self, gunichar character, SkCell *cell)
{
    g_signal_emit_by_name(self, "typed", index_of(self, cell), character);
}

static GtkWidget *entry_of(SkGridView *self, int cell)
{
    GtkWidget *previous = NULL;

    if (self->cells[cell])
        return self->cells[cell];
    for (int earlier = cell - 1; !previous && earlier >= 0; earlier--)
        previous = self->cells[earlier];

    GtkWidget *entry = GTK_WIDGET(sk_cell_new(cell, &self->setting, self->looks[cell]));
    gtk_widget_set_visible(entry, sk_rules_has_cell(&self->setting.rules, cell));
    gtk_widget_insert_after(entry, GTK_WIDGET(self), previous);
    g_signal_connect_swapped(entry, "typed", G_CALLBACK(on_typed), self);
    return self->cells[cell] = entry;
}

/* Making 81 entries takes a tenth of a launch, and only the cursor's is needed to type. So the rest
 * are made straight after the first frame, in which the grid draws their cells itself. */
static gboolean make_entries(void *data)
{
    SkGridView *self = data;

    for (int cell = 0; cell < SK_CELLS; cell++)
        entry_of(self, cell);
    self->making = 0;
    return G_SOURCE_REMOVE;
}

static gboolean on_first_frame(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    SK_GRID_VIEW(widget)->making = g_idle_add(make_entries, widget);
    return G_SOURCE_REMOVE;
}

static gboolean grab_focus(GtkWidget *widget)
{
    SkGridView *self = SK_GRID_VIEW(widget);

    return gtk_widget_get_realized(widget) && gtk_widget_grab_focus(entry_of(self, self->cursor));
}

/* The first frame must wait for the window manager anyway, so the first entry is made meanwhile. */
static void map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(sk_grid_view_parent_class)->map(widget);
    if (!gtk_root_get_focus(gtk_widget_get_root(widget))) {
        gdk_display_flush(gtk_widget_get_display(widget));
        grab_focus(widget);
    }
}

void sk_grid_view_show(SkGridView *self, const SkGridScene *scene)
{
    g_return_if_fail(SK_IS_GRID_VIEW(self) && scene);

    GtkWidget *widget = GTK_WIDGET(self);
    bool follows = scene->cursor != self->cursor && gtk_widget_get_focus_child(widget);

    if (scene->cursor != self->cursor || sk_scene_has_help(scene) != self->cursor_steps_back ||
        scene->hides_cursor != self->hides_cursor)
        gtk_widget_queue_draw(widget);
    self->cursor = scene->cursor;
    self->cursor_steps_back = sk_scene_has_help(scene);
    self->hides_cursor = scene->hides_cursor;
    if (!sk_rules_equal(&scene->board->rules, &self->setting.rules)) {
        self->setting.rules = scene->board->rules;
        refresh(self);
    }
    for (int cell = 0; cell < SK_CELLS; cell++) {
        self->looks[cell] = sk_scene_look(scene, cell);
        if (self->cells[cell])
            sk_cell_show(SK_CELL(self->cells[cell]), self->looks[cell]);
        else
            gtk_widget_queue_draw(widget);
    }
    if (follows)
        grab_focus(widget);
}

GtkWidget *sk_grid_view_get_cursor_cell(SkGridView *self)
{
    return entry_of(self, self->cursor);
}

/* The whole grid is one Tab stop. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    return !gtk_widget_get_focus_child(widget) && grab_focus(widget);
}

/* A screen reader can give any cell the focus. */
static void set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    SkGridView *self = SK_GRID_VIEW(widget);

    GTK_WIDGET_CLASS(sk_grid_view_parent_class)->set_focus_child(widget, child);
    if (index_of(self, child) != self->cursor) {
        self->cursor = index_of(self, child);
        gtk_widget_queue_draw(widget);
        g_signal_emit_by_name(self, "moved", self->cursor);
    }
}

/* SK_NO_CELL outside the frame. */
static int cell_at(const SkGridView *self, double x, double y)
{
    int column = (int)floor((x - start_of(self, 0)) / self->geometry.pitch);
    int row = (int)floor((y - start_of(self, 0)) / self->geometry.pitch);

    return MIN(row, column) < 0 || MAX(row, column) >= size_of(self) ? SK_NO_CELL
                                                                     : row * SK_SIZE + column;
}

static void on_held(SkGridView *self, double x, double y)
{
    if (cell_at(self, x, y) == SK_NO_CELL)
        return;
    g_signal_emit_by_name(self, "moved", cell_at(self, x, y));
    g_signal_emit_by_name(self, "menu-wanted");
}

static void on_pressed(SkGridView *self, double x, double y, GtkGestureSingle *drag)
{
    guint button = gtk_gesture_single_get_current_button(drag);

    self->pointer = GRAPHENE_POINT_INIT((float)x, (float)y);
    self->dragged = button == GDK_BUTTON_PRIMARY ? cell_at(self, x, y) : SK_NO_CELL;
    if (button == GDK_BUTTON_SECONDARY)
        on_held(self, x, y);
    else if (self->dragged != SK_NO_CELL)
        g_signal_emit_by_name(self, "pressed", self->dragged);
}

/* A drag that only cuts a cell's corner, or strays over its edge, has not crossed it. */
static void cross(SkGridView *self, graphene_point_t point)
{
    int cell = cell_at(self, point.x, point.y);

    if (cell == SK_NO_CELL || cell == self->dragged)
        return;

    graphene_rect_t area = area_of(self, cell);
    graphene_point_t middle;
    graphene_rect_get_center(&area, &middle);
    if (graphene_point_distance(&point, &middle, NULL, NULL) < 0.42F * area.size.width) {
        self->dragged = cell;
        g_signal_emit_by_name(self, "dragged", cell);
    }
}

/* A quick hand passes whole cells between two events. */
static void on_dragged(SkGridView *self, double across, double down, GtkGestureDrag *drag)
{
    graphene_point_t from = self->pointer;
    double x = 0;
    double y = 0;

    if (self->dragged == SK_NO_CELL || !gtk_gesture_drag_get_start_point(drag, &x, &y))
        return;
    self->pointer = GRAPHENE_POINT_INIT((float)(x + across), (float)(y + down));

    int steps = 1 + (int)graphene_point_distance(&from, &self->pointer, NULL, NULL) / 2;
    for (int step = 1; step <= steps; step++) {
        graphene_point_t point;
        graphene_point_interpolate(&from, &self->pointer, (double)step / steps, &point);
        cross(self, point);
    }
}

static void dispose(GObject *object)
{
    SkGridView *self = SK_GRID_VIEW(object);

    g_clear_handle_id(&self->making, g_source_remove);
    memset(self->cells, 0, sizeof self->cells);
    g_clear_pointer(&self->empty_grid, gsk_render_node_unref);
    sk_dispose_container(object);
}

static void sk_grid_view_class_init(SkGridViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->snapshot = snapshot;
    widget_class->css_changed = css_changed;
    widget_class->state_flags_changed = state_flags_changed;
    widget_class->map = map;
    widget_class->focus = focus;
    widget_class->grab_focus = grab_focus;
    widget_class->set_focus_child = set_focus_child;
    gtk_widget_class_set_css_name(widget_class, "sudoku");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    sk_add_signal_with(class, "pressed", G_TYPE_INT);
    sk_add_signal_with(class, "dragged", G_TYPE_INT);
    sk_add_signal_with(class, "moved", G_TYPE_INT);
    sk_add_signal(class, "menu-wanted");
    g_signal_new("typed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT);
}

static void sk_grid_view_init(SkGridView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    GtkGesture *hold = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

    self->setting.grid = widget;
    gtk_widget_add_tick_callback(widget, on_first_frame, NULL, NULL);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(on_held), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(hold));
}
