#include "cli/checker.h"

#include "cli/explain.h"
#include "cli/input.h"
#include "cli/json.h"
#include "text/printable.h"
#include "text/reader.h"
#include "text/words.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum {
    PENDING_MAX = 64 << 10,
};

typedef struct {
    const SkCheckOptions *options;
    SkOutput output;
    bool colour;
    const char *file;
    GString *prefix; /* "FILE: " when there are several */
    SkGrid puzzle;
    gint64 puzzles;
    gint64 yes;
    gint64 no;
    gint64 errors;
} Checker;

static gint64 checked(const Checker *checker)
{
    return checker->yes + checker->no + checker->errors;
}

static void print_word(Checker *checker, const char *word)
{
    g_string_append_len(checker->output.pending, checker->prefix->str,
                        (gssize)checker->prefix->len);
    g_string_append(checker->output.pending, word);
}

static void take_entry(const SkEntry *read, void *data)
{
    Checker *checker = data;
    SkPrint print = checker->options->print;
    GString *pending = checker->output.pending;
    SkEntry entry = *read;

    if (checker->options->puzzle_file)
        entry.board.clues = checker->puzzle;
    bool solved = !entry.error && sk_board_is_solved(&entry.board);
    checker->yes += solved;
    checker->no += !solved && !entry.error;
    checker->errors += entry.error != NULL;

    if (print == SK_PRINT_JSON)
        sk_json_append_entry(pending, checker->file, &entry);
    else if (print != SK_PRINT_SUMMARY)
        print_word(checker, entry.error ? "ERROR\n" : solved ? "YES\n" : "NO\n");

    if (entry.error)
        sk_output_complain(&checker->output, checker->file, entry.line, entry.error);
    else if (print == SK_PRINT_EXPLANATIONS)
        sk_explain_append(pending, &entry.board, checker->options->reveal, checker->colour);

    if (pending->len > PENDING_MAX)
        sk_output_flush(&checker->output);
    sk_output_progress(&checker->output, checked(checker));
}

static void print_verdicts(Checker *checker, const bool *solved, size_t count)
{
    static const char words[2][4] = {{'N', 'O', '\n'}, {'Y', 'E', 'S', '\n'}};
    GString *pending = checker->output.pending;
    const char *prefix = checker->prefix->str;
    size_t prefix_length = checker->prefix->len;
    size_t length = pending->len;

    g_string_set_size(pending, length + count * (prefix_length + sizeof words[0]));
    char *next = pending->str + length;
    for (size_t i = 0; i < count; i++) {
        if (prefix_length)
            memcpy(next, prefix, prefix_length);
        memcpy(next + prefix_length, words[solved[i]], sizeof words[0]);
        next += prefix_length + sizeof words[0] - !solved[i];
    }
    g_string_truncate(pending, (gsize)(next - pending->str));
}

static void take_verdicts(const bool *solved, size_t count, void *data)
{
    Checker *checker = data;
    gint64 yes = 0;

    for (size_t i = 0; i < count; i++)
        yes += solved[i];
    checker->yes += yes;
    checker->no += (gint64)count - yes;
    if (checker->options->print == SK_PRINT_VERDICTS)
        print_verdicts(checker, solved, count);
}

static void take_warning(gint64 line, const char *message, void *data)
{
    Checker *checker = data;
    g_autofree char *warning = g_strdup_printf(_("warning: %s"), message);

    sk_output_complain(&checker->output, checker->file, line, warning);
}

static void take_puzzle(const SkEntry *entry, void *data)
{
    Checker *checker = data;
    const char *error = entry->error;

    if (++checker->puzzles > 1)
        error = _("--puzzle takes a file with one grid, and this is a second");
    if (error && checker->errors++ == 0)
        sk_output_complain(&checker->output, checker->file, entry->line, error);
    checker->puzzle = *sk_board_puzzle(&entry->board);
}

/* Returns 0, or the errno of a failed read. */
static int pump(Checker *checker, int descriptor, SkReader *reader)
{
    SkInput *input = sk_input_new(descriptor);
    const SkChunk *chunk = NULL;

    while ((chunk = sk_input_next(input))->length > 0 &&
           sk_reader_feed(reader, chunk->bytes, (size_t)chunk->length)) {
        /* The next read may wait, and whoever feeds us may be waiting for these verdicts. */
        if (chunk->length < SK_CHUNK_BYTES || checker->output.pending->len > PENDING_MAX)
            sk_output_flush(&checker->output);
        sk_output_progress(&checker->output, checked(checker));
    }

    int failure = chunk->failure;
    sk_input_free(input);
    if (!failure)
        sk_reader_finish(reader);
    return failure;
}

static void read_file(Checker *checker, const char *file, SkReaderOptions options)
{
    bool is_stdin = g_str_equal(file, "-");
    int descriptor = is_stdin ? STDIN_FILENO : open(file, O_RDONLY | O_CLOEXEC);
    int failure = descriptor < 0 ? errno : 0;

    checker->file = file;
    if (descriptor >= 0) {
        options.warning = take_warning;
        options.data = checker;
        options.interactive = isatty(descriptor);
        checker->output.shows_progress &= !options.interactive;

        g_autoptr(SkReader) reader = sk_reader_new(&options);
        failure = pump(checker, descriptor, reader);
        if (!is_stdin)
            close(descriptor);
    }
    if (failure)
        options.entry(&(SkEntry){.error = g_strerror(failure)}, checker);
}

static void check_all(Checker *checker)
{
    const SkCheckOptions *options = checker->options;
    SkReaderOptions reading = {.entry = take_entry};

    if (!options->puzzle_file &&
        (options->print == SK_PRINT_VERDICTS || options->print == SK_PRINT_SUMMARY)) {
        reading.verdicts = take_verdicts;
        reading.kernel = sk_kernel_find();
    }
    for (char **file = options->files; *file; file++) {
        g_autofree char *name = sk_printable(*file, -1);
        if (options->files[1])
            g_string_printf(checker->prefix, "%s: ", name);
        read_file(checker, *file, reading);
    }
    if (options->print == SK_PRINT_SUMMARY)
        g_string_append_printf(checker->output.pending,
                               "%" G_GINT64_FORMAT " checked: %" G_GINT64_FORMAT
                               " YES, %" G_GINT64_FORMAT " NO, %" G_GINT64_FORMAT " ERROR\n",
                               checked(checker), checker->yes, checker->no, checker->errors);
}

int sk_check_files(const SkCheckOptions *options)
{
    Checker checker = {.options = options, .prefix = g_string_new(NULL)};
    const char *no_colour = g_getenv("NO_COLOR");

    sk_output_init(&checker.output);
    checker.colour = checker.output.is_terminal && !(no_colour && *no_colour) &&
                     g_strcmp0(g_getenv("TERM"), "dumb") != 0;

    if (options->puzzle_file)
        read_file(&checker, options->puzzle_file, (SkReaderOptions){.entry = take_puzzle});
    if (checker.errors == 0)
        check_all(&checker);
    sk_output_finish(&checker.output);
    g_string_free(checker.prefix, TRUE);

    if (checker.errors)
        return SK_EXIT_TROUBLE;
    return checker.no ? SK_EXIT_SOME_NO : SK_EXIT_ALL_YES;
}
