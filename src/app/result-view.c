#include "app/result-view.h"

#include "app/symbol.h"
#include "app/widgets.h"
#include "text/words.h"

enum {
    FEWEST_LINES = 4, /* of text: the room that a verdict is always given */
    FEWEST_CHARACTERS = 26,
    PADDING = 22,
};

struct _SkResultView {
    GtkWidget parent;
    GtkScrolledWindow *scroller;
    GtkWidget *notice;
    GtkLabel *notice_text;
    GtkWidget *card;
    SkSymbol *symbol;
    GtkLabel *headline;
    GtkLabel *summary;
    GtkWidget *step;
    GtkWidget *sample;
    GtkWidget *ways;
    GtkLabel *way;
    GtkListBox *sentences;
    bool has_changes;
    int least_height;
    GArray *cells; /* of SkCells, for each row in use */
};

G_DEFINE_FINAL_TYPE(SkResultView, sk_result_view, GTK_TYPE_WIDGET)

/* Setting a label to the text that it has would still lay it out again. */
static void set_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_label(label), text))
        gtk_label_set_label(label, text);
}

/* Rows are kept for the next verdict, because making them is the slow part of showing one. */
static void add_sentences(SkResultView *self, const GArray *sentences, bool are_changes)
{
    for (guint i = 0; i < sentences->len; i++) {
        const SkSentence *sentence = &g_array_index(sentences, SkSentence, i);
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->sentences, (int)self->cells->len);

        if (!row) {
            row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                               g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F, NULL),
                               NULL);
            gtk_list_box_append(self->sentences, GTK_WIDGET(row));
        }
        set_text(GTK_LABEL(gtk_list_box_row_get_child(row)), sentence->text);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       sentence->text, -1);
        sk_set_css_class(GTK_WIDGET(row), "change", are_changes);
        gtk_widget_set_visible(GTK_WIDGET(row), TRUE);
        g_array_append_val(self->cells, sentence->cells);
    }
}

static void show_sentences(SkResultView *self, const SkReport *report)
{
    gtk_list_box_unselect_all(self->sentences);
    g_array_set_size(self->cells, 0);
    if (report) {
        add_sentences(self, report->changes, true);
        add_sentences(self, report->faults, false);
    }

    GtkListBoxRow *spare = NULL;
    for (int i = (int)self->cells->len; (spare = gtk_list_box_get_row_at_index(self->sentences, i));
         i++)
        gtk_widget_set_visible(GTK_WIDGET(spare), FALSE);
    gtk_widget_set_visible(GTK_WIDGET(self->sentences), self->cells->len > 0);
}

static void scroll_to_top(SkResultView *self)
{
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
}

static void show_card(SkResultView *self, const char *style, SkShape shape, const char *headline,
                      const char *summary)
{
    if (!gtk_widget_has_css_class(self->card, style)) {
        gtk_widget_set_css_classes(self->card, (const char *[]){"card", style, NULL});
        sk_symbol_set_shape(self->symbol, shape);
    }
    set_text(self->headline, headline);
    set_text(self->summary, summary);
}

/* The size follows the font, never the contents: they scroll. */
static int least_size(GtkWidget *widget, GtkOrientation orientation)
{
    PangoFontMetrics *font =
        pango_context_get_metrics(gtk_widget_get_pango_context(widget), NULL, NULL);
    int size = orientation == GTK_ORIENTATION_HORIZONTAL
                   ? FEWEST_CHARACTERS * pango_font_metrics_get_approximate_digit_width(font)
                   : FEWEST_LINES * pango_font_metrics_get_height(font) + PADDING * PANGO_SCALE;

    pango_font_metrics_unref(font);
    return PANGO_PIXELS(size);
}

