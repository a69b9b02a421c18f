#include "drawing.h"

#include "support/grids.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <math.h>

const Look newspaper = {
    .paper = 0xf2eee2, .line = 0x202020, .clue = 0x181818, .entry = 0x22389a, .by_hand = true};

/* Points xy from 0 to 9, which the pen rounds off. It lifts at a space. */
static const char *const pen_paths[SK_SIZE] = {
    "33606059",        "122070834619195899",     "1130708244448587692908",
    "50161696 737369", "802020141453867829 ",    "703216197987642507",
    "1080805539 2585", "7140113478591917548170", "8150111454818177592918",
};

void use_colour(cairo_t *cr, unsigned colour)
{
    cairo_set_source_rgb(cr, (colour >> 16) / 255.0, (colour >> 8 & 255) / 255.0,
                         (colour & 255) / 255.0);
}

static void print(cairo_t *cr, char symbol, double x, double y, double size, bool bold)
{
    char text[] = {symbol, 0};
    cairo_text_extents_t ink;

    cairo_select_font_face(cr, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, size);
    cairo_text_extents(cr, text, &ink);
    cairo_move_to(cr, x - ink.x_bearing - ink.width / 2, y - ink.y_bearing - ink.height / 2);
    cairo_show_text(cr, text);
    cairo_new_path(cr);
}

/* A quadratic curve, in straight steps. */
static void curve_to(cairo_t *cr, SkPoint control, SkPoint end)
{
    SkPoint start;

    cairo_get_current_point(cr, &start.x, &start.y);
    for (int step = 1; step <= 6; step++) {
        double t = step / 6.0, s = 1 - t;
        cairo_line_to(cr, s * s * start.x + 2 * s * t * control.x + t * t * end.x,
                      s * s * start.y + 2 * s * t * control.y + t * t * end.y);
    }
}

static void write_by_hand(cairo_t *cr, GRand *rand, int digit, double x, double y, double height)
{
    double slant = g_rand_double_range(rand, 0, 0.2),
           width = height * g_rand_double_range(rand, 0.55, 0.7);
    SkPoint last = {0};
    bool down = false;

    for (const char *p = pen_paths[digit - 1]; *p; p += *p == ' ' ? 1 : 2) {
        if (*p == ' ') {
            down = false;
            continue;
        }
        double v = (p[1] - '0') / 9.0 - 0.5 + g_rand_double_range(rand, -0.025, 0.025);
        double u = (p[0] - '0') / 9.0 - 0.5 + g_rand_double_range(rand, -0.035, 0.035);
        SkPoint point = {x + u * width - slant * v * height, y + v * height};
        double reach = p[2] && p[2] != ' ' ? 0.5 : 1;
        if (down)
            curve_to(cr, last,
                     (SkPoint){last.x + (point.x - last.x) * reach,
                               last.y + (point.y - last.y) * reach});
        else
            cairo_move_to(cr, point.x, point.y);
        last = point;
        down = true;
    }
    cairo_set_line_width(cr, g_rand_double_range(rand, 2.3, 3));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_stroke(cr);
}

static void draw_lines(cairo_t *cr, int size, int box, bool only_boxes)
{
    for (int line = 0; line <= size; line++) {
        int at = PAGE_MARGIN + (int)(line * (double)PAGE_GRID / size),
            width = line % box == 0 ? 4 : 2;
        if (only_boxes && (line % box != 0 || line == 0 || line == size))
            continue;
        int start = at - width / 2;
        cairo_rectangle(cr, start, PAGE_MARGIN - 2, width, PAGE_GRID + 4);
        cairo_rectangle(cr, PAGE_MARGIN - 2, start, PAGE_GRID + 4, width);
    }
    cairo_fill(cr);
}

static void draw_notes(cairo_t *cr, GRand *rand, double x, double y, bool by_hand)
{
    int first = g_rand_int_range(rand, 1, 4);

    for (int i = 0; i < 3; i++) {
        int digit = first + 3 * i - i % 2 * (first > 1), row = (digit - 1) / 3;
        if (by_hand)
            write_by_hand(cr, rand, digit, x + 22 * (i - 1), y - 17, 28);
        else
            print(cr, (char)('0' + digit), x + 24 * ((digit - 1) % 3 - 1), y + 24 * (row - 1), 19,
                  false);
    }
}

