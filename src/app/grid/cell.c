#include "app/grid/cell.h"

#include "app/compat.h"
#include "app/widgets/helpers.h"
#include "core/grid.h"
#include "words/language.h"

struct _SkCell {
    GtkEntry parent;
    int index;
    SkCellLook look;
    bool showing; /* the change of text is our own */
};

G_DEFINE_FINAL_TYPE(SkCell, sk_cell, GTK_TYPE_ENTRY)

static void on_insert(GtkEditable *text, const char *characters, int length, int *position,
                      SkCell *self)
{
    if (self->showing)
        return;
    g_signal_stop_emission_by_name(text, "insert-text");
    if (length != 0 && *characters)
        g_signal_emit_by_name(self, "typed", g_utf8_get_char(characters));
}

static void on_delete(GtkEditable *text, int start, int end, SkCell *self)
{
    if (self->showing)
        return;
    g_signal_stop_emission_by_name(text, "delete-text");
    if (start != end)
        g_signal_emit_by_name(self, "typed", (gunichar)' ');
}

/* Bold and underlined, in the CSS colour of the grid. */
static void draw_clash(SkCell *self, GtkSnapshot *snapshot, float side)
{
    GdkRGBA style = sk_compat_get_colour(gtk_widget_get_parent(GTK_WIDGET(self)));
    graphene_rect_t line =
        GRAPHENE_RECT_INIT(side * 0.28F, side * 0.83F, side * 0.44F, side * 0.03F);

    graphene_rect_round_extents(&line, &line);
    gtk_snapshot_append_color(snapshot, &style, &line);
    sk_draw_digit(GTK_WIDGET(self), snapshot, self->look.digit,
                  &GRAPHENE_RECT_INIT(0, 0, side, side), side * SK_DIGIT_SHARE, SK_DIGIT_BOLD,
                  &style);
}

/* Each in its place in a 3×3 block, as pencil marks are. */
static void draw_notes(SkCell *self, GtkSnapshot *snapshot, float side)
{
    GdkRGBA pen = sk_compat_get_colour(GTK_WIDGET(self));
    GdkRGBA red = sk_compat_get_colour(gtk_widget_get_parent(GTK_WIDGET(self)));
    float step = side * 0.29F;
    float edge = (side - 3 * step) / 2;

    for (int digit = 1; digit <= SK_SIZE; digit++) {
        int row = (digit - 1) / 3;
        bool struck = self->look.struck & sk_digit_bit(digit);
        graphene_rect_t place = GRAPHENE_RECT_INIT(edge + step * (float)((digit - 1) % 3),
                                                   edge + step * (float)row, step, step);
        if (struck || self->look.candidates & sk_digit_bit(digit))
            sk_draw_digit(GTK_WIDGET(self), snapshot, digit, &place, side * 0.31F,
                          struck ? SK_DIGIT_PLAIN : SK_DIGIT_BOLD, struck ? &red : &pen);
        if (struck)
            gtk_snapshot_append_color(
                snapshot, &red,
                &GRAPHENE_RECT_INIT(place.origin.x, place.origin.y + step / 2, step, 1.5F));
    }
}

