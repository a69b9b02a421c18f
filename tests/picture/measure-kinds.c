/* Usage: measure-kinds PICTURE...
 * Reads each picture, and compares it with the .sdk file of the same name. Names those that are
 * not read exactly or that ask about their rules, and then counts. */
#include "picture/picture.h"
#include "read/reader.h"

typedef struct {
    int pictures, refused, rules_right, exact, needless, unasked;
} Score;

static void keep_board(const SkEntry *entry, void *board)
{
    if (entry->error)
        g_error("a label cannot be read: %s", entry->error);
    *(SkBoard *)board = sk_board_filled(&entry->board);
}

static GBytes *contents_of(const char *path)
{
    g_autoptr(GError) error = NULL;
    char *bytes;
    size_t length;

    if (!g_file_get_contents(path, &bytes, &length, &error))
        g_error("%s", error->message);
    return g_bytes_new_take(bytes, length);
}

static SkBoard label_of(const char *picture)
{
    g_autofree char *path =
        g_strdup_printf("%.*s.sdk", (int)(strrchr(picture, '.') - picture), picture);
    g_autoptr(GBytes) text = contents_of(path);
    SkBoard board = {0};
    g_autoptr(SkReader) reader =
        sk_reader_new(&(SkReaderOptions){.entry = keep_board, .data = &board});

    sk_reader_feed(reader, g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    sk_reader_finish(reader);
    return board;
}

/* Returns what fell short, or NULL. */
static const char *measure(const char *path, Score *score)
{
    g_autoptr(GBytes) bytes = contents_of(path);
    g_autoptr(SkPicture) picture =
        sk_picture_decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
    g_autoptr(GArray) readings = picture ? sk_picture_read(picture, NULL, NULL) : NULL;
    SkBoard label = label_of(path);

    score->pictures++;
    score->refused += !readings;
    if (!readings)
        return "refused";
    const SkPictureReading *reading = &g_array_index(readings, SkPictureReading, 0);
    if (!sk_rules_equal(&reading->board.rules, &label.rules)) {
        score->unasked += !reading->ask_rules;
        return reading->ask_rules ? "wrong rules, asked" : "WRONG RULES, NOT ASKED";
    }
    bool exact = memcmp(&reading->board.digits, &label.digits, sizeof label.digits) == 0;
    score->rules_right++;
    score->exact += exact;
    score->needless += reading->ask_rules;
    if (reading->ask_rules)
        return exact ? "right rules, asked" : "right rules, asked, misread digits";
    return exact ? NULL : "misread digits";
}

int main(int argc, char **argv)
{
    Score score = {0};

    for (int i = 1; i < argc; i++) {
        const char *fault = measure(argv[i], &score);
        if (fault)
            g_print("%s: %s\n", argv[i], fault);
    }
    g_print("%d pictures: %d refused; %d with the right rules, of which %d ask and %d have every "
            "digit right; %d with wrong rules and no question\n",
            score.pictures, score.refused, score.rules_right, score.needless, score.exact,
            score.unasked);
    return 0;
}
