#include "app/grid/rules-menu.h"

#include "app/menus.h"
#include "app/widgets/helpers.h"
#include "model/rules-editor.h"
#include "model/signals.h"
#include "words/language.h"

static const char *const names[SK_RULE_CHOICES] = {
    [SK_RULE_TALL_BOXES] = "tall-boxes", [SK_RULE_DIAGONALS] = "diagonals",
    [SK_RULE_WINDOWS] = "windows",       [SK_RULE_REGIONS] = "regions",
    [SK_RULE_CAGES] = "cages",           [SK_RULE_NO_REGIONS] = "no-regions",
    [SK_RULE_NO_CAGES] = "no-cages",
};

static const SkRules *rules_of(GtkMenuButton *button)
{
    return &sk_session_get_state(sk_session_of(button))->document.board.rules;
}

/* GTK leaves a menu open after a tick, but this one covers the card and the pad. */
static void apply(GtkMenuButton *button, SkVerb verb, int value)
{
    gtk_menu_button_popdown(button);
    sk_session_apply(sk_session_of(button), sk_command(verb, value));
}

static void on_size(GtkMenuButton *button, GVariant *size)
{
    apply(button, SK_DO_SET_SIZE, g_variant_get_int32(size));
}

static void on_choice(GtkMenuButton *button, GVariant *parameter, GAction *action)
{
    for (int choice = 0; choice < SK_RULE_CHOICES; choice++) {
        if (g_str_equal(g_action_get_name(action), names[choice]))
            apply(button, SK_DO_CHOOSE_RULE, choice);
    }
}

/* NULL for a choice that has no tick. */
static GVariant *tick_of(const SkRules *rules, SkRuleChoice choice)
{
    const bool ticks[] = {
        [SK_RULE_TALL_BOXES] = rules->tall_boxes,
        [SK_RULE_DIAGONALS] = rules->diagonals,
        [SK_RULE_WINDOWS] = rules->windows,
    };

    return choice < G_N_ELEMENTS(ticks) ? g_variant_new_boolean(ticks[choice]) : NULL;
}

static void fill_menu(GtkMenuButton *button, void *grid)
{
    const SkRules *rules = rules_of(button);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sudokode/rules-menu.ui");
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GSimpleAction) size = g_simple_action_new_stateful(
        "size", G_VARIANT_TYPE_INT32, g_variant_new_int32(sk_rules_size(rules)));

    g_signal_connect_swapped(size, "activate", G_CALLBACK(on_size), button);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(size));
    for (SkRuleChoice choice = 0; choice < SK_RULE_CHOICES; choice++) {
        GVariant *tick = tick_of(rules, choice);
        g_autoptr(GSimpleAction) action =
            tick ? g_simple_action_new_stateful(names[choice], NULL, tick)
                 : g_simple_action_new(names[choice], NULL);

        g_simple_action_set_enabled(action, sk_rules_allow(rules, choice));
        g_signal_connect_swapped(action, "activate", G_CALLBACK(on_choice), button);
        g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    }
    gtk_widget_insert_action_group(GTK_WIDGET(button), "rules", G_ACTION_GROUP(actions));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    sk_refocus_after(gtk_menu_button_get_popover(button), grid);
}

static void show_size(GtkMenuButton *button)
{
    int size = sk_rules_size(rules_of(button));
    /* Translators: the size of the grid, as in 9×9. */
    g_autofree char *label = g_strdup_printf(_("%d×%d"), size, size);

    if (g_strcmp0(label, gtk_menu_button_get_label(button)) != 0)
        gtk_menu_button_set_label(button, label);
}

/* While a list covers the grid, there is nothing to point at. */
static void offer_rules(GtkMenuButton *button)
{
    if (gtk_widget_get_mapped(GTK_WIDGET(button)))
        gtk_menu_button_popup(button);
}

void sk_rules_menu_connect(GtkMenuButton *button, GtkWidget *grid)
{
    gtk_menu_button_set_create_popup_func(button, fill_menu, grid, NULL);
    sk_listen(sk_session_of(button), "changed", show_size, button);
    sk_listen(sk_session_of(button), "offer-rules", offer_rules, button);
    show_size(button);
}