void draw_digit(cairo_t *cr, GRand *rand, const SkBoard *board, int cell, const Look *look,
                SkPoint at)
{
    int digit = board->digits.cell[cell];
    bool clue = board->clues.cell[cell];

    use_colour(cr, clue ? look->clue : look->entry);
    if (digit && !clue && look->by_hand) {
        at.x += g_rand_double_range(rand, -5, 5);
        at.y += g_rand_double_range(rand, -4, 4);
        write_by_hand(cr, rand, digit, at.x, at.y, g_rand_double_range(rand, 44, 55));
    } else if (digit) {
        print(cr, (char)('0' + digit), at.x, at.y, 54, clue && look->bold_clues);
    } else if (look->notes) {
        draw_notes(cr, rand, at.x, at.y, look->by_hand);
    }
}

cairo_t *start_page(unsigned paper)
{
    g_autoptr(cairo_surface_t) page =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, PAGE_SIDE, PAGE_SIDE);
    cairo_t *cr = cairo_create(page);

    use_colour(cr, paper);
    cairo_paint(cr);
    return cr;
}

cairo_surface_t *finish_page(cairo_t *cr)
{
    cairo_surface_t *page = cairo_surface_reference(cairo_get_target(cr));

    cairo_destroy(cr);
    return page;
}

cairo_surface_t *draw_page(const SkBoard *board, const Look *look)
{
    const double pitch = (double)PAGE_GRID / SK_SIZE;
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    cairo_t *cr = start_page(look->paper);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        int row = cell / SK_SIZE;
        double x = PAGE_MARGIN + (cell % SK_SIZE + 0.5) * pitch,
               y = PAGE_MARGIN + (row + 0.5) * pitch;
        if (board->clues.cell[cell] && look->clue_ground) {
            use_colour(cr, look->clue_ground);
            cairo_rectangle(cr, x - pitch / 2, y - pitch / 2, pitch, pitch);
            cairo_fill(cr);
        }
        draw_digit(cr, rand, board, cell, look, (SkPoint){x, y});
    }
    use_colour(cr, look->line);
    draw_lines(cr, SK_SIZE, 3, look->only_boxes);
    return finish_page(cr);
}

cairo_surface_t *draw_table(int size, int box, const char *symbols)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double pitch = (double)PAGE_GRID / size;
    cairo_t *cr = start_page(0xffffff);

    use_colour(cr, 0);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            char symbol = symbols[g_rand_int_range(rand, 0, (int)strlen(symbols))];
            double x = PAGE_MARGIN + column * pitch, y = PAGE_MARGIN + row * pitch;
            if (symbol == '#') {
                cairo_rectangle(cr, x, y, pitch, pitch);
                cairo_fill(cr);
            } else {
                print(cr, symbol, x + pitch / 2, y + pitch / 2, 0.65 * pitch, false);
            }
        }
    }
    draw_lines(cr, size, box, false);
    return finish_page(cr);
}

static SkPicture *picture_new(int width, int height)
{
    SkPicture *picture = g_new(SkPicture, 1);

    *picture = (SkPicture){
        {width, height, 3 * width, g_malloc_n((size_t)width * 3, (size_t)height)}, width, height};
    return picture;
}

/* 0 is red. The page's edge goes on for ever. */
static double shade_at(cairo_surface_t *page, int x, int y, int channel)
{
    ptrdiff_t row = CLAMP(y, 0, cairo_image_surface_get_height(page) - 1);
    const uint32_t *pixels =
        (void *)(cairo_image_surface_get_data(page) + row * cairo_image_surface_get_stride(page));

    return pixels[CLAMP(x, 0, cairo_image_surface_get_width(page) - 1)] >> (16 - 8 * channel) & 255;
}