/* Check can mark most of the grid, and giving that many entries a new style class takes a third
 * of a frame. So the tint and the clash are drawn here. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const SkCellLook *look = &SK_CELL(widget)->look;
    GdkRGBA tint = {1, 0.125F, 0.19F, look->is_clue ? 0.07F : 0.1F};
    float side = (float)gtk_widget_get_width(widget);

    if (look->in_broken_unit)
        gtk_snapshot_append_color(snapshot, &tint, &GRAPHENE_RECT_INIT(0, 0, side, side));
    if (look->ghost) {
        GdkRGBA pen = sk_compat_get_colour(widget);
        sk_draw_digit(widget, snapshot, look->ghost, &GRAPHENE_RECT_INIT(0, 0, side, side),
                      side * SK_DIGIT_SHARE, look->is_supposed ? SK_DIGIT_SLANTED : SK_DIGIT_BOLD,
                      &pen);
    } else if (look->candidates | look->struck) {
        draw_notes(SK_CELL(widget), snapshot, side);
    } else if (look->clashes && look->digit) {
        draw_clash(SK_CELL(widget), snapshot, side);
    } else {
        GTK_WIDGET_CLASS(sk_cell_parent_class)->snapshot(widget, snapshot);
    }
}

static void sk_cell_class_init(SkCellClass *class)
{
    GTK_WIDGET_CLASS(class)->snapshot = snapshot;
    g_signal_new("typed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void sk_cell_init(SkCell *self)
{
    GtkEditable *text = gtk_editable_get_delegate(GTK_EDITABLE(self));

    g_signal_connect(text, "insert-text", G_CALLBACK(on_insert), self);
    g_signal_connect(text, "delete-text", G_CALLBACK(on_delete), self);
}

static void update_name(SkCell *self)
{
    const SkCellLook *look = &self->look;
    g_autoptr(GString) name = g_string_new(NULL);
    int row = self->index / SK_SIZE + 1;
    int column = self->index % SK_SIZE + 1;

    if (!look->digit)
        g_string_printf(name, _("Row %d, column %d: empty."), row, column);
    else if (look->is_clue)
        g_string_printf(name, _("Row %d, column %d: %d, a clue."), row, column, look->digit);
    else
        g_string_printf(name, _("Row %d, column %d: %d."), row, column, look->digit);

    if (look->hidden) {
        g_string_append_c(name, ' ');
        g_string_append_printf(name,
                               look->is_clue ? _("The answer has %d here.") : _("Its clue is %d."),
                               look->hidden);
    }
    if (look->clashes)
        g_string_append_printf(name, " %s", _("It clashes."));
    if (look->new_digit) {
        g_string_append_c(name, ' ');
        g_string_append_printf(name, _("Change it to %d."), look->new_digit);
    } else if (look->is_culprit) {
        g_string_append_printf(name, " %s", _("It is marked to change."));
    }
    if (look->is_pointed)
        g_string_append_printf(name, " %s", _("Look here."));
    if (look->is_unconfirmed)
        g_string_append_printf(name, " %s", _("It may be misread."));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                   -1);
}

SkCell *sk_cell_new(int index)
{
    /* The grid takes the clicks, so that they place no caret and select no text. */
    SkCell *self = g_object_new(sk_cell_get_type(), "can-target", FALSE, "enable-undo", FALSE,
                                "width-chars", 0, "max-width-chars", 1, "xalign", 0.5F,
                                "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "input-hints",
                                GTK_INPUT_HINT_INHIBIT_OSK | GTK_INPUT_HINT_NO_EMOJI, NULL);

    self->index = index;
    update_name(self);
    return self;
}

void sk_cell_show(SkCell *self, SkCellLook look)
{
    GtkWidget *widget = GTK_WIDGET(self);

    if (memcmp(&look, &self->look, sizeof look) == 0)
        return;
    if (look.digit != self->look.digit) {
        self->showing = true;
        gtk_editable_set_text(GTK_EDITABLE(self),
                              (char[]){(char)(look.digit ? '0' + look.digit : 0), 0});
        self->showing = false;
    }
    self->look = look;
    sk_set_css_class(widget, "clue", look.is_clue);
    sk_set_css_class(widget, "culprit", look.is_culprit);
    sk_set_css_class(widget, "chosen", look.is_chosen);
    sk_set_css_class(widget, "foremost", look.is_foremost);
    sk_set_css_class(widget, "pointed", look.is_pointed);
    sk_set_css_class(widget, "unconfirmed", look.is_unconfirmed);
    sk_set_css_class(widget, "set-aside", look.is_set_aside);
    sk_set_css_class(widget, "in-view", look.is_in_view);
    sk_set_css_class(widget, "premise", look.is_premise);
    sk_set_css_class(widget, "noted", look.ghost || look.candidates || look.struck);
    gtk_widget_queue_draw(widget);
    update_name(self);
}
