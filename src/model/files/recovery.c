#include "model/files/recovery.h"

#include "words/writer.h"

#define FILE_NOTE "# file: "
#define SAVED_NOTE "# saved: "

void sk_recovery_keep(SkDrafts *drafts, SkState *state)
{
    const SkDocument *document = &state->document;

    if (!sk_document_is_modified(document)) {
        sk_drafts_keep(drafts, NULL);
        g_clear_pointer(&state->warning, g_free);
        return;
    }

    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *board = sk_write_board(&document->board, SK_LAYOUT_ROWS);
    if (document->file) {
        g_autofree char *uri = g_file_get_uri(document->file);
        g_autofree char *saved = sk_write_board(&document->saved, SK_LAYOUT_LINE);
        g_autofree char *in_one_line = g_strescape(g_strchomp(saved), NULL);
        g_string_printf(text, FILE_NOTE "%s\n" SAVED_NOTE "%s\n", uri, in_one_line);
    }
    sk_drafts_keep(drafts, g_string_append(text, board)->str);
}

typedef struct {
    SkBoard board;
    int entries;
    bool damaged;
} Reading;

static void take_entry(const SkEntry *entry, void *data)
{
    Reading *reading = data;

    reading->board = entry->board;
    reading->entries++;
    reading->damaged |= entry->error != NULL;
}

static bool read_board(const char *text, SkBoard *board)
{
    Reading reading = {0};
    g_autoptr(SkReader) reader = sk_reader_new(
        &(SkReaderOptions){.entry = take_entry, .data = &reading, .unfinished_rules = true});

    sk_reader_feed(reader, text, strlen(text));
    sk_reader_finish(reader);
    *board = reading.board;
    return reading.entries == 1 && !reading.damaged;
}

/* If the text starts with that note, gives what it says and moves past it. */
static char *take_note(const char **text, const char *name)
{
    const char *end = strchr(*text, '\n');

    if (!end || !g_str_has_prefix(*text, name))
        return NULL;

    const char *start = *text + strlen(name);
    *text = end + 1;
    return g_strndup(start, (gsize)(end - start));
}

static bool restore(void *state, const char *text)
{
    g_autofree char *uri = take_note(&text, FILE_NOTE);
    g_autofree char *in_one_line = take_note(&text, SAVED_NOTE);
    g_autofree char *saved_text = g_strcompress(in_one_line ? in_one_line : "");
    SkBoard board;
    SkBoard saved;

    if (!read_board(text, &board))
        return false;

    g_autoptr(GFile) file = uri && read_board(saved_text, &saved) ? g_file_new_for_uri(uri) : NULL;
    sk_state_start(state, file ? &saved : &(SkBoard){0}, file, NULL, 0);
    board = sk_board_bare(&board);
    sk_state_edit(state, &board);
    return true;
}

bool sk_recovery_restore(SkDrafts *drafts)
{
    return sk_drafts_recover(drafts, restore);
}
