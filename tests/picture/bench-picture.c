/* Usage: bench-picture CHECKER [PHOTO...]
 * Times a 12-megapixel JPEG from bytes to verdict, beside GdkPixbuf decoding it at full size, and
 * the network's two loops. Times are the least processor time of several runs. Without a PHOTO it
 * draws one. */
#include "drawing.h"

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
        wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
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

/* In a process of its own, since a child's peak memory starts from its parent's. */
static void draw_photo(const char *path)
{
    if (fork() == 0) {
        GBytes *photo = sample_photo(4000);
        _exit(!g_file_set_contents(path, g_bytes_get_data(photo, NULL),
                                   (gssize)g_bytes_get_size(photo), NULL));
    }
    wait(NULL);
}

int main(int argc, char **argv)
{
    g_return_val_if_fail(argc >= 2, 2);

    for (int i = 2; i < argc; i++)
        compare(argv[1], argv[i]);
    if (argc == 2) {
        g_autofree char *path = NULL;
        close(g_file_open_tmp("sudokode-XXXXXX.jpg", &path, NULL));
        draw_photo(path);
        compare(argv[1], path);
        g_unlink(path);
    }
    double fastest = time_network(sk_network_run), portable = time_network(sk_network_run_portable);
    g_print("81 cells through the network: %.1f ms; portably %.1f ms, %.1f times as long\n",
            fastest, portable, portable / fastest);
    return 0;
}
