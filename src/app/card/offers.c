#include "app/card/offers.h"

#include "app/actions.h"
#include "app/widgets/helpers.h"
#include "words/language.h"

enum {
    GAP = 5,
};

typedef struct {
    guint32 time;
    double x, y;
} Press;

struct _SkOffers {
    GtkWidget parent;
    /* Made when first needed. A button keeps its meaning, so the focus never lands on a spoiler. */
    GtkWidget *buttons[SK_VERBS];
    GtkWidget *corner;
    Press last_press;
};

G_DEFINE_FINAL_TYPE(SkOffers, sk_offers, GTK_TYPE_WIDGET)

static const char *label_of(SkVerb verb, const SkState *state)
{
    static const char *const labels[SK_VERBS] = {
        [SK_DO_SHOW_WHERE] = N_("Show Where"),
        [SK_DO_SHOW_DIGIT] = N_("Show the Digit"),
        [SK_DO_SHOW_ALL] = N_("Show All"),
        [SK_DO_APPLY] = N_("Apply"),
        [SK_DO_ERASE_WRONG] = N_("Erase Wrong Digits"),
        [SK_DO_IT_IS_PRINTED] = N_("It Is Printed"),
        [SK_DO_MARK_PRINTED] = N_("Mark the Printed Digits"),
        [SK_DO_WHY] = N_("Why?"),
        [SK_DO_HINT] = N_("Hint"),
        [SK_DO_TURN_ON] = N_("Next"),
        [SK_DO_FILL_IN] = N_("Fill It In"),
        [SK_DO_SHOW_AMBIGUITY] = N_("Show Where They Differ"),
        [SK_DO_DONE] = N_("Done"),
        [SK_DO_MEND] = N_("Mend"),
        [SK_DO_DENY_SLIP] = N_("It Is Copied Right"),
        [SK_DO_GO_TO_CLUE] = N_("Go to the Clue"),
        [SK_DO_ACCEPT] = N_("Yes"),
        [SK_DO_REJECT] = N_("No"),
        [SK_DO_COMPLETE_RULES] = N_("Complete the Rules"),
        [SK_DO_CHANGE_RULES] = N_("Change the Rules"),
        [SK_DO_OPEN_SAMPLE] = N_("Try a Sample"),
        [SK_DO_FIND_CORNERS] = N_("Place the Corners…"),
    };

    if (verb == SK_DO_FIND_CORNERS && state->picture.has_grid)
        return _("Another Grid…");
    g_return_val_if_fail(labels[verb], "");
    return _(labels[verb]);
}

static GtkWidget *show_button(SkOffers *self, SkVerb verb, const SkState *state, GtkWidget *after)
{
    GtkWidget **button = &self->buttons[verb];

    if (!*button)
        *button = g_object_new(GTK_TYPE_BUTTON, "action-name", sk_action_for(verb),
                               "focus-on-click", FALSE, NULL);
    if (g_strcmp0(gtk_button_get_label(GTK_BUTTON(*button)), label_of(verb, state)) != 0)
        gtk_button_set_label(GTK_BUTTON(*button), label_of(verb, state));
    if (!gtk_widget_get_parent(*button) || gtk_widget_get_prev_sibling(*button) != after)
        gtk_widget_insert_after(*button, GTK_WIDGET(self), after);
    gtk_widget_set_visible(*button, TRUE);
    return *button;
}

static void set_next(GtkWidget *button, bool is_next)
{
    if (gtk_widget_has_css_class(button, "suggested-action") == is_next)
        return;

    g_autofree char *keys =
        is_next ? gtk_accelerator_get_label(GDK_KEY_Return, GDK_CONTROL_MASK) : NULL;
    sk_set_css_class(button, "suggested-action", is_next);
    gtk_widget_set_tooltip_text(button, keys);
}

void sk_offers_show(SkOffers *self, const SkCard *card, const SkState *state)
{
    GtkWidget *last = NULL;
    GtkWidget *corner = NULL;

    for (int i = 0; i < SK_MAX_OFFERS && card->offers[i]; i++)
        last = show_button(self, card->offers[i], state, last);
    if (card->corner)
        last = corner = show_button(self, card->corner, state, last);
    if (corner != self->corner)
        gtk_widget_queue_resize(GTK_WIDGET(self));
    self->corner = corner;

    for (GtkWidget *spare = last; spare && (spare = gtk_widget_get_next_sibling(spare));)
        gtk_widget_set_visible(spare, FALSE);
    for (SkVerb verb = 0; verb < SK_VERBS; verb++) {
        if (self->buttons[verb])
            set_next(self->buttons[verb], verb == card->next);
    }
    gtk_widget_set_visible(GTK_WIDGET(self), last != NULL);
}

/* Gives the height that the buttons take at this width. Given that height, it places them. */
static int flow(GtkWidget *widget, int width, int height)
{
    GtkWidget *corner = SK_OFFERS(widget)->corner;
    bool mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    GtkRequisition size = {0};
    int x = 0;
    int line = 0;

    if (corner)
        gtk_widget_get_preferred_size(corner, NULL, &size);

    int reserved = corner ? size.width + GAP : 0;
    int lines = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_should_layout(child))
            continue;
        gtk_widget_get_preferred_size(child, NULL, &size);
        size.width = MIN(size.width, width);
        if (child == corner) {
            x = width - size.width;
            line = 0;
        } else if (x + size.width > width - (line ? 0 : reserved)) {
            x = 0;
            line++;
        }
        if (height)
            sk_place(child, mirrored ? width - x - size.width : x,
                     height - size.height - line * (size.height + GAP), size.width, size.height);
        x += size.width + GAP;
        lines = MAX(lines, line + 1);
    }
    return MAX(lines * (size.height + GAP) - GAP, 0);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline)
{
    *minimum = *natural = 0;
    if (orientation == GTK_ORIENTATION_VERTICAL)
        *minimum = *natural = flow(widget, for_size < 0 ? G_MAXSHORT : for_size, 0);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    flow(widget, width, height);
}

/* The second half of a double click is dropped, or it would take a step that the user has not yet
 * seen. Only Next may be clicked as fast as one likes. */
static void on_pressed(SkOffers *self, int presses, double x, double y, GtkEventController *click)
{
    GtkWidget *target = gtk_widget_pick(GTK_WIDGET(self), x, y, GTK_PICK_DEFAULT);
    GtkWidget *button = target ? gtk_widget_get_ancestor(target, GTK_TYPE_BUTTON) : NULL;
    Press last = self->last_press;
    Press now = {.time = gtk_event_controller_get_current_event_time(click)};
    int interval = 0;
    int distance = 0;

    /* `presses` is of no use: it starts again whenever a button takes a click. The place is the
     * window's, since the buttons themselves may have moved. */
    gdk_event_get_position(gtk_event_controller_get_current_event(click), &now.x, &now.y);
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-double-click-time", &interval,
                 "gtk-double-click-distance", &distance, NULL);
    if (now.time - last.time < (guint32)interval && ABS(now.x - last.x) <= distance &&
        ABS(now.y - last.y) <= distance && button != self->buttons[SK_DO_TURN_ON])
        gtk_gesture_set_state(GTK_GESTURE(click), GTK_EVENT_SEQUENCE_CLAIMED);
    else
        self->last_press = now;
}

static void sk_offers_class_init(SkOffersClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = sk_dispose_container;
    widget_class->get_request_mode = get_request_mode;
    widget_class->measure = measure;
    widget_class->size_allocate = allocate;
    gtk_widget_class_set_css_name(widget_class, "offers");
}

static void sk_offers_init(SkOffers *self)
{
    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), click);
}
