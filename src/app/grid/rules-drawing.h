/* A puzzle's empty grid as a newspaper draws it, for the screen and for paper: thick lines round
 * boxes or regions, shaded windows, ruled diagonals, and dashed cages with their sums. */
#pragma once

#include "core/rules.h"

#include <gtk/gtk.h>

/* Lengths are in the caller's units. On a screen, whole numbers and odd line widths are sharp if
 * the origin is in the middle of a pixel. */
typedef struct {
    double cell; /* from one line to the next */
    double thin_line;
    double thick_line;
    double cage_inset;
    double sum_size;
    GdkRGBA thin_colour;
    GdkRGBA thick_colour; /* of cages and sums too */
    GdkRGBA shade;
    PangoContext *fonts;
} SkRulesStyle;

/* Where a cell's digit goes, in cells. */
typedef struct {
    double size; /* of the font */
    double middle_y;
    double ring_radius;
} SkDigitPlace;

/* The middle of the top left corner's line is at the origin. The rules need not be sound. */
void sk_draw_rules(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style);

/* The same in two parts, since a screen has a quicker way than Cairo to fill rectangles. The extras
 * are diagonals and cages. */
typedef void (*SkFillFunc)(void *data, graphene_rect_t area, GdkRGBA colour);
void sk_draw_rules_lines(const SkRules *rules, const SkRulesStyle *style, SkFillFunc fill,
                         void *data);
void sk_draw_rules_extras(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style);

/* Among cages a digit is smaller and lower, to keep clear of the sum. */
SkDigitPlace sk_digit_place(bool among_cages);

/* Shading has one meaning in a grid: where it marks windows, clues are only bold. */
static inline bool sk_clues_are_shaded(const SkRules *rules)
{
    return !rules->windows;
}
