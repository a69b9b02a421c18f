#include "app/list/list-row.h"

#include "app/widgets/helpers.h"
#include "model/list/texts.h"
#include "model/signals.h"

struct _SkListRow {
    GtkBox parent;
    GtkLabel *labels[SK_ROW_TEXTS];
    SkList *results;
    guint row;
};

G_DEFINE_FINAL_TYPE(SkListRow, sk_list_row, GTK_TYPE_BOX)

static void show(SkListRow *self)
{
    const SkRows *rows = self->results->rows;
    const SkListItem *row = sk_rows_get(rows, self->row);
    SkGrade grade = sk_item_get_grade(row);
    g_auto(SkRowTexts) shown = sk_rows_describe(rows, self->row, row);
    g_autofree char *spoken =
        g_strdup_printf("%s: %s. %s", shown.texts[SK_TEXT_NAME], shown.texts[SK_TEXT_VERDICT],
                        shown.texts[SK_TEXT_NOTE]);

    for (SkRowText text = 0; text < SK_ROW_TEXTS; text++)
        sk_set_text(self->labels[text], shown.texts[text]);
    sk_set_css_class(GTK_WIDGET(self->labels[SK_TEXT_VERDICT]), "yes", grade == SK_GRADE_YES);
    sk_set_css_class(GTK_WIDGET(self->labels[SK_TEXT_VERDICT]), "no", grade <= SK_GRADE_NO);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), spoken);

    /* It is the list's own item that has the focus, and so is spoken. */
    GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
    if (item)
        gtk_accessible_update_property(GTK_ACCESSIBLE(item), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken,
                                       -1);
}

void sk_list_row_bind(SkListRow *self, SkList *results, guint row)
{
    g_return_if_fail(SK_IS_LIST_ROW(self));

    if (self->results)
        g_signal_handlers_disconnect_by_data(self->results, self);
    g_set_object(&self->results, results);
    self->row = row;
    if (results) {
        sk_listen(results, "changed", show, self);
        show(self);
    }
}

static void dispose(GObject *object)
{
    sk_list_row_bind(SK_LIST_ROW(object), NULL, 0);
    G_OBJECT_CLASS(sk_list_row_parent_class)->dispose(object);
}

static void sk_list_row_class_init(SkListRowClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
}

static GtkLabel *add_label(GtkBox *box, const char *style, PangoEllipsizeMode ellipsize,
                           float align)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", ellipsize, "xalign", align,
                                    "single-line-mode", TRUE, "max-width-chars", 1, NULL);

    gtk_widget_add_css_class(label, style);
    gtk_box_append(box, label);
    return GTK_LABEL(label);
}

static void sk_list_row_init(SkListRow *self)
{
    GtkBox *line = g_object_new(GTK_TYPE_BOX, NULL);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(line));
    self->labels[SK_TEXT_NAME] = add_label(line, "name", PANGO_ELLIPSIZE_MIDDLE, 0);
    gtk_widget_set_hexpand(GTK_WIDGET(self->labels[SK_TEXT_NAME]), TRUE);
    self->labels[SK_TEXT_VERDICT] = add_label(line, "verdict", PANGO_ELLIPSIZE_END, 0);
    self->labels[SK_TEXT_BLANKS] = add_label(line, "count", PANGO_ELLIPSIZE_END, 0.5F);
    self->labels[SK_TEXT_WRONG] = add_label(line, "count", PANGO_ELLIPSIZE_END, 0.5F);
    self->labels[SK_TEXT_NOTE] = add_label(GTK_BOX(self), "note", PANGO_ELLIPSIZE_END, 0);
}

guint sk_list_row_get_row(SkListRow *self)
{
    return self->results ? self->row : SK_NO_POSITION;
}

SkListRow *sk_list_row_new(GtkWidget *const *headings)
{
    SkListRow *self = g_object_new(sk_list_row_get_type(), NULL);

    for (SkRowText text = SK_TEXT_VERDICT; text <= SK_TEXT_WRONG; text++) {
        int width = 0;
        gtk_widget_measure(headings[text], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL,
                           NULL);
        gtk_widget_set_size_request(GTK_WIDGET(self->labels[text]), width, -1);
    }
    return self;
}
