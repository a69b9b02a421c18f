#include "picture/find/outlines.h"

#include <math.h>

enum {
    ROUGH_CORNERS = 12
};

static void drop(SkPoint *points, int *count, int at)
{
    --*count;
    memmove(points + at, points + at + 1, (size_t)(*count - at) * sizeof *points);
}

/* Cuts off the corner that loses the least. This suits a page that bulges. */
static void cut_corner(SkPoint *p, int *count)
{
    int n = *count, best = 0;
    double least = G_MAXDOUBLE;

    for (int i = 0; i < n; i++) {
        double loss = sk_turn(p[(i + n - 1) % n], p[i], p[(i + 1) % n]);
        if (loss < least) {
            least = loss;
            best = i;
        }
    }
    drop(p, count, best);
}

/* Replaces the side that gains the least by its neighbours, drawn on until they meet. This suits
 * a grid whose corner is rounded or hidden. */
static void restore_corner(SkPoint *p, int *count)
{
    int n = *count, best = 0;
    double least = G_MAXDOUBLE;
    SkPoint meeting = p[0];

    for (int i = 0; i < n; i++) {
        SkPoint a = p[(i + n - 1) % n], b = p[i], c = p[(i + 1) % n], d = p[(i + 2) % n];
        double from_a = sk_turn(c, d, a), from_b = sk_turn(c, d, b);
        if (from_a <= from_b)
            continue;
        double share = from_a / (from_a - from_b);
        SkPoint point = {a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
        if (fabs(sk_turn(b, point, c)) < least) {
            least = fabs(sk_turn(b, point, c));
            best = i;
            meeting = point;
        }
    }
    p[best] = meeting;
    drop(p, count, (best + 1) % n);
}

void sk_outline_hull(const SkPoint *hull, int count, GArray *quads)
{
    g_autofree SkPoint *inner = g_memdup2(hull, (size_t)count * sizeof *hull);
    SkPoint outer[ROUGH_CORNERS], low = hull[0], high = hull[0];

    for (int i = 1; i < count; i++) {
        low = (SkPoint){fmin(low.x, hull[i].x), fmin(low.y, hull[i].y)};
        high = (SkPoint){fmax(high.x, hull[i].x), fmax(high.y, hull[i].y)};
    }
    while (count > ROUGH_CORNERS)
        cut_corner(inner, &count);
    memcpy(outer, inner, (size_t)count * sizeof *inner);
    for (int left = count; left > SK_CORNERS;)
        restore_corner(outer, &left);
    while (count > SK_CORNERS)
        cut_corner(inner, &count);

    SkQuad found[] = {sk_quad_new(inner), sk_quad_new(outer),
                      sk_quad_upright(low.x, low.y, high.x, high.y)};
    /* The bounds are for a grid with no frame, which is far from having four corners. */
    bool frameless = sk_quad_area(&found[0]) < 0.8 * sk_quad_area(&found[1]);
    g_array_append_vals(quads, found, frameless ? 3 : 2);
}
