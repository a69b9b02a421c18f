#include "app/window.h"

#include "app/actions.h"
#include "app/card/card-view.h"
#include "app/clipboard.h"
#include "app/dialogs.h"
#include "app/grid/grid-view.h"
#include "app/grid/pad.h"
#include "app/grid/rules-menu.h"
#include "app/grid/typing.h"
#include "app/list/list-view.h"
#include "app/list/pager.h"
#include "app/menus.h"
#include "app/panes.h"
#include "app/picture/picture-view.h"
#include "app/widgets/helpers.h"
#include "app/widgets/split.h"
#include "app/window-size.h"
#include "model/files/storage.h"
#include "model/rules-editor.h"
#include "model/signals.h"
#include "words/language.h"

enum {
    LIST_WIDTH = 400, /* what the window grows by to make room */
    PICTURE_WIDTH = 520,
    NARROW_WIDTH = 480,
};

struct _SkWindow {
    GtkApplicationWindow parent;
    SkSession *session;

    GtkHeaderBar *header;
    GtkScrolledWindow *header_start;
    GtkWidget *history;
    GtkLabel *title;
    GtkMenuButton *menu_button;
    GtkBox *content;
    SkSplit *split;
    SkPanes *panes;
    SkGridView *grid;
    SkCardView *card;
    GtkWidget *check;
    SkPad *pad;
    GtkMenuButton *rules_button;
    bool wide;
    bool asks_rules;

    /* Made when first needed, since most windows never show them. */
    GtkWidget *pager;
    SkListView *list;
    SkPictureView *picture;
    GtkWidget *picture_switch;
};

G_DEFINE_FINAL_TYPE(SkWindow, sk_window, GTK_TYPE_APPLICATION_WINDOW)

/* In a list of several files it names the pupil, as nothing else does in a narrow window. */
static char *name_document(const SkState *state)
{
    GFile *file = sk_document_get_origin(&state->document);

    if (state->list && (state->list->rows->folder || state->list->rows->checksum))
        return sk_rows_name(state->list->rows, state->row);
    return file ? sk_storage_name(file) : g_strdup(_("Untitled"));
}

static void show_title(SkWindow *self, const SkState *state)
{
    GFile *file = sk_document_get_origin(&state->document);
    bool modified = sk_state_is_modified(state);
    g_autofree char *name = name_document(state);
    g_autofree char *marked = g_strconcat(modified ? "• " : "", name, NULL);
    g_autofree char *title = g_strconcat(marked, " – Sudokode", NULL);

    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) == 0)
        return;
    gtk_label_set_label(self->title, file || modified ? marked : "Sudokode");
    gtk_window_set_title(GTK_WINDOW(self), title);
}

static void on_row_activated(SkWindow *self)
{
    sk_split_reveal_main(self->split);
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
}

static void show_list(SkWindow *self, SkList *results)
{
    if (results && !self->list) {
        self->pager = sk_pager_new(self->session, self->split, GTK_WIDGET(self->grid));
        gtk_box_prepend(self->content, self->pager);
        self->list = sk_list_view_new(self->session);
        g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_row_activated), self);
        sk_split_set_side(self->split, GTK_WIDGET(self->list));
    }
    if (!self->list)
        return;
    gtk_widget_set_visible(self->pager, results != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->list), results != NULL);
    if (sk_list_view_show(self->list, results) && results)
        g_object_set(self->split, "shows-side", TRUE, NULL);
}

static void on_picture_pressed(SkWindow *self, int cell)
{
    sk_session_apply(self->session, sk_command(SK_DO_CLICK, cell));
}

static void add_picture(SkWindow *self)
{
    self->picture = sk_picture_view_new();
    g_signal_connect_swapped(self->picture, "pressed", G_CALLBACK(on_picture_pressed), self);
    sk_panes_set_picture(self->panes, GTK_WIDGET(self->picture));

    self->picture_switch =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", "camera-photo-symbolic", "tooltip-text",
                     _("Show the Picture"), "focus-on-click", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->picture_switch),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, _("Show the Picture"), -1);
    gtk_header_bar_pack_end(self->header, self->picture_switch);
    g_object_bind_property(self->panes, "crowded", self->picture_switch, "visible",
                           G_BINDING_SYNC_CREATE);
    g_object_bind_property(self->picture_switch, "active", self->panes, "picture-on-top",
                           G_BINDING_DEFAULT);
    g_object_bind_property(self->panes, "crowded", self->picture, "shows-reading",
                           G_BINDING_SYNC_CREATE);
}

