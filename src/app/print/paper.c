#include "app/print/paper.h"

#include "app/print/sheet-grid.h"
#include "words/printable.h"

char *sk_sheet_printable(const char *text)
{
    g_return_val_if_fail(text, NULL);

    g_autofree char *valid = sk_printable(text, -1);
    GString *result = g_string_new(NULL);

    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        bool noncharacter =
            (character & 0xfffe) == 0xfffe || (character >= 0xfdd0 && character <= 0xfdef);

        g_string_append_unichar(result, noncharacter ? 0xfffd : character);
    }
    return g_string_free(result, FALSE);
}

PangoLayout *sk_paper_lay_out(const SkPaper *page, const char *text, double size,
                              PangoWeight weight, double width)
{
    PangoLayout *layout = sk_sheet_new_layout(page->fonts, size, weight);

    pango_layout_set_width(layout, pango_units_from_double(width));
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_text(layout, text, -1);
    return layout;
}

PangoLayout *sk_paper_lay_out_name(const SkPaper *page, const char *name, double size,
                                   PangoWeight weight, double width, int lines)
{
    g_autofree char *shown = sk_sheet_printable(name ? name : "");
    PangoLayout *layout = sk_paper_lay_out(page, shown, size, weight, width);

    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_MIDDLE);
    pango_layout_set_height(layout, -lines);
    return layout;
}

double sk_layout_height(PangoLayout *layout)
{
    int height = 0;

    pango_layout_get_size(layout, NULL, &height);
    return pango_units_to_double(height);
}

double sk_layout_width(PangoLayout *layout)
{
    int width = 0;

    pango_layout_get_size(layout, &width, NULL);
    return pango_units_to_double(width);
}

void sk_paper_show(const SkPaper *page, PangoLayout *layout, double x, double y)
{
    cairo_move_to(page->cairo, x, y);
    pango_cairo_show_layout(page->cairo, layout);
}

void sk_area_use_up(SkArea *area, double height)
{
    area->y += height;
    area->height -= height;
}

PangoContext *sk_paper_fonts_for(cairo_t *cairo)
{
    PangoContext *fonts = pango_font_map_create_context(pango_cairo_font_map_get_default());
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 10");
    cairo_font_options_t *options = cairo_font_options_create();

    /* Paper has no pixels to round to. */
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    pango_cairo_context_set_font_options(fonts, options);
    cairo_font_options_destroy(options);
    pango_context_set_font_description(fonts, font);
    pango_context_set_round_glyph_positions(fonts, FALSE);
    pango_cairo_update_context(cairo, fonts);
    return fonts;
}
