/* The grid's colours, which ui/style.css derives from the theme's. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
    GdkRGBA paper;
    GdkRGBA print;
    GdkRGBA pen;
    GdkRGBA quiet;
    GdkRGBA bad;
    GdkRGBA good;
    GdkRGBA argued;
    GdkRGBA amber;
    GdkRGBA cursor;
    GdkRGBA thin_line;
    GdkRGBA thick_line;
} SkPalette;

SkPalette sk_palette_of(GtkWidget *widget);

static inline GdkRGBA sk_faded(GdkRGBA colour, float alpha)
{
    colour.alpha *= alpha;
    return colour;
}
