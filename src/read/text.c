#include "read/text.h"

#include "read/one-line.h"
#include "read/programs.h"
#include "read/spelling.h"

enum {
    LONGEST_LINK = 8192,
    SIDE_BY_SIDE_MAX = 6,
};

/* Records that still wait stood before whatever else is found now. */
static void take_grouped(void *data, const SkFind *find)
{
    SkText *self = data;

    sk_records_flush(&self->records);
    sk_amend_add_find(&self->amend, find);
}

static void add_find(SkText *self, SkFind *find)
{
    sk_grouper_end(&self->grouper);
    sk_title_give(&self->grouper.title, find);
    take_grouped(self, find);
}

static void begin_record(void *data, SkTitle *title)
{
    SkText *self = data;

    sk_grouper_end(&self->grouper);
    if (title && self->grouper.title.place.line) {
        *title = self->grouper.title;
        self->grouper.title.place.line = 0;
    }
}

/* What follows may belong to the last grid, so that must have reached the stage that holds it. */
static void catch_up(SkText *self)
{
    sk_grouper_end(&self->grouper);
    sk_records_flush(&self->records);
}

/* As in "answer: null" and "<answer/>", and in "Final answer" unless a grid follows. */
static void note_label_for_answer(SkText *self, const SkLine *line)
{
    if (!(line->all.has & SK_HAS_LETTER) || line->all.cells >= SK_FEWEST_CELLS ||
        ((line->all.has & SK_HAS_DIGIT) && !(line->all.has & SK_HAS_MARK)))
        return;

    SkSpan text = sk_span_strip(line->all.text, " \t-*#<");
    SkSpan label = {text.start, MIN(strcspn(text.start, ":=/>"), text.length)};
    if (sk_span_count(label, " ") < 2 && !(sk_census(label).has & SK_HAS_DIGIT) &&
        sk_role_of_field(label, &(SkFieldChoice){0}) >= SK_ROLE_ANSWER) {
        catch_up(self);
        sk_amend_flush(&self->amend);
        sk_labels_expect_answer(&self->labels);
    }
}

/* Under "name solution answer", or with "puzzle=… solution=… answer=" on the line itself, fewer
 * grids than names mean that the answer may be the one that is missing. 0 unless both are named. */
static int count_named_grids(SkSpan line)
{
    static SkPattern both = {.source = "^(?=.*?\\b(?:solution|key)\\b)(?=.*?answer\\b)"};
    int count = 0;

    if (line.length > LONGEST_LINK || !strstr(line.start, "nswer") ||
        !sk_pattern_find(&both, line, NULL))
        return 0;
    for (SkToken word; sk_next_token(&line, &word);) {
        if (word.mark == '/')
            sk_next_token(&line, &word); /* a closing tag */
        else if (!word.mark && word.cells < SK_SIZE &&
                 sk_role_of_field(word.text, &(SkFieldChoice){0}) >= SK_ROLE_PUZZLE)
            count++;
    }
    return count;
}

static void take_title(SkText *self, const SkLine *line)
{
    sk_grouper_end(&self->grouper);
    sk_title_set(&self->grouper.title, line->place, line->is_peeled ? line->all.text : line->raw);
    self->grids_per_line = sk_span_count(line->all.text, " ") > 1 &&
                                   !strstr(line->all.text.start, " the ") &&
                                   !(line->all.has & SK_HAS_MARK)
                               ? count_named_grids(line->all.text)
                               : 0;
    if (line->all.has & SK_HAS_DIGIT)
        return;
    if (self->amend.map_length)
        sk_records_flush(&self->records);
    if (sk_amend_add_title(&self->amend, line))
        self->grouper.title.place.line = 0;
}

