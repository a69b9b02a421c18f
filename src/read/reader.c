/* Hands each line to the first recogniser that takes it. */
#include "read/reader.h"

#include "read/bulk.h"
#include "read/lines.h"
#include "read/recognisers.h"
#include "words/language.h"

enum {
    COUNT_DIGITS_MAX = 7, /* eight digits are nearly a row */
    NESTING_MAX = 2,      /* a chat's answer, in a JSON string, in a CSV field */
    SHORT_LINES_MAX = 10000,
    SHORT_CUT_PAUSE_MAX = 256,
};

struct SkReader {
    SkReading reading;
    SkLines lines;
    GString *plain;
    gint64 announced; /* the count on the first line */
    bool past_first_line;
    int short_lines; /* in a row, since the last grid */
    gint64 grids_before_them;
    int pause; /* lines to go before the short cut is tried again */
    int next_pause;
};

static SkRecogniser recognise_comment;

/* In order. A line is offered only if it has one of the kinds of character, where any are given. */
static const struct {
    SkRecogniser *recognise;
    unsigned kinds;
} recognisers[] = {
    {sk_recognise_small, 0},
    {sk_recognise_section, 0},
    {sk_recognise_game_id, SK_HAS_MARK},
    {sk_recognise_plain_row, SK_HAS_DIGIT},
    {sk_recognise_open_list, 0},
    {sk_recognise_open_quote, 0},
    {sk_recognise_hashes, SK_HAS_MARKUP},
    {recognise_comment, SK_HAS_MARK | SK_HAS_MARKUP},
    {sk_recognise_other_program, SK_HAS_MARK | SK_HAS_MARKUP},
    {sk_recognise_markup, 0},
    {sk_recognise_move, SK_HAS_LETTER},
    {sk_recognise_other_unit, SK_HAS_LETTER},
    {sk_recognise_row_heading, SK_HAS_LETTER},
    {sk_recognise_record, 0},
    {sk_recognise_list, SK_HAS_BRACKET},
    {sk_recognise_one_line, 0},
    {sk_recognise_row, 0},
};

/* "# Monday" may name a grid; "#A" and the like are fields of SadMan Sudoku's. */
static bool recognise_comment(SkReading *reading, const SkLine *line)
{
    const char *text = line->all.text.start + strspn(line->all.text.start, " \t");

    if (text[0] != '#' && text[0] != '%' && strncmp(text, "//", 2) != 0)
        return false;
    /* "#12" may be a record's id, and "#N/A" is what a spreadsheet writes in place of a value. */
    const SkTable *table = sk_records_table(reading);
    if (table && text[0] == '#' && text[1] != ' ' && strchr(text, table->separator) &&
        ((table->has_header && table->role[0] <= SK_ROLE_NAME) || g_ascii_isupper(text[1])))
        return false;
    sk_grouper_add_gap(&reading->grouper, NULL);
    if (text[strspn(text, "#%/")] == ' ')
        sk_title_set(&reading->grouper.comment, line->place, line->raw);
    return true;
}

void sk_recognise(SkReading *reading, const SkLine *line)
{
    /* Of bare words, only "NaN" means anything to a recogniser. */
    bool is_title = line->all.has == SK_HAS_LETTER && line->all.text.length > strlen("NaN") &&
                    sk_is_plain_text(reading);

    if (reading->stopped)
        return;
    for (size_t i = 0; !is_title && i < G_N_ELEMENTS(recognisers); i++) {
        if ((!recognisers[i].kinds || (recognisers[i].kinds & line->all.has)) &&
            recognisers[i].recognise(reading, line))
            return;
    }
    sk_grouper_end(&reading->grouper);
    sk_title_set(&reading->grouper.title, line->place,
                 line->is_peeled ? line->all.text : line->raw);
}

void sk_refuse(SkReading *reading, SkPlace place, SkCause cause)
{
    sk_grouper_add_find(&reading->grouper, &(SkFind){.place = place, .cause = cause});
}

