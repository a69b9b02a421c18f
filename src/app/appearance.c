#include "app/appearance.h"

#include "app/compat.h"

#define PORTAL "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_SETTINGS "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"

static void take_setting(const char *key, GVariant *value)
{
    /* For both keys the portal says 1 for "yes, please". */
    bool wanted =
        g_variant_is_of_type(value, G_VARIANT_TYPE_UINT32) && g_variant_get_uint32(value) == 1;

    if (g_str_equal(key, "color-scheme"))
        sk_compat_prefer_dark(wanted);
    else if (g_str_equal(key, "contrast"))
        sk_compat_prefer_contrast(wanted);
}

static void on_setting_changed(GDBusConnection *bus, const char *sender, const char *path,
                               const char *interface, const char *signal, GVariant *parameters,
                               void *data)
{
    const char *key = NULL;
    g_autoptr(GVariant) value = NULL;

    if (!g_variant_is_of_type(parameters, G_VARIANT_TYPE("(ssv)")))
        return;
    g_variant_get(parameters, "(&s&sv)", NULL, &key, &value);
    take_setting(key, value);
}

static void on_settings_read(GObject *bus, GAsyncResult *result, void *data)
{
    g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(bus), result, NULL);
    g_autoptr(GVariant) groups = reply ? g_variant_get_child_value(reply, 0) : NULL;
    g_autoptr(GVariantIter) settings = NULL;
    const char *key = NULL;
    GVariant *value = NULL;

    if (!groups || !g_variant_lookup(groups, APPEARANCE, "a{sv}", &settings))
        return;
    while (g_variant_iter_loop(settings, "{&sv}", &key, &value))
        take_setting(key, value);
}

/* GTK 4.8 does not ask the settings portal for these by itself. */
static void follow_the_desktop(GDBusConnection *bus)
{
    g_dbus_connection_signal_subscribe(bus, PORTAL, PORTAL_SETTINGS, "SettingChanged", PORTAL_PATH,
                                       APPEARANCE, G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed,
                                       NULL, NULL);
    g_dbus_connection_call(bus, PORTAL, PORTAL_PATH, PORTAL_SETTINGS, "ReadAll",
                           g_variant_new_parsed("([%s],)", APPEARANCE),
                           G_VARIANT_TYPE("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                           on_settings_read, NULL);
}

void sk_appearance_apply(void)
{
    GDBusConnection *bus = g_application_get_dbus_connection(g_application_get_default());
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();

    gtk_css_provider_load_from_resource(style, "/sudokode/style.css");
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    /* Cells hide their caret, so blinking it would only keep the program awake. */
    g_object_set(gtk_settings_get_default(), "gtk-cursor-blink", FALSE, NULL);
    /* As later GTKs do by themselves. Without it, Cairo sets up the font twice for each new glyph.
     */
    g_object_set(gtk_settings_get_default(), "gtk-hint-font-metrics", TRUE, NULL);
    if (bus)
        follow_the_desktop(bus);
}