/* In a list, a row is no rule, and only the first value may be a title. */
static void take_row(SkText *self, const SkLine *line, bool is_listed)
{
    SkGrouper *grouper = &self->grouper;
    SkRow *row = sk_grouper_next_row(grouper);
    SkLineKind kind = sk_row_read(line,
                                  !grouper->count              ? 0
                                  : grouper->rows[0].has_words ? G_MAXINT
                                                               : grouper->count + 1,
                                  row);

    if (kind == SK_LINE_ROW && is_listed) {
        row->may_be_rule = 0;
        row->may_be_title &= !grouper->count && !grouper->holds;
        row->title.line = row->may_be_title ? row->title.line : 0;
    }
    if (kind == SK_LINE_RULE)
        sk_grouper_add_gap(grouper, sk_span_trim(line->all.text).length ? &line->place : NULL);
    else if (kind == SK_LINE_TITLE ||
             (row->may_be_title && !grouper->count && row->width < SK_SMALLEST_SIZE))
        take_title(self, line);
    else
        sk_grouper_add_row(grouper);
}

static void take_lone_list(void *data, const SkNode *list, bool is_in_prose)
{
    SkText *self = data;
    SkRow *row = sk_grouper_next_row(&self->grouper);
    SkLine line = sk_line_of(list->text, list->place);

    if (sk_row_read(&line, 0, row) != SK_LINE_ROW)
        return;
    row->may_be_rule = 0;
    row->has_words = is_in_prose;
    row->may_be_title = is_in_prose || row->width < SK_SIZE - 2;
    row->title.line = 0;
    sk_grouper_add_row(&self->grouper);
}

/* An entry's source is cut from the line by position, so the two must agree. */
static void take_list(SkText *self, SkLine line, const char *start)
{
    if (line.raw.start != line.all.text.start && line.place.end == self->source.position) {
        sk_source_rewind(&self->source, line.place);
        line.place = sk_source_keep(&self->source, line.place.line, line.all.text, line.goes_on);
    }
    sk_lists_take_line(&self->lists, &line, start);
    if (self->lists.fault)
        sk_text_stop(self, line.place.line, self->lists.fault);
}

static bool take_other_program(SkText *self, const SkLine *line)
{
    SkFind find;
    bool ends_file = false;

    if (!sk_programs_read(line, &find, &ends_file))
        return false;
    add_find(self, &find);
    self->stopped |= ends_file;
    self->records.collector.stopped |= ends_file;
    return true;
}

/* Several rows side by side have the cells of a grid that was cut short, but in groups. */
static bool may_be_several_rows(const SkLine *line, const SkFind *find)
{
    return (find->cause.fault == SK_FAULT_CELLS || find->cause.fault == SK_FAULT_UNEVEN_GROUPS) &&
           find->cause.count <= SIDE_BY_SIDE_MAX * (SK_SIZE + 1) &&
           !(line->all.has & SK_HAS_LETTER) &&
           find->cause.count % SK_SIZE <= find->cause.count / SK_SIZE * 2 &&
           sk_span_count(sk_span_trim(line->all.text), " \t,;|") > 1;
}

static bool take_one_line(SkText *self, const SkLine *line)
{
    /* Any other link may only say where the grid below it came from. */
    static SkPattern encoded = {.source =
                                    "^ *https?://(?=\\S*(?:sudoku|puzzle))\\S*[\\w%+]{40}\\S* *$"};
    SkSpan text = line->all.text;
    bool is_link = (line->all.has & SK_HAS_MARK) && strstr(text.start, "://");
    /* A table of one column writes a missing grid like this. */
    bool is_missing = text.length <= 3 && sk_span_is_one_of(text, "\"\" nan ");

    if (is_link && !self->link_line)
        self->link_line = line->place.line;
    /* The shortest are a rounded grid, such as 9E+80, and an ID of Solo's. */
    if (!is_missing && line->all.cells < SK_FEWEST_CELLS && text.length < SK_NEARLY_A_GRID &&
        !((line->all.has & SK_HAS_LETTER) && strpbrk(text.start, "+:")))
        return false;

    SkFind find = {.place = line->place,
                   .cause.fault = is_missing ? SK_FAULT_NO_GRID : SK_FAULT_NONE};
    bool expected = self->context.expects_grid || self->sections.heading.line;
    if (!is_missing && !sk_one_line_read(text, expected && !self->grouper.count, &find)) {
        if (!is_link || text.length > LONGEST_LINK || !sk_pattern_find(&encoded, text, NULL))
            return false;
        find.cause.fault = SK_FAULT_LINK;
    }
    if (may_be_several_rows(line, &find))
        return false;
    /* Pairs with only spaces between are no table, but may have their holes all the same. */
    if (!find.is_whole && !find.cause.fault && sk_one_line_has_hole(text, self->had_pair))
        find.cause.fault = SK_FAULT_HALF_A_PAIR;
    if (!find.cause.fault &&
        MAX(self->grids_per_line, find.is_whole ? count_named_grids(text) : 0) > 1 + find.is_whole)
        find.cause.fault = SK_FAULT_NO_ANSWER;
    self->had_pair |= find.is_whole;
    add_find(self, &find);
    return true;
}

