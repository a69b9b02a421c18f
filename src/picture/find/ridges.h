/* How much each place of a straightened grid looks like a part of a level line. Upright lines are
 * measured with x and y exchanged. */
#pragma once

#include "picture/mesh.h"

enum {
    SK_RIDGE_PITCH = 32, /* pixels to a cell; the margin is one more cell */
    SK_RIDGE_STEP = 8,   /* pixels along a line that are judged together */
    SK_RIDGE_SIDE = (SK_SIZE + 2) * SK_RIDGE_PITCH,
    SK_RIDGE_STEPS = SK_RIDGE_SIDE / SK_RIDGE_STEP,
};

typedef struct {
    float strength[SK_RIDGE_STEPS][SK_RIDGE_SIDE];
    float noise;
} SkRidges;

/* The strength at each y, over one step from `start`. It starts as zeros. */
void sk_ridges_measure_step(const SkPlane *flat, bool upright, int start, float *strength);
void sk_ridges_measure(SkRidges *ridges, const SkPlane *flat, bool upright);

/* From 0 to 1. */
static inline float sk_ridges_above_noise(const SkRidges *ridges, float strength)
{
    return strength * strength / (strength * strength + ridges->noise * ridges->noise);
}

typedef struct {
    int size;
    float score; /* 1 if there is a line wherever there should be one, and none between */
} SkSizeGuess;

/* A quick look at how many cells lie along the side of an outline. */
SkSizeGuess sk_guess_size(const SkPyramid *pyramid, const SkQuad *outline);
