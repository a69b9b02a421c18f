#include "app/list/list-view.h"

#include "app/list/list-row.h"
#include "app/list/selection.h"
#include "app/widgets/helpers.h"
#include "model/list/texts.h"
#include "model/puzzle.h"
#include "model/signals.h"
#include "words/language.h"

enum {
    HEADINGS = SK_SORT_WRONG, /* one for each order but SK_SORT_NONE */
};

struct _SkListView {
    GtkBox parent;
    SkSession *session;
    SkList *results;
    SkSelection *selection;
    GtkEditable *search;
    GtkDropDown *filter;
    GtkWidget *heading_row;
    GtkWidget *headings[HEADINGS];
    GtkListView *list;
    GtkWidget *nothing;
    GtkLabel *puzzle;
    GtkLabel *totals;
    GtkWidget *working;
    GtkProgressBar *progress;
    GtkButton *stop;
};

G_DEFINE_FINAL_TYPE(SkListView, sk_list_view, GTK_TYPE_BOX)

static void on_filtered(SkListView *self)
{
    if (!self->results)
        return;

    SkArrangement arrangement = self->results->arrangement;
    arrangement.filter = gtk_drop_down_get_selected(self->filter);
    /* No character takes more than four bytes. */
    g_utf8_strncpy(arrangement.search, gtk_editable_get_text(self->search),
                   sizeof arrangement.search / 4 - 1);
    sk_list_arrange(self->results, &arrangement);
}

/* A heading sorts, then reverses, then goes back to the order of the input. */
static void on_heading_clicked(SkListView *self, GtkWidget *heading)
{
    SkArrangement arrangement = self->results->arrangement;
    SkSort sort = SK_SORT_NAME;

    while (self->headings[sort - SK_SORT_NAME] != heading)
        sort++;

    bool again = sort == arrangement.sort;
    arrangement.sort = again && arrangement.reversed ? SK_SORT_NONE : sort;
    arrangement.reversed = again && !arrangement.reversed;
    sk_list_arrange(self->results, &arrangement);
}

static void on_stop_clicked(SkListView *self)
{
    if (self->results->progress.running)
        sk_list_stop(self->results);
    else
        sk_list_resume(self->results);
}

static void on_activated(SkListView *self, guint position)
{
    sk_session_apply(self->session, sk_command(SK_DO_GO_TO, (int)position));
    g_signal_emit_by_name(self, "activated");
}

static void on_search_entered(SkListView *self)
{
    if (self->results->order->len > 0)
        on_activated(self, 0);
}

static void on_search_stopped(SkListView *self)
{
    gtk_editable_set_text(self->search, "");
    gtk_widget_grab_focus(GTK_WIDGET(self->list));
}

/* Later, because the list first selects the row and takes the focus for it. */
static gboolean tell_activated(void *self)
{
    if (gtk_widget_get_mapped(self) &&
        !gtk_widget_get_child_visible(gtk_widget_get_next_sibling(self)))
        g_signal_emit_by_name(self, "activated");
    return G_SOURCE_REMOVE;
}

static void on_row_clicked(SkListView *self)
{
    g_idle_add_full(G_PRIORITY_HIGH_IDLE, tell_activated, g_object_ref(self), g_object_unref);
}

static void set_up_row(SkListView *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, GTK_WIDGET(sk_list_row_new(self->headings)));
}

static void bind_row(SkListView *self, GtkListItem *item)
{
    sk_list_row_bind(SK_LIST_ROW(gtk_list_item_get_child(item)), self->results,
                     SK_RESULT(gtk_list_item_get_item(item))->row);
}

static void unbind_row(SkListView *self, GtkListItem *item)
{
    sk_list_row_bind(SK_LIST_ROW(gtk_list_item_get_child(item)), NULL, 0);
}

/* A line never ends between a number and what it counts. */
static PangoAttrList *keep_each_whole(const char *totals)
{
    PangoAttrList *attributes = pango_attr_list_new();

    for (const char *start = totals, *end = start; end;
         start = end ? end + strlen(SK_BETWEEN_TOTALS) : NULL) {
        PangoAttribute *whole = pango_attr_allow_breaks_new(FALSE);

        end = strstr(start, SK_BETWEEN_TOTALS);
        whole->start_index = (guint)(start - totals);
        whole->end_index = (guint)(end ? (size_t)(end - totals) : strlen(totals));
        pango_attr_list_insert(attributes, whole);
    }
    return attributes;
}

static void show_totals(SkListView *self, const SkProgress *progress)
{
    g_autofree char *totals = sk_describe_totals(progress->grades);

    if (!g_str_equal(totals, gtk_label_get_text(self->totals))) {
        g_autoptr(PangoAttrList) whole = keep_each_whole(totals);
        g_object_set(self->totals, "label", totals, "attributes", whole, NULL);
    }
    gtk_widget_set_visible(self->working, progress->done < 1);
    gtk_progress_bar_set_fraction(self->progress, progress->done);
    gtk_button_set_label(self->stop, progress->running ? _("Stop") : _("Go On"));
}

