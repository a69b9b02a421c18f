/* Moves a mesh onto the lines that run near it, and judges whether they make a grid of its size. */
#pragma once

#include "picture/mesh.h"

typedef struct {
    SkMesh mesh;
    double score; /* about 1 for a crisp grid, and about 0 or less for anything else */
    bool certain; /* all the lines are there, and are not just a part of some larger table */
} SkFit;

typedef enum {
    SK_LINES_CURVED,   /* the guess may be off by a third of a cell */
    SK_LINES_STRAIGHT, /* as on a screen: they run with the guess's, and may be very faint */
} SkLineShape;

SkFit sk_fit_lines(const SkPyramid *pyramid, const SkMesh *guess, SkLineShape shape);
