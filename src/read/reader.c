#include "read/reader.h"

#include "read/bulk.h"
#include "read/entries.h"
#include "read/lines.h"
#include "read/one-line.h"
#include "read/text.h"
#include "words/language.h"

enum {
    COUNT_DIGITS_MAX = 7, /* eight digits are nearly a row */
    NESTING_MAX = 3,      /* a list, in a chat's answer, in a JSON string, in a CSV field */
    NESTED_GRIDS_MAX = 5000,
    SCRAPS_MAX = 10000,
    SHORT_CUT_PAUSE_MAX = 256,
};

struct SkReader {
    SkLines lines;
    GString *plain;
    SkText *text;
    SkEntries entries;
    bool past_first_line;
    int scraps; /* in a row, since the last grid */
    gint64 grids_before_them;
    int pause; /* lines to go before the short cut is tried again */
    int next_pause;
};

/* Not with tabs: that is a spreadsheet's row with one digit in it. */
static void note_leading_count(SkReader *self, SkSpan text)
{
    text = sk_span_strip(text, " ");
    if (!text.length || strchr("#%/", text.start[0]))
        return;
    self->past_first_line = true;
    if (text.length <= COUNT_DIGITS_MAX && sk_span_is_number(text)) {
        self->entries.announced = g_ascii_strtoll(text.start, NULL, 10);
        self->entries.count_line = self->lines.number;
    }
}

/* Millions of short lines with no grid among them are no collection of grids. An entry for each few
 * of them would bury the user, so past a point they are skipped. Records may be as short. */
static bool is_one_scrap_too_many(SkReader *self, SkSpan line)
{
    SkText *text = self->text;
    bool is_skipping = self->scraps > SCRAPS_MAX;
    bool is_scrap = sk_line_is_scrap(line) &&
                    (is_skipping || (line.start[0] != '{' && !sk_text_expects_records(text)));

    if (!is_scrap || (text->amend.grids != self->grids_before_them && !is_skipping))
        self->scraps = 0;
    self->grids_before_them = text->amend.grids;
    if (is_scrap && !is_skipping && ++self->scraps > SCRAPS_MAX) {
        sk_text_finish(text, self->lines.number);
        sk_entries_warn(&self->entries, self->lines.number,
                        _("10,000 lines in a row are too short to hold a row; "
                          "more of them from here on were skipped"));
    }
    return self->scraps > SCRAPS_MAX;
}

static void read_line(SkReader *self, bool goes_on)
{
    SkLines *lines = &self->lines;
    SkSource *source = &self->text->source;
    SkLine line = {.all = sk_census((SkSpan){lines->line->str, lines->line->len}),
                   .goes_on = goes_on};

    if (!self->text->context.depth && is_one_scrap_too_many(self, line.all.text))
        return;
    if (line.all.has & SK_HAS_ODD) {
        sk_lines_simplify(lines, self->plain);
        line.all = sk_census((SkSpan){self->plain->str, self->plain->len});
    }
    line.raw = (SkSpan){lines->line->str, lines->line->len};
    source->line_end = lines->ends_in_cr ? "\r\n" : "\n";
    line.place = sk_source_keep(source, lines->number, line.raw, goes_on);
    if (!self->past_first_line)
        note_leading_count(self, line.all.text);

    /* A lone NUL, or one below good grids, is only damage to its line. */
    if (lines->nul_count > 1 && !self->entries.grids) {
        sk_text_pause(self->text);
        if (!self->entries.grids)
            sk_text_stop(self->text, lines->number, SK_FAULT_BINARY);
    }
    if (lines->number == 1 && g_str_has_prefix(line.raw.start, "{\\rtf"))
        sk_text_stop(self->text, 1, SK_FAULT_RICH_TEXT);
    if (!self->text->stopped && !sk_text_take_line(self->text, &line))
        lines->skipped = SK_LINE_MAX;
}

static void handle(SkReader *self, SkLinesEvent event)
{
    if (event == SK_LINES_ENDLESS) {
        sk_entries_warn(&self->entries, self->lines.number,
                        _("this line does not end; the rest was not read"));
        self->text->stopped = true;
    } else if (event != SK_LINES_NEED_MORE) {
        read_line(self, event == SK_LINES_PIECE);
    }
}

/* Checks the regular grids at the start of the text. Each failure doubles the wait for the next
 * try, so that a file with a title above each grid does not pay for one try after another. */
static bool take_short_cut(SkReader *self, SkSpan *rest)
{
    const SkReaderOptions *options = &self->entries.options;
    SkPairing pairing;
    SkBulk bulk;

    if (!options->verdicts || self->lines.number < SK_CAREFUL_LINES || self->pause-- > 0)
        return false;
    self->pause = 0;
    if (self->lines.after_cr || !self->entries.grids ||
        !sk_text_is_between_grids(self->text, &pairing))
        return false;
    if (!sk_bulk_check(rest->start, rest->length, &pairing, options->kernel, &bulk)) {
        self->pause = self->next_pause / 2;
        self->next_pause = MIN(self->next_pause * 2 + 1, SHORT_CUT_PAUSE_MAX);
        return false;
    }
    if (!sk_text_make_way(self->text, &bulk))
        return false;
    options->verdicts(bulk.solved, bulk.count, options->data);
    self->entries.count += (gint64)bulk.count;
    self->lines.number += (gint64)bulk.lines;
    self->next_pause = 0;
    *rest = (SkSpan){rest->start + bulk.bytes, rest->length - bulk.bytes};
    return true;
}