void sk_flush(SkReading *reading)
{
    for (guint at = 0; at < reading->finds->len; at++)
        sk_entries_take(&reading->entries, &g_array_index(reading->finds, SkFind, at));
    if (reading->finds->len)
        g_array_set_size(reading->finds, 0);
}

static void take_find(const SkFind *find, void *data)
{
    SkReading *reading = data;

    if (reading->lists.depth > 0) {
        g_array_append_vals(reading->finds, find, 1);
        return;
    }
    sk_flush(reading);
    sk_entries_take(&reading->entries, find);
}

static void read_nested(SkReading *reading, SkSpan text)
{
    g_autoptr(SkReader) reader = sk_reader_new(&(SkReaderOptions){0});

    reader->reading.nesting = reading->nesting + 1;
    reader->reading.entries.outer = reading->finds;
    sk_reader_feed(reader, text.start, text.length);
    sk_reader_finish(reader);
}

/* A value with few cells is other data, and so is prose that only comes near to a grid. Under the
 * name of a grid, any string of cells longer than a date is meant to be one. */
guint sk_read_value(SkReading *reading, SkSpan text, SkRole role, SkPlace place)
{
    GArray *finds = reading->finds;
    SkFind find = {0};
    bool is_plain = text.length == SK_CELLS && sk_grid_from_plain(text.start, &find.board.digits);
    size_t cells = is_plain ? SK_CELLS : sk_census(text).cells;

    if (cells < SK_NEARLY_A_GRID && text.length < SK_MOST_OF_A_GRID) {
        if (role >= SK_ROLE_GRID && cells == text.length && cells > SK_SIZE + 1)
            find.cause = sk_cause_for_count(cells);
        else if (!memchr(text.start, '+', text.length) || !sk_one_line_read(text, &find))
            return 0;
    }

    sk_grouper_end(&reading->grouper);
    guint start = finds->len;
    if (is_plain || find.cause.fault ||
        (reading->nesting == NESTING_MAX && sk_one_line_read(text, &find)))
        g_array_append_val(finds, find);
    else if (reading->nesting < NESTING_MAX)
        read_nested(reading, text);

    guint count = 0;
    for (guint at = start; at < finds->len; at++) {
        SkFind *found = &g_array_index(finds, SkFind, at);
        bool is_prose = role < SK_ROLE_GRID && cells * 4 < text.length &&
                        (found->is_rows || found->cause.fault == SK_FAULT_TOO_LONG);
        if (found->cause.fault && is_prose)
            continue;
        *found =
            (SkFind){.place = place, .cause = found->cause, .board = found->board, .role = role};
        found->role = role < SK_ROLE_GIVENS && !is_plain && sk_board_has_clues(&found->board)
                          ? SK_ROLE_PAIR
                          : role;
        g_array_index(finds, SkFind, start + count++) = *found;
    }
    if (finds->len != start + count)
        g_array_set_size(finds, start + count);
    return count;
}

/* Not with tabs: that is a spreadsheet's row with one digit in it. */
static void note_leading_count(SkReader *reader, SkSpan text)
{
    text = sk_span_strip(text, " ");
    if (!text.length || strchr("#%/", text.start[0]))
        return;
    reader->past_first_line = true;
    if (text.length <= COUNT_DIGITS_MAX && sk_span_has_only(text, "0123456789")) {
        reader->announced = g_ascii_strtoll(text.start, NULL, 10);
        reader->reading.grouper.count_line = reader->lines.number;
    }
}

static gint64 end_all(SkReader *reader)
{
    SkReading *reading = &reader->reading;

    sk_small_finish(reading);
    sk_markup_finish(reading, (SkPlace){.line = reader->lines.number});
    gint64 unclosed = sk_lists_finish(reading);
    sk_records_finish(reading);
    return unclosed;
}

