#include "app/grid/grid-view.h"

#include "app/grid/cell.h"
#include "app/widgets/helpers.h"
#include "model/signals.h"

enum {
    THIN_LINE = 1,
    SMALLEST_CELL = 22,
    NUMBERS = 2 * SK_SIZE,
};

typedef enum {
    BADGE_HIDDEN,
    BADGE_NEW_DIGIT,
    BADGES,
} Badge;

typedef struct {
    int margin; /* holds the numbers */
    int thick_line;
    int cell;
} Geometry;

/* The lines are the backgrounds of the frame and the boxes, showing between the cells. */
struct _SkGridView {
    GtkWidget parent;
    GtkWidget *frame; /* NULL, like all the children, until it is first mapped */
    GtkWidget *boxes[SK_SIZE];
    GtkWidget *numbers[NUMBERS]; /* indexed by unit */
    GtkWidget *cells[SK_CELLS];
    GtkWidget *badges[SK_CELLS][BADGES]; /* made when first needed */
    int cursor;
    Geometry geometry;
    int fonts_fit; /* the size of cell that the fonts were last chosen for */
};

G_DEFINE_FINAL_TYPE(SkGridView, sk_grid_view, GTK_TYPE_WIDGET)

static Geometry geometry_of(int cell)
{
    return (Geometry){.margin = 6 + cell / 4, .thick_line = cell < 70 ? 2 : 3, .cell = cell};
}

/* Where a row or column starts. Line 9 gives the whole side. */
static int start_of(Geometry geometry, int line)
{
    return geometry.margin + (line / 3 + 1) * geometry.thick_line + (line - line / 3) * THIN_LINE +
           line * geometry.cell;
}

static Geometry largest_in(int room)
{
    int cell = MAX(room / SK_SIZE, SMALLEST_CELL);

    while (cell > SMALLEST_CELL && start_of(geometry_of(cell), SK_SIZE) > room)
        cell--;
    return geometry_of(cell);
}

int sk_grid_view_fit(int room, int *margin)
{
    Geometry geometry = largest_in(room);

    *margin = geometry.margin;
    return start_of(geometry, SK_SIZE);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = start_of(geometry_of(SMALLEST_CELL), SK_SIZE);
}

static void place_cell(SkGridView *self, int cell)
{
    GtkWidget **badges = self->badges[cell];
    int x = start_of(self->geometry, cell % SK_SIZE);
    int y = start_of(self->geometry, cell / SK_SIZE);
    int side = self->geometry.cell;
    int badge = side * 40 / 100;

    sk_place(self->cells[cell], x, y, side, side);
    if (badges[BADGE_HIDDEN] && gtk_widget_get_visible(badges[BADGE_HIDDEN]))
        sk_place(badges[BADGE_HIDDEN], x, y, badge * 3 / 4, badge * 5 / 6);
    if (badges[BADGE_NEW_DIGIT] && gtk_widget_get_visible(badges[BADGE_NEW_DIGIT]))
        sk_place(badges[BADGE_NEW_DIGIT], x + side - badge * 5 / 6, y, badge * 5 / 6, badge);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SkGridView *self = SK_GRID_VIEW(widget);
    Geometry geometry = self->geometry = largest_in(MIN(width, height));
    int frame = start_of(geometry, SK_SIZE) - geometry.margin;
    int box = 3 * geometry.cell + 2 * THIN_LINE;

    if (!self->frame)
        return;
    sk_place(self->frame, geometry.margin, geometry.margin, frame, frame);
    for (int i = 0; i < SK_SIZE; i++) {
        sk_place(self->boxes[i], start_of(geometry, i % 3 * 3), start_of(geometry, i / 3 * 3), box,
                 box);
        sk_place(self->numbers[i], 0, start_of(geometry, i), geometry.margin, geometry.cell);
        sk_place(self->numbers[SK_SIZE + i], start_of(geometry, i), 0, geometry.cell,
                 geometry.margin);
    }
    for (int cell = 0; cell < SK_CELLS; cell++)
        place_cell(self, cell);
}

/* An entry centres its text as if it had the theme's font, unless the line fills its height. */
static void set_font_size(GtkWidget *widget, int pixels, int line)
{
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();

    pango_attr_list_insert(attributes, pango_attr_size_new_absolute(pixels * PANGO_SCALE));
    if (line)
        pango_attr_list_insert(attributes, pango_attr_line_height_new_absolute(line * PANGO_SCALE));
    g_object_set(widget, "attributes", attributes, NULL);
}

static void fit_badge(const SkGridView *self, int cell, Badge badge)
{
    if (self->badges[cell][badge])
        set_font_size(self->badges[cell][badge],
                      self->geometry.cell * (badge == BADGE_HIDDEN ? 27 : 31) / 100, 0);
}