/* Where only a few lines fit, the change that was asked for takes the summary's place. */
static void fit_to_height(GtkWidget *widget)
{
    SkResultView *self = SK_RESULT_VIEW(widget);
    bool compact = gtk_widget_get_height(widget) < 2 * self->least_height;

    sk_set_css_class(widget, "compact", compact);
    gtk_widget_set_visible(GTK_WIDGET(self->summary), !(compact && self->has_changes));
}

static void show_extras(SkResultView *self, const SkReport *report, SkReveal reveal, bool sample)
{
    int repairs = report ? report->repairs : 0;

    gtk_widget_set_visible(self->step, repairs > 0);
    gtk_widget_set_visible(self->ways, repairs > 1 && reveal > SK_REVEAL_COUNT);
    gtk_widget_set_visible(self->sample, sample);
    show_sentences(self, report);
    self->has_changes = report && report->changes->len > 0;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        fit_to_height(GTK_WIDGET(self));
}

static const char *next_step(const SkReport *report, SkReveal reveal)
{
    if (reveal == SK_REVEAL_COUNT)
        return _("Show Where");
    if (reveal == SK_REVEAL_WHERE)
        return PLURAL("Show the Digit", "Show the Digits", report->repair_size);
    return _("Apply");
}

void sk_result_view_show_report(SkResultView *self, const SkReport *report, SkReportView view)
{
    static const struct {
        const char *style;
        SkShape shape;
    } looks[] = {
        [SK_VERDICT_YES] = {"yes", SK_SHAPE_TICK},
        [SK_VERDICT_NO] = {"no", SK_SHAPE_CROSS},
        [SK_VERDICT_NOT_FINISHED] = {"unfinished", SK_SHAPE_DOTS},
    };
    g_autofree char *way = g_strdup_printf(_("Way %d of %d"), view.repair + 1, report->repairs);

    show_card(self, looks[report->verdict].style, looks[report->verdict].shape, report->headline,
              report->summary->str);
    gtk_button_set_label(GTK_BUTTON(self->step), next_step(report, view.reveal));
    set_text(self->way, way);
    show_extras(self, report, view.reveal, false);
    if (view.reveal == SK_REVEAL_COUNT)
        scroll_to_top(self);
}

void sk_result_view_show_hint(SkResultView *self, const char *heading, const char *text,
                              bool offer_sample)
{
    show_card(self, "hint", SK_SHAPE_NONE, heading, text);
    show_extras(self, NULL, SK_REVEAL_COUNT, offer_sample);
}

void sk_result_view_show_damage(SkResultView *self, const char *text)
{
    show_card(self, "damaged", SK_SHAPE_WARNING, _("Damaged entry"), text);
    show_extras(self, NULL, SK_REVEAL_COUNT, false);
}

void sk_result_view_set_notice(SkResultView *self, const char *text)
{
    set_text(self->notice_text, text ? text : "");
    gtk_widget_set_visible(self->notice, text != NULL);
    if (text)
        scroll_to_top(self);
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
    g_signal_emit_by_name(self, "activated");
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = least_size(widget, orientation);
    if (orientation == GTK_ORIENTATION_VERTICAL)
        SK_RESULT_VIEW(widget)->least_height = *minimum;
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
    sk_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(sk_result_view_parent_class)->dispose(object);
}

static void sk_result_view_class_init(SkResultViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    gtk_widget_class_set_css_name(widget_class, "result");
    gtk_widget_class_set_template_from_resource(widget_class, "/sudokode/result-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SkResultView, scroller);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, notice);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, notice_text);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, card);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, symbol);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, headline);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, summary);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, step);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, sample);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, ways);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, way);
    gtk_widget_class_bind_template_child(widget_class, SkResultView, sentences);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    g_signal_new("chosen", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("activated", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void sk_result_view_init(SkResultView *self)
{
    self->cells = g_array_new(FALSE, FALSE, sizeof(SkCells));
    gtk_widget_init_template(GTK_WIDGET(self));
    sk_call_after_layout(GTK_WIDGET(self), fit_to_height);
}