/* Millions of lines too short for a row are no collection of grids. An entry for each few of them
 * would bury the user and take many times the file's size, so past a point they are skipped. In a
 * list or a table short lines are to be expected, so there only the very shortest count. */
static bool is_one_short_line_too_many(SkReader *reader, const SkToken *line)
{
    SkReading *reading = &reader->reading;
    gint64 grids = reading->entries.grids + reading->finds->len;
    bool is_skipping = reader->short_lines > SHORT_LINES_MAX;
    bool is_short = line->cells < SK_SIZE && sk_line_is_scrap(line->text) &&
                    (is_skipping || line->text.length < SK_SIZE ||
                     (!reading->lists.depth && !sk_records_table(reading)));

    if (!is_short || (grids != reader->grids_before_them && !is_skipping))
        reader->short_lines = 0;
    reader->grids_before_them = grids;
    if (is_short && !is_skipping && ++reader->short_lines > SHORT_LINES_MAX) {
        end_all(reader);
        sk_entries_warn(&reader->reading.entries, reader->lines.number,
                        _("10,000 lines in a row are too short to hold a row; "
                          "more of them from here on were skipped"));
    }
    return reader->short_lines > SHORT_LINES_MAX;
}

static void read_line(SkReader *reader, bool goes_on)
{
    SkReading *reading = &reader->reading;
    SkLines *lines = &reader->lines;
    SkLine line = {.all = sk_census((SkSpan){lines->line->str, lines->line->len}),
                   .goes_on = goes_on};

    if (is_one_short_line_too_many(reader, &line.all))
        return;
    if (line.all.has & SK_HAS_ODD) {
        sk_lines_simplify(lines, reader->plain);
        line.all = sk_census((SkSpan){reader->plain->str, reader->plain->len});
    }
    line.raw = (SkSpan){lines->line->str, lines->line->len};
    reading->entries.line_end = lines->ends_in_cr ? "\r\n" : "\n";
    line.place = sk_entries_keep(&reading->entries, lines->number, line.raw, goes_on);
    if (!reader->past_first_line)
        note_leading_count(reader, line.all.text);

    /* A lone NUL, or one among good grids, is only damage to its line. */
    bool is_binary = lines->nul_count > 1 && !reading->entries.grids;
    if (is_binary || (lines->number == 1 && g_str_has_prefix(line.raw.start, "{\\rtf"))) {
        sk_refuse(reading, (SkPlace){.line = lines->number},
                  (SkCause){.fault = is_binary ? SK_FAULT_BINARY : SK_FAULT_RICH_TEXT});
        reading->stopped = true;
    } else if (!goes_on) {
        sk_recognise(reading, &line);
    } else if (!sk_recognise_open_list(reading, &line) && !sk_recognise_list(reading, &line)) {
        sk_refuse(reading, (SkPlace){.line = lines->number}, (SkCause){.fault = SK_FAULT_TOO_LONG});
        lines->skipped = SK_LINE_MAX;
    }
}

static void handle(SkReader *reader, SkLinesEvent event)
{
    if (event == SK_LINES_ENDLESS) {
        sk_entries_warn(&reader->reading.entries, reader->lines.number,
                        _("this line does not end; the rest was not read"));
        reader->reading.stopped = true;
    } else if (event != SK_LINES_NEED_MORE) {
        read_line(reader, event == SK_LINES_PIECE);
    }
}

