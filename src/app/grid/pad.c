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
    int digits;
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
    return BLANK * (least(self->keys[0], GTK_ORIENTATION_HORIZONTAL) + TIGHT_GAP) +
           least(self->keys[BLANK], GTK_ORIENTATION_HORIZONTAL) + TIGHT_GAP +
           least(self->keys[ERASE], GTK_ORIENTATION_HORIZONTAL);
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

static int count_digits(const SkPad *self)
{
    return MIN(self->digits, BLANK);
}

static void place_in_one_row(const SkPad *self, int width, int height)
{
    int count = count_digits(self) + KEYS - BLANK;
    int spare = width - (count - 1) * TIGHT_GAP;
    int x = 0;

    for (int key = 0; key < KEYS; key++)
        spare -= least(self->keys[key], GTK_ORIENTATION_HORIZONTAL);
    for (int place = 0; place < count; place++) {
        GtkWidget *key = self->keys[place < count_digits(self) ? place : KEYS - count + place];
        int share = least(key, GTK_ORIENTATION_HORIZONTAL) + spare * (place + 1) / count -
                    spare * place / count;
        sk_place(key, x, 0, share, height);
        x += share + TIGHT_GAP;
    }
}

/* Erase ends the first row, and Blank takes what is left of the second. */
static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const SkPad *self = SK_PAD(widget);
    int row = (height - GAP) / 2;
    int above = (count_digits(self) + 1) / 2;
    int columns = above + 1;

    if (row < least(self->keys[BLANK], GTK_ORIENTATION_VERTICAL)) {
        place_in_one_row(self, width, height);
        return;
    }
    for (int key = 0; key < KEYS; key++) {
        bool is_below = key >= above && key != ERASE;
        int column = key == ERASE ? above : MIN(key, count_digits(self)) - is_below * above;
        int left = (width + GAP) * column / columns;
        int right = key == BLANK ? width : (width + GAP) * (column + 1) / columns - GAP;
        sk_place(self->keys[key], left, is_below * (row + GAP), right - left, row);
    }
}

void sk_pad_set_digits(SkPad *self, int digits)
{
    g_return_if_fail(SK_IS_PAD(self) && digits > 0 && digits <= SK_PAD_FOR_SUMS);

    if (digits == self->digits)
        return;
    self->digits = digits;
    sk_set_css_class(self->keys[BLANK], "digit", digits == SK_PAD_FOR_SUMS);
    for (int key = 0; key < BLANK; key++)
        gtk_widget_set_visible(self->keys[key], key < digits);
    gtk_button_set_label(GTK_BUTTON(self->keys[BLANK]),
                         digits == SK_PAD_FOR_SUMS ? "0" : _("Blank"));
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
    if (digit)
        gtk_widget_add_css_class(key, "digit");
    return key;
}

static void sk_pad_init(SkPad *self)
{
    self->digits = BLANK;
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