static const char *find_comment(const SkLine *line)
{
    const char *text = line->all.text.start + strspn(line->all.text.start, " \t");

    return text[0] == '#' || text[0] == '%' || (text[0] == '/' && text[1] == '/') ? text : NULL;
}

static bool take_move(SkText *self, const SkLine *line)
{
    if (!sk_line_is_move(line))
        return false;
    catch_up(self);
    return sk_amend_add_move(&self->amend, line);
}

static void take_spelt_line(SkText *self, const SkLine *line)
{
    const char *comment = find_comment(line);
    const char *list = comment ? NULL : sk_lists_find_start(line);

    if (comment) {
        /* "# Monday" may name a grid; "#A" and the like are fields of SadMan Sudoku's. */
        sk_grouper_add_gap(&self->grouper, NULL);
        if (comment[strspn(comment, "#%/")] == ' ')
            sk_title_set(&self->grouper.comment, line->place, line->raw);
    } else if (take_move(self, line) || take_other_program(self, line)) {
        return;
    } else if (list && !sk_line_is_other_unit(line)) {
        take_list(self, *line, list);
    } else if (!take_one_line(self, line)) {
        note_label_for_answer(self, line);
        take_row(self, line, false);
    }
}

/* A line that is in no table. */
static void take_free_line(void *data, const SkLine *line)
{
    SkText *self = data;

    if (self->stopped)
        return;
    if (line->is_break) {
        sk_lists_finish(&self->lists, line->place.start);
        sk_grouper_end(&self->grouper);
        return;
    }
    if (sk_lists_are_open(&self->lists)) {
        take_list(self, *line, NULL);
        return;
    }

    g_autofree char *respelt = line->all.text.start[0] == '{' ? NULL : sk_respell(line);
    SkLine spelt = *line;
    if (respelt) {
        spelt.all = sk_census(sk_span_of(respelt));
        spelt.had_hashes = strchr(line->all.text.start, '#') && !strchr(respelt, '#');
    }
    take_spelt_line(self, &spelt);
}

static bool take_heading(SkText *self, const SkLine *line)
{
    SkSpan word;

    if (self->table.quoted->len || !sk_sections_is_heading(line, &word) ||
        (self->table.is_open && !sk_sections_is_ours(word)))
        return false;
    sk_table_reader_end(&self->table);
    catch_up(self);
    sk_amend_flush(&self->amend);
    self->amend.has_regions |= sk_span_is_one_of(word, "regions ");
    return sk_sections_begin(&self->sections, word, line->place);
}

static void take_peeled_line(void *data, const SkLine *line)
{
    SkText *self = data;

    if (sk_lists_are_open(&self->lists))
        take_free_line(self, line);
    else if (take_heading(self, line))
        return;
    else if (!sk_sections_want_lines(&self->sections))
        sk_table_reader_take_line(&self->table, line);
    else if (!find_comment(line))
        sk_sections_add_line(&self->sections, line);
}

/* Nothing is open that would give the next line another meaning than its own. */
static bool is_plain_text(const SkText *self)
{
    return !sk_lists_are_open(&self->lists) && !sk_table_reader_is_busy(&self->table) &&
           !sk_markup_is_open(&self->markup) && !sk_sections_want_lines(&self->sections);
}