/* The short cut may only go on with what the ordinary way has begun, and with nothing left open. */
static bool may_take_short_cut(SkReading *reading, SkPairing *pairing)
{
    const SkTable *table = sk_records_table(reading);

    if (table && table->width == 2 && table->shape.pair) {
        SkRole low = MIN(table->role[0], table->role[1]);
        SkRole high = MAX(table->role[0], table->role[1]);

        if (low >= SK_ROLE_SOLUTION || (low >= SK_ROLE_GIVENS && high < SK_ROLE_SOLUTION))
            return false;
        pairing->separator = table->separator;
        if (high >= SK_ROLE_GIVENS)
            pairing->order = sk_roles_are_reversed(table->role[0], table->role[1]) ? SK_CLUES_LAST
                                                                                   : SK_CLUES_FIRST;
    }
    return reading->entries.grids && pairing->separator == reading->records.table.separator &&
           !reading->grouper.count && !reading->lists.depth && !reading->finds->len &&
           !reading->records.suspects->len && !reading->records.quoted->len &&
           !reading->markup.in_row && !reading->markup.tag->len &&
           sk_sections_are_idle(&reading->entries.sections) && !reading->entries.game.is_game_id &&
           !reading->small_rows && !reading->entries.puzzles && !reading->entries.marks_waiting;
}

/* Checks the regular grids at the start of the text. Each failure doubles the wait for the next
 * try, so that a file with a title above each grid does not pay for one try after another. */
static bool take_short_cut(SkReader *reader, SkSpan *rest)
{
    SkReading *reading = &reader->reading;
    const SkReaderOptions *options = &reading->entries.options;
    SkPairing pairing = {0};
    SkBulk bulk;

    if (!options->verdicts || (options->rules && !sk_rules_are_plain(options->rules)) ||
        reader->pause-- > 0)
        return false;
    reader->pause = 0;
    if (reader->lines.after_cr || !may_take_short_cut(reading, &pairing))
        return false;
    if (!sk_bulk_go_on(rest->start, rest->length, &pairing, options->kernel, &bulk)) {
        reader->pause = reader->next_pause / 2;
        reader->next_pause = MIN(reader->next_pause * 2 + 1, SHORT_CUT_PAUSE_MAX);
        return false;
    }

    /* It may be a titled puzzle, which the next grid is to be compared with. */
    if (!bulk.solved[0] &&
        (reading->grouper.title.place.line || reading->grouper.comment.place.line))
        return false;
    sk_grouper_end(&reading->grouper);
    options->verdicts(bulk.solved, bulk.count, options->data);
    reading->grouper.title.place.line = 0;
    if (bulk.lines >= bulk.count * SK_SIZE)
        reading->grouper.last = bulk.last;
    reading->had_pair |= bulk.has_pairs && !pairing.separator;
    reading->entries.count += (gint64)bulk.count;
    reader->lines.number += (gint64)bulk.lines;
    reader->next_pause = reader->short_lines = 0;
    *rest = (SkSpan){rest->start + bulk.bytes, rest->length - bulk.bytes};
    return true;
}

/* Nine lines in ten of a titled file are plain rows, which need no copy and no census. */
static bool take_row_in_place(SkReader *reader, SkSpan *rest)
{
    SkEntries *entries = &reader->reading.entries;

    if (rest->length <= (size_t)2 * SK_SIZE || !reader->past_first_line || reader->lines.after_cr ||
        entries->options.keep_source || reader->reading.small_rows)
        return false;

    size_t length = rest->start[SK_SIZE] < ' ' ? SK_SIZE : 2 * SK_SIZE - 1;
    size_t size = length + (rest->start[length] == '\r') + 1;
    if (rest->start[size - 1] != '\n')
        return false;

    SkLine line = {
        .all = {.text = {rest->start, length}, .cells = SK_SIZE},
        .place = {reader->lines.number + 1, entries->position, entries->position + size}};
    if (!sk_recognise_plain_row(&reader->reading, &line))
        return false;
    entries->position += size;
    reader->lines.number++;
    reader->short_lines = 0;
    *rest = (SkSpan){rest->start + size, rest->length - size};
    return true;
}

