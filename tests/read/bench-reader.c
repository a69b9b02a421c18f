/* Times the reader alone, entry by entry as the window uses it, on 30 MiB of each kind of text. */
#include "read/reader.h"
#include "support/grids.h"

#include <time.h>

enum {
    SIZE = 30 << 20,
    CHUNK = 64 << 10,
    RUNS = 5,
};

static void count_entry(const SkEntry *entry, void *entries)
{
    ++*(int *)entries;
}

/* The least processor time of several runs. */
static double time_reading(const char *piece, int *entries)
{
    g_autoptr(GString) text = g_string_sized_new(SIZE);
    double least = G_MAXDOUBLE;

    while (text->len < SIZE)
        g_string_append(text, piece);
    for (int run = 0; run < RUNS; run++) {
        clock_t start = clock();
        g_autoptr(SkReader) reader =
            sk_reader_new(&(SkReaderOptions){.entry = count_entry, .data = entries});

        *entries = 0;
        for (size_t at = 0; at < text->len; at += CHUNK)
            sk_reader_feed(reader, text->str + at, MIN(CHUNK, text->len - at));
        sk_reader_finish(reader);

        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        least = MIN(least, seconds);
    }
    return least;
}

int main(void)
{
    static const char *const kinds[][2] = {
        {"one grid to a line", SAMPLE_YES "\n"},
        {"puzzle,solution", SAMPLE_PUZZLE "," SAMPLE_YES "\n"},
        {"JSON lines", "{\"puzzle\": \"" SAMPLE_PUZZLE "\", \"solution\": \"" SAMPLE_YES "\"}\n"},
        {"empty lines", "\n"},
        {"lines of 1", "1\n"},
        {"lines of 1, CRLF", "1\r\n"},
        {"lines of a,", "a,\n"},
        {"lines of [1]", "[1]\n"},
        {"lines of 1234", "1234\n"},
        {"lines of 12345678", "12345678\n"},
        {"lines of ten letters", "abcdefghij\n"},
        {"lines of Level 3, ok", "Level 3, ok\n"},
        {"lines of 1,2,3,4,5", "1,2,3,4,5\n"},
        {"lines of <b>hi</b>", "<b>hi</b>\n"},
        {"rows of ten cells", "1234567890\n"},
    };
    double ordinary = 0;

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        int entries = 0;
        double seconds = time_reading(kinds[i][1], &entries);

        ordinary = i == 0 ? seconds : ordinary;
        g_print("%-20s %.3f s, ratio %.2f, %d entries\n", kinds[i][0], seconds, seconds / ordinary,
                entries);
    }
    return 0;
}
