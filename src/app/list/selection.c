#include "app/list/selection.h"

#include "model/signals.h"

struct _SkSelection {
    GObject parent;
    SkSession *session;
    SkList *results;
    guint row;
};

static GType get_item_type(GListModel *list)
{
    return sk_result_get_type();
}

static guint get_n_items(GListModel *list)
{
    return g_list_model_get_n_items(G_LIST_MODEL(SK_SELECTION(list)->results));
}

static void *get_item(GListModel *list, guint position)
{
    return g_list_model_get_item(G_LIST_MODEL(SK_SELECTION(list)->results), position);
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static GtkBitset *get_selection_in_range(GtkSelectionModel *model, guint first, guint count)
{
    const SkSelection *self = SK_SELECTION(model);
    guint position = sk_list_find(self->results, self->row);

    return position == SK_NO_POSITION ? gtk_bitset_new_empty() : gtk_bitset_new_range(position, 1);
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    const SkSelection *self = SK_SELECTION(model);
    const GArray *order = self->results->order;

    return position < order->len && g_array_index(order, guint32, position) == self->row;
}

static gboolean select_item(GtkSelectionModel *model, guint position, gboolean unselect_rest)
{
    sk_session_apply(SK_SELECTION(model)->session, sk_command(SK_DO_GO_TO, (int)position));
    return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *interface)
{
    interface->get_selection_in_range = get_selection_in_range;
    interface->is_selected = is_selected;
    interface->select_item = select_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(SkSelection, sk_selection, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void finalize(GObject *object)
{
    g_object_unref(SK_SELECTION(object)->results);
    g_object_unref(SK_SELECTION(object)->session);
    G_OBJECT_CLASS(sk_selection_parent_class)->finalize(object);
}

static void sk_selection_class_init(SkSelectionClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
}

static void sk_selection_init(SkSelection *self)
{
}

SkSelection *sk_selection_new(SkSession *session)
{
    const SkState *state = sk_session_get_state(session);

    g_return_val_if_fail(state->list, NULL);

    SkSelection *self = g_object_new(sk_selection_get_type(), NULL);
    self->session = g_object_ref(session);
    self->results = g_object_ref(state->list);
    self->row = state->row;
    sk_listen(self->results, "items-changed", g_list_model_items_changed, self);
    return self;
}

static guint tell_of(SkSelection *self, guint row)
{
    guint position = sk_list_find(self->results, row);

    if (position != SK_NO_POSITION)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), position, 1);
    return position;
}

guint sk_selection_follow(SkSelection *self)
{
    guint old = self->row;

    self->row = sk_session_get_state(self->session)->row;
    if (self->row == old)
        return SK_NO_POSITION;
    tell_of(self, old);
    return tell_of(self, self->row);
}