static void fit_fonts(GtkWidget *widget)
{
    SkGridView *self = SK_GRID_VIEW(widget);

    if (!self->frame || self->fonts_fit == self->geometry.cell)
        return;
    self->fonts_fit = self->geometry.cell;
    for (int i = 0; i < NUMBERS; i++)
        set_font_size(self->numbers[i], 6 + self->geometry.cell / 8, 0);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        set_font_size(self->cells[cell], (int)((float)self->geometry.cell * SK_DIGIT_SHARE),
                      self->geometry.cell);
        fit_badge(self, cell, BADGE_HIDDEN);
        fit_badge(self, cell, BADGE_NEW_DIGIT);
    }
}

/* Screen readers get all of this from the cells' names. */
static GtkWidget *add_decoration(SkGridView *self, GType type, const char *style)
{
    GtkWidget *child = g_object_new(type, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                    "can-target", FALSE, NULL);

    gtk_widget_add_css_class(child, style);
    gtk_widget_set_parent(child, GTK_WIDGET(self));
    return child;
}

static void set_digit(GtkWidget *label, int digit)
{
    gtk_label_set_label(GTK_LABEL(label), (char[]){(char)('0' + digit), 0});
}

static void show_badge(SkGridView *self, int cell, Badge badge, int digit)
{
    GtkWidget **label = &self->badges[cell][badge];

    if (digit && !*label) {
        *label = add_decoration(self, GTK_TYPE_LABEL, badge == BADGE_HIDDEN ? "hidden" : "new");
        fit_badge(self, cell, badge);
    }
    if (digit)
        set_digit(*label, digit);
    if (*label)
        gtk_widget_set_visible(*label, digit != 0);
}

static void add_reason(SkCellLook *look, const SkReasonMarks *reason, int cell)
{
    guint8 supposed = reason->supposed.cell[cell];

    look->candidates = reason->candidates.cell[cell];
    look->struck = reason->struck.cell[cell];
    look->ghost = supposed ? supposed : reason->placed.cell[cell];
    look->is_supposed = supposed;
    look->is_set_aside = sk_cells_has(&reason->set_aside, cell);
    look->is_in_view = sk_cells_has(&reason->unit, cell);
    look->is_premise = sk_cells_has(&reason->premises, cell);
    look->is_pointed = sk_cells_has(&reason->conclusion, cell);
}

static SkCellLook look_of(const SkBoard *board, SkLayer layer, const SkCard *card, int cell)
{
    const SkMarks *marks = &card->marks;
    guint8 digit = board->digits.cell[cell];
    guint8 clue = board->clues.cell[cell];
    bool is_clue = clue && (clue == digit || layer == SK_LAYER_CLUES);
    guint8 other = is_clue ? digit : clue;
    SkCellLook look = {
        .digit = is_clue ? clue : digit,
        .hidden = clue == digit ? 0 : other,
        .new_digit = marks->new_digits.cell[cell],
        .is_clue = is_clue,
        .in_broken_unit = sk_cells_has(&marks->in_broken_unit, cell),
        .clashes = sk_cells_has(&marks->clashing, cell),
        .is_culprit = sk_cells_has(&marks->culprits, cell),
        .is_pointed = sk_cells_has(&marks->pointed, cell),
        .is_unconfirmed = sk_cells_has(&card->unconfirmed, cell),
    };

    look.is_foremost = look.is_culprit && cell == card->foremost;
    if (card->has_reason)
        add_reason(&look, &card->reason, cell);
    return look;
}

static void mark_cursor(SkGridView *self, bool present)
{
    sk_set_css_class(self->cells[self->cursor], "cursor", present);
    sk_set_css_class(self->numbers[sk_cell_unit(self->cursor, SK_ROW)], "cursor", present);
    sk_set_css_class(self->numbers[sk_cell_unit(self->cursor, SK_COLUMN)], "cursor", present);
}

static void move_cursor(SkGridView *self, int cell)
{
    mark_cursor(self, false);
    self->cursor = cell;
    mark_cursor(self, true);
}

static gboolean grab_focus(GtkWidget *widget)
{
    SkGridView *self = SK_GRID_VIEW(widget);

    return self->frame &&
           gtk_entry_grab_focus_without_selecting(GTK_ENTRY(self->cells[self->cursor]));
}

void sk_grid_view_show(SkGridView *self, const SkDesk *desk, const SkCard *card,
                       const SkCells *chosen)
{
    g_return_if_fail(SK_IS_GRID_VIEW(self) && desk && card && chosen);

    GtkWidget *widget = GTK_WIDGET(self);
    const SkBoard *board = sk_document_get_board(desk->document);
    SkLayer layer = sk_editor_get_layer(desk->editor);

    if (!self->frame)
        return;
    sk_set_css_class(widget, "has-clues", layer == SK_LAYER_ANSWER && sk_board_has_clues(board));
    sk_set_css_class(widget, "editing-clues", layer == SK_LAYER_CLUES);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        SkCellLook look = look_of(board, layer, card, cell);

        look.is_chosen = sk_cells_has(chosen, cell);
        sk_cell_show(SK_CELL(self->cells[cell]), look);
        show_badge(self, cell, BADGE_HIDDEN, look.hidden);
        show_badge(self, cell, BADGE_NEW_DIGIT, look.new_digit);
    }

    if (sk_editor_get_cursor(desk->editor) == self->cursor)
        return;
    move_cursor(self, sk_editor_get_cursor(desk->editor));
    if (gtk_widget_get_focus_child(widget))
        grab_focus(widget);
}

