/* Sets text on paper. Lengths are in points. */
#pragma once

#include <pango/pangocairo.h>

typedef struct {
    double x, y, width, height;
} SkArea;

typedef struct {
    cairo_t *cairo;
    PangoContext *fonts;
    double text_size;
    unsigned used_marks; /* used so far */
} SkPaper;

PangoContext *sk_paper_fonts_for(cairo_t *cairo);

PangoLayout *sk_paper_lay_out(const SkPaper *page, const char *text, double size,
                              PangoWeight weight, double width);

/* For text from outside, which may be of any length and hold anything. */
PangoLayout *sk_paper_lay_out_name(const SkPaper *page, const char *name, double size,
                                   PangoWeight weight, double width, int lines);

void sk_paper_show(const SkPaper *page, PangoLayout *layout, double x, double y);
double sk_layout_height(PangoLayout *layout);
double sk_layout_width(PangoLayout *layout);

/* Takes that much off its top. */
void sk_area_use_up(SkArea *area, double height);

/* As sk_printable(), and without Unicode's noncharacters, one of which makes Cairo give up on the
 * whole document. The caller frees the result. */
char *sk_sheet_printable(const char *text);
