/* Decides what each line is, and hands it to the part that reads that family of layouts. */
#include "text/reader.h"

#include "text/reading/bulk.h"
#include "text/reading/lines.h"
#include "text/reading/lists.h"
#include "text/reading/one-line.h"
#include "text/reading/records.h"
#include "text/reading/runs.h"
#include "text/reading/sections.h"
#include "text/words.h"

enum {
    COUNT_DIGITS_MAX = 7, /* eight digits are nearly a row */
};

struct SkReader {
    SkReaderOptions options;
    SkLines lines;
    SkLists lists;
    SkRecords records;
    SkRuns runs;
    SkSections sections;
    gint64 entries;
    gint64 announced; /* the count on the first line */
    gint64 announced_line;
    bool past_first_line;
    bool found_a_grid;
    bool stopped;
};

static void deliver(const SkEntry *entry, void *data)
{
    SkReader *reader = data;

    reader->entries++;
    reader->found_a_grid |= !entry->error;
    reader->options.entry(entry, reader->options.data);
}

static void end_run(SkReader *reader)
{
    sk_lists_interrupt(&reader->lists);
    sk_runs_end(&reader->runs);
}

static void refuse(SkReader *reader, gint64 line, const char *cause)
{
    end_run(reader);
    sk_sections_take(&(SkEntry){.line = line, .error = cause}, &reader->sections);
}

static void warn(const SkReader *reader, gint64 line, const char *message)
{
    if (reader->options.warning)
        reader->options.warning(line, message, reader->options.data);
}

static bool is_comment(const char *text)
{
    return text[0] == '#' || text[0] == '%' || g_str_has_prefix(text, "//");
}

/* Not with tabs: that is a spreadsheet's row with one digit in it. */
static void note_leading_count(SkReader *reader, const char *line)
{
    const char *text = line + strspn(line, " ");
    size_t digits = strspn(text, "0123456789");

    if (digits > 0 && digits <= COUNT_DIGITS_MAX && !text[digits + strspn(text + digits, " ")]) {
        reader->announced = g_ascii_strtoll(text, NULL, 10);
        reader->announced_line = reader->lines.number;
    }
}

static bool read_one_line_grid(SkReader *reader, const char *line)
{
    SkEntry entry = {.line = reader->lines.number};
    g_autofree char *error = NULL;

    if (sk_one_line_read(line, strlen(line), &entry.board, &error)) {
        entry.error = error ? error : sk_records_take_grid(&reader->records, line);
    } else {
        entry.error = sk_records_take_other(&reader->records, line);
        if (!entry.error)
            return false;
    }
    end_run(reader);
    sk_sections_take(&entry, &reader->sections);
    return true;
}

static void read_cells(SkReader *reader, const char *line)
{
    const char *list = sk_lists_find_start(line);
    SkRow row;

    /* A bracket after a grid starts a remark, not a list. */
    if (list && !sk_one_line_has_cells(line, (size_t)(list - line))) {
        sk_lists_read(&reader->lists, list, reader->lines.number);
        return;
    }
    if (read_one_line_grid(reader, line))
        return;

    SkLineKind kind = sk_row_split(line, reader->lines.number, &row);
    if (kind == SK_LINE_ROW)
        sk_runs_add_row(&reader->runs, &row);
    else if (kind == SK_LINE_RULE)
        sk_runs_add_gap(&reader->runs);
    else
        end_run(reader);
}

static void read_line(SkReader *reader, const char *line)
{
    const char *text = line + strspn(line, " \t");

    if (sk_lists_are_open(&reader->lists)) {
        sk_lists_read(&reader->lists, line, reader->lines.number);
    } else if (is_comment(text)) {
        sk_runs_add_gap(&reader->runs);
    } else if (sk_sections_is_heading(text)) {
        end_run(reader);
        sk_sections_begin(&reader->sections, text, reader->lines.number);
    } else if (!sk_sections_skipping(&reader->sections)) {
        if (!reader->past_first_line)
            note_leading_count(reader, line);
        reader->past_first_line |= *text != '\0';
        read_cells(reader, line);
    }
    reader->stopped |= reader->lists.too_deep;
}