GtkWidget *sk_grid_view_get_cursor_cell(SkGridView *self)
{
    return self->cells[self->cursor];
}

/* The whole grid is one Tab stop. */
static gboolean focus(GtkWidget *widget, GtkDirectionType direction)
{
    return !gtk_widget_get_focus_child(widget) && grab_focus(widget);
}

static int index_of(const SkGridView *self, const void *child)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (self->cells[cell] == child)
            return cell;
    }
    return self->cursor;
}

/* A screen reader can give any cell the focus. */
static void set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    SkGridView *self = SK_GRID_VIEW(widget);

    GTK_WIDGET_CLASS(sk_grid_view_parent_class)->set_focus_child(widget, child);
    if (index_of(self, child) != self->cursor) {
        move_cursor(self, index_of(self, child));
        g_signal_emit_by_name(self, "moved", self->cursor);
    }
}

static void on_typed(SkGridView *self, gunichar character, SkCell *cell)
{
    g_signal_emit_by_name(self, "typed", index_of(self, cell), character);
}

static int line_at(Geometry geometry, double position)
{
    int line = SK_SIZE - 1;

    while (line > 0 && start_of(geometry, line) > position)
        line--;
    return line;
}

static bool report_cell(SkGridView *self, const char *signal, double x, double y)
{
    bool on_a_cell = x >= self->geometry.margin && y >= self->geometry.margin;

    if (on_a_cell)
        g_signal_emit_by_name(self, signal,
                              line_at(self->geometry, y) * SK_SIZE + line_at(self->geometry, x));
    return on_a_cell;
}

static void on_held(SkGridView *self, double x, double y)
{
    if (report_cell(self, "moved", x, y))
        g_signal_emit_by_name(self, "menu-wanted");
}

static void on_pressed(SkGridView *self, int presses, double x, double y, GtkGestureSingle *click)
{
    if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_SECONDARY)
        on_held(self, x, y);
    else if (gtk_gesture_single_get_current_button(click) == GDK_BUTTON_PRIMARY)
        report_cell(self, "pressed", x, y);
}

static void build(SkGridView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);

    self->frame = add_decoration(self, GTK_TYPE_BOX, "thick-lines");
    for (int i = 0; i < SK_SIZE; i++)
        self->boxes[i] = add_decoration(self, GTK_TYPE_BOX, "thin-lines");
    for (int i = 0; i < NUMBERS; i++) {
        self->numbers[i] = add_decoration(self, GTK_TYPE_LABEL, "number");
        set_digit(self->numbers[i], i % SK_SIZE + 1);
    }
    for (int cell = 0; cell < SK_CELLS; cell++) {
        self->cells[cell] = GTK_WIDGET(sk_cell_new(cell));
        gtk_widget_set_parent(self->cells[cell], widget);
        g_signal_connect_swapped(self->cells[cell], "typed", G_CALLBACK(on_typed), self);
    }
    mark_cursor(self, true);
}

/* The first frame must wait for the window manager anyway, so the entries are made meanwhile. */
static void map(GtkWidget *widget)
{
    SkGridView *self = SK_GRID_VIEW(widget);
    bool is_first = !self->frame;

    if (is_first) {
        gdk_display_flush(gtk_widget_get_display(widget));
        build(self);
    }
    GTK_WIDGET_CLASS(sk_grid_view_parent_class)->map(widget);
    if (is_first)
        g_signal_emit_by_name(self, "built");
}

static void sk_grid_view_class_init(SkGridViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = sk_dispose_container;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->map = map;
    widget_class->focus = focus;
    widget_class->grab_focus = grab_focus;
    widget_class->set_focus_child = set_focus_child;
    gtk_widget_class_set_css_name(widget_class, "sudoku");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    sk_add_signal_with(class, "pressed", G_TYPE_INT);
    sk_add_signal_with(class, "moved", G_TYPE_INT);
    sk_add_signal(class, "menu-wanted");
    sk_add_signal(class, "built");
    g_signal_new("typed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_UINT);
}

static void sk_grid_view_init(SkGridView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    GtkGesture *hold = g_object_new(GTK_TYPE_GESTURE_LONG_PRESS, "touch-only", TRUE, NULL);

    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(click));
    g_signal_connect_swapped(hold, "pressed", G_CALLBACK(on_held), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(hold));
    sk_call_after_layout(widget, fit_fonts);
}
