#include "app/picture/corners.h"

#include "app/compat.h"
#include "app/picture/textures.h"
#include "words/language.h"

#include <math.h>

enum {
    HANDLE = 11,
    MARGIN = 16, /* around the picture, so that a handle on its edge is whole */
    LARGE_STEP = 8,
};

typedef struct {
    GtkWindow *window;
    GtkWidget *area;
    SkCornersFunc func;
    SkPoint size; /* of the picture, in whose pixels the corners are */
    SkPoint corners[SK_CORNERS];
    int current;
    SkPoint grabbed_at;
    guint pressed;  /* which of the others; their number for none */
    GArray *others; /* of SkQuad: the page's other grids */
} Dialog;

/* As the GtkPicture under the area fits the picture. */
static double scale_of(const Dialog *dialog)
{
    return MIN((gtk_widget_get_width(dialog->area) - 2 * MARGIN) / dialog->size.x,
               (gtk_widget_get_height(dialog->area) - 2 * MARGIN) / dialog->size.y);
}

static SkPoint to_screen(const Dialog *dialog, SkPoint point)
{
    double scale = scale_of(dialog);

    return (SkPoint){
        gtk_widget_get_width(dialog->area) / 2.0 + (point.x - dialog->size.x / 2) * scale,
        gtk_widget_get_height(dialog->area) / 2.0 + (point.y - dialog->size.y / 2) * scale};
}

static SkPoint on_screen(const Dialog *dialog, int corner)
{
    return to_screen(dialog, dialog->corners[corner]);
}

static SkQuad other_on_screen(const Dialog *dialog, guint index)
{
    SkQuad quad = g_array_index(dialog->others, SkQuad, index);

    for (int corner = 0; corner < SK_CORNERS; corner++)
        quad.corner[corner] = to_screen(dialog, quad.corner[corner]);
    return quad;
}

static void stroke_visibly(cairo_t *cairo, double width)
{
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_set_line_width(cairo, width + 2);
    cairo_stroke_preserve(cairo);
    cairo_set_source_rgb(cairo, 0.1, 0.4, 0.85);
    cairo_set_line_width(cairo, width);
    cairo_stroke(cairo);
}

/* Tinted, and with the number of the key that chooses it. */
static void draw_other(const Dialog *dialog, cairo_t *cairo, guint index)
{
    SkQuad quad = other_on_screen(dialog, index);
    SkPoint middle = sk_quad_middle(&quad);
    g_autofree char *number = g_strdup_printf("%u", index + 1);
    g_autoptr(PangoLayout) label = gtk_widget_create_pango_layout(dialog->area, number);
    int width = 0;
    int height = 0;

    for (int corner = 0; corner < SK_CORNERS; corner++)
        cairo_line_to(cairo, quad.corner[corner].x, quad.corner[corner].y);
    cairo_set_source_rgba(cairo, 0.1, 0.4, 0.85, 0.2);
    cairo_fill(cairo);
    pango_layout_get_pixel_size(label, &width, &height);
    cairo_set_source_rgb(cairo, 0.1, 0.4, 0.85);
    cairo_arc(cairo, middle.x, middle.y, height, 0, 2 * G_PI);
    cairo_fill(cairo);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_move_to(cairo, middle.x - width / 2.0, middle.y - height / 2.0);
    pango_cairo_show_layout(cairo, label);
    cairo_new_path(cairo);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *data)
{
    const Dialog *dialog = data;

    for (guint i = 0; i < dialog->others->len; i++)
        draw_other(dialog, cairo, i);
    for (int corner = 0; corner < SK_CORNERS; corner++)
        cairo_line_to(cairo, on_screen(dialog, corner).x, on_screen(dialog, corner).y);
    cairo_close_path(cairo);
    stroke_visibly(cairo, 1.5);
    for (int corner = 0; corner < SK_CORNERS; corner++) {
        cairo_arc(cairo, on_screen(dialog, corner).x, on_screen(dialog, corner).y, HANDLE, 0,
                  2 * G_PI);
        stroke_visibly(cairo, corner == dialog->current ? 5 : 2.5);
    }
}

/* By so many pixels on the screen. */
static void move(Dialog *dialog, SkPoint from, double x, double y)
{
    double scale = scale_of(dialog);

    dialog->corners[dialog->current] = (SkPoint){CLAMP(from.x + x / scale, 0, dialog->size.x),
                                                 CLAMP(from.y + y / scale, 0, dialog->size.y)};
    gtk_widget_queue_draw(dialog->area);
}

static double distance(const Dialog *dialog, int corner, double x, double y)
{
    return hypot(on_screen(dialog, corner).x - x, on_screen(dialog, corner).y - y);
}

static guint find_other(const Dialog *dialog, SkPoint point)
{
    guint index = 0;

    for (; index < dialog->others->len; index++) {
        SkQuad quad = other_on_screen(dialog, index);
        if (sk_quad_holds(&quad, point))
            break;
    }
    return index;
}

/* Away from every handle and every other grid, the nearest one jumps to the pointer: four clicks
 * will do. */
static void on_drag_begin(Dialog *dialog, double x, double y)
{
    for (int corner = 0; corner < SK_CORNERS; corner++) {
        if (distance(dialog, corner, x, y) < distance(dialog, dialog->current, x, y))
            dialog->current = corner;
    }

    SkPoint handle = on_screen(dialog, dialog->current);
    bool on_handle = distance(dialog, dialog->current, x, y) <= 2 * HANDLE;
    dialog->pressed = on_handle ? dialog->others->len : find_other(dialog, (SkPoint){x, y});
    if (dialog->pressed < dialog->others->len)
        return;
    if (!on_handle)
        move(dialog, dialog->corners[dialog->current], x - handle.x, y - handle.y);
    dialog->grabbed_at = dialog->corners[dialog->current];
    gtk_widget_grab_focus(dialog->area);
    gtk_widget_queue_draw(dialog->area);
}