static bool show_picture(SkWindow *self, const SkState *state, const SkCard *card)
{
    bool wanted = state->picture.source && !state->picture.is_lost;

    if (wanted && !self->picture)
        add_picture(self);
    if (self->picture) {
        gtk_widget_set_visible(GTK_WIDGET(self->picture), wanted);
        sk_picture_view_show(self->picture, state, card);
    }

    /* With room for only one of the two, the question about the rules needs the picture. */
    bool asks_rules = wanted && state->mode == SK_MODE_CONFIRM_RULES;
    if (asks_rules != self->asks_rules)
        g_object_set(self->picture_switch, "active", asks_rules, NULL);
    self->asks_rules = asks_rules;
    return wanted;
}

static void show_grid(SkWindow *self)
{
    const SkState *state = sk_session_get_state(self->session);
    const SkCard *card = sk_session_get_card(self->session);
    SkGridScene scene = {
        .board = &state->document.board,
        .layer = state->cursor.layer,
        .cursor = state->cursor.cell,
        .hides_cursor = state->mode == SK_MODE_CONFIRM_DIGIT,
        .marks = &card->marks,
        .reason = card->has_reason ? &card->reason : NULL,
        .foremost = card->foremost,
        .chosen = sk_sentences_get_chosen(sk_card_view_get_sentences(self->card)),
        .unconfirmed = card->unconfirmed,
        .in_hand = sk_rules_editor_get_in_hand(state),
    };

    sk_grid_view_show(self->grid, &scene);
    sk_pad_set_digits(self->pad, state->mode == SK_MODE_CAGES ? SK_PAD_FOR_SUMS
                                                              : sk_rules_size(&scene.board->rules));
}

static void show_session(SkWindow *self)
{
    const SkState *state = sk_session_get_state(self->session);
    const SkCard *card = sk_session_get_card(self->session);
    bool has_picture = show_picture(self, state, card);

    sk_card_view_show(self->card, state, card);
    sk_set_css_class(self->check, "suggested-action", card->next == SK_DO_CHECK);
    show_grid(self);
    show_title(self, state);
    show_list(self, state->list);
    sk_window_size_make_room(GTK_WINDOW(self),
                             state->list ? LIST_WIDTH : has_picture * PICTURE_WIDTH);
    if (sk_session_is_busy(self->session) != (gtk_widget_get_cursor(GTK_WIDGET(self)) != NULL))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self),
                                        sk_session_is_busy(self->session) ? "progress" : NULL);

    /* What had the focus may just have gone with the verdict. */
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    if (!focus || !gtk_widget_is_visible(focus) || !gtk_widget_is_sensitive(focus))
        gtk_widget_grab_focus(GTK_WIDGET(self->grid));
}

static void on_sentence_activated(SkWindow *self, int cell)
{
    if (cell != SK_NO_CELL)
        sk_session_apply(self->session, sk_command(SK_DO_MOVE, cell));
    gtk_widget_grab_focus(GTK_WIDGET(self->grid));
}

static void set_wide(SkWindow *self, bool wide)
{
    g_autofree char *usual = NULL;

    self->wide = wide;
    g_object_get(gtk_settings_get_default(), "gtk-decoration-layout", &usual, NULL);
    gtk_widget_set_visible(self->history, wide);
    sk_set_css_class(GTK_WIDGET(self->card), "compact", !wide);

    /* Only the close button stays, on the side where the user has it. */
    const char *close = usual ? strstr(usual, "close") : NULL;
    const char *narrow = close && strchr(close, ':') ? "close:" : ":close";
    gtk_header_bar_set_decoration_layout(self->header, wide || !close ? NULL : narrow);

    /* While wide, the buttons on the left set no least width, or the window could not be made
     * narrow in one step. The title then takes only the room that they leave. */
    gtk_scrolled_window_set_policy(self->header_start,
                                   wide ? GTK_POLICY_EXTERNAL : GTK_POLICY_NEVER, GTK_POLICY_NEVER);
    gtk_label_set_max_width_chars(self->title, wide ? 1 : -1);
}

