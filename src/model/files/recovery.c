#include "model/files/recovery.h"

#include "model/files/reading.h"
#include "model/list/draft.h"
#include "model/picture.h"
#include "model/verdict.h"
#include "words/language.h"
#include "words/writer.h"

#define FILE_NOTE "# file: "
#define SAVED_NOTE "# saved: "
#define PICTURE_NOTE "# picture: "
#define READ_NOTE "# read: "
#define PICTURE_FIELDS "(sba(dd)s)" /* its URI, whether the rules are in doubt, corners, rivals */

static void append_board_note(GString *text, const char *name, const SkBoard *board)
{
    g_autofree char *written = sk_write_board(board, SK_LAYOUT_LINE);
    g_autofree char *in_one_line = g_strescape(g_strchomp(written), NULL);

    g_string_append_printf(text, "%s%s\n", name, in_one_line);
}

static void append_picture_notes(GString *text, const SkPictureState *picture)
{
    const SkPictureReading *reading = &picture->reading;
    g_autofree char *uri = picture->source->file ? g_file_get_uri(picture->source->file) : NULL;
    g_autofree char *rivals =
        g_base64_encode((const guchar *)&reading->rivals, sizeof reading->rivals);
    g_autoptr(GVariant) fields = g_variant_ref_sink(
        g_variant_new("(sb@a(dd)s)", uri ? uri : "", reading->ask_rules,
                      g_variant_new_fixed_array(G_VARIANT_TYPE("(dd)"), reading->corners,
                                                SK_CORNERS, sizeof(SkPoint)),
                      rivals));

    g_string_append(text, PICTURE_NOTE);
    g_string_append_c(g_variant_print_string(fields, text, FALSE), '\n');
    append_board_note(text, READ_NOTE, &reading->board);
}

void sk_recovery_keep(SkDrafts *drafts, SkState *state)
{
    const SkDocument *document = &state->document;
    bool has_answers = state->picture.has_answers && !state->list && !document->file;

    if (!sk_state_is_modified(state) && !has_answers) {
        sk_drafts_keep(drafts, NULL, NULL);
        g_clear_pointer(&state->warning, g_free);
        return;
    }

    if (state->list) {
        g_autofree char *draft = sk_list_draft_make(state);
        sk_drafts_keep(drafts, draft, NULL);
        return;
    }

    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *board = sk_write_board(&document->board, SK_LAYOUT_ROWS);
    GBytes *picture = state->picture.has_grid ? state->picture.source->bytes : NULL;
    if (document->file) {
        g_autofree char *uri = g_file_get_uri(document->file);
        g_string_printf(text, FILE_NOTE "%s\n", uri);
        append_board_note(text, SAVED_NOTE, &document->saved);
    }
    if (state->picture.has_grid)
        append_picture_notes(text, &state->picture);
    sk_drafts_keep(drafts, g_string_append(text, board)->str, picture);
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

static bool take_board_note(const char **text, const char *name, SkBoard *board)
{
    g_autofree char *in_one_line = take_note(text, name);
    g_autofree char *written = in_one_line ? g_strcompress(in_one_line) : NULL;

    return written && read_board(written, board);
}

/* Without the pixels the doubts still stand, and each question names its cell. */
static SkCollection *read_picture(GFile *file, GBytes *bytes)
{
    g_autoptr(GBytes) nothing = g_bytes_new(NULL, 0);
    SkCollection *source = sk_read_collection(
        &(SkToRead){file, bytes ? bytes : nothing, .keep_pixels = true}, &(SkStop){0});

    if (!source->readings)
        source->readings = g_array_new(FALSE, FALSE, sizeof(SkPictureReading));
    return source;
}

/* The reading, whose board is given, gets its place and its doubts. NULL if the note is damaged. */
static SkCollection *restore_picture(const char *note, GBytes *bytes, SkPictureReading *reading)
{
    g_autoptr(GVariant) fields =
        g_variant_parse(G_VARIANT_TYPE(PICTURE_FIELDS), note, NULL, NULL, NULL);
    g_autoptr(GVariant) points = NULL;
    const char *uri = NULL;
    const char *encoded = NULL;
    gboolean ask_rules = FALSE;
    gsize count = 0;
    gsize length = 0;

    if (!fields)
        return NULL;
    g_variant_get(fields, "(&sb@a(dd)&s)", &uri, &ask_rules, &points, &encoded);

    const SkPoint *corners = g_variant_get_fixed_array(points, &count, sizeof(SkPoint));
    g_autofree guchar *rivals = g_base64_decode(encoded, &length);
    g_autoptr(GFile) file = *uri ? g_file_new_for_uri(uri) : NULL;
    if (count != SK_CORNERS || length != sizeof reading->rivals)
        return NULL;

    memcpy(reading->corners, corners, sizeof reading->corners);
    reading->ask_rules = ask_rules;
    memcpy(&reading->rivals, rivals, length);
    return read_picture(file, bytes);
}

static bool restore_grid(SkState *state, const char *text, GBytes *picture)
{
    SkBoard board;
    SkBoard saved;
    SkPictureReading reading = {0};
    g_autofree char *uri = take_note(&text, FILE_NOTE);
    bool has_file = take_board_note(&text, SAVED_NOTE, &saved) && uri;
    g_autofree char *picture_note = take_note(&text, PICTURE_NOTE);
    bool has_picture = take_board_note(&text, READ_NOTE, &reading.board) && picture_note;

    if (!read_board(text, &board))
        return false;

    g_autoptr(GFile) file = has_file ? g_file_new_for_uri(uri) : NULL;
    g_autoptr(SkCollection) source =
        has_picture ? restore_picture(picture_note, picture, &reading) : NULL;
    sk_state_start(state, file ? &saved : &(SkBoard){0}, file, source, 0);
    board = sk_board_bare(&board);
    sk_state_edit(state, &board);
    if (source) {
        sk_picture_begin(state, source, &reading);
        sk_verdict_check(state);
    }
    sk_state_notice(state, _("This unsaved grid was recovered from last time."));
    return true;
}

static bool restore(void *state, const char *text, GBytes *picture)
{
    return sk_list_draft_restore(state, text) || restore_grid(state, text, picture);
}

bool sk_recovery_restore(SkDrafts *drafts)
{
    return sk_drafts_recover(drafts, restore);
}