bool sk_text_take_plain_row(SkText *self, SkSpan row, SkPlace place)
{
    if (!is_plain_text(self) || !sk_row_read_plain(row, place, sk_grouper_next_row(&self->grouper)))
        return false;
    sk_grouper_add_row(&self->grouper);
    return true;
}

/* JSON and CSV are left alone: what their strings hold is peeled when each is read by itself. */
static bool may_have_markup(const SkText *self, const SkLine *line)
{
    const char *text = line->all.text.start + strspn(line->all.text.start, " \t");

    return (line->all.has & SK_HAS_MARKUP) && !sk_table_reader_wants_raw(&self->table) &&
           !find_comment(line) && text[0] != '{' &&
           !(text[0] == '[' && text[1] && strchr("{[\"0123456789", text[1]));
}

static void take_listed(SkText *self, const SkLine *line)
{
    g_autofree char *respelt = sk_respell(line);
    SkLine spelt = respelt ? sk_line_of(sk_span_of(respelt), line->place) : *line;

    take_row(self, &spelt, true);
}

static void take_in_list(SkText *self, const SkLine *line)
{
    if (self->lists.goes_on || !take_other_program(self, line))
        take_list(self, *line, NULL);
}

/* Only a list may be so long. A record that is stays one entry of its table. */
static bool take_piece(SkText *self, const SkLine *line)
{
    bool is_open = sk_lists_are_open(&self->lists);
    bool is_record = self->table.level >= SK_HEADER_ROLE;
    const char *start = is_open || is_record ? NULL : sk_lists_find_start(line);

    if (!is_open && !is_record)
        sk_table_reader_end(&self->table);
    if (start || is_open) {
        take_list(self, *line, start);
        return true;
    }
    add_find(self, &(SkFind){.place.line = line->place.line, .cause.fault = SK_FAULT_TOO_LONG});
    return false;
}

bool sk_text_take_line(SkText *self, const SkLine *line)
{
    bool goes_on = true;
    char first = line->all.text.start[strspn(line->all.text.start, " \t")];

    if (sk_lists_are_cut_short(&self->lists, line))
        sk_lists_finish(&self->lists, line->place.start);
    /* The bracket was in a page's style or script, or around a LaTeX array. */
    if (self->lists.depth && !self->lists.goes_on && (first == '<' || first == '\\') &&
        (line->all.has & SK_HAS_LETTER))
        sk_lists_finish(&self->lists, line->place.start);

    if (sk_text_take_plain_row(self, line->all.text, line->place))
        return true;
    if (!line->all.text.length && is_plain_text(self))
        sk_grouper_add_gap(&self->grouper, NULL);
    else if (self->context.is_listed)
        take_listed(self, line);
    else if (line->all.cells == SK_CELLS && line->all.text.length == SK_CELLS &&
             !(line->all.has & SK_HAS_MARKUP) && is_plain_text(self) && take_one_line(self, line))
        return true; /* the commonest line of all needs none of the stages before that */
    else if (line->goes_on)
        goes_on = take_piece(self, line);
    else if (sk_lists_are_open(&self->lists))
        take_in_list(self, line);
    else if (sk_markup_is_open(&self->markup) || may_have_markup(self, line))
        sk_markup_take_line(&self->markup, line);
    else
        take_peeled_line(self, line);
    self->stopped |= self->records.collector.stopped;
    return goes_on;
}

