/* Shows the document and the verdict. The window's actions are in the files window-*.c. */
#include "app/compat.h"
#include "app/panes.h"
#include "app/places.h"
#include "app/shortcuts.h"
#include "app/symbol.h"
#include "app/window-private.h"
#include "model/storage.h"
#include "text/words.h"

#define ICON "/sudokode/icons/sudokode.png"

G_DEFINE_FINAL_TYPE(SkWindow, sk_window, GTK_TYPE_APPLICATION_WINDOW)

void sk_window_enable(SkWindow *self, const char *action, bool enabled)
{
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), action)), enabled);
}

void sk_window_notice(SkWindow *self, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    self->clue_refused = false;
    sk_result_view_set_notice(self->result, text);
    sk_compat_announce(GTK_WINDOW(self), text);
}

void sk_window_dismiss_notice(SkWindow *self)
{
    self->clue_refused = false;
    sk_result_view_set_notice(self->result, NULL);
}

static void show_title(SkWindow *self)
{
    GFile *file = sk_document_get_origin(self->document);
    bool modified = sk_document_is_modified(self->document);
    g_autofree char *name = file ? sk_storage_name(file) : g_strdup(_("Untitled"));
    g_autofree char *marked = g_strconcat(modified ? "• " : "", name, NULL);
    g_autofree char *title = g_strconcat(marked, " – Sudokode", NULL);

    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) == 0)
        return;
    gtk_label_set_label(self->title, file || modified ? marked : "Sudokode");
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void show_grid(SkWindow *self)
{
    const SkReport *report = sk_check_get_report(self->check);

    sk_grid_view_show(self->grid, sk_document_get_board(self->document), self->layer,
                      report ? &report->marks : NULL, sk_result_view_get_chosen(self->result));
}

static bool shows_damage(SkWindow *self)
{
    return sk_document_get_damage(self->document).error &&
           sk_board_is_empty(sk_document_get_board(self->document));
}

static char *describe_damage(SkWindow *self)
{
    SkEntry damage = sk_document_get_damage(self->document);

    return g_strdup_printf(_("Line %lld could not be read: %s."), (long long)damage.line,
                           damage.error);
}

static void show_hint(SkWindow *self)
{
    if (shows_damage(self)) {
        g_autofree char *text = describe_damage(self);
        sk_result_view_show_damage(self->result, text);
    } else if (self->layer == SK_LAYER_CLUES) {
        sk_result_view_show_hint(self->result, _("Enter the puzzle’s clues"),
                                 _("Type the printed digits, with Space for a blank, or click "
                                   "filled cells. Then switch to Answer."),
                                 false);
    } else if (sk_board_is_empty(sk_document_get_board(self->document))) {
        sk_result_view_show_hint(self->result, _("Type your solution"),
                                 _("Go row by row, with Space for a blank, then press Enter. Or "
                                   "open, paste or drop a grid."),
                                 true);
    } else {
        sk_result_view_show_hint(self->result, _("Ready when you are"),
                                 _("Press Enter or Check. The grid need not be finished."), false);
    }
}

void sk_window_redraw(SkWindow *self)
{
    const SkReport *report = sk_check_get_report(self->check);
    SkReportView view = sk_check_get_view(self->check);

    if (report)
        sk_result_view_show_report(self->result, report, view);
    else
        show_hint(self);
    sk_window_enable(self, "reveal", report && report->repairs > 0);
    sk_window_enable(self, "turn-repair",
                     report && report->repairs > 1 && view.reveal > SK_REVEAL_COUNT);
    show_grid(self);
    show_title(self);

    /* What had the focus may just have gone with the verdict. */
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!focus || !gtk_widget_is_visible(focus))
        gtk_widget_grab_focus(GTK_WIDGET(self->grid));
}

static void on_check_changed(SkWindow *self)
{
    const SkReport *report = sk_check_get_report(self->check);

    sk_window_redraw(self);
    if (!report)
        return;

    g_autoptr(GString) news = g_string_new(NULL);
    for (guint i = 0; i < report->changes->len; i++)
        g_string_append_printf(news, "%s. ", g_array_index(report->changes, SkSentence, i).text);
    if (news->len == 0)
        g_string_printf(news, "%s. %s", report->headline, report->summary->str);
    sk_compat_announce(GTK_WINDOW(self), g_strchomp(news->str));
}

void sk_window_check(SkWindow *self)
{
    if (self->reading) {
        self->after_reading = sk_window_check;
        return;
    }
    if (shows_damage(self)) {
        g_autofree char *text = describe_damage(self);
        sk_compat_announce(GTK_WINDOW(self), text);
        return;
    }

    sk_check_run(self->check);
    /* Whoever typed without looking up has not yet seen that a digit was refused. */
    if (self->clue_refused && sk_check_get_report(self->check)->verdict != SK_VERDICT_YES)
        self->clue_refused = false;
    else
        sk_window_dismiss_notice(self);
}

static void on_check(GSimpleAction *action, GVariant *parameter, void *self)
{
    sk_window_check(self);
}

static void on_reveal(GSimpleAction *action, GVariant *parameter, void *self)
{
    sk_check_take_step(SK_WINDOW(self)->check);
}