static void handle(SkReader *reader, SkLinesEvent event)
{
    if (event == SK_LINES_NEED_MORE)
        return;

    /* A lone NUL, or one among good grids, is only damage to its line. */
    if (reader->lines.nul_count > 1 && !reader->found_a_grid) {
        refuse(reader, reader->lines.number,
               _("this is a binary file, not text (or UTF-16 without a byte-order mark)"));
        reader->stopped = true;
    } else if (reader->lines.number == 1 && g_str_has_prefix(reader->lines.line->str, "{\\rtf")) {
        refuse(reader, 1, _("this is rich text (RTF); save it as plain text"));
        reader->stopped = true;
    } else if (event == SK_LINES_TOO_LONG) {
        refuse(reader, reader->lines.number, _("this line is longer than 1 MiB"));
    } else if (event == SK_LINES_ENDLESS) {
        warn(reader, reader->lines.number, _("this line does not end; the rest was not read"));
        reader->stopped = true;
    } else {
        read_line(reader, reader->lines.line->str);
    }
}

/* Checks the regular grids at the start of the text, and returns the bytes that they took. */
static size_t take_short_cut(SkReader *reader, const char *text, size_t length)
{
    SkBulk bulk;

    if (!reader->options.verdicts || !reader->found_a_grid ||
        !sk_lines_at_line_start(&reader->lines) || !sk_runs_between_grids(&reader->runs) ||
        sk_lists_are_open(&reader->lists) || sk_sections_in_use(&reader->sections) ||
        !sk_bulk_check(text, length, reader->options.kernel, &bulk))
        return 0;

    end_run(reader);
    /* All its lines have one shape, so the first tells what the ordinary way would have learnt. */
    sk_records_take_grid(&reader->records, text);
    reader->options.verdicts(bulk.solved, bulk.count, reader->options.data);
    reader->entries += (gint64)bulk.count;
    reader->lines.number += (gint64)bulk.lines;
    return bulk.bytes;
}

bool sk_reader_feed(SkReader *reader, const char *bytes, size_t length)
{
    const char *text = sk_lines_decode(&reader->lines, bytes, &length);
    const char *end = text + length;

    while (text < end && !reader->stopped) {
        size_t taken = take_short_cut(reader, text, (size_t)(end - text));
        text += taken;
        if (!taken)
            handle(reader, sk_lines_next(&reader->lines, &text, end));
    }
    return !reader->stopped;
}

static void warn_of_wrong_count(const SkReader *reader)
{
    if (!reader->announced_line || !reader->found_a_grid || reader->announced == reader->entries)
        return;

    g_autofree char *message =
        g_strdup_printf(PLURAL("the count says %lld, but %lld grid follows",
                               "the count says %lld, but %lld grids follow", reader->entries),
                        (long long)reader->announced, (long long)reader->entries);
    warn(reader, reader->announced_line, message);
}

void sk_reader_finish(SkReader *reader)
{
    if (!reader->stopped)
        handle(reader, sk_lines_finish(&reader->lines));

    gint64 unclosed = sk_lists_finish(&reader->lists);
    end_run(reader);
    sk_sections_finish(&reader->sections);

    if (unclosed && reader->found_a_grid && !reader->stopped)
        warn(reader, unclosed, _("this list is never closed; the file may have been cut short"));
    warn_of_wrong_count(reader);
    if (reader->entries > 0)
        return;

    SkEntry nothing = {.line = 1, .error = _("no grid found; a grid is nine rows of nine digits")};
    if (reader->sections.skipped_line) {
        nothing.line = reader->sections.skipped_line;
        nothing.error = _("no grid found; this section holds notes, not digits");
    }
    deliver(&nothing, reader);
}

SkReader *sk_reader_new(const SkReaderOptions *options)
{
    SkReader *reader = g_new0(SkReader, 1);
    SkSink sections = {sk_sections_take, &reader->sections};

    reader->options = *options;
    reader->sections.sink = (SkSink){deliver, reader};
    reader->runs.sink = sections;
    reader->runs.interactive = options->interactive;
    reader->lists.runs = &reader->runs;
    reader->lists.sink = sections;
    sk_lines_init(&reader->lines);
    return reader;
}

void sk_reader_free(SkReader *reader)
{
    sk_lines_clear(&reader->lines);
    sk_lists_clear(&reader->lists);
    sk_runs_clear(&reader->runs);
    sk_sections_clear(&reader->sections);
    g_free(reader);
}

void sk_read_all(const char *bytes, size_t length, SkEntryFunc func, void *data)
{
    g_autoptr(SkReader) reader = sk_reader_new(&(SkReaderOptions){.entry = func, .data = data});

    sk_reader_feed(reader, bytes, length);
    sk_reader_finish(reader);
}