static void show_state(SkListView *self)
{
    const SkArrangement *arrangement = &self->results->arrangement;
    int clues = sk_grid_count_filled(&self->results->rows->puzzle.clues);
    g_autofree char *puzzle = g_strdup_printf(
        PLURAL("One puzzle for all, with %d clue", "One puzzle for all, with %d clues", clues),
        clues);

    for (SkSort sort = SK_SORT_NAME; sort <= SK_SORT_WRONG; sort++) {
        GtkWidget *heading = self->headings[sort - SK_SORT_NAME];
        sk_set_css_class(heading, "sorted", sort == arrangement->sort);
        sk_set_css_class(heading, "reversed", arrangement->reversed);
    }
    sk_set_text(self->puzzle, clues ? puzzle
                              : sk_puzzle_is_stated(&self->results->rows->puzzle)
                                  ? _("One puzzle for all")
                                  : _("No common puzzle is given"));
    gtk_widget_set_visible(self->nothing, self->results->order->len == 0);
    show_totals(self, &self->results->progress);
}

static void take_results(SkListView *self, SkList *results)
{
    gtk_list_view_set_model(self->list, NULL);
    g_clear_object(&self->selection);
    g_clear_object(&self->results);
    if (!results)
        return;

    gtk_editable_set_text(self->search, "");
    gtk_drop_down_set_selected(self->filter, SK_FILTER_ALL);
    self->results = g_object_ref(results);
    self->selection = sk_selection_new(self->session);
    gtk_list_view_set_model(self->list, GTK_SELECTION_MODEL(self->selection));
}

/* Enter and the arrows act on the row that has the focus, so that must be the one on show. */
static void move_focus(SkListView *self, guint row)
{
    if (!gtk_widget_get_focus_child(GTK_WIDGET(self->list)))
        return;
    for (GtkWidget *item = gtk_widget_get_first_child(GTK_WIDGET(self->list)); item;
         item = gtk_widget_get_next_sibling(item)) {
        GtkWidget *child = gtk_widget_get_first_child(item);

        if (SK_IS_LIST_ROW(child) && sk_list_row_get_row(SK_LIST_ROW(child)) == row &&
            gtk_widget_grab_focus(item))
            return;
    }
    g_signal_emit_by_name(self, "activated");
}

bool sk_list_view_show(SkListView *self, SkList *results)
{
    g_return_val_if_fail(SK_IS_LIST_VIEW(self), false);

    bool is_new = results != self->results;
    if (is_new)
        take_results(self, results);
    if (!results)
        return is_new;

    guint position = sk_selection_follow(self->selection);
    if (position != SK_NO_POSITION) {
        gtk_widget_activate_action(GTK_WIDGET(self->list), "list.scroll-to-item", "u", position);
        move_focus(self, sk_session_get_state(self->session)->row);
    }
    show_state(self);
    return is_new;
}

static void dispose(GObject *object)
{
    SkListView *self = SK_LIST_VIEW(object);

    g_clear_object(&self->selection);
    g_clear_object(&self->results);
    G_OBJECT_CLASS(sk_list_view_parent_class)->dispose(object);
}

static void sk_list_view_class_init(SkListViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    gtk_widget_class_set_css_name(widget_class, "results");
    gtk_widget_class_set_template_from_resource(widget_class, "/sudokode/list-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SkListView, search);
    gtk_widget_class_bind_template_child(widget_class, SkListView, filter);
    gtk_widget_class_bind_template_child(widget_class, SkListView, heading_row);
    gtk_widget_class_bind_template_child(widget_class, SkListView, list);
    gtk_widget_class_bind_template_child(widget_class, SkListView, nothing);
    gtk_widget_class_bind_template_child(widget_class, SkListView, puzzle);
    gtk_widget_class_bind_template_child(widget_class, SkListView, totals);
    gtk_widget_class_bind_template_child(widget_class, SkListView, working);
    gtk_widget_class_bind_template_child(widget_class, SkListView, progress);
    gtk_widget_class_bind_template_child(widget_class, SkListView, stop);
    sk_add_signal(class, "activated");
}

static void sk_list_view_init(SkListView *self)
{
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    gtk_widget_init_template(GTK_WIDGET(self));

    GtkWidget *heading = gtk_widget_get_first_child(self->heading_row);
    for (int i = 0; i < HEADINGS; i++, heading = gtk_widget_get_next_sibling(heading)) {
        self->headings[i] = heading;
        sk_listen(heading, "clicked", on_heading_clicked, self);
    }
    sk_listen(factory, "setup", set_up_row, self);
    sk_listen(factory, "bind", bind_row, self);
    sk_listen(factory, "unbind", unbind_row, self);
    gtk_list_view_set_factory(self->list, factory);
    sk_listen(click, "released", on_row_clicked, self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), click);
    sk_listen(self->search, "activate", on_search_entered, self);
    sk_listen(self->search, "stop-search", on_search_stopped, self);
    sk_listen(self->list, "activate", on_activated, self);
    sk_listen(self->search, "search-changed", on_filtered, self);
    sk_listen(self->filter, "notify::selected", on_filtered, self);
    sk_listen(self->stop, "clicked", on_stop_clicked, self);
}

SkListView *sk_list_view_new(SkSession *session)
{
    g_return_val_if_fail(SK_IS_SESSION(session), NULL);

    SkListView *self = g_object_new(sk_list_view_get_type(), NULL);
    self->session = session; /* the window holds it */
    return self;
}