/* The panes alone cannot tell, since they are not laid out while the list covers them. */
static void fit_to_layout(GtkWidget *widget)
{
    SkWindow *self = SK_WINDOW(widget);
    bool wide = sk_panes_is_wide(self->panes) && gtk_widget_get_width(widget) > NARROW_WIDTH;

    if (wide != self->wide)
        set_wide(self, wide);
}

/* By name, GTK would load the SVG; symbol.h says what that costs. */
static gboolean set_icon(void *window)
{
    g_autolist(GdkTexture) icons = g_list_append(NULL, gdk_texture_new_from_resource(SK_ICON));
    GdkSurface *surface = gtk_native_get_surface(window);

    if (surface)
        gdk_toplevel_set_icon_list(GDK_TOPLEVEL(surface), icons);
    return G_SOURCE_REMOVE;
}

/* The first frame need not wait for it. */
static void set_icon_later(GtkWidget *window)
{
    g_idle_add_full(G_PRIORITY_LOW, set_icon, g_object_ref(window), g_object_unref);
}

static gboolean on_close_request(SkWindow *self)
{
    sk_session_apply(self->session, sk_command(SK_DO_CLOSE, 0));
    return GDK_EVENT_STOP;
}

/* Not left to dispose(), which a stray reference could put off until after the program ends. */
static void shut_session(SkWindow *self)
{
    sk_session_shut(self->session);
}

static void finalize(GObject *object)
{
    g_object_unref(SK_WINDOW(object)->session);
    G_OBJECT_CLASS(sk_window_parent_class)->finalize(object);
}

static void sk_window_class_init(SkWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->finalize = finalize;
    g_type_ensure(sk_grid_view_get_type());
    g_type_ensure(sk_pad_get_type());
    g_type_ensure(sk_panes_get_type());
    g_type_ensure(sk_card_view_get_type());
    g_type_ensure(sk_split_get_type());
    gtk_widget_class_set_template_from_resource(widget_class, "/sudokode/window.ui");
    gtk_widget_class_bind_template_child(widget_class, SkWindow, header);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, header_start);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, history);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, title);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, content);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, split);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, panes);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, grid);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, card);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, check);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, pad);
    gtk_widget_class_bind_template_child(widget_class, SkWindow, rules_button);
}

static void sk_window_init(SkWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    sk_window_size_restore(GTK_WINDOW(self));
    set_wide(self, true);
    sk_call_after_layout(GTK_WIDGET(self), fit_to_layout);
    g_signal_connect_swapped(sk_card_view_get_sentences(self->card), "chosen",
                             G_CALLBACK(show_grid), self);
    g_signal_connect_swapped(sk_card_view_get_sentences(self->card), "activated",
                             G_CALLBACK(on_sentence_activated), self);
    g_signal_connect(self, "close-request", G_CALLBACK(on_close_request), NULL);
    g_signal_connect(self, "realize", G_CALLBACK(set_icon_later), NULL);
    g_signal_connect(self, "unrealize", G_CALLBACK(shut_session), NULL);
}

SkWindow *sk_window_new(GtkApplication *application, SkSession *session)
{
    g_return_val_if_fail(GTK_IS_APPLICATION(application) && SK_IS_SESSION(session), NULL);

    SkWindow *self = g_object_new(sk_window_get_type(), "application", application, NULL);
    GtkWindow *window = GTK_WINDOW(self);

    self->session = g_object_ref(session);
    sk_set_session(window, session);
    sk_actions_install(window);
    sk_typing_connect(window, self->grid);
    sk_rules_menu_connect(self->rules_button, GTK_WIDGET(self->grid));
    sk_dialogs_connect(window);
    sk_clipboard_connect(window);
    sk_menus_connect(self->menu_button, self->grid, GTK_WIDGET(self->content));
    sk_listen(session, "changed", show_session, self);
    show_session(self);
    return self;
}
