#include "support/transcript.h"

#include "words/writer.h"

enum {
    PAUSE_AT = 340, /* after two pairs */
};

static void note_problem(gint64 line, const char *message, void *transcript)
{
    g_string_append_printf(transcript, "%" G_GINT64_FORMAT ": %s\n", line, message);
}

static void note_board(const SkEntry *entry, void *transcript)
{
    g_autofree char *line = sk_write_board(&entry->board, SK_LAYOUT_LINE);

    if (entry->error)
        note_problem(entry->line, entry->error, transcript);
    else
        g_string_append(transcript, line);
}

static void note_verdicts(const bool *solved, size_t count, void *transcript)
{
    for (size_t i = 0; i < count; i++)
        g_string_append(transcript, solved[i] ? "YES\n" : "NO\n");
}

static void note_verdict(const SkEntry *entry, void *transcript)
{
    if (entry->error)
        note_problem(entry->line, entry->error, transcript);
    else
        note_verdicts((bool[]){sk_board_is_solved(&entry->board)}, 1, transcript);
}

char *transcribe(const char *bytes, size_t length, size_t piece, Way way)
{
    GString *transcript = g_string_new(NULL);
    g_autoptr(SkReader) reader = sk_reader_new(&(SkReaderOptions){
        .entry = way == WAY_BOARDS ? note_board : note_verdict,
        .warning = note_problem,
        .verdicts = way >= WAY_PORTABLE ? note_verdicts : NULL,
        .kernel = way == WAY_KERNEL ? sk_kernel_find() : NULL,
        .data = transcript,
    });

    /* The short cut waits for the careful lines to pass, and for a table's roles to be settled. */
    for (int line = 0; way != WAY_BOARDS && line < SK_CAREFUL_LINES; line++)
        sk_reader_feed(reader, "\n", 1);
    for (size_t at = 0, size; at < length; at += size) {
        bool pauses = way != WAY_BOARDS && at < PAUSE_AT;

        size = MIN(piece, (pauses ? MIN(length, PAUSE_AT) : length) - at);
        g_autofree char *copy = g_memdup2(bytes + at, size);
        if (!sk_reader_feed(reader, copy, size))
            break;
        if (pauses && at + size == PAUSE_AT)
            sk_reader_pause(reader);
    }
    sk_reader_finish(reader);
    return g_string_free(transcript, FALSE);
}
