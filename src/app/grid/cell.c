#include "app/grid/cell.h"

#include "app/widgets/helpers.h"
#include "words/language.h"
#include "words/writer.h"

#define NAME "sk-name"

struct _SkCell {
    GtkEntry parent;
    int index;
    const SkCellSetting *setting;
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

static GtkWidget *text_of(void *cell)
{
    return GTK_WIDGET(gtk_editable_get_delegate(cell));
}

/* The entry's own text is never drawn. Laying out and styling 81 of them would double the time of
 * the first frame, and take a third of a frame for each Check. */
static void snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    SkCell *self = SK_CELL(widget);

    sk_draw_cell(snapshot, self->setting, &self->look, (float)gtk_widget_get_width(widget));
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = 0;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    sk_place(text_of(widget), 0, 0, width, height);
}

/* The text is what takes the focus, and it need not be visible until then. */
static gboolean grab_focus(GtkWidget *widget)
{
    gtk_widget_set_visible(text_of(widget), TRUE);
    return gtk_entry_grab_focus_without_selecting(GTK_ENTRY(widget));
}

static void sk_cell_class_init(SkCellClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    widget_class->snapshot = snapshot;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    widget_class->grab_focus = grab_focus;
    gtk_widget_class_set_css_name(widget_class, "sudoku-cell");
    g_signal_new("typed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void sk_cell_init(SkCell *self)
{
    gtk_widget_set_visible(text_of(self), FALSE);
    g_signal_connect(text_of(self), "insert-text", G_CALLBACK(on_insert), self);
    g_signal_connect(text_of(self), "delete-text", G_CALLBACK(on_delete), self);
}

G_GNUC_PRINTF(2, 3) static void say(GString *name, const char *format, ...)
{
    va_list values;

    if (name->len)
        g_string_append_c(name, ' ');
    va_start(values, format);
    g_string_append_vprintf(name, format, values);
    va_end(values);
}

static void say_marks(GString *name, const SkCellLook *look)
{
    if (look->hidden)
        say(name, look->is_clue ? _("The answer has %d here.") : _("Its clue is %d."),
            look->hidden);
    if (look->clashes)
        say(name, _("It clashes."));
    if (look->new_digit)
        say(name, _("Change it to %d."), look->new_digit);
    else if (look->ring >= SK_RING_WRONG)
        say(name, _("It is marked to change."));
    if (look->ring == SK_RING_ORIGIN)
        say(name, _("The mistake may have begun here."));
    if (look->tint == SK_TINT_POINTED)
        say(name, _("Look here."));
    if (look->may_be_misread)
        say(name, _("It may be misread."));
}

/* Only what the row and column do not tell. */
static void say_rules(GString *name, const SkRules *rules, int cell)
{
    SkCells diagonals =
        sk_cells_union(sk_rules_diagonal_cells(rules, 0), sk_rules_diagonal_cells(rules, 1));
    int cage = rules->cage[cell];

    if (rules->jigsaw && rules->region[cell])
        say(name, _("Region %c."), sk_region_letter(rules, cell));
    else if (rules->jigsaw)
        say(name, _("It is in no region."));
    if (sk_cells_has(&diagonals, cell))
        say(name, _("It is on a diagonal."));
    for (int window = 0; rules->windows && window < 4; window++) {
        if (sk_cells_within(sk_cells_only(cell), sk_rules_window_cells(rules, window)))
            say(name, _("It is in a window."));
    }
    if (!cage)
        return;

    SkCells cells = sk_rules_cage_cells(rules, cage);
    int count = sk_cells_count(&cells);
    if (sk_rules_cage_sum(rules, cage))
        say(name,
            PLURAL("Its cage has %d cell, and the sum %d.",
                   "Its cage has %d cells, and the sum %d.", count),
            count, sk_rules_cage_sum(rules, cage));
    else
        say(name, _("Its cage has no sum yet."));
}

void sk_cell_refresh(SkCell *self)
{
    const SkCellLook *look = &self->look;
    g_autoptr(GString) name = g_string_new(NULL);
    int row = self->index / SK_SIZE + 1;
    int column = self->index % SK_SIZE + 1;

    if (!look->digit)
        say(name, _("Row %d, column %d: empty."), row, column);
    else if (look->is_clue)
        say(name, _("Row %d, column %d: %d, a clue."), row, column, look->digit);
    else
        say(name, _("Row %d, column %d: %d."), row, column, look->digit);
    say_marks(name, look);
    say_rules(name, &self->setting->rules, self->index);

    /* GTK would tell a screen reader of a name that is the same as before. */
    if (g_strcmp0(name->str, g_object_get_data(G_OBJECT(self), NAME)) != 0) {
        gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       name->str, -1);
        g_object_set_data_full(G_OBJECT(self), NAME, g_strdup(name->str), g_free);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void take_look(SkCell *self, SkCellLook look)
{
    if (look.digit != self->look.digit) {
        self->showing = true;
        gtk_editable_set_text(GTK_EDITABLE(self),
                              (char[]){(char)(look.digit ? '0' + look.digit : 0), 0});
        self->showing = false;
    }
    self->look = look;
    sk_cell_refresh(self);
}

SkCell *sk_cell_new(int index, const SkCellSetting *setting, SkCellLook look)
{
    /* The grid takes the clicks, so that they place no caret and select no text. */
    SkCell *self =
        g_object_new(sk_cell_get_type(), "can-target", FALSE, "enable-undo", FALSE, "width-chars",
                     0, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "input-hints",
                     GTK_INPUT_HINT_INHIBIT_OSK | GTK_INPUT_HINT_NO_EMOJI, NULL);

    self->index = index;
    self->setting = setting;
    take_look(self, look);
    return self;
}

void sk_cell_show(SkCell *self, SkCellLook look)
{
    if (memcmp(&look, &self->look, sizeof look) != 0)
        take_look(self, look);
}
