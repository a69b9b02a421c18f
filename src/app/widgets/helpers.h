/* Small things that several widgets need and GTK lacks. */
#pragma once

#include "model/session.h"

#include <gtk/gtk.h>

#define SK_ICON "/sudokode/icons/sudokode.png"

#define SK_ADD_ACTIONS(window, entries)                                                            \
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window)

typedef enum {
    SK_DIGIT_PLAIN,
    SK_DIGIT_BOLD,
    SK_DIGIT_SLANTED,
} SkDigitStyle;

/* The window must keep the session alive. The getter takes it, or any widget in it. */
void sk_set_session(GtkWindow *window, SkSession *session);
SkSession *sk_session_of(void *widget);

/* Setting a label to the text that it has would still lay it out again. True if it was another. */
bool sk_set_text(GtkLabel *label, const char *text);

/* Draws a digit in the middle of the area, in the widget's font at this size in pixels. */
void sk_draw_digit(GtkWidget *widget, GtkSnapshot *snapshot, int digit, const graphene_rect_t *area,
                   float size, SkDigitStyle style, const GdkRGBA *colour);

/* A line just inside the area, whose corners are rounded by the radius. */
void sk_draw_frame(GtkSnapshot *snapshot, const graphene_rect_t *area, float radius, float width,
                   const GdkRGBA *colour);

/* The size of a digit in the widget's font. Pango's own metrics would shape a whole sentence. */
GtkRequisition sk_digit_size(GtkWidget *widget);

/* A boolean property that is false at first. */
void sk_install_flag(GObjectClass *class, guint id, const char *name, GParamFlags flags);

void sk_set_css_class(GtkWidget *widget, const char *name, bool present);

/* The dispose function of a direct subclass of GtkWidget that parents its own children. */
void sk_dispose_container(GObject *object);

/* Measures the child, as GTK requires, and gives it the area, or its minimum if that is larger. */
void sk_place(GtkWidget *child, int x, int y, int width, int height);

/* For widgets whose contents depend on their size. GTK forbids such changes while it allocates,
 * but lays out again, within the same frame, if they are made straight afterwards. */
void sk_call_after_layout(GtkWidget *widget, void (*func)(GtkWidget *widget));
