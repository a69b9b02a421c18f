/* Where a grid's lines cross in a picture, and the picture pulled straight along them. */
#pragma once

#include "core/grid.h"
#include "picture/plane.h"

enum {
    SK_LINES = SK_SIZE + 1,
    SK_MOST_STRAIGHTENED = 640,
};

typedef struct {
    SkPoint corner[SK_CORNERS]; /* clockwise */
} SkQuad;

typedef struct {
    int size;                       /* cells along a side */
    SkPoint at[SK_LINES][SK_LINES]; /* by row, then column, from 0 to `size` */
} SkMesh;

/* Twice the triangle's area; positive if its corners run clockwise. */
static inline double sk_turn(SkPoint a, SkPoint b, SkPoint c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

double sk_distance(SkPoint a, SkPoint b);

/* Takes the corners in any order, and starts at the one nearest the top left. */
SkQuad sk_quad_new(const SkPoint corners[SK_CORNERS]);
SkQuad sk_quad_upright(double left, double top, double right, double bottom);
double sk_quad_area(const SkQuad *quad);
SkPoint sk_quad_middle(const SkQuad *quad);
bool sk_quad_holds(const SkQuad *quad, SkPoint point);

/* A flat grid, seen in perspective. */
SkMesh sk_mesh_new(const SkQuad *outline, int size);
SkQuad sk_mesh_outline(const SkMesh *mesh);

/* The same lines, numbered so that the straightened picture makes a quarter turn clockwise. */
SkMesh sk_mesh_turned(const SkMesh *mesh);

/* The nearest mesh whose lines are curves of this degree, which is less than its size. */
SkMesh sk_mesh_smoothed(const SkMesh *mesh, int degree);

/* The point that lies so many cells from the first corner, inside the grid or out. */
SkPoint sk_mesh_point(const SkMesh *mesh, double column, double row);

/* These give a square with cells of `pitch` pixels, and a margin of pixels around the grid.
 * Its side must not exceed SK_MOST_STRAIGHTENED. */
SkPlane sk_mesh_straighten_grey(const SkMesh *mesh, const SkPyramid *pyramid, int pitch,
                                int margin);
SkImage sk_mesh_straighten(const SkMesh *mesh, const SkImage *image, int pitch, int margin);
