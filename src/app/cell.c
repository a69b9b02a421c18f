#include "app/cell.h"

#include "app/compat.h"
#include "app/widgets.h"
#include "core/grid.h"
#include "text/words.h"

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
static void draw_clash(GtkWidget *widget, GtkSnapshot *snapshot, float side)
{
    GdkRGBA ink = sk_compat_get_colour(gtk_widget_get_parent(widget));
    g_autoptr(PangoLayout) digit =
        gtk_widget_create_pango_layout(widget, gtk_editable_get_text(GTK_EDITABLE(widget)));
    g_autoptr(PangoAttrList) font =
        pango_attr_list_copy(gtk_entry_get_attributes(GTK_ENTRY(widget)));
    int width = 0;

    pango_attr_list_insert(font, pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    pango_layout_set_attributes(digit, font);
    pango_layout_get_pixel_size(digit, &width, NULL);

    graphene_rect_t line =
        GRAPHENE_RECT_INIT(side * 0.28F, side * 0.83F, side * 0.44F, side * 0.03F);
    graphene_rect_round_extents(&line, &line);
    gtk_snapshot_append_color(snapshot, &ink, &line);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT((side - (float)width) / 2, 0));
    gtk_snapshot_append_layout(snapshot, digit, &ink);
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
    if (look->clashes && !look->is_culprit && gtk_entry_get_attributes(GTK_ENTRY(widget)))
        draw_clash(widget, snapshot, side);
    else
        GTK_WIDGET_CLASS(sk_cell_parent_class)->snapshot(widget, snapshot);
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
    gtk_widget_queue_draw(widget);
    update_name(self);
}
