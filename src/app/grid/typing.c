#include "app/grid/typing.h"

#include "app/grid/keys.h"
#include "app/widgets/helpers.h"
#include "model/signals.h"

static void focus_grid(GtkWidget *grid)
{
    if (!gtk_widget_get_focus_child(grid))
        gtk_widget_grab_focus(grid);
}

static void press(GtkWidget *grid, SkCommand key)
{
    focus_grid(grid);
    sk_session_apply(sk_session_of(grid), key);
}

static gboolean on_key(GtkWidget *grid, guint keyval, guint keycode, GdkModifierType state,
                       GtkEventController *controller)
{
    GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(grid));
    SkCommand key = sk_key_from_event(gtk_event_controller_get_current_event(controller),
                                      sk_session_get_state(sk_session_of(grid))->cursor.cell);
    bool in_grid = !focus || gtk_widget_is_ancestor(focus, grid);
    bool takes_keys = !in_grid && (GTK_IS_EDITABLE(focus) ||
                                   gtk_widget_get_native(focus) != gtk_widget_get_native(grid));

    /* The entry's own menu of cut and paste would only mislead. */
    if (in_grid &&
        (keyval == GDK_KEY_Menu || (keyval == GDK_KEY_F10 && (state & GDK_SHIFT_MASK)))) {
        g_signal_emit_by_name(grid, "menu-wanted");
        return TRUE;
    }
    /* A digit is for the grid even when a button has the focus, so that none is lost. */
    if (key.verb == SK_DO_NOTHING || takes_keys || !gtk_widget_get_mapped(grid) ||
        !(in_grid || (key.verb == SK_DO_WRITE && key.value > 0)))
        return FALSE;
    press(grid, key);
    return TRUE;
}

static void on_typed(GtkWidget *grid, int cell, gunichar character)
{
    sk_session_apply(sk_session_of(grid), sk_command(SK_DO_MOVE, cell));
    sk_session_apply(sk_session_of(grid), sk_key_from_character(character));
}

static void on_pressed(GtkWidget *grid, int cell)
{
    sk_session_apply(sk_session_of(grid), sk_command(SK_DO_CLICK, cell));
    focus_grid(grid);
}

static void on_dragged(GtkWidget *grid, int cell)
{
    sk_session_apply(sk_session_of(grid), sk_command(SK_DO_DRAG, cell));
}

static void on_moved(GtkWidget *grid, int cell)
{
    sk_session_apply(sk_session_of(grid), sk_command(SK_DO_MOVE, cell));
}

static void on_digit(GSimpleAction *action, GVariant *digit, void *grid)
{
    press(grid, sk_command(SK_DO_WRITE, CLAMP(g_variant_get_int32(digit), 0, SK_SIZE)));
}

static void on_erase(GSimpleAction *action, GVariant *parameter, void *grid)
{
    press(grid, sk_command(SK_DO_BACKSPACE, 0));
}

static void on_escape(GSimpleAction *action, GVariant *parameter, void *grid)
{
    sk_session_apply(sk_session_of(grid), sk_command(SK_DO_DISMISS, 0));
    focus_grid(grid);
}

static void enable_digits(GtkWindow *window)
{
    GAction *digit = g_action_map_lookup_action(G_ACTION_MAP(window), "digit");

    g_simple_action_set_enabled(G_SIMPLE_ACTION(digit),
                                sk_session_get_state(sk_session_of(window))->mode !=
                                    SK_MODE_REGIONS);
}

void sk_typing_connect(GtkWindow *window, SkGridView *grid)
{
    static const GActionEntry actions[] = {
        {.name = "digit", .activate = on_digit, .parameter_type = "i"},
        {.name = "erase", .activate = on_erase},
        {.name = "escape", .activate = on_escape},
    };
    GtkEventController *keys = gtk_event_controller_key_new();

    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), grid);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), grid);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    sk_listen(sk_session_of(window), "changed", enable_digits, window);
    enable_digits(window);
    g_signal_connect(grid, "typed", G_CALLBACK(on_typed), NULL);
    g_signal_connect(grid, "pressed", G_CALLBACK(on_pressed), NULL);
    g_signal_connect(grid, "dragged", G_CALLBACK(on_dragged), NULL);
    g_signal_connect(grid, "moved", G_CALLBACK(on_moved), NULL);
}