/* Nine lines in ten of a titled file are plain rows, which need no copy and no census. */
static bool take_row_in_place(SkReader *self, SkSpan *rest)
{
    SkSource *source = &self->text->source;

    if (rest->length <= (size_t)2 * SK_SIZE || !self->past_first_line || self->lines.after_cr ||
        source->text)
        return false;

    size_t length = rest->start[SK_SIZE] < ' ' ? SK_SIZE : 2 * SK_SIZE - 1;
    size_t size = length + (rest->start[length] == '\r') + 1;
    SkPlace place = {self->lines.number + 1, source->position, source->position + size};
    if (rest->start[size - 1] != '\n' ||
        !sk_text_take_plain_row(self->text, (SkSpan){rest->start, length}, place))
        return false;
    source->position += size;
    self->lines.number++;
    *rest = (SkSpan){rest->start + size, rest->length - size};
    return true;
}

bool sk_reader_feed(SkReader *self, const char *bytes, size_t length)
{
    g_return_val_if_fail(self && (bytes || !length), false);

    SkSpan rest = sk_lines_decode(&self->lines, (SkSpan){bytes, length});
    self->pause = self->next_pause = 0;
    while (rest.length && !self->text->stopped) {
        bool at_line_start = sk_lines_at_line_start(&self->lines);

        if (at_line_start && self->scraps > SCRAPS_MAX)
            sk_lines_skip_scraps(&self->lines, &rest);
        if (rest.length && at_line_start &&
            (take_short_cut(self, &rest) || take_row_in_place(self, &rest)))
            self->scraps = 0;
        else if (rest.length)
            handle(self, sk_lines_next(&self->lines, &rest));
    }
    return !self->text->stopped;
}

void sk_reader_pause(SkReader *self)
{
    g_return_if_fail(self);
    sk_text_pause(self->text);
}

static gint64 finish_text(SkReader *self)
{
    if (!self->text->stopped)
        handle(self, sk_lines_finish(&self->lines));
    return sk_text_finish(self->text, self->lines.number);
}

void sk_reader_finish(SkReader *self)
{
    g_return_if_fail(self);

    gint64 unclosed = finish_text(self);
    gint64 link = self->text->link_line;

    if (unclosed && self->entries.grids)
        sk_entries_warn(&self->entries, unclosed,
                        _("this list is never closed; the file may have been cut short"));
    sk_entries_finish(&self->entries);
    if (!self->entries.count)
        sk_entries_add_find(&self->entries,
                            &(SkFind){.place.line = MAX(link, 1),
                                      .cause.fault = link ? SK_FAULT_LINK : SK_FAULT_NOTHING});
}

static void start(SkReader *self, const SkContext *context, SkSink sink)
{
    self->text = sk_text_new(context, sink);
    self->plain = g_string_new(NULL);
    sk_lines_init(&self->lines);
}

static void clear(SkReader *self)
{
    sk_text_free(self->text);
    g_string_free(self->plain, TRUE);
    sk_lines_clear(&self->lines);
}

static void read_nested(const SkContext *context, SkSpan text, GArray *finds)
{
    SkReader reader = {.past_first_line = true};
    guint first = finds->len;
    SkFind find = {0};

    if (context->depth > NESTING_MAX) {
        if (sk_one_line_read(text, false, &find))
            g_array_append_val(finds, find);
        return;
    }
    start(&reader, context, (SkSink){sk_finds_append, finds});
    reader.lines.is_decided = true;
    for (size_t at = 0; at < text.length && finds->len - first <= NESTED_GRIDS_MAX;
         at += SK_LINE_MAX / 16)
        sk_reader_feed(&reader, text.start + at, MIN(SK_LINE_MAX / 16, text.length - at));
    finish_text(&reader);
    clear(&reader);
    if (finds->len - first > NESTED_GRIDS_MAX) {
        find.cause.fault = SK_FAULT_TOO_MANY;
        g_array_append_val(g_array_set_size(finds, first), find);
    }
}

SkReader *sk_reader_new(const SkReaderOptions *options)
{
    g_return_val_if_fail(options && options->entry, NULL);

    SkReader *self = g_new0(SkReader, 1);
    SkContext context = {
        .choice = options->fields,
        .has_puzzle = options->rules,
        .unfinished_rules = options->unfinished_rules,
        .keep_source = options->keep_source,
        .expects_grid = options->rules && options->rules->size,
        .strings = g_string_chunk_new(SK_NAME_SIZE),
        .read = read_nested,
    };

    start(self, &context, (SkSink){sk_entries_add_find, &self->entries});
    self->text->grouper.interactive = options->interactive;
    self->entries = (SkEntries){.options = *options, .source = &self->text->source};
    if (options->rules && !sk_rules_are_plain(options->rules))
        self->entries.options.verdicts = NULL;
    return self;
}

void sk_reader_free(SkReader *self)
{
    g_return_if_fail(self);

    GStringChunk *strings = self->text->context.strings;
    clear(self);
    g_string_chunk_free(strings);
    g_free(self);
}
