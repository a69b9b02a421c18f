#include "app/card/result-view.h"

#include "app/card/card-view.h"
#include "app/widgets/helpers.h"
#include "core/cells.h"
#include "model/picture.h"
#include "model/signals.h"
#include "words/language.h"

enum {
    FEWEST_LINES = 4, /* of text: the room that a verdict is always given */
    FEWEST_CHARACTERS = 26,
    PADDING = 22,
};

struct _SkResultView {
    GtkWidget parent;
    GtkScrolledWindow *scroller;
    GtkBox *head;
    SkCardView *card;
    GtkListBox *sentences;
    GtkWidget *warning; /* these two are made when first needed */
    GtkWidget *notice;
    GArray *cells; /* of SkCells, for each row in use */
    char *said;
};

G_DEFINE_FINAL_TYPE(SkResultView, sk_result_view, GTK_TYPE_WIDGET)

/* Breaking within words is several times as slow to measure, so it is only for file names. */
static GtkWidget *make_label(PangoWrapMode wrap)
{
    return g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", wrap, "width-chars", 16,
                        "xalign", 0.0F, "hexpand", TRUE, NULL);
}

/* Rows are kept for the next verdict, because making them is the slow part of showing one. */
static void show_sentence(SkResultView *self, int index, const SkSentence *sentence)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->sentences, index);

    if (!row) {
        row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", make_label(PANGO_WRAP_WORD), NULL);
        gtk_list_box_append(self->sentences, GTK_WIDGET(row));
    }
    if (sk_set_text(GTK_LABEL(gtk_list_box_row_get_child(row)), sentence->text)) {
        gtk_list_box_unselect_row(self->sentences, row);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       sentence->text, -1);
    }
    gtk_widget_set_visible(GTK_WIDGET(row), TRUE);
    g_array_append_val(self->cells, sentence->cells);
}

static void show_sentences(SkResultView *self, const SkCard *card)
{
    GtkListBoxRow *spare = NULL;
    int count = (int)card->sentences->len;

    g_array_set_size(self->cells, 0);
    for (int i = 0; i < count; i++)
        show_sentence(self, i, &g_array_index(card->sentences, SkSentence, i));
    for (int i = count; (spare = gtk_list_box_get_row_at_index(self->sentences, i)); i++) {
        if (gtk_list_box_row_is_selected(spare))
            gtk_list_box_unselect_all(self->sentences);
        gtk_widget_set_visible(GTK_WIDGET(spare), FALSE);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->sentences), count > 0);
}

static GtkWidget *make_notice(bool dismissible)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 4, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_ALERT, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(box), "notice");
    gtk_box_append(box, make_label(PANGO_WRAP_WORD_CHAR));
    if (dismissible) {
        GtkWidget *button =
            g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic", "action-name",
                         "win.dismiss-notice", "tooltip-text", _("Dismiss"), "focus-on-click",
                         FALSE, "valign", GTK_ALIGN_START, "has-frame", FALSE, NULL);
        gtk_widget_add_css_class(button, "circular");
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _("Dismiss"), -1);
        gtk_box_append(box, button);
    }
    return GTK_WIDGET(box);
}

static void show_notice(SkResultView *self, GtkWidget **notice, const char *text)
{
    if (text && !*notice) {
        *notice = make_notice(notice == &self->notice);
        gtk_box_prepend(self->head, *notice);
    }
    if (text)
        sk_set_text(GTK_LABEL(gtk_widget_get_first_child(*notice)), text);
    if (*notice)
        gtk_widget_set_visible(*notice, text != NULL);
}

void sk_result_view_show(SkResultView *self, const SkState *state, const SkCard *card)
{
    g_return_if_fail(SK_IS_RESULT_VIEW(self) && state && card);

    const char *notice = state->notice;
    g_autofree char *said = g_strconcat(card->text->str, notice, NULL);

    show_notice(self, &self->warning, state->warning);
    show_notice(self, &self->notice, notice);
    sk_card_view_show(self->card, card, sk_picture_get_photo(state));
    show_sentences(self, card);
    if (g_strcmp0(said, self->said) != 0)
        gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    g_free(self->said);
    self->said = g_steal_pointer(&said);
}

/* The size follows the font, never the contents: they scroll. */
static int least_size(GtkWidget *widget, GtkOrientation orientation)
{
    GtkRequisition digit = sk_digit_size(widget);

    return orientation == GTK_ORIENTATION_HORIZONTAL ? FEWEST_CHARACTERS * digit.width
                                                     : FEWEST_LINES * digit.height + PADDING;
}

const SkCells *sk_result_view_get_chosen(SkResultView *self)
{
    static const SkCells none;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->sentences);
    guint index = row ? (guint)gtk_list_box_row_get_index(row) : G_MAXUINT;

    return index < self->cells->len ? &g_array_index(self->cells, SkCells, index) : &none;
}

static void on_row_selected(SkResultView *self)
{
    g_signal_emit_by_name(self, "chosen");
}

static void on_row_activated(SkResultView *self)
{
    int cell = sk_cells_next(*sk_result_view_get_chosen(self), 0);

    if (cell != SK_NO_CELL)
        g_signal_emit_by_name(self, "activated", cell);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = least_size(widget, orientation);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    sk_place(GTK_WIDGET(SK_RESULT_VIEW(widget)->scroller), 0, 0, width, height);
}

static void dispose(GObject *object)
{
    SkResultView *self = SK_RESULT_VIEW(object);

    if (self->cells)
        g_signal_handlers_disconnect_by_data(self->sentences, self);
    g_clear_pointer(&self->cells, g_array_unref);
    g_clear_pointer(&self->said, g_free);
    sk_dispose_container(object);
}

static void sk_result_view_class_init(SkResultViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    g_type_ensure(sk_card_view_get_type());
    gtk_widget_class_set_css_name(widget_class, "result");
    gtk_widget_class_set_template_from_resource(widget_class, "/sudokode/result-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SkResultView, scroller);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, head);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, card);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, sentences);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    sk_add_signal(class, "chosen");
    sk_add_signal_with(class, "activated", G_TYPE_INT);
}

static void sk_result_view_init(SkResultView *self)
{
    self->cells = g_array_new(FALSE, FALSE, sizeof(SkCells));
    gtk_widget_init_template(GTK_WIDGET(self));
}
