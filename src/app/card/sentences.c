#include "app/card/sentences.h"

#include "app/widgets/helpers.h"
#include "model/signals.h"
#include "words/language.h"

struct _SkSentences {
    GtkWidget parent;
    GtkListBox *list;
    bool is_showing; /* so a change of the selection is not the user's */
};

G_DEFINE_FINAL_TYPE(SkSentences, sk_sentences, GTK_TYPE_WIDGET)

/* Rows are kept for the next verdict, because making them is the slow part of showing one. */
static void show_sentence(SkSentences *self, int index, const char *text)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);

    if (!row) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "width-chars", 16, "xalign", 0.0F, NULL);
        row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);
        gtk_list_box_append(self->list, GTK_WIDGET(row));
    }
    if (sk_set_text(GTK_LABEL(gtk_list_box_row_get_child(row)), text)) {
        gtk_list_box_unselect_row(self->list, row);
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                       -1);
    }
    gtk_widget_set_visible(GTK_WIDGET(row), TRUE);
}

GtkWidget *sk_sentences_show(SkSentences *self, const SkCard *card)
{
    GtkListBoxRow *row = NULL;
    int count = (int)card->sentences->len;

    self->is_showing = true;
    for (int i = 0; i < count; i++)
        show_sentence(self, i, g_array_index(card->sentences, SkSentence, i).text);
    for (int i = count; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        gtk_list_box_unselect_row(self->list, row);
        gtk_widget_set_visible(GTK_WIDGET(row), FALSE);
    }
    if (card->has_reason && count > 0) {
        row = gtk_list_box_get_row_at_index(self->list, card->page);
        gtk_list_box_select_row(self->list, row);
    }
    self->is_showing = false;
    sk_set_css_class(GTK_WIDGET(self), "argument", card->has_reason);
    gtk_widget_set_visible(GTK_WIDGET(self), count > 0);
    return GTK_WIDGET(row);
}

SkCells sk_sentences_get_chosen(SkSentences *self)
{
    const GArray *sentences = sk_session_get_card(sk_session_of(self))->sentences;
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    guint index = row ? (guint)gtk_list_box_row_get_index(row) : G_MAXUINT;

    return index < sentences->len ? g_array_index(sentences, SkSentence, index).cells
                                  : (SkCells){0};
}

static void on_row_selected(SkSentences *self, GtkListBoxRow *row)
{
    if (self->is_showing || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    if (row)
        sk_session_apply(sk_session_of(self),
                         sk_command(SK_DO_TURN_TO, gtk_list_box_row_get_index(row)));
    g_signal_emit_by_name(self, "chosen");
}

static void on_row_activated(SkSentences *self)
{
    g_signal_emit_by_name(self, "activated", sk_cells_first(sk_sentences_get_chosen(self)));
}

static void sk_sentences_class_init(SkSentencesClass *class)
{
    G_OBJECT_CLASS(class)->dispose = sk_dispose_container;
    gtk_widget_class_set_layout_manager_type(GTK_WIDGET_CLASS(class), GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "sentences");
    sk_add_signal(class, "chosen");
    sk_add_signal_with(class, "activated", G_TYPE_INT);
}

static void sk_sentences_init(SkSentences *self)
{
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_set_parent(GTK_WIDGET(self->list), GTK_WIDGET(self));
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Findings"), -1);
    sk_listen(self->list, "row-selected", on_row_selected, self);
    sk_listen(self->list, "row-activated", on_row_activated, self);
}
