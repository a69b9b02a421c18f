#include "app/grid/palette.h"

#include "app/compat.h"

SkPalette sk_palette_of(GtkWidget *widget)
{
    return (SkPalette){
        .paper = sk_compat_find_colour(widget, "theme_base_color"),
        .print = sk_compat_find_colour(widget, "theme_text_color"),
        .pen = sk_compat_find_colour(widget, "sk_pen"),
        .quiet = sk_compat_find_colour(widget, "sk_quiet"),
        .bad = sk_compat_find_colour(widget, "sk_bad"),
        .good = sk_compat_find_colour(widget, "sk_good"),
        .argued = sk_compat_find_colour(widget, "sk_argued"),
        .amber = sk_compat_find_colour(widget, "sk_amber"),
        .cursor = sk_compat_find_colour(widget, "sk_cursor"),
        .thin_line = sk_compat_find_colour(widget, "sk_thin_line"),
        .thick_line = sk_compat_find_colour(widget, "sk_thick_line"),
    };
}
