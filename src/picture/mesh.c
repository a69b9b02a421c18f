#include "picture/mesh.h"

#include <math.h>

enum {
    SHIFT = 8,
    ONE = 1 << SHIFT,
    MOST_PIXELS = 1 << 16,
};

double sk_distance(SkPoint a, SkPoint b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

static SkPoint between(SkPoint a, SkPoint b, double share)
{
    return (SkPoint){a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share};
}

SkPoint sk_quad_middle(const SkQuad *quad)
{
    const SkPoint *p = quad->corner;

    return between(between(p[0], p[1], 0.5), between(p[2], p[3], 0.5), 0.5);
}

SkQuad sk_quad_new(const SkPoint corners[SK_CORNERS])
{
    SkQuad given = {{corners[0], corners[1], corners[2], corners[3]}}, quad;
    SkPoint middle = sk_quad_middle(&given);
    double angle[SK_CORNERS];
    int first = 0;

    for (int i = 0; i < SK_CORNERS; i++)
        angle[i] = atan2(corners[i].y - middle.y, corners[i].x - middle.x);
    for (int i = 0; i < SK_CORNERS; i++) {
        int rank = 0;
        for (int j = 0; j < SK_CORNERS; j++)
            rank += angle[j] < angle[i] || (angle[j] == angle[i] && j < i);
        given.corner[rank] = corners[i];
    }
    for (int i = 1; i < SK_CORNERS; i++)
        if (given.corner[i].x + given.corner[i].y < given.corner[first].x + given.corner[first].y)
            first = i;
    for (int i = 0; i < SK_CORNERS; i++)
        quad.corner[i] = given.corner[(first + i) % SK_CORNERS];
    return quad;
}

SkQuad sk_quad_upright(double left, double top, double right, double bottom)
{
    return (SkQuad){{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

double sk_quad_area(const SkQuad *quad)
{
    const SkPoint *p = quad->corner;

    return (sk_turn(p[0], p[1], p[2]) + sk_turn(p[0], p[2], p[3])) / 2;
}

bool sk_quad_holds(const SkQuad *quad, SkPoint point)
{
    for (int i = 0; i < SK_CORNERS; i++)
        if (sk_turn(quad->corner[i], quad->corner[(i + 1) % SK_CORNERS], point) < 0)
            return false;
    return true;
}

/* In perspective, each corner weighs as much as the triangle of the other three. */
SkMesh sk_mesh_new(const SkQuad *outline, int size)
{
    const SkPoint *p = outline->corner;
    double weight[SK_CORNERS];
    SkMesh mesh = {.size = size};

    for (int i = 0; i < SK_CORNERS; i++)
        weight[i] = fmax(1, sk_turn(p[(i + 1) % 4], p[(i + 2) % 4], p[(i + 3) % 4]));
    for (int row = 0; row <= size; row++) {
        for (int column = 0; column <= size; column++) {
            int up = size - row, left = size - column;
            int nearness[SK_CORNERS] = {up * left, up * column, row * column, row * left};
            double x = 0, y = 0, total = 0;
            for (int i = 0; i < SK_CORNERS; i++) {
                x += nearness[i] * weight[i] * p[i].x;
                y += nearness[i] * weight[i] * p[i].y;
                total += nearness[i] * weight[i];
            }
            mesh.at[row][column] = (SkPoint){x / total, y / total};
        }
    }
    return mesh;
}

SkQuad sk_mesh_outline(const SkMesh *mesh)
{
    int last = mesh->size;

    return (SkQuad){{mesh->at[0][0], mesh->at[0][last], mesh->at[last][last], mesh->at[last][0]}};
}

SkMesh sk_mesh_turned(const SkMesh *mesh)
{
    SkMesh turned = {.size = mesh->size};

    for (int row = 0; row <= mesh->size; row++)
        for (int column = 0; column <= mesh->size; column++)
            turned.at[row][column] = mesh->at[mesh->size - column][row];
    return turned;
}

/* Replaces evenly spaced points by the nearest curve of a low degree. The polynomials are Gram's,
 * which are orthogonal over those places, so each one's part can be found alone. */
static void smooth_line(SkPoint *points, ptrdiff_t stride, int count, int most)
{
    double polynomials[2][SK_LINES] = {{0}};
    SkPoint curve[SK_LINES] = {{0}};

    for (int i = 0; i < count; i++)
        polynomials[0][i] = 1;
    for (int degree = 0; degree <= most; degree++) {
        double *now = polynomials[degree % 2], *other = polynomials[!(degree % 2)], square = 0;
        double back =
            degree * degree * (count * count - degree * degree) / (16.0 * degree * degree - 4);
        SkPoint part = {0};
        for (int i = 0; i < count; i++) {
            part = (SkPoint){part.x + now[i] * points[i * stride].x,
                             part.y + now[i] * points[i * stride].y};
            square += now[i] * now[i];
        }
        for (int i = 0; i < count; i++) {
            curve[i].x += now[i] * part.x / square;
            curve[i].y += now[i] * part.y / square;
            other[i] = (i - (count - 1) / 2.0) * now[i] - back * other[i];
        }
    }
    for (int i = 0; i < count; i++)
        points[i * stride] = curve[i];
}

SkMesh sk_mesh_smoothed(const SkMesh *mesh, int degree)
{
    SkPoint points[SK_LINES * SK_LINES];
    SkMesh smooth = *mesh;

    memcpy(points, mesh->at, sizeof points);
    for (ptrdiff_t row = 0; row <= mesh->size; row++)
        smooth_line(points + row * SK_LINES, 1, mesh->size + 1, degree);
    for (int column = 0; column <= mesh->size; column++)
        smooth_line(points + column, SK_LINES, mesh->size + 1, degree);
    memcpy(smooth.at, points, sizeof points);
    return smooth;
}

SkPoint sk_mesh_point(const SkMesh *mesh, double column, double row)
{
    int c = CLAMP((int)column, 0, mesh->size - 1), r = CLAMP((int)row, 0, mesh->size - 1);

    return between(between(mesh->at[r][c], mesh->at[r][c + 1], column - c),
                   between(mesh->at[r + 1][c], mesh->at[r + 1][c + 1], column - c), row - r);
}

typedef struct {
    const uint8_t *bytes;
    int width, height, stride;
    double scale; /* of the mesh's coordinates */
} Source;

/* Where each pixel of a straightened row comes from, in ONE-ths of a pixel. */
typedef struct {
    int x[SK_MOST_STRAIGHTENED], y[SK_MOST_STRAIGHTENED];
} Places;

/* `shift` moves them right, by a part of a pixel. The picture's edge repeats for ever. */
static void find_places(const SkMesh *mesh, const Source *source, int pitch, int margin, double y,
                        double shift, Places *places)
{
    float right = (float)(source->width - 1) * ONE, bottom = (float)(source->height - 1) * ONE;
    double unit = source->scale * ONE, row = (y - margin) / pitch;
    SkPoint from = sk_mesh_point(mesh, 0, row);

    for (int cell = 0, x = 0; cell < mesh->size; cell++) {
        SkPoint to = sk_mesh_point(mesh, cell + 1, row);
        int start = margin + cell * pitch,
            end = start + pitch + (cell == mesh->size - 1 ? margin : 0);
        float dx = (float)((to.x - from.x) * unit / pitch),
              dy = (float)((to.y - from.y) * unit / pitch);
        float left = (float)(from.x * unit + shift * dx - ONE / 2.0);
        float top = (float)(from.y * unit + shift * dy - ONE / 2.0);
        for (; x < end; x++) {
            float across = left + (float)(x - start) * dx, down = top + (float)(x - start) * dy;
            across = across < right ? across : right;
            down = down < bottom ? down : bottom;
            places->x[x] = (int)(across > 0 ? across : 0);
            places->y[x] = (int)(down > 0 ? down : 0);
        }
        from = to;
    }
}

/* Each pixel is a blend of the four nearest. */
static void blend(const SkMesh *mesh, Source source, int pitch, int margin, uint8_t *restrict to)
{
    int side = mesh->size * pitch + 2 * margin;
    Places places = {0};

    for (int y = 0; y < side; y++) {
        find_places(mesh, &source, pitch, margin, y + 0.5, 0.5, &places);
        for (int x = 0; x < side; x++) {
            int across = places.x[x] & (ONE - 1), down = places.y[x] & (ONE - 1);
            const uint8_t *above = source.bytes +
                                   (ptrdiff_t)(places.y[x] >> SHIFT) * source.stride +
                                   (ptrdiff_t)(places.x[x] >> SHIFT) * 3;
            const uint8_t *below = above + (down ? source.stride : 0);
            int next = across ? 3 : 0;
            for (int c = 0; c < 3; c++) {
                int top = above[c] * ONE + (above[c + next] - above[c]) * across;
                int bottom = below[c] * ONE + (below[c + next] - below[c]) * across;
                *to++ = (uint8_t)((top * ONE + (bottom - top) * down + ONE * ONE / 2) >> 2 * SHIFT);
            }
        }
    }
}

/* The same for a plane, which the search for lines needs many times. With the fetching done
 * first, the compiler can blend many pixels at once. */
static void blend_grey(const SkMesh *mesh, Source source, int pitch, int margin,
                       uint8_t *restrict to)
{
    int side = mesh->size * pitch + 2 * margin;
    Places places = {0};
    uint8_t upper[SK_MOST_STRAIGHTENED][2], lower[SK_MOST_STRAIGHTENED][2];

    for (int y = 0; y < side; y++, to += side) {
        find_places(mesh, &source, pitch, margin, y + 0.5, 0.5, &places);
        for (int x = 0; x < side; x++) {
            const uint8_t *above = source.bytes +
                                   (ptrdiff_t)(places.y[x] >> SHIFT) * source.stride +
                                   (places.x[x] >> SHIFT);
            memcpy(upper[x], above, 2);
            memcpy(lower[x], above + source.stride, 2);
        }
        for (int x = 0; x < side; x++) {
            uint16_t across = places.x[x] & (ONE - 1), down = places.y[x] & (ONE - 1);
            uint16_t top = (uint16_t)(upper[x][0] * (ONE - across) + upper[x][1] * across);
            uint16_t bottom = (uint16_t)(lower[x][0] * (ONE - across) + lower[x][1] * across);
            to[x] = (uint8_t)((top * (uint16_t)(ONE - down) + bottom * down + ONE * ONE / 2) >>
                              2 * SHIFT);
        }
    }
}

/* Each pixel is the mean of four within it, no two of which share a row or a column. */
static void reduce(const SkMesh *mesh, Source source, int pitch, int margin, uint8_t *restrict to)
{
    static const double shifts[] = {0.375, 0.875, 0.125, 0.625};
    int side = mesh->size * pitch + 2 * margin;
    Places places[4] = {0};

    for (int y = 0; y < side; y++) {
        for (int i = 0; i < 4; i++)
            find_places(mesh, &source, pitch, margin, y + (i + 0.5) / 4, shifts[i], &places[i]);
        for (int x = 0; x < side; x++) {
            unsigned sums[3] = {2, 2, 2};
            for (int i = 0; i < 4; i++) {
                const uint8_t *pixel =
                    source.bytes +
                    (ptrdiff_t)((places[i].y[x] + ONE / 2) >> SHIFT) * source.stride +
                    (ptrdiff_t)((places[i].x[x] + ONE / 2) >> SHIFT) * 3;
                for (int c = 0; c < 3; c++)
                    sums[c] += pixel[c];
            }
            for (int c = 0; c < 3; c++)
                *to++ = (uint8_t)(sums[c] / 4);
        }
    }
}

/* A float holds every place up to MOST_PIXELS exactly. The rest of a longer strip is ignored. */
static Source source_of(const uint8_t *bytes, int width, int height, int stride, double scale)
{
    return (Source){bytes, MIN(width, MOST_PIXELS), MIN(height, MOST_PIXELS), stride, scale};
}

/* How many of the picture's pixels lie along one of the straightened square. */
static double coarseness(const SkMesh *mesh, int pitch)
{
    SkQuad outline = sk_mesh_outline(mesh);

    return sqrt(fabs(sk_quad_area(&outline))) / (mesh->size * pitch);
}

SkPlane sk_mesh_straighten_grey(const SkMesh *mesh, const SkPyramid *pyramid, int pitch, int margin)
{
    int side = mesh->size * pitch + 2 * margin, level = 0;
    SkPlane flat = sk_plane_new(side, side);

    /* With wider steps, a thin line could fall between two samples. */
    while (level + 1 < SK_PYRAMID_LEVELS && coarseness(mesh, pitch) > 1.4 * (1 << level))
        level++;
    const SkPlane *plane = &pyramid->level[level];
    Source source =
        source_of(plane->shades, plane->width, plane->height, plane->width, 1.0 / (1 << level));
    blend_grey(mesh, source, pitch, margin, flat.shades);
    return flat;
}

SkImage sk_mesh_straighten(const SkMesh *mesh, const SkImage *image, int pitch, int margin)
{
    int side = mesh->size * pitch + 2 * margin;
    SkImage flat = {side, side, 3 * side, g_malloc_n((size_t)side * 3, (size_t)side)};
    Source source = source_of(image->pixels, image->width, image->height, image->stride, 1);

    if (coarseness(mesh, pitch) > 1.8)
        reduce(mesh, source, pitch, margin, flat.pixels);
    else
        blend(mesh, source, pitch, margin, flat.pixels);
    return flat;
}
