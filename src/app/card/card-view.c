#include "app/card/card-view.h"

#include "app/actions.h"
#include "app/picture/textures.h"
#include "app/widgets/helpers.h"
#include "app/widgets/symbol.h"
#include "app/widgets/wrap.h"
#include "core/cells.h"
#include "words/language.h"

typedef struct {
    guint32 time;
    double x, y;
    bool on_arrow;
} Press;

struct _SkCardView {
    GtkBox parent;
    GtkBox *top;
    SkSymbol *symbol;
    GtkLabel *headline;
    GtkImage *piece;
    GtkLabel *text;
    GtkWidget *illustrated;
    GtkLabel *caption;
    GtkWidget *offers;

    /* Made when first needed. A button keeps its meaning, so the focus never lands on a spoiler. */
    GtkWidget *buttons[SK_VERBS];
    GtkWidget *pages;
    GtkLabel *page;

    SkPhoto *photo; /* and cell, of the piece on show */
    int cell;
    Press last_press;
};

G_DEFINE_FINAL_TYPE(SkCardView, sk_card_view, GTK_TYPE_BOX)

static GtkWidget *make_button(SkVerb verb, const char *property, const char *value)
{
    return g_object_new(GTK_TYPE_BUTTON, property, value, "action-name", sk_action_for(verb),
                        "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
}

static GtkWidget *button_for(SkCardView *self, SkVerb verb)
{
    if (!self->buttons[verb]) {
        GtkWidget *button = make_button(verb, "label", sk_offer_label(verb));
        gtk_button_set_has_frame(GTK_BUTTON(button),
                                 verb != SK_DO_SHOW_ALL && verb != SK_DO_DENY_SLIP);
        self->buttons[verb] = button;
    }
    return self->buttons[verb];
}

static void show_offers(SkCardView *self, const SkCard *card)
{
    GtkWidget *previous = NULL;

    for (int i = 0; i < SK_MAX_OFFERS && card->offers[i]; i++) {
        GtkWidget *button = button_for(self, card->offers[i]);
        if (!gtk_widget_get_parent(button) || gtk_widget_get_prev_sibling(button) != previous)
            gtk_widget_insert_after(button, self->offers, previous);
        previous = button;
    }
    if (card->opener && !gtk_widget_get_parent(button_for(self, card->opener)))
        gtk_box_append(self->top, self->buttons[card->opener]);
    for (SkVerb verb = SK_DO_NOTHING + 1; verb < SK_VERBS; verb++) {
        if (self->buttons[verb])
            gtk_widget_set_visible(self->buttons[verb], sk_card_offers(card, verb));
    }
    gtk_widget_set_visible(self->offers, previous != NULL);
}

static GtkWidget *make_arrow(SkVerb verb, const char *icon, const char *name)
{
    GtkWidget *arrow = make_button(verb, "icon-name", icon);

    gtk_widget_set_tooltip_text(arrow, name);
    gtk_accessible_update_property(GTK_ACCESSIBLE(arrow), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return arrow;
}

static void make_pages(SkCardView *self)
{
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);

    self->pages = GTK_WIDGET(box);
    self->page = GTK_LABEL(gtk_label_new(NULL));
    gtk_box_append(box, make_arrow(SK_DO_TURN_BACK, "go-previous-symbolic", _("Back")));
    gtk_box_append(box, GTK_WIDGET(self->page));
    gtk_box_append(box, make_arrow(SK_DO_TURN_ON, "go-next-symbolic", _("Next")));
    gtk_box_append(self->top, self->pages);
}

static void show_pages(SkCardView *self, const SkCard *card)
{
    if (card->pages > 1 && !self->pages)
        make_pages(self);
    if (!self->pages)
        return;

    g_autofree char *page = g_strdup_printf(
        card->pages_are_ways ? _("Way %d of %d") : _("%d of %d"), card->page + 1, card->pages);
    sk_set_text(self->page, page);
    gtk_widget_set_visible(self->pages, card->pages > 1);
}

static void show_piece(SkCardView *self, SkPhoto *photo, int cell)
{
    const SkImage *image =
        photo && cell != SK_NO_CELL && photo->straightened.pixels ? &photo->straightened : NULL;

    if (!g_set_object(&self->photo, photo) && cell == self->cell)
        return;

    g_autoptr(GdkTexture) texture = image ? sk_texture_of_cell(image, cell) : NULL;
    self->cell = cell;
    gtk_image_set_from_paintable(self->piece, GDK_PAINTABLE(texture));
    gtk_widget_set_visible(self->illustrated, texture != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->text), texture == NULL);
}

