/* Tables with a grid or a pair in each record, as in "id,puzzle,answer". There a line that lacks
 * its grid is a damaged entry; anywhere else it would be a title. */
#include "read/lines.h"
#include "read/recognisers.h"

enum {
    GRID_ROLES = 1 << SK_ROLE_GRID | SK_CLUE_ROLES | SK_ANSWER_ROLES,
};

typedef struct {
    char separator;
    int width;
    int filled; /* the width without the empty fields at the end */
    SkSpan field[SK_COLUMNS_MAX];
    size_t longest;
    size_t in_short_fields;
    bool unclosed;
} Fields;

static char choose_separator(SkSpan text, const SkTable *table)
{
    char best = '\0';
    size_t most = 0;

    if (table->separator && memchr(text.start, table->separator, text.length))
        return table->separator;
    for (const char *separator = "\t,;|"; *separator && best != '\t'; separator++) {
        size_t count = sk_span_count(text, (char[]){*separator, '\0'});
        if (count > most)
            best = *separator;
        most = MAX(most, count);
    }
    return best;
}

static void split(SkSpan text, char separator, Fields *fields)
{
    SkSpan inside = sk_span_trim(text);

    fields->separator = separator;
    fields->width = fields->filled = 0;
    fields->longest = fields->in_short_fields = 0;
    fields->unclosed = false;
    if (separator == '|' && inside.length > 1 && inside.start[0] == '|')
        text = (SkSpan){inside.start + 1,
                        inside.length - 1 - (inside.start[inside.length - 1] == '|')};
    for (SkSpan field; fields->width < SK_COLUMNS_MAX &&
                       sk_next_field(&text, separator, &field, &fields->unclosed);) {
        fields->field[fields->width++] = field;
        fields->filled = field.length ? fields->width : fields->filled;
        fields->longest = MAX(fields->longest, field.length);
        fields->in_short_fields += field.length < SK_NEARLY_A_GRID ? field.length : 0;
    }
}

static void forget_table(SkReading *reading)
{
    if (reading->records.table.separator) {
        reading->records.table = (SkTable){0};
        g_array_set_size(reading->records.suspects, 0);
    }
    reading->records.table.taken = reading->grouper.taken;
}

const SkTable *sk_records_table(SkReading *reading)
{
    const SkTable *table = &reading->records.table;

    if (table->taken != reading->grouper.taken)
        forget_table(reading);
    return table->shape.grid || (table->roles & GRID_ROLES) ? table : NULL;
}

static bool fits(const SkTable *table, const Fields *fields)
{
    return fields->separator == table->separator && fields->width == table->width;
}

static void release_suspects(SkReading *reading)
{
    GArray *suspects = reading->records.suspects;

    for (guint at = 0; at < suspects->len; at++)
        sk_entries_take(&reading->entries, &g_array_index(suspects, SkFind, at));
    if (suspects->len)
        g_array_set_size(suspects, 0);
}

/* With more fields than names, as after a comma that lacks its quotes, the names no longer tell
 * which is which. Without a name for it, the entry goes by its first field or its first word. */
static guint read_fields(SkReading *reading, const Fields *fields, SkRecord *record)
{
    const SkTable *table = &reading->records.table;
    bool is_named = table->has_header && fields->filled <= table->width;
    guint grids = 0;

    for (int at = 0; at < MAX(fields->width, is_named ? table->width : 0); at++) {
        SkRole role = is_named && at < table->width ? table->role[at] : SK_ROLE_NONE;
        SkSpan text = at < fields->width ? fields->field[at] : (SkSpan){"", 0};
        g_autoptr(GString) unquoted = NULL;

        if (memchr(text.start, '"', text.length)) {
            unquoted = g_string_new_len(text.start, (gssize)text.length);
            g_string_replace(unquoted, "\"\"", "\"", 0);
            text = (SkSpan){unquoted->str, unquoted->len};
        }
        guint found = sk_read_value(reading, text, role, record->place);
        if (role == SK_ROLE_NONE &&
            (at == 0 || (!is_named && !found && (sk_census(text).has & SK_HAS_LETTER))))
            role = SK_ROLE_ID;
        if (!found)
            sk_record_note(record, role, text);
        grids += found;
    }
    record->roles = is_named ? table->roles : 0;
    return grids;
}

static bool has_hole(const Fields *fields)
{
    bool found = false;

    for (int at = 0; at < fields->width; at++)
        found |= !fields->field[at].length || sk_word_is_null(fields->field[at]);
    return found;
}

