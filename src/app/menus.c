#include "app/menus.h"

#include "app/file-chooser.h"

#define MENUS "/sudokode/menu.ui"
#define CELL_MENU "sk-cell-menu"

static gboolean refocus(void *grid)
{
    if (gtk_widget_get_mapped(grid))
        gtk_widget_grab_focus(grid);
    return G_SOURCE_REMOVE;
}

/* Later, because a menu button first takes the focus back for itself. */
static void on_popover_closed(GtkWidget *grid)
{
    g_idle_add_full(G_PRIORITY_HIGH, refocus, g_object_ref(grid), g_object_unref);
}

void sk_refocus_after(GtkPopover *popover, GtkWidget *grid)
{
    g_signal_connect_object(popover, "closed", G_CALLBACK(on_popover_closed), grid,
                            G_CONNECT_SWAPPED);
}

static void fill_main_menu(GtkMenuButton *button, void *grid)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MENUS);

    sk_recent_files_list(G_MENU(gtk_builder_get_object(builder, "recent")));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    sk_refocus_after(gtk_menu_button_get_popover(button), grid);
}

static GtkPopover *make_cell_menu(SkGridView *grid, GtkWidget *holder)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(MENUS);
    GtkWidget *menu =
        gtk_popover_menu_new_from_model(G_MENU_MODEL(gtk_builder_get_object(builder, "cell")));

    gtk_widget_set_parent(menu, holder); /* a box unparents it when it goes */
    g_object_set_data(G_OBJECT(holder), CELL_MENU, menu);
    sk_refocus_after(GTK_POPOVER(menu), GTK_WIDGET(grid));
    return GTK_POPOVER(menu);
}

static void show_cell_menu(SkGridView *grid, GtkWidget *holder)
{
    GtkPopover *menu = g_object_get_data(G_OBJECT(holder), CELL_MENU);
    graphene_rect_t cell;

    if (!gtk_widget_compute_bounds(sk_grid_view_get_cursor_cell(grid), holder, &cell))
        return;
    if (!menu)
        menu = make_cell_menu(grid, holder);
    gtk_popover_set_pointing_to(menu, &(GdkRectangle){(int)cell.origin.x, (int)cell.origin.y,
                                                      (int)cell.size.width, (int)cell.size.height});
    gtk_popover_popup(menu);
}

void sk_menus_connect(GtkMenuButton *button, SkGridView *grid, GtkWidget *holder)
{
    gtk_menu_button_set_create_popup_func(button, fill_main_menu, grid, NULL);
    g_signal_connect(grid, "menu-wanted", G_CALLBACK(show_cell_menu), holder);
}