static void on_turn_repair(GSimpleAction *action, GVariant *by, void *self)
{
    sk_check_turn_repair(SK_WINDOW(self)->check, g_variant_get_int32(by));
}

static void on_dismiss(GSimpleAction *action, GVariant *parameter, void *self)
{
    sk_window_dismiss_notice(self);
    gtk_widget_grab_focus(GTK_WIDGET(SK_WINDOW(self)->grid));
}

static void on_shortcuts(GSimpleAction *action, GVariant *parameter, void *self)
{
    sk_shortcuts_show(self);
}

static void on_about(GSimpleAction *action, GVariant *parameter, void *self)
{
    g_autoptr(GdkTexture) icon = gdk_texture_new_from_resource(ICON);

    gtk_show_about_dialog(self, "logo", icon, "version", SK_VERSION, "comments",
                          _("Checks a Sudoku, and says which digit to change."), NULL);
}

/* By name, GTK would load the SVG; symbol.h says what that costs. */
static void set_icon(GtkNative *window)
{
    g_autolist(GdkTexture) icons = g_list_append(NULL, gdk_texture_new_from_resource(ICON));

    gdk_toplevel_set_icon_list(GDK_TOPLEVEL(gtk_native_get_surface(window)), icons);
}

static void on_drafts_failed(SkWindow *self)
{
    sk_window_notice(self, _("No draft can be kept in the state folder, so a crash would lose "
                             "this grid. Saving still works."));
}

/* Not left to dispose(), which a stray reference could put off until after the program ends. */
static void stop_work(SkWindow *self)
{
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    g_clear_object(&self->drafts);
}

static void dispose(GObject *object)
{
    SkWindow *self = SK_WINDOW(object);

    stop_work(self);
    g_clear_object(&self->wanted);
    g_clear_object(&self->check);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(sk_window_parent_class)->dispose(object);
}

static void sk_window_class_init(SkWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(sk_grid_view_get_type());
    g_type_ensure(sk_panes_get_type());
    g_type_ensure(sk_result_view_get_type());
    g_type_ensure(sk_symbol_get_type());
    gtk_widget_class_set_template_from_resource(widget_class, "/sudokode/window.ui");
    gtk_widget_class_bind_template_child(widget_class, SkWindow, header);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, header_start);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, collection_bar);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, position);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, number);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, panes);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, grid);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, result);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, pad);
}

static gboolean refocus(void *grid)
{
    if (gtk_widget_get_mapped(grid))
        gtk_widget_grab_focus(grid);
    return G_SOURCE_REMOVE;
}

/* Later, because a menu button first takes the focus back for itself. */
static void on_popover_closed(SkGridView *grid)
{
    g_idle_add_full(G_PRIORITY_HIGH, refocus, g_object_ref(grid), g_object_unref);
}

void sk_window_refocus_after(SkWindow *self, GtkMenuButton *button)
{
    g_signal_connect_object(gtk_menu_button_get_popover(button), "closed",
                            G_CALLBACK(on_popover_closed), self->grid, G_CONNECT_SWAPPED);
}

/* Built on request: the menu's widgets and the list of recent files would slow every launch. */
static void fill_menu(GtkMenuButton *button, void *self)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sudokode/menu.ui");

    sk_places_list_recent(G_MENU(gtk_builder_get_object(builder, "recent")));
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
    sk_window_refocus_after(self, button);
}

static void sk_window_init(SkWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "check", .activate = on_check},
        {.name = "reveal", .activate = on_reveal},
        {.name = "turn-repair", .activate = on_turn_repair, .parameter_type = "i"},
        {.name = "dismiss", .activate = on_dismiss},
        {.name = "shortcuts", .activate = on_shortcuts},
        {.name = "about", .activate = on_about},
    };

    self->document = sk_document_new();
    self->check = sk_check_new(self->document);
    self->drafts = sk_drafts_new(self->document);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu_button, fill_menu, self, NULL);
    gtk_widget_set_direction(self->pad, GTK_TEXT_DIR_LTR); /* like the grid */

    SK_ADD_ACTIONS(self, actions);
    sk_window_set_up_editing(self);
    sk_window_set_up_opening(self);
    sk_window_set_up_saving(self);
    sk_window_set_up_clipboard(self);
    sk_window_set_up_paging(self);
    sk_window_set_up_size(self);

    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(sk_window_redraw), self);
    g_signal_connect_swapped(self->check, "changed", G_CALLBACK(on_check_changed), self);
    g_signal_connect_swapped(self->drafts, "failed", G_CALLBACK(on_drafts_failed), self);
    g_signal_connect_swapped(self->result, "chosen", G_CALLBACK(show_grid), self);
    g_signal_connect(self, "realize", G_CALLBACK(set_icon), NULL);
    g_signal_connect(self, "unrealize", G_CALLBACK(stop_work), NULL);
    sk_document_clear(self->document);
}

SkWindow *sk_window_new(GtkApplication *application)
{
    return g_object_new(sk_window_get_type(), "application", application, NULL);
}

bool sk_window_recover(SkWindow *self)
{
    if (!sk_drafts_recover(self->drafts))
        return false;
    sk_window_notice(self, _("This unsaved grid was recovered from last time."));
    return true;
}