static void take_record(SkReading *reading, const Fields *fields, const SkRecord *record,
                        guint grids)
{
    SkTable *table = &reading->records.table;
    GArray *finds = reading->finds;
    bool is_first = !table->shape.grid;
    SkShape shape = table->shape;

    shape.roles &= record->roles;
    shape.grid = true;
    sk_fields_close(finds, record, &shape);
    table->shape = shape;

    guint first = sk_fields_first(finds, record->place);
    for (guint at = first; at < finds->len; at++)
        g_array_index(finds, SkFind, at).has_header = table->has_header;
    if (first == 1 && shape.pair && table->first_waits)
        g_array_index(finds, SkFind, 0).cause.fault = SK_FAULT_HALF_A_PAIR;
    release_suspects(reading);

    /* A first record may be half a pair too, but only the second can show that. */
    table->first_waits = is_first && grids == 1 && !shape.pair && !reading->grouper.interactive &&
                         !g_array_index(finds, SkFind, first).cause.fault &&
                         (has_hole(fields) || sk_count_bits(table->roles & GRID_ROLES) > 1);
    if (!table->first_waits)
        sk_flush(reading);
}

static bool read_record(SkReading *reading, const Fields *fields, SkPlace place)
{
    SkTable *table = &reading->records.table;
    SkRecord record = {.place = place, .unnamed = SK_PAIR_ALWAYS};
    bool is_known = sk_records_table(reading);
    bool is_due = table->shape.grid && fits(table, fields) && fields->filled > 0;
    /* Under a header, a line with just one grid is a record cut short. */
    bool belongs = fits(table, fields) ||
                   (table->has_header && fields->separator == table->separator &&
                    (table->shape.grid || (table->roles & ~(1U | 1U << SK_ROLE_GRID)))) ||
                   (table->has_header && fields->width == 1 && fields->longest <= SK_CELLS &&
                    (table->shape.grid || sk_count_bits(table->roles & GRID_ROLES) > 1));

    if (!is_due && !(is_known && belongs) &&
        (fields->width == 1 || fields->longest < SK_MOST_OF_A_GRID ||
         fields->in_short_fields >= SK_CELLS - SK_SIZE))
        return false;

    SkTable other = *table;
    if (!belongs)
        *table = (SkTable){fields->separator, fields->width, .taken = table->taken};
    guint grids = read_fields(reading, fields, &record);
    if (!grids && !is_due) {
        *table = other;
        return false;
    }
    if (!belongs)
        g_array_set_size(reading->records.suspects, 0);
    sk_grouper_end(&reading->grouper);
    if (grids == 1 && !table->has_header && !record.name_role)
        sk_grouper_give_title(&reading->grouper,
                              &g_array_index(reading->finds, SkFind, reading->finds->len - 1));
    reading->grouper.title.place.line = 0;
    table->taken = reading->grouper.taken;
    take_record(reading, fields, &record, grids);

    /* One line starts a table only if its grid fills a field. With nine fields, the next line
     * without a grid could be a row of one. */
    if (!table->has_header && !is_due &&
        (fields->width >= SK_SIZE ||
         (fields->longest != SK_CELLS && !reading->records.quoted->len)))
        forget_table(reading);
    return true;
}

/* A header has a word in each field, but for an index at the left and a separator at the end. It
 * takes two known names to replace a header that has some, for "Bob,no answer" is a record. */
static bool read_header(SkReading *reading, const SkLine *line, const Fields *fields)
{
    SkTable *table = &reading->records.table;
    SkTable named = {fields->separator, fields->width, .has_header = true, .taken = table->taken};
    GString *header = reading->entries.header;
    bool is_repeated = header->len > line->raw.length &&
                       !memcmp(header->str, line->raw.start, line->raw.length) &&
                       header->str[line->raw.length] < ' ';
    int names = 0;

    for (int at = 0; at < fields->width; at++) {
        SkToken field = sk_census(fields->field[at]);
        bool is_word = (field.has & SK_HAS_LETTER) && field.cells < SK_SIZE &&
                       sk_cell_from_word(fields->field[at]) == SK_NOT_A_CELL;
        if (!is_word &&
            (fields->field[at].length || (at > 0 && (at == 1 || at < fields->width - 1))))
            return false;
        named.role[at] = sk_role_from_name(fields->field[at]);
        named.roles |= 1U << named.role[at];
        names += named.role[at] != SK_ROLE_NONE && named.role[at] != SK_ROLE_SOME_ANSWER;
    }
    if (fields->width < 2 || fields->width == SK_COLUMNS_MAX ||
        (!is_repeated && (table->shape.grid || table->roles > 1) &&
         names < (fits(table, fields) ? 2 : 1) && (table->has_header || fits(table, fields))))
        return false;

    sk_grouper_end(&reading->grouper);
    sk_flush(reading);
    forget_table(reading);
    *table = named;
    g_string_append(g_string_append_len(g_string_truncate(header, 0), line->raw.start,
                                        (gssize)line->raw.length),
                    reading->entries.line_end);
    return true;
}

