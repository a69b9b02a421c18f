#include "app/list/pager.h"

#include "app/menus.h"
#include "app/widgets/helpers.h"
#include "model/signals.h"
#include "words/language.h"

static guint count_listed(SkSession *session)
{
    SkList *results = sk_session_get_state(session)->list;

    return results ? results->order->len : 0;
}

static void show_position(GtkMenuButton *button, SkSession *session)
{
    const SkState *state = sk_session_get_state(session);

    if (!state->list)
        return;

    guint position = sk_list_find(state->list, state->row);
    g_autofree char *label =
        position == SK_NO_POSITION
            ? g_strdup_printf(_("– of %u"), count_listed(session))
            : g_strdup_printf(_("%u of %u"), position + 1, count_listed(session));
    if (g_strcmp0(label, gtk_menu_button_get_label(button)) != 0)
        gtk_menu_button_set_label(button, label);
}

static void on_number_entered(GtkWidget *number)
{
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(number)));
    guint64 value = 0; /* if it is no number, the session says what would be */

    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_native(number)));
    g_ascii_string_to_unsigned(g_strstrip(text), 10, 1, G_MAXINT, &value, NULL);
    if (*text && count_listed(sk_session_of(number)) > 0)
        sk_session_apply(sk_session_of(number), sk_command(SK_DO_GO_TO, (int)(guint)value - 1));
}

static void on_number_shown(GtkWidget *number)
{
    g_autofree char *range = g_strdup_printf("1–%u", count_listed(sk_session_of(number)));

    g_object_set(number, "text", "", "placeholder-text", range, NULL);
    gtk_widget_grab_focus(number);
}

static void on_choose_number(GSimpleAction *action, GVariant *parameter, void *button)
{
    if (gtk_widget_get_mapped(button))
        gtk_menu_button_popup(button);
}

GtkWidget *sk_pager_new(SkSession *session, SkSplit *split, GtkWidget *grid)
{
    static const GActionEntry actions[] = {{.name = "choose-number", .activate = on_choose_number}};
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sudokode/pager.ui");
    g_autoptr(GPropertyAction) toggle = g_property_action_new("show-list", split, "shows-side");
    GActionMap *window = G_ACTION_MAP(gtk_widget_get_root(grid));
    GtkMenuButton *position = GTK_MENU_BUTTON(gtk_builder_get_object(builder, "position"));
    GObject *number = gtk_builder_get_object(builder, "number");
    GObject *bar = g_object_ref(gtk_builder_get_object(builder, "bar"));

    g_action_map_add_action_entries(window, actions, G_N_ELEMENTS(actions), position);
    g_action_map_add_action(window, G_ACTION(toggle));
    sk_refocus_after(gtk_menu_button_get_popover(position), grid);
    g_signal_connect(number, "activate", G_CALLBACK(on_number_entered), NULL);
    sk_listen(gtk_builder_get_object(builder, "go"), "clicked", on_number_entered, number);
    sk_listen(gtk_menu_button_get_popover(position), "show", on_number_shown, number);
    sk_listen(session, "changed", show_position, position);
    show_position(position, session);
    g_object_force_floating(bar); /* like any new widget */
    return GTK_WIDGET(bar);
}