static void on_drag_update(Dialog *dialog, double x, double y)
{
    if (dialog->pressed == dialog->others->len)
        move(dialog, dialog->grabbed_at, x, y);
}

static void finish(Dialog *dialog, bool accepted)
{
    Dialog last = *dialog;
    GtkWindow *parent = gtk_window_get_transient_for(dialog->window);

    gtk_window_destroy(dialog->window);
    last.func(parent, accepted ? last.corners : NULL);
}

static void on_accepted(Dialog *dialog)
{
    finish(dialog, true);
}

static void choose_other(Dialog *dialog, guint index)
{
    memcpy(dialog->corners, g_array_index(dialog->others, SkQuad, index).corner,
           sizeof dialog->corners);
    finish(dialog, true);
}

static void on_drag_end(Dialog *dialog)
{
    if (dialog->pressed < dialog->others->len)
        choose_other(dialog, dialog->pressed);
}

static gboolean on_close_request(Dialog *dialog)
{
    finish(dialog, false);
    return GDK_EVENT_STOP;
}

static gboolean on_key(Dialog *dialog, guint key, guint code, GdkModifierType state)
{
    int step = state & GDK_SHIFT_MASK ? 1 : LARGE_STEP;
    int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

    if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) {
        on_accepted(dialog);
        return TRUE;
    }
    guint number = (guint)g_unichar_digit_value(gdk_keyval_to_unicode(key)) - 1;
    if (number < dialog->others->len) {
        choose_other(dialog, number);
        return TRUE;
    }
    if (key == GDK_KEY_space) {
        dialog->current = (dialog->current + 1) % SK_CORNERS;
        g_autofree char *news = g_strdup_printf(_("Corner %d"), dialog->current + 1);
        sk_compat_announce(dialog->window, news);
    }
    move(dialog, dialog->corners[dialog->current], x * step, y * step);
    return x || y || key == GDK_KEY_space;
}

static void lay_out_page(Dialog *dialog, const SkPage *page)
{
    static const SkPoint square[SK_CORNERS] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    double half = MIN(dialog->size.x, dialog->size.y) * 0.35;

    for (int i = 0; i < SK_CORNERS; i++)
        dialog->corners[i] = page->corners ? page->corners[i]
                                           : (SkPoint){dialog->size.x / 2 + square[i].x * half,
                                                       dialog->size.y / 2 + square[i].y * half};

    SkQuad on_show = sk_quad_new(dialog->corners);
    for (guint i = 0; i < page->grids->len; i++) {
        const SkPoint *corners = g_array_index(page->grids, SkPictureReading, i).corners;
        SkQuad found = sk_quad_new(corners);
        if (!sk_quad_holds(&found, sk_quad_middle(&on_show)))
            g_array_append_vals(dialog->others, corners, 1);
    }
}

static void free_dialog(void *dialog)
{
    g_array_unref(((Dialog *)dialog)->others);
    g_free(dialog);
}

void sk_corners_ask(GtkWindow *parent, const SkPage *page, SkCornersFunc func)
{
    g_return_if_fail(GTK_IS_WINDOW(parent) && page->picture && func);

    const SkPicture *picture = page->picture;
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sudokode/corners.ui");
    g_autoptr(GdkTexture) texture = sk_texture_of_image(&picture->image);
    GtkGesture *drag = gtk_gesture_drag_new();
    GtkEventController *keys = gtk_event_controller_key_new();
    Dialog *dialog = g_new(Dialog, 1);

    *dialog = (Dialog){.window = GTK_WINDOW(gtk_builder_get_object(builder, "window")),
                       .area = GTK_WIDGET(gtk_builder_get_object(builder, "area")),
                       .func = func,
                       .others = g_array_new(FALSE, FALSE, sizeof(SkQuad)),
                       .size = {picture->full_width, picture->full_height}};
    lay_out_page(dialog, page);
    g_object_set(gtk_builder_get_object(builder, "picture"), "paintable", texture, "margin-start",
                 MARGIN, "margin-end", MARGIN, "margin-top", MARGIN, "margin-bottom", MARGIN, NULL);
    g_object_set(gtk_builder_get_object(builder, "failure"), "visible", page->corners == NULL,
                 NULL);
    g_object_set(gtk_builder_get_object(builder, "others"), "visible", dialog->others->len > 0,
                 NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(dialog->area), draw, dialog, free_dialog);

    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), dialog);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), dialog);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), dialog);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), dialog);
    gtk_widget_add_controller(dialog->area, GTK_EVENT_CONTROLLER(drag));
    gtk_widget_add_controller(dialog->area, keys);
    g_signal_connect_swapped(gtk_builder_get_object(builder, "accept"), "clicked",
                             G_CALLBACK(on_accepted), dialog);
    g_signal_connect_swapped(dialog->window, "close-request", G_CALLBACK(on_close_request), dialog);

    gtk_window_set_transient_for(dialog->window, parent);
    if (gtk_widget_get_width(GTK_WIDGET(parent)) > 0)
        gtk_window_set_default_size(dialog->window,
                                    MIN(gtk_widget_get_width(GTK_WIDGET(parent)), 900),
                                    gtk_widget_get_height(GTK_WIDGET(parent)));
    gtk_widget_grab_focus(dialog->area);
    gtk_window_present(dialog->window);
}
