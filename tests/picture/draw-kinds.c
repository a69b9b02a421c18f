/* Usage: draw-kinds FOLDER COUNT KIND...
 * Draws COUNT pictures of each kind of puzzles.h into FOLDER, each with its right reading beside it
 * as a .sdk file. Two in three are photos; half are filled in. */
#include "publisher.h"
#include "puzzles.h"

#include "words/writer.h"

static void draw_one(const char *folder, const char *kind, int number)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(g_str_hash(kind) + 7919 * (guint)number);
    bool paper = number % 3 > 0;
    SkBoard board = random_puzzle(rand, kind);
    Style style = random_style(rand, &board.rules, paper);
    Camera camera = random_camera(rand);

    if (number % 2)
        board.digits = board.clues;
    g_autoptr(cairo_surface_t) page = draw_puzzle(rand, &board, &style);
    g_autoptr(SkPicture) picture = paper ? photograph(page, &camera) : screenshot(page);
    g_autoptr(GBytes) bytes = encode(&picture->image, paper ? "jpeg" : "png");
    g_autofree char *text = sk_write_board(&board, SK_LAYOUT_ROWS);
    g_autofree char *path =
        g_strdup_printf("%s/%s-%d.%s", folder, kind, number, paper ? "jpg" : "png");
    g_autofree char *label = g_strdup_printf("%s/%s-%d.sdk", folder, kind, number);
    if (!g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes),
                             NULL) ||
        !g_file_set_contents(label, text, -1, NULL))
        g_error("cannot write %s", path);
}

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc >= 4, 2);

    for (int i = 3; i < argc; i++)
        for (int number = 0; number < g_ascii_strtoll(argv[2], NULL, 10); number++)
            draw_one(argv[1], argv[i], number);
    return 0;
}
