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
    sk_set_text(GTK_LABEL(gtk_menu_button_get_child(button)), label);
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

static void pop_up(void *button)
{
    if (gtk_widget_get_mapped(button))
        gtk_menu_button_popup(button);
}

static void on_name_entered(GtkWidget *name)
{
    const char *text = gtk_editable_get_text(GTK_EDITABLE(name));
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_native(name)));
    sk_session_apply(sk_session_of(name), (SkCommand){SK_DO_RENAME, .bytes = bytes});
}

static void on_name_shown(GtkWidget *name)
{
    const SkState *state = sk_session_get_state(sk_session_of(name));
    g_autofree char *old = sk_rows_name(state->list->rows, state->row);

    gtk_editable_set_text(GTK_EDITABLE(name), old);
    gtk_widget_grab_focus(name);
}

/* The action opens the button's popover, whose entry is filled by `shown` and read by `entered`. */
static void connect_popover(GtkBuilder *builder, const char *action_name, GtkWidget *grid,
                            void (*shown)(GtkWidget *), void (*entered)(GtkWidget *))
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(action_name, NULL);
    GObject *button = gtk_builder_get_object(builder, action_name);
    GtkPopover *popover = gtk_menu_button_get_popover(GTK_MENU_BUTTON(button));
    GtkWidget *entry = gtk_widget_get_first_child(gtk_popover_get_child(popover));

    sk_listen(action, "activate", pop_up, button);
    g_action_map_add_action(G_ACTION_MAP(gtk_widget_get_root(grid)), G_ACTION(action));
    sk_refocus_after(popover, grid);
    sk_listen(popover, "show", shown, entry);
    sk_listen(entry, "activate", entered, entry);
    sk_listen(gtk_widget_get_next_sibling(entry), "clicked", entered, entry);
}

GtkWidget *sk_pager_new(SkSession *session, SkSplit *split, GtkWidget *grid)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sudokode/pager.ui");
    g_autoptr(GPropertyAction) toggle = g_property_action_new("show-list", split, "shows-side");
    GActionMap *window = G_ACTION_MAP(gtk_widget_get_root(grid));
    GtkMenuButton *position = GTK_MENU_BUTTON(gtk_builder_get_object(builder, "choose-number"));
    GObject *bar = g_object_ref(gtk_builder_get_object(builder, "bar"));

    g_action_map_add_action(window, G_ACTION(toggle));
    connect_popover(builder, "choose-number", grid, on_number_shown, on_number_entered);
    connect_popover(builder, "rename", grid, on_name_shown, on_name_entered);
    sk_listen(session, "changed", show_position, position);
    show_position(position, session);
    g_object_force_floating(bar); /* like any new widget */
    return GTK_WIDGET(bar);
}
