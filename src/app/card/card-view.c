#include "app/card/card-view.h"

#include "app/actions.h"
#include "app/card/offers.h"
#include "app/card/text-scroller.h"
#include "app/picture/textures.h"
#include "app/widgets/helpers.h"
#include "app/widgets/symbol.h"
#include "words/language.h"

enum {
    FEWEST_LINES = 4, /* of text: the room that a verdict is always given */
    FEWEST_CHARACTERS = 26,
    PADDING = 22,
};

struct _SkCardView {
    GtkWidget parent;
    GtkWidget *column;
    GtkBox *top;
    SkSymbol *symbol;
    GtkLabel *headline;
    GtkLabel *page;
    SkTextScroller *scroller;
    GtkBox *body;
    GtkLabel *text;
    GtkWidget *illustrated;
    GtkImage *piece;
    GtkLabel *caption;
    SkSentences *sentences;
    SkOffers *offers;

    /* Made when first needed. */
    GtkWidget *back, *on;
    GtkWidget *warning, *notice;

    char *said;
};

G_DEFINE_FINAL_TYPE(SkCardView, sk_card_view, GTK_TYPE_WIDGET)

static GtkWidget *make_icon_button(SkVerb verb, const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "action-name",
                                     sk_action_for(verb), "tooltip-text", name, "focus-on-click",
                                     FALSE, "valign", GTK_ALIGN_START, "has-frame", FALSE, NULL);

    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    return button;
}

/* An argument has Next and its own sentences to turn by, so only repairs need arrows. */
static void show_pages(SkCardView *self, const SkCard *card)
{
    bool has_arrows = card->pages > 1 && card->pages_are_ways;

    if (has_arrows && !self->back) {
        self->back = make_icon_button(SK_DO_TURN_BACK, "go-previous-symbolic", _("Previous Way"));
        self->on = make_icon_button(SK_DO_TURN_ON, "go-next-symbolic", _("Next Way"));
        gtk_box_insert_child_after(self->top, self->back, GTK_WIDGET(self->headline));
        gtk_box_append(self->top, self->on);
    }
    if (self->back) {
        gtk_widget_set_visible(self->back, has_arrows);
        gtk_widget_set_visible(self->on, has_arrows);
    }
    sk_set_text(self->page, card->position->str);
    gtk_widget_set_visible(GTK_WIDGET(self->page), card->position->len > 0);
}

static void show_notice(SkCardView *self, GtkWidget **notice, const char *text)
{
    if (text && !*notice) {
        *notice = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ALERT, NULL);
        gtk_widget_add_css_class(*notice, "notice");
        /* Breaking within words is several times as slow, but a notice may name a file. */
        gtk_box_append(GTK_BOX(*notice),
                       g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "width-chars", 16, "xalign", 0.0F, "yalign", 0.0F, "hexpand",
                                    TRUE, NULL));
        if (notice == &self->notice)
            gtk_box_append(
                GTK_BOX(*notice),
                make_icon_button(SK_DO_DISMISS_NOTICE, "window-close-symbolic", _("Dismiss")));
        gtk_box_prepend(self->body, *notice);
    }
    if (text)
        sk_set_text(GTK_LABEL(gtk_widget_get_first_child(*notice)), text);
    if (*notice)
        gtk_widget_set_visible(*notice, text != NULL);
}

static void show_text(SkCardView *self, const SkState *state, const SkCard *card)
{
    bool is_listed = card->has_reason && card->sentences->len > 0;
    g_autoptr(GdkTexture) piece =
        card->piece != SK_NO_CELL ? sk_texture_of_cell(&state->picture, card->piece) : NULL;

    if (piece)
        gtk_image_set_from_paintable(self->piece, GDK_PAINTABLE(piece));
    gtk_widget_set_visible(self->illustrated, piece != NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->text), !piece && !is_listed);
    if (!is_listed)
        sk_set_text(piece ? self->caption : self->text, card->text->str);
}

void sk_card_view_show(SkCardView *self, const SkState *state, const SkCard *card)
{
    static const struct {
        const char *style;
        SkSymbolShape shape;
    } looks[] = {
        [SK_TONE_GUIDE] = {"guide", SK_SYMBOL_NONE},
        [SK_TONE_YES] = {"yes", SK_SYMBOL_TICK},
        [SK_TONE_NO] = {"no", SK_SYMBOL_CROSS},
        [SK_TONE_UNFINISHED] = {"unfinished", SK_SYMBOL_DOTS},
        [SK_TONE_UNSURE] = {"unsure", SK_SYMBOL_QUESTION},
        [SK_TONE_DAMAGED] = {"damaged", SK_SYMBOL_WARNING},
    };
    g_autofree char *said = g_strconcat(card->text->str, state->notice, NULL);

    if (!gtk_widget_has_css_class(GTK_WIDGET(self->top), looks[card->tone].style)) {
        gtk_widget_set_css_classes(GTK_WIDGET(self->top),
                                   (const char *[]){"top", looks[card->tone].style, NULL});
        sk_symbol_set_shape(self->symbol, looks[card->tone].shape);
    }
    sk_set_text(self->headline, card->headline);
    show_pages(self, card);
    show_notice(self, &self->warning, state->warning);
    show_notice(self, &self->notice, state->notice);
    show_text(self, state, card);
    sk_offers_show(self->offers, card, state);

    GtkWidget *current = sk_sentences_show(self->sentences, card);
    if (g_strcmp0(said, self->said) != 0)
        sk_text_scroller_reveal(self->scroller, current);
    g_free(self->said);
    self->said = g_steal_pointer(&said);
}

SkSentences *sk_card_view_get_sentences(SkCardView *self)
{
    return self->sentences;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkRequisition digit = sk_digit_size(widget);

    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                              ? FEWEST_CHARACTERS * digit.width
                              : FEWEST_LINES * digit.height + PADDING;
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    sk_place(SK_CARD_VIEW(widget)->column, 0, 0, width, height);
}

static void dispose(GObject *object)
{
    g_clear_pointer(&SK_CARD_VIEW(object)->said, g_free);
    sk_dispose_container(object);
}

static void sk_card_view_class_init(SkCardViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    g_type_ensure(sk_offers_get_type());
    g_type_ensure(sk_sentences_get_type());
    g_type_ensure(sk_symbol_get_type());
    g_type_ensure(sk_text_scroller_get_type());
    gtk_widget_class_set_css_name(widget_class, "card");
    gtk_widget_class_set_template_from_resource(widget_class, "/sudokode/card-view.ui");
    gtk_widget_class_bind_template_child(widget_class, SkCardView, column);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, top);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, symbol);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, headline);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, page);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, scroller);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, body);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, text);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, illustrated);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, piece);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, caption);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, sentences);
    gtk_widget_class_bind_template_child(widget_class, SkCardView, offers);
}

static void sk_card_view_init(SkCardView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
