/* How a cell looks, whatever its digit. */
#pragma once

#include "picture/read/cells.h"

typedef struct {
    float ground[3], ink[3]; /* red, green and blue, from 0 to 255 */
    /* In the sheet's pixels: */
    float stroke; /* its width */
    float height;
    float x, y; /* the middle of the ink's bounds, from the cell's */
    bool flat;  /* the ground is one colour, as on a screen and never in a photo */
} SkStyle;

SkStyle sk_style_measure(const SkImage *sheet, int cell);

static inline float sk_lightness(const float colour[3])
{
    return (colour[0] + colour[1] + colour[2]) / 3;
}

/* The share of the light that the ink takes, which a shadow does not change. */
float sk_style_darkness(const SkStyle *style);

/* Sorts the values, of which there is at least one. */
float sk_median(float *values, int count);
