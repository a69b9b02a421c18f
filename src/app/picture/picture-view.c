#include "app/picture/picture-view.h"

#include "app/actions.h"
#include "app/picture/textures.h"
#include "app/widgets/helpers.h"

#include "model/signals.h"
#include "words/language.h"

enum {
    PROP_SHOWS_READING = 1,
};

struct _SkPictureView {
    GtkWidget parent;
    GtkWidget *button;
    GBytes *pixels; /* of the texture */
    int size;
    GdkTexture *texture;
    graphene_rect_t area; /* the square that the picture is drawn in */
    SkGrid digits;
    SkCells marked;
    int cursor; /* SK_NO_CELL while it steps back */
    bool shows_reading;
};

G_DEFINE_FINAL_TYPE(SkPictureView, sk_picture_view, GTK_TYPE_WIDGET)

/* Fixed colours, since they lie on a picture and not on the theme. */
static const GdkRGBA blue = {0.1F, 0.4F, 0.85F, 1};
static const GdkRGBA red = {0.8F, 0.1F, 0.15F, 1};
static const GdkRGBA paper = {1, 1, 1, 0.9F};

static void outline(GtkSnapshot *snapshot, graphene_rect_t cell, float radius, float width,
                    GdkRGBA colour)
{
    GskRoundedRect shape;

    gsk_rounded_rect_init_from_rect(&shape, &cell, radius);
    gtk_snapshot_append_border(snapshot, &shape, (float[]){width, width, width, width},
                               (GdkRGBA[]){colour, colour, colour, colour});
}

static void draw_cell(SkPictureView *self, GtkSnapshot *snapshot, int cell)
{
    float side = self->area.size.width / (float)self->size;
    int row = cell / SK_SIZE;
    graphene_rect_t place = GRAPHENE_RECT_INIT(self->area.origin.x + side * (float)(cell % SK_SIZE),
                                               side * (float)row, side, side);
    graphene_rect_t corner =
        GRAPHENE_RECT_INIT(place.origin.x + 1, place.origin.y + 1, side * 0.28F, side * 0.38F);

    if (sk_cells_has(&self->marked, cell))
        outline(snapshot, place, side / 2, 2, red);
    if (cell == self->cursor)
        outline(snapshot, place, 0, 3, blue);
    if (self->shows_reading && self->digits.cell[cell]) {
        gtk_snapshot_append_color(snapshot, &paper, &corner);
        sk_draw_digit(GTK_WIDGET(self), snapshot, self->digits.cell[cell], &corner, side * 0.36F,
                      SK_DIGIT_BOLD, &blue);
    }
}

static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SkPictureView *self = SK_PICTURE_VIEW(widget);

    gtk_widget_snapshot_child(widget, self->button, snapshot);
    if (!self->texture)
        return;
    gtk_snapshot_append_texture(snapshot, self->texture, &self->area);
    SkRules rules = sk_rules_of_size(self->size);
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&rules))
        draw_cell(self, snapshot, cell);
}

/* Its least size is the button's: the picture takes whatever is left. */
static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(SK_PICTURE_VIEW(widget)->button, orientation, -1, minimum, natural, NULL,
                       NULL);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    SkPictureView *self = SK_PICTURE_VIEW(widget);
    int button = 0;

    gtk_widget_measure(self->button, GTK_ORIENTATION_VERTICAL, -1, &button, NULL, NULL, NULL);

    int side = MIN(width, height - button);
    int left = (width - side) / 2;
    self->area = GRAPHENE_RECT_INIT((float)left, 0, (float)side, (float)side);
    sk_place(self->button, 0, side, width, button);
}

static void on_pressed(SkPictureView *self, int presses, double x, double y)
{
    double side = self->area.size.width / (float)self->size;

    if (self->texture &&
        graphene_rect_contains_point(&self->area, &GRAPHENE_POINT_INIT((float)x, (float)y)))
        g_signal_emit_by_name(self, "pressed",
                              MIN((int)(y / side), self->size - 1) * SK_SIZE +
                                  MIN((int)((x - self->area.origin.x) / side), self->size - 1));
}

void sk_picture_view_show(SkPictureView *self, const SkState *state, const SkCard *card)
{
    g_return_if_fail(SK_IS_PICTURE_VIEW(self) && state && card);

    const SkPictureState *picture = &state->picture;
    bool has_others = picture->source && picture->source->readings->len > 1;
    const char *label =
        has_others ? _("Choose Another Grid…") : _("Wrong grid? Place the Corners…");

    if (picture->straightened != self->pixels) {
        g_clear_pointer(&self->pixels, g_bytes_unref);
        g_clear_object(&self->texture);
        self->pixels = picture->straightened ? g_bytes_ref(picture->straightened) : NULL;
        self->texture = sk_texture_of_grid(picture);
        self->size = picture->reading.mesh.size;
    }
    if (g_strcmp0(label, gtk_button_get_label(GTK_BUTTON(self->button))) != 0)
        gtk_button_set_label(GTK_BUTTON(self->button), label);
    /* They would cover the sums that a question about the rules is about. */
    self->digits =
        state->mode == SK_MODE_CONFIRM_RULES ? (SkGrid){0} : state->document.board.digits;
    self->marked = card->wrong_on_paper;
    self->cursor = (state->cursor.chosen && state->mode != SK_MODE_CONFIRM_DIGIT) ||
                           state->mode == SK_MODE_TYPING
                       ? state->cursor.cell
                       : SK_NO_CELL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, SK_PICTURE_VIEW(object)->shows_reading);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    SK_PICTURE_VIEW(object)->shows_reading = g_value_get_boolean(value);
    gtk_widget_queue_draw(GTK_WIDGET(object));
}

static void dispose(GObject *object)
{
    g_clear_pointer(&SK_PICTURE_VIEW(object)->pixels, g_bytes_unref);
    g_clear_object(&SK_PICTURE_VIEW(object)->texture);
    sk_dispose_container(object);
}

static void sk_picture_view_class_init(SkPictureViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    object_class->dispose = dispose;
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->snapshot = snapshot;
    gtk_widget_class_set_css_name(widget_class, "photo");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    sk_install_flag(object_class, PROP_SHOWS_READING, "shows-reading", G_PARAM_READWRITE);
    sk_add_signal_with(class, "pressed", G_TYPE_INT);
}

static void sk_picture_view_init(SkPictureView *self)
{
    GtkGesture *click = gtk_gesture_click_new();

    self->button =
        g_object_new(GTK_TYPE_BUTTON, "action-name", sk_action_for(SK_DO_FIND_CORNERS), "has-frame",
                     FALSE, "halign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    gtk_widget_set_parent(self->button, GTK_WIDGET(self));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("The picture"), -1);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}

SkPictureView *sk_picture_view_new(void)
{
    return g_object_new(sk_picture_view_get_type(), NULL);
}