SkPicture *screenshot(cairo_surface_t *page)
{
    SkPicture *picture =
        picture_new(cairo_image_surface_get_width(page), cairo_image_surface_get_height(page));
    uint8_t *to = picture->image.pixels;

    cairo_surface_flush(page);
    for (int y = 0; y < picture->image.height; y++)
        for (int x = 0; x < picture->image.width; x++)
            for (int c = 0; c < 3; c++)
                *to++ = (uint8_t)shade_at(page, x, y, c);
    return picture;
}

static double area(SkPoint a, SkPoint b, SkPoint c)
{
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/* From 0 on one side of the grid to 1 on the opposite one, in true perspective. */
static double depth(const SkPoint *corners, int side, SkPoint point)
{
    SkPoint a = corners[side], b = corners[(side + 1) % 4];
    SkPoint c = corners[(side + 2) % 4], d = corners[(side + 3) % 4];
    double share = area(b, d, a) / (area(b, d, a) - area(b, d, c));
    SkPoint middle = {a.x + (c.x - a.x) * share, a.y + (c.y - a.y) * share};
    double near = area(a, b, point) / area(a, b, middle);
    double far = area(c, d, point) / area(c, d, middle);

    return near / (near + far);
}

SkPicture *photograph(cairo_surface_t *page, const Camera *camera)
{
    SkPicture *picture = picture_new(camera->width, camera->height);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    uint8_t *to = picture->image.pixels;

    cairo_surface_flush(page);
    for (int y = 0; y < camera->height; y++) {
        for (int x = 0; x < camera->width; x++) {
            SkPoint point = {x + 0.5, y + 0.5};
            double u = depth(camera->corners, 3, point), v = depth(camera->corners, 0, point);
            v += camera->curl / SK_SIZE * 4 * u * (1 - u);
            double px = CLAMP(PAGE_MARGIN + u * PAGE_GRID - 0.5, 0, PAGE_SIDE);
            double py = CLAMP(PAGE_MARGIN + v * PAGE_GRID - 0.5, 0, PAGE_SIDE);
            double right = px - floor(px), down = py - floor(py);
            double light =
                0.95 - camera->shadow * CLAMP(4 * (u + v / 2) - 3, 0, 1) - 0.08 * x / camera->width;
            double grain = g_rand_double_range(rand, -4, 4);
            for (int c = 0; c < 3; c++) {
                double shade = 0;
                for (int i = 0; i < 4; i++)
                    shade += shade_at(page, (int)px + i % 2, (int)py + i / 2, c) *
                             (i % 2 ? right : 1 - right) * (i / 2 ? down : 1 - down);
                *to++ = (uint8_t)CLAMP(shade * light + grain, 0, 255);
            }
        }
    }
    return picture;
}

GBytes *encode(const SkImage *image, const char *type)
{
    g_autoptr(GdkPixbuf) pixbuf =
        gdk_pixbuf_new_from_data(image->pixels, GDK_COLORSPACE_RGB, false, 8, image->width,
                                 image->height, image->stride, NULL, NULL);
    const char *quality = g_str_equal(type, "jpeg") ? "quality" : NULL;
    g_autoptr(GError) error = NULL;
    char *bytes;
    size_t length;

    gdk_pixbuf_save_to_buffer(pixbuf, &bytes, &length, type, &error, quality, "85", NULL);
    g_assert_no_error(error);
    return g_bytes_new_take(bytes, length);
}

SkBoard sample_board(void)
{
    SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);

    board.digits.cell[4 * SK_SIZE + 2] = 5;
    return board;
}

GBytes *sample_photo(int height)
{
    Camera camera = {height / 4 * 3, height, .curl = 0.12, .shadow = 0.2,
                     .corners = {{0.09, 0.19}, {0.66, 0.17}, {0.71, 0.78}, {0.06, 0.81}}};
    SkBoard board = sample_board();

    for (int i = 0; i < SK_CORNERS; i++)
        camera.corners[i] = (SkPoint){camera.corners[i].x * height, camera.corners[i].y * height};
    g_autoptr(cairo_surface_t) page = draw_page(&board, &newspaper);
    g_autoptr(SkPicture) picture = photograph(page, &camera);
    return encode(&picture->image, "jpeg");
}
