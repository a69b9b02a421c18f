/* A loader for GdkPixbuf that fails on every picture, like one without its decoder. */
#define GDK_PIXBUF_ENABLE_BACKEND
#include <gdk-pixbuf/gdk-pixbuf.h>
#include <gmodule.h>

G_MODULE_EXPORT void fill_vtable(GdkPixbufModule *module);

static void *begin_load(GdkPixbufModuleSizeFunc sized, GdkPixbufModulePreparedFunc prepared,
                        GdkPixbufModuleUpdatedFunc updated, void *data, GError **error)
{
    return data;
}

static gboolean load_increment(void *context, const guchar *bytes, guint length, GError **error)
{
    return TRUE;
}

static gboolean stop_load(void *context, GError **error)
{
    g_set_error_literal(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_FAILED, "it is broken");
    return FALSE;
}

void fill_vtable(GdkPixbufModule *module)
{
    module->begin_load = begin_load;
    module->load_increment = load_increment;
    module->stop_load = stop_load;
}
