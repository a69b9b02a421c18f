#include "app/grid/pad.h"

#include "app/widgets/helpers.h"
#include "app/widgets/symbol.h"
#include "words/language.h"

enum {
    BLANK = 9,
    ERASE,
    KEYS,
    GAP = 4,
    TIGHT_GAP = 1,
    COLUMNS = 6,
};

struct _SkPad {
    GtkWidget parent;
    GtkWidget *keys[KEYS];
};

G_DEFINE_FINAL_TYPE(SkPad, sk_pad, GTK_TYPE_WIDGET)

static int least(GtkWidget *key, GtkOrientation orientation)
{
    int size = 0;

    gtk_widget_measure(key, orientation, -1, &size, NULL, NULL, NULL);
    return size;
}

static int least_row_width(const SkPad *self)
{
    int width = (KEYS - 1) * TIGHT_GAP;

    for (int key = 0; key < KEYS; key++)
        width += least(self->keys[key], GTK_ORIENTATION_HORIZONTAL);
    return width;
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    const SkPad *self = SK_PAD(widget);
    int key = least(self->keys[ERASE], orientation);

    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        key = MAX(key, least(self->keys[BLANK], orientation) / 2);
        *minimum = *natural = COLUMNS * (key + GAP);
        return;
    }
    key = MAX(key, least(self->keys[BLANK], orientation));
    *natural = 2 * key + GAP;
    *minimum = for_size < 0 || for_size >= least_row_width(self) ? key : *natural;
}

static void place_in_one_row(const SkPad *self, int width, int height)
{
    int spare = width - least_row_width(self);
    int x = 0;

    for (int key = 0; key < KEYS; key++) {
        int share = least(self->keys[key], GTK_ORIENTATION_HORIZONTAL) + spare * (key + 1) / KEYS -
                    spare * key / KEYS;
        sk_place(self->keys[key], x, 0, share, height);
        x += share + TIGHT_GAP;
    }
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    static const int slots[KEYS] = {0, 1, 2, 3, 4, 6, 7, 8, 9, [BLANK] = 10, [ERASE] = 5};
    const SkPad *self = SK_PAD(widget);
    int row = (height - GAP) / 2;

    if (row < least(self->keys[BLANK], GTK_ORIENTATION_VERTICAL)) {
        place_in_one_row(self, width, height);
        return;
    }
    for (int key = 0; key < KEYS; key++) {
        int column = slots[key] % COLUMNS;
        int left = (width + GAP) * column / COLUMNS;
        int right = (width + GAP) * (column + 1 + (key == BLANK)) / COLUMNS - GAP;
        sk_place(self->keys[key], left, slots[key] / COLUMNS * (row + GAP), right - left, row);
    }
}

static void sk_pad_class_init(SkPadClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = sk_dispose_container;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    gtk_widget_class_set_css_name(widget_class, "pad");
}

static GtkWidget *make_key(const char *label, int digit)
{
    GtkWidget *key = gtk_button_new_with_label(label);

    gtk_actionable_set_action_target(GTK_ACTIONABLE(key), "i", digit);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(key), "win.digit");
    return key;
}

static void sk_pad_init(SkPad *self)
{
    for (int key = 0; key < BLANK; key++)
        self->keys[key] = make_key((char[]){(char)('1' + key), 0}, key + 1);
    self->keys[BLANK] = make_key(_("Blank"), 0);
    self->keys[ERASE] =
        g_object_new(GTK_TYPE_BUTTON, "child", g_object_new(sk_symbol_get_type(), NULL),
                     "action-name", "win.erase", "tooltip-text", _("Erase"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->keys[ERASE]), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Erase"), -1);
    for (int key = 0; key < KEYS; key++)
        gtk_widget_set_parent(self->keys[key], GTK_WIDGET(self));
    gtk_widget_set_can_focus(GTK_WIDGET(self), FALSE); /* the keyboard has digits of its own */
}