void sk_card_view_show(SkCardView *self, const SkCard *card, SkPhoto *photo)
{
    static const struct {
        const char *style;
        SkSymbolShape shape;
    } looks[] = {
        [SK_TONE_GUIDE] = {"guide", SK_SYMBOL_NONE},
        [SK_TONE_YES] = {"yes", SK_SYMBOL_TICK},
        [SK_TONE_NO] = {"no", SK_SYMBOL_CROSS},
        [SK_TONE_UNFINISHED] = {"unfinished", SK_SYMBOL_DOTS},
        [SK_TONE_DAMAGED] = {"damaged", SK_SYMBOL_WARNING},
    };

    g_return_if_fail(SK_IS_CARD_VIEW(self) && card);
    if (!gtk_widget_has_css_class(GTK_WIDGET(self), looks[card->tone].style)) {
        gtk_widget_set_css_classes(GTK_WIDGET(self),
                                   (const char *[]){looks[card->tone].style, NULL});
        sk_symbol_set_shape(self->symbol, looks[card->tone].shape);
    }
    sk_set_text(self->headline, card->headline);
    show_piece(self, photo, card->piece);
    sk_set_text(gtk_widget_get_visible(self->illustrated) ? self->caption : self->text,
                card->text->str);
    show_pages(self, card);
    show_offers(self, card);
}

/* The second half of a double click is dropped, or it would take a step that the user has not yet
 * seen. Only the arrows, which just turn pages, may be clicked as fast as one likes. */
static void on_pressed(SkCardView *self, int presses, double x, double y, GtkGesture *click)
{
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    Press last = self->last_press;
    Press now = {.time = gtk_event_controller_get_current_event_time(GTK_EVENT_CONTROLLER(click)),
                 .on_arrow = target && self->pages && gtk_widget_is_ancestor(target, self->pages)};
    int interval = 0;
    int distance = 0;

    /* `presses` is of no use: it starts again whenever a button takes a click. The place is the
     * window's, since the card itself may have moved. */
    gdk_event_get_position(gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(click)),
                           &now.x, &now.y);
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval,
                 "gtk-double-click-distance", &distance, NULL);
    if (now.time - last.time < (guint32)interval && ABS(now.x - last.x) <= distance &&
        ABS(now.y - last.y) <= distance && !(now.on_arrow && last.on_arrow))
        gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    else
        self->last_press = now;
}

static void dispose(GObject *object)
{
    g_clear_object(&SK_CARD_VIEW(object)->photo);
    G_OBJECT_CLASS(sk_card_view_parent_class)->dispose(object);
}

static void sk_card_view_class_init(SkCardViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    g_type_ensure(sk_symbol_get_type());
    g_type_ensure(sk_wrap_get_type());
    gtk_widget_class_set_css_name(widget_class, "card");
    gtk_widget_class_set_template_from_resource(widget_class, "/sudokode/card-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SkCardView, top);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, symbol);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, headline);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, piece);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, text);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, illustrated);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, caption);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, offers);
}

static void sk_card_view_init(SkCardView *self)
{
    GtkGesture *click = gtk_gesture_click_new();

    gtk_widget_init_template(GTK_WIDGET(self));
    self->cell = SK_NO_CELL;
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(click), GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(click));
}
