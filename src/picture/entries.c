#include "picture/entries.h"

#include <math.h>

/* In area. Perspective alone makes the nearer of two like grids somewhat larger. */
#define CLEARLY_LARGER 1.5

/* A page may lie any way up, so this goes by the way that the rows of `a` run. */
static bool is_read_before(const SkQuad *a, const SkQuad *b)
{
    SkPoint from = sk_quad_middle(a), to = sk_quad_middle(b);
    SkPoint row = {a->corner[1].x - a->corner[0].x, a->corner[1].y - a->corner[0].y};
    double right = (to.x - from.x) * row.x + (to.y - from.y) * row.y;
    double down = (to.y - from.y) * row.x - (to.x - from.x) * row.y;

    return 2 * fabs(down) > row.x * row.x + row.y * row.y ? down > 0 : right > 0;
}

static void sort_grids(SkPageGrid *grids, int count)
{
    for (; count > 1; grids++, count--) {
        double largest = 0;
        SkPageGrid *first = NULL;
        for (int i = 0; i < count; i++)
            largest = fmax(largest, fabs(sk_quad_area(&grids[i].outline)));
        for (SkPageGrid *grid = grids; grid < grids + count; grid++)
            if (CLEARLY_LARGER * fabs(sk_quad_area(&grid->outline)) >= largest &&
                (!first || is_read_before(&grid->outline, &first->outline)))
                first = grid;
        if (first) {
            SkPageGrid moved = *first;
            *first = *grids;
            *grids = moved;
        }
    }
}

static int most_used_first(const void *a, const void *b)
{
    const SkPageGrid *first = a, *second = b;

    return (int)second->use - (int)first->use;
}

int sk_sort_entries(SkPageGrid *grids, int count)
{
    int entries = 0;

    qsort(grids, (size_t)count, sizeof *grids, most_used_first);
    while (entries < count && grids[entries].use == grids[0].use)
        entries++;
    sort_grids(grids, entries);
    sort_grids(grids + entries, count - entries);
    return entries;
}
