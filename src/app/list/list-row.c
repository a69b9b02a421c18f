#include "app/list/list-row.h"

#include "app/widgets/helpers.h"
#include "model/signals.h"
#include "words/language.h"

struct _SkListRow {
    GtkBox parent;
    GtkLabel *name;
    GtkLabel *verdict;
    GtkLabel *blanks;
    GtkLabel *wrong;
    GtkLabel *note;
    SkList *results;
    guint row;
};

G_DEFINE_FINAL_TYPE(SkListRow, sk_list_row, GTK_TYPE_BOX)

static const char *word_for(SkGrade grade)
{
    static const SkVerdict verdicts[] = {
        [SK_GRADE_NO] = SK_VERDICT_NO,
        [SK_GRADE_UNSURE] = SK_VERDICT_UNSURE,
        [SK_GRADE_NOT_FINISHED] = SK_VERDICT_NOT_FINISHED,
        [SK_GRADE_YES] = SK_VERDICT_YES,
    };

    if (grade == SK_GRADE_UNKNOWN)
        return "…";
    return grade == SK_GRADE_DAMAGED ? _("Unreadable") : sk_verdict_word(verdicts[grade]);
}

static void show_count(GtkLabel *label, int count)
{
    g_autofree char *number = g_strdup_printf("%d", count);

    sk_set_text(label, count < 0 ? "?" : count > 0 ? number : "");
}

static void show(SkListRow *self)
{
    const SkRows *rows = self->results->rows;
    const SkListItem *row = sk_rows_get(rows, self->row);
    SkGrade grade = sk_item_get_grade(row);
    bool has_outcome = row->judged && !row->damaged;
    g_autofree char *name = sk_rows_name(rows, self->row);
    g_autofree char *note = sk_rows_note(rows, self->row);
    g_autofree char *spoken = g_strdup_printf("%s: %s. %s", name, word_for(grade), note);

    sk_set_text(self->name, name);
    sk_set_text(self->verdict, word_for(grade));
    show_count(self->blanks, has_outcome ? row->outcome.blanks : 0);
    show_count(self->wrong, has_outcome ? sk_item_count_wrong(row) : 0);
    sk_set_text(self->note, note);
    sk_set_css_class(GTK_WIDGET(self->verdict), "yes", grade == SK_GRADE_YES);
    sk_set_css_class(GTK_WIDGET(self->verdict), "no", grade <= SK_GRADE_NO);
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
    self->name = add_label(line, "name", PANGO_ELLIPSIZE_MIDDLE, 0);
    gtk_widget_set_hexpand(GTK_WIDGET(self->name), TRUE);
    self->verdict = add_label(line, "verdict", PANGO_ELLIPSIZE_END, 0);
    self->blanks = add_label(line, "count", PANGO_ELLIPSIZE_END, 0.5F);
    self->wrong = add_label(line, "count", PANGO_ELLIPSIZE_END, 0.5F);
    self->note = add_label(GTK_BOX(self), "note", PANGO_ELLIPSIZE_END, 0);
}

SkListRow *sk_list_row_new(GtkWidget *const *headings)
{
    SkListRow *self = g_object_new(sk_list_row_get_type(), NULL);
    GtkLabel *cells[] = {self->verdict, self->blanks, self->wrong};

    for (size_t i = 0; i < G_N_ELEMENTS(cells); i++) {
        int width = 0;
        gtk_widget_measure(headings[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
        gtk_widget_set_size_request(GTK_WIDGET(cells[i]), width, -1);
    }
    return self;
}