/* Above the first grid, or with another count of fields, a line may be a title or a footer. It is a
 * record if another follows, and it stands below a header or starts with a number. */
static void note_suspect(SkReading *reading, const SkLine *line, const Fields *fields)
{
    SkTable *table = &reading->records.table;
    GArray *suspects = reading->records.suspects;
    SkFind suspect = {.place = line->place, .cause.fault = SK_FAULT_NO_GRID};

    if (!(table->has_header && (fits(table, fields) || table->roles > 1))) {
        if (table->has_header || !fits(table, fields))
            forget_table(reading);
        if (fields->width < 2 || fields->width >= SK_SIZE || !fields->field[0].length ||
            !sk_span_has_only(fields->field[0], "0123456789"))
            return;
        table->separator = fields->separator;
        table->width = fields->width;
    }
    if (suspects->len == SK_SUSPECTS_MAX && sk_records_table(reading))
        release_suspects(reading);
    suspect.has_header = table->has_header;
    sk_span_copy(fields->field[0], suspect.name, sizeof suspect.name);
    if (suspects->len < SK_SUSPECTS_MAX)
        g_array_append_val(suspects, suspect);
}

bool sk_recognise_record(SkReading *reading, const SkLine *line)
{
    SkRecords *records = &reading->records;
    const SkTable *table = sk_records_table(reading);
    Fields fields;

    if (!(line->all.has & SK_HAS_TEXT) &&
        (line->all.cells < SK_CELLS || sk_span_has_only(line->all.text, "-:|+= ")))
        return false;
    /* Without a letter or a quote, a row's worth of cells starts no table. */
    if (!records->table.separator &&
        (!(line->all.has & SK_HAS_SEPARATOR) ||
         (line->all.cells == SK_SIZE && !(line->all.has & SK_HAS_LETTER) &&
          !strchr(line->all.text.start, '"'))))
        return false;

    if (!table && sk_lists_find_start(line))
        return false;

    /* Names and quotes count as they were written, except in a table drawn with bars. */
    char separator = choose_separator(line->all.text, &records->table);
    split(separator == '|' || line->had_hashes ? line->all.text : line->raw, separator, &fields);
    bool is_in_table = table && line->all.text.start[0] != '{' && separator == table->separator &&
                       (fits(table, &fields) || fields.unclosed);
    if (table && !is_in_table && sk_lists_find_start(line))
        return false;
    if (fields.unclosed && (table || (fields.width > 1 && line->all.cells >= SK_SIZE))) {
        g_string_append_len(records->quoted, line->raw.start, (gssize)line->raw.length);
        records->quoted_place = line->place;
        records->quoted_separator = (char)(table ? table->separator : separator);
        return true;
    }
    if (fields.longest < SK_MOST_OF_A_GRID && read_header(reading, line, &fields))
        return false; /* it is a title too */
    if (read_record(reading, &fields, line->place))
        return true;
    note_suspect(reading, line, &fields);
    return false;
}

static void end_quote(SkReading *reading)
{
    SkRecords *records = &reading->records;
    GString *text = records->quoted;
    Fields fields;

    split((SkSpan){text->str, text->len}, records->quoted_separator, &fields);
    if (fields.unclosed && strchr(text->str, '\n'))
        sk_refuse(reading, records->quoted_place, (SkCause){.fault = SK_FAULT_OPEN_QUOTE});
    else if (!read_record(reading, &fields, records->quoted_place))
        note_suspect(reading, &(SkLine){.place = records->quoted_place}, &fields);
    g_string_truncate(text, 0);
}

/* A quote that someone forgot to close must not swallow the records below it. */
bool sk_recognise_open_quote(SkReading *reading, const SkLine *line)
{
    SkRecords *records = &reading->records;
    Fields fields;

    if (!records->quoted->len)
        return false;

    bool closes = sk_span_count(line->raw, "\"") % 2;
    split(line->raw, records->quoted_separator, &fields);
    if (records->quoted->len > SK_LINE_MAX ||
        (!closes && fits(&records->table, &fields) && fields.longest == SK_CELLS &&
         line->all.cells >= SK_CELLS)) {
        end_quote(reading);
        return false;
    }
    g_string_append_len(g_string_append_c(records->quoted, '\n'), line->raw.start,
                        (gssize)line->raw.length);
    records->quoted_place.end = line->place.end;
    if (closes)
        end_quote(reading);
    return true;
}

void sk_records_finish(SkReading *reading)
{
    if (reading->records.quoted->len)
        end_quote(reading);
    sk_grouper_end(&reading->grouper);
    sk_flush(reading);
    /* A table may have no grid at all, as when its faulty records were put in a file. */
    if (sk_records_table(reading) && !reading->entries.count)
        release_suspects(reading);
    forget_table(reading);
}
