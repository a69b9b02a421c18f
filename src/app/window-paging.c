/* The bar that moves through a file of many grids. */
#include "app/compat.h"
#include "app/window-private.h"
#include "text/words.h"

static void go_to(SkWindow *self, guint index, bool check)
{
    if (index != sk_document_get_index(self->document))
        sk_window_go_to(self, sk_document_get_collection(self->document), index, check);
    else if (check)
        sk_window_check(self);
}

static void on_previous(GSimpleAction *action, GVariant *parameter, void *self)
{
    go_to(self, sk_document_get_index(SK_WINDOW(self)->document) - 1, false);
}

static void on_next(GSimpleAction *action, GVariant *parameter, void *self)
{
    go_to(self, sk_document_get_index(SK_WINDOW(self)->document) + 1, false);
}

static void on_next_broken(GSimpleAction *action, GVariant *parameter, void *data)
{
    SkWindow *self = data;
    guint index = sk_document_get_index(self->document);

    if (!sk_collection_find_broken(sk_document_get_collection(self->document), &index))
        sk_window_notice(self, _("No grid in this file breaks a rule."));
    else if (index == sk_document_get_index(self->document))
        sk_window_notice(self, _("No other grid in this file breaks a rule."));
    else
        go_to(self, index, true);
}

static void on_choose_number(GSimpleAction *action, GVariant *parameter, void *self)
{
    gtk_menu_button_popup(SK_WINDOW(self)->position);
}

static guint count_grids(SkWindow *self)
{
    SkCollection *collection = sk_document_get_collection(self->document);

    return collection ? sk_collection_get_size(collection) : 1;
}

static void on_number_entered(SkWindow *self)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->number)));
    guint64 number = 0;

    gtk_menu_button_popdown(self->position);
    if (g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, count_grids(self), &number, NULL))
        go_to(self, (guint)number - 1, false);
    else if (*text)
        sk_window_notice(self, _("The grids are numbered from 1 to %u."), count_grids(self));
}

static void on_go_to_number(GSimpleAction *action, GVariant *parameter, void *self)
{
    on_number_entered(self);
}

static void on_number_shown(SkWindow *self)
{
    g_autofree char *range = g_strdup_printf("1–%u", count_grids(self));

    g_object_set(self->number, "text", "", "placeholder-text", range, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->number));
}

static void on_document_changed(SkWindow *self)
{
    guint size = count_grids(self);
    guint number = size > 1 ? sk_document_get_index(self->document) + 1 : 1;
    g_autofree char *position = g_strdup_printf(_("%u of %u"), number, size);

    gtk_widget_set_visible(self->collection_bar, size > 1);
    sk_window_enable(self, "previous", number > 1);
    sk_window_enable(self, "next", number < size);
    sk_window_enable(self, "next-broken", size > 1);
    sk_window_enable(self, "choose-number", size > 1);
    sk_window_enable(self, "go-to-number", size > 1);
    if (size > 1 && g_strcmp0(position, gtk_menu_button_get_label(self->position)) != 0) {
        gtk_menu_button_set_label(self->position, position);
        sk_compat_announce(GTK_WINDOW(self), position);
    }
}

void sk_window_set_up_paging(SkWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "previous", .activate = on_previous},
        {.name = "next", .activate = on_next},
        {.name = "next-broken", .activate = on_next_broken},
        {.name = "choose-number", .activate = on_choose_number},
        {.name = "go-to-number", .activate = on_go_to_number},
    };

    SK_ADD_ACTIONS(self, actions);
    sk_window_refocus_after(self, self->position);
    g_signal_connect_swapped(self->number, "activate", G_CALLBACK(on_number_entered), self);
    g_signal_connect_swapped(gtk_menu_button_get_popover(self->position), "show",
                             G_CALLBACK(on_number_shown), self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
}