bool sk_reader_feed(SkReader *reader, const char *bytes, size_t length)
{
    g_return_val_if_fail(reader && (bytes || !length), false);

    SkSpan rest = sk_lines_decode(&reader->lines, (SkSpan){bytes, length});
    reader->pause = reader->next_pause = 0;
    while (rest.length && !reader->reading.stopped) {
        bool at_line_start = sk_lines_at_line_start(&reader->lines);

        if (at_line_start && reader->short_lines > SHORT_LINES_MAX)
            sk_lines_skip_scraps(&reader->lines, &rest);
        if (rest.length &&
            !(at_line_start && (take_short_cut(reader, &rest) || take_row_in_place(reader, &rest))))
            handle(reader, sk_lines_next(&reader->lines, &rest));
    }
    return !reader->reading.stopped;
}

void sk_reader_finish(SkReader *reader)
{
    g_return_if_fail(reader);

    SkReading *reading = &reader->reading;
    SkEntries *entries = &reading->entries;
    if (!reading->stopped)
        handle(reader, sk_lines_finish(&reader->lines));

    gint64 unclosed = end_all(reader);
    sk_entries_finish(entries);
    if (unclosed && entries->grids && !reading->stopped)
        sk_entries_warn(&reader->reading.entries, unclosed,
                        _("this list is never closed; the file may have been cut short"));
    if (reading->grouper.count_line && entries->grids && reader->announced != entries->count) {
        g_autofree char *message =
            g_strdup_printf(PLURAL("the count says %lld, but %lld grid follows",
                                   "the count says %lld, but %lld grids follow", entries->count),
                            (long long)reader->announced, (long long)entries->count);
        sk_entries_warn(&reader->reading.entries, reading->grouper.count_line, message);
    }
    if (!entries->count && !reading->nesting)
        sk_entries_take_board(entries, &reading->nothing);
}

SkReader *sk_reader_new(const SkReaderOptions *options)
{
    g_return_val_if_fail(options, NULL);

    SkReader *reader = g_new0(SkReader, 1);
    SkReading *reading = &reader->reading;

    reading->grouper.take = take_find;
    reading->grouper.data = reading;
    reading->grouper.interactive = options->interactive;
    reading->finds = g_array_new(FALSE, FALSE, sizeof(SkFind));
    reading->entries.options = *options;
    reading->entries.sections.next = (SkSink){sk_entries_take_board, &reading->entries};
    reading->entries.sections.unfinished = options->unfinished_rules;
    reading->entries.line_end = "\n";
    reading->entries.header = g_string_new(NULL);
    reading->entries.source = g_string_new(NULL);
    reading->lists.string = g_string_new(NULL);
    reading->lists.suspects = g_array_new(FALSE, FALSE, sizeof(SkFind));
    reading->records.suspects = g_array_new(FALSE, FALSE, sizeof(SkFind));
    reading->records.quoted = g_string_new(NULL);
    reading->markup = (SkMarkup){.row = g_string_new(NULL), .tag = g_string_new(NULL)};
    reading->nothing = (SkFind){.place.line = 1, .cause.fault = SK_FAULT_NOTHING};
    reader->plain = g_string_new(NULL);
    sk_lines_init(&reader->lines);
    return reader;
}

void sk_reader_free(SkReader *reader)
{
    g_return_if_fail(reader);

    SkReading *reading = &reader->reading;
    GString *strings[] = {reading->entries.header,
                          reading->entries.source,
                          reading->lists.string,
                          reading->records.quoted,
                          reading->markup.row,
                          reading->markup.tag,
                          reader->plain};

    for (size_t i = 0; i < G_N_ELEMENTS(strings); i++)
        g_string_free(strings[i], TRUE);
    g_array_unref(reading->finds);
    g_array_unref(reading->lists.suspects);
    g_array_unref(reading->records.suspects);
    g_clear_pointer(&reading->entries.sections.foreign, g_array_unref);
    sk_lines_clear(&reader->lines);
    g_free(reader);
}

void sk_read_all(const char *bytes, size_t length, SkEntryFunc func, void *data)
{
    g_return_if_fail(func);

    g_autoptr(SkReader) reader = sk_reader_new(&(SkReaderOptions){.entry = func, .data = data});
    sk_reader_feed(reader, bytes, length);
    sk_reader_finish(reader);
}