/* In a table, only with two columns whose roles are settled. */
bool sk_text_is_between_grids(const SkText *self, SkPairing *pairing)
{
    const SkTable *table = self->records.fields.root.inner;
    const SkTableReader *sheet = &self->table;

    *pairing = (SkPairing){.separator = sheet->separator};
    if (sheet->separator) {
        if (!sheet->is_open || sheet->width != 2 || !self->records.is_settled ||
            table->unclear.fault || table->holders != 2 || (table->checked && !table->puzzle) ||
            (sheet->header && sheet->level < SK_HEADER_ROLE && table->checked))
            return false;
        if (table->puzzle)
            pairing->order =
                table->puzzle == table->fields->pdata[0] ? SK_CLUES_FIRST : SK_CLUES_LAST;
    }
    return !self->grids_per_line && !self->amend.unchecked.fault && !self->grouper.count &&
           !self->grouper.title.place.line && !self->grouper.comment.place.line &&
           !sk_lists_are_open(&self->lists) && !self->records.waiting.first &&
           !sheet->quoted->len && !sk_markup_is_open(&self->markup) &&
           !sk_sections_want_lines(&self->sections) && sk_sections_are_idle(&self->sections) &&
           sk_labels_are_idle(&self->labels) && self->amend.count < 2;
}

bool sk_text_make_way(SkText *self, const SkBulk *bulk)
{
    sk_grouper_end(&self->grouper);
    sk_amend_flush(&self->amend);
    self->had_pair |= bulk->has_pairs && !self->table.separator;
    return sk_sections_are_idle(&self->sections) && sk_labels_are_idle(&self->labels);
}

void sk_text_stop(SkText *self, gint64 line, SkFault fault)
{
    add_find(self, &(SkFind){.place.line = line, .cause.fault = fault, .is_whole = true});
    self->stopped = self->records.collector.stopped = true;
}

void sk_text_pause(SkText *self)
{
    sk_lists_pause(&self->lists);
    sk_records_flush(&self->records);
    sk_amend_flush(&self->amend);
    sk_sections_flush(&self->sections, false);
    sk_labels_flush(&self->labels);
}

gint64 sk_text_finish(SkText *self, gint64 line)
{
    sk_markup_finish(&self->markup, line);
    sk_table_reader_end(&self->table);

    gint64 unclosed = sk_lists_finish(&self->lists, self->source.position);
    catch_up(self);
    sk_amend_flush(&self->amend);
    sk_sections_flush(&self->sections, true);
    sk_labels_flush(&self->labels);
    return self->stopped ? 0 : unclosed;
}

SkText *sk_text_new(const SkContext *context, SkSink sink)
{
    SkText *self = g_new0(SkText, 1);

    self->context = *context;
    self->source = (SkSource){context->keep_source ? g_string_new(NULL) : NULL, .line_end = "\n"};
    self->markup = (SkMarkup){{take_peeled_line, self},
                              &self->source,
                              .row = g_string_new(NULL),
                              .tag = g_string_new(NULL)};
    self->table =
        (SkTableReader){{take_free_line, self}, .records = &self->records, .source = &self->source};
    sk_table_reader_init(&self->table);
    self->lists = (SkLists){&self->records, take_lone_list, self, .string = g_string_new(NULL),
                            .key = g_string_new(NULL)};
    self->records = (SkRecords){.begin = begin_record, .data = self};
    sk_records_init(&self->records, &self->context, (SkSink){sk_amend_add_find, &self->amend});
    self->grouper.next = (SkSink){take_grouped, self};
    self->amend.next = (SkSink){sk_sections_add_find, &self->sections};
    self->sections.next = (SkSink){sk_labels_add_find, &self->labels};
    self->amend.has_regions = context->expects_grid;
    self->sections.unfinished = context->unfinished_rules;
    self->labels.next = sink;
    return self;
}

void sk_text_free(SkText *self)
{
    GString *strings[] = {self->source.text, self->markup.row, self->markup.tag, self->lists.string,
                          self->lists.key};

    sk_lists_abandon(&self->lists);
    for (size_t at = 0; at < G_N_ELEMENTS(strings); at++) {
        if (strings[at])
            g_string_free(strings[at], TRUE);
    }
    sk_table_reader_clear(&self->table);
    sk_records_clear(&self->records);
    g_clear_pointer(&self->sections.foreign, g_array_unref);
    g_clear_pointer(&self->labels.waiting, g_array_unref);
    g_free(self);
}
