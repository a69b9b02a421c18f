/* Usage: bench-picture CHECKER [PHOTO...]
 * Times a 12-megapixel JPEG from bytes to verdict, beside GdkPixbuf decoding it at full size, and
 * the network's two loops. Times are the least processor time of several runs. Without a PHOTO it
 * draws a plain Sudoku, a jigsaw and a killer, each filled in. */
#include "publisher.h"
#include "puzzles.h"

#include "picture/read/network.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    RUNS = 7
};

typedef struct {
    double milliseconds, megabytes;
} Cost;

/* Keeps the least time and the most memory. */
static void measure(char **command, Cost *cost)
{
    struct rusage usage;
    GPid child;
    int status;

    if (!g_spawn_async(NULL, command, NULL,
                       G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL |
                           G_SPAWN_STDERR_TO_DEV_NULL,
                       NULL, NULL, &child, NULL) ||
        wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 2)
        g_error("%s failed", command[0]);
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec);
    double micro = (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
    cost->milliseconds = MIN(cost->milliseconds, seconds * 1e3 + micro / 1e3);
    cost->megabytes = MAX(cost->megabytes, (double)usage.ru_maxrss / 1024);
}

static double since(clock_t start)
{
    return (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

/* The checker's time includes starting it; GdkPixbuf's does not. */
static void compare(char *checker, char *photo)
{
    Cost verdict = {G_MAXDOUBLE, 0};
    double decoding = G_MAXDOUBLE;
    g_autofree char *said = NULL;

    /* A refusal would be quick. */
    g_spawn_sync(NULL, (char *[]){checker, photo, NULL}, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                 NULL, &said, NULL, NULL, NULL);
    if (!said || !(strstr(said, "YES") || strstr(said, "NO") || strstr(said, "UNSURE")))
        g_error("%s gets no verdict", photo);
    for (int run = 0; run < RUNS; run++) {
        measure((char *[]){checker, photo, NULL}, &verdict);
        clock_t start = clock();
        g_object_unref(gdk_pixbuf_new_from_file(photo, NULL));
        double taken = since(start);
        decoding = MIN(decoding, taken);
    }
    g_print("%s\n  decoding %.0f ms; verdict %.0f ms, %.2f times as long, in %.0f MB\n", photo,
            decoding, verdict.milliseconds, verdict.milliseconds / decoding, verdict.megabytes);
}

static double time_network(void (*run)(const SkPatch *, int, SkGuess *))
{
    static SkPatch patches[SK_CELLS];
    SkGuess guesses[SK_CELLS];
    double least = G_MAXDOUBLE;

    for (int i = 0; i < RUNS; i++) {
        clock_t start = clock();
        run(patches, SK_CELLS, guesses);
        double taken = since(start);
        least = MIN(least, taken);
    }
    return least;
}

static GBytes *photo_of(const char *kind)
{
    static const Camera camera = {3000,
                                  4000,
                                  {{360, 760}, {2640, 680}, {2840, 3120}, {240, 3240}},
                                  .curl = 0.12,
                                  .shadow = 0.2};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    SkBoard board = random_puzzle(rand, kind);
    Style style = random_style(rand, &board.rules, true);
    g_autoptr(cairo_surface_t) page = draw_puzzle(rand, &board, &style);
    g_autoptr(SkPicture) picture = photograph(page, &camera);

    return encode(&picture->image, "jpeg");
}

/* In a process of its own, since a child's peak memory starts from its parent's. */
static void draw_photo(const char *path, const char *kind)
{
    if (fork() == 0) {
        GBytes *photo = photo_of(kind);
        _exit(!g_file_set_contents(path, g_bytes_get_data(photo, NULL),
                                   (gssize)g_bytes_get_size(photo), NULL));
    }
    wait(NULL);
}

int main(int argc, char **argv)
{
    static const char *const kinds[] = {"9", "9j", "9K"};

    g_return_val_if_fail(argc >= 2, 2);

    for (int i = 2; i < argc; i++)
        compare(argv[1], argv[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds) && argc == 2; i++) {
        g_autofree char *name = g_strdup_printf("sudokode-%s-XXXXXX.jpg", kinds[i]);
        g_autofree char *path = NULL;
        close(g_file_open_tmp(name, &path, NULL));
        draw_photo(path, kinds[i]);
        compare(argv[1], path);
        g_unlink(path);
    }
    double fastest = time_network(sk_network_run), portable = time_network(sk_network_run_portable);
    g_print("81 cells through the network: %.1f ms; portably %.1f ms, %.1f times as long\n",
            fastest, portable, portable / fastest);
    return 0;
}
