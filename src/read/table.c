#include "read/table.h"

#include "read/lines.h"
#include "read/lists.h"
#include "read/one-line.h"
#include "read/row.h"
#include "read/separated.h"
#include "read/shape.h"

enum {
    NAMING_COLUMNS = 4, /* the first few may name an entry, whatever they are called */
    LABEL_LETTERS = 4,
    HEADING_SPACES = 1, /* with more, and a space after each comma, a line is prose */
};

#define FIELD(self, at) g_array_index((self)->fields, SkSpan, at)

void sk_table_reader_init(SkTableReader *self)
{
    self->names = g_ptr_array_new();
    self->roles = g_array_new(FALSE, FALSE, sizeof(SkRole));
    self->held = g_ptr_array_new_with_free_func(g_free);
    self->quoted = g_string_new(NULL);
    self->fields = g_array_new(FALSE, FALSE, sizeof(SkSpan));
}

void sk_table_reader_clear(SkTableReader *self)
{
    g_ptr_array_unref(self->names);
    g_clear_pointer(&self->strings, g_string_chunk_free);
    g_array_unref(self->roles);
    g_ptr_array_unref(self->held);
    g_string_free(self->quoted, TRUE);
    g_array_unref(self->fields);
    g_free(self->header);
}

static char choose_separator(const SkTableReader *self, SkSpan text)
{
    if (self->separator &&
        (memchr(text.start, self->separator, text.length) || self->level == SK_HEADER_KEYED ||
         (self->is_open && self->level >= SK_HEADER_ROLE)))
        return self->separator;
    return sk_find_separator(text, (char)(self->separator ? self->separator : ','));
}

static bool is_comment(const SkLine *line)
{
    return line->all.text.start[0] == '#' || line->all.text.start[0] == '%' ||
           g_str_has_prefix(line->all.text.start, "//");
}

static bool is_rule(const SkLine *line)
{
    return !(line->all.has & SK_HAS_TEXT) && sk_span_has_only(line->all.text, "-:|+= \t,;\"");
}

/* Whether the rest of the reader would make a row or a grid of it. */
static bool is_plain_grid(const SkLine *line)
{
    SkRow row;

    return (line->all.cells >= SK_FEWEST_CELLS &&
            sk_one_line_read(line->all.text, false, &(SkFind){0})) ||
           (sk_row_read(line, 0, &row) == SK_LINE_ROW && row.width >= SK_SMALLEST_SIZE &&
            (!row.may_be_title || row.texts <= row.is_numbered + !row.has_words));
}

/* A field that is a grid and nothing more, or a quoted text with one. */
static bool has_grid_field(const SkTableReader *self)
{
    size_t loose_cells = 0;
    bool found = false;

    for (guint at = 0; at < self->fields->len; at++) {
        SkSpan field = FIELD(self, at);
        SkToken all = sk_census(field);
        bool is_long = sk_shape_is_long(field);

        loose_cells += is_long ? 0 : all.cells;
        if (is_long && !found)
            found = all.cells >= SK_MOST_OF_A_GRID
                        ? field.length <= all.cells + LABEL_LETTERS ||
                              field.start[field.length] == '"' || !(all.has & SK_HAS_LETTER)
                        : !memchr(field.start, ' ', field.length) &&
                              sk_one_line_read(field, false, &(SkFind){0}) &&
                              (sk_side_of(field.length) || strchr("xj", field.start[1]));
    }
    return found && self->fields->len > 1 && loose_cells < SK_CELLS - SK_SIZE;
}

/* `single` counts the headings that are one word with a role. */
static SkHeaderLevel level_of(const SkTableReader *self, const SkLine *line, int *single)
{
    const SkFieldChoice *choice = &self->records->fields.context->choice;
    int roles = 0;
    int grids = 0;
    int checked = 0;
    bool is_full = true;
    bool is_prose = false;
    bool is_padded = self->fields->len > SK_SIZE;

    *single = 0;
    for (guint at = 0; at < self->fields->len; at++) {
        SkSpan field = FIELD(self, at);
        SkRole role = sk_name_is_numbered(field) && !choice->answer
                          ? SK_ROLE_NONE
                          : sk_role_of_field(field, choice);
        size_t spaces = sk_span_count(field, " ");

        if (sk_census(field).cells >= SK_MOST_OF_A_GRID)
            return SK_HEADER_NONE;
        roles += role >= SK_ROLE_ID;
        grids += role >= SK_ROLE_GRID;
        checked += role >= SK_ROLE_MAYBE_KEY;
        *single += role >= SK_ROLE_ID && !spaces;
        is_full &= field.length > 0;
        is_padded &= at == 0 || at >= SK_SIZE || !field.length;
        is_prose |=
            spaces > HEADING_SPACES && self->fields->len > 1 && FIELD(self, 1).start[-1] == ' ';
    }
    if (roles && self->fields->len > 1 && !is_prose && !is_padded)
        return checked > 1          ? SK_HEADER_KEYED
               : roles > 1 && grids ? SK_HEADER_ROLES
                                    : SK_HEADER_ROLE;
    if (!(line->all.has & SK_HAS_LETTER) || sk_span_is_number(FIELD(self, 0)))
        return SK_HEADER_NONE;
    return is_full ? SK_HEADER_FULL : SK_HEADER_WORDS;
}

/* A column with no heading goes by its number, which also tells two of one name apart. */
static void open_table(SkTableReader *self, const SkLine *header)
{
    const SkContext *context = self->records->fields.context;
    g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
    SkNode *heading = sk_node_new(&self->records->weight, (SkSpan){0}, (SkSpan){0}, (SkPlace){0});

    g_clear_pointer(&self->strings, g_string_chunk_free);
    self->strings = g_string_chunk_new(SK_NAME_SIZE);
    g_ptr_array_set_size(self->names, 0);
    g_array_set_size(self->roles, 0);
    for (guint at = 0; at < self->width; at++) {
        g_autoptr(GString) name = sk_unquote(header ? FIELD(self, at) : (SkSpan){"", 0});

        g_strdelimit(name->str, "\n", ' ');
        bool is_taken = g_hash_table_contains(taken, name->str);
        if (!name->len || is_taken)
            g_string_append_printf(name, name->len ? " (%u)" : "%u", at + 1);

        SkSpan key = {name->str, name->len};
        SkRole role = sk_role_of_field(key, &context->choice);
        g_ptr_array_add(self->names, g_string_chunk_insert(self->strings, name->str));
        if (!is_taken && (role || at < SK_CELLS))
            g_hash_table_add(taken, self->names->pdata[at]);
        g_array_append_val(self->roles, role);
        if ((role > SK_ROLE_OTHER && !is_taken) || at < NAMING_COLUMNS) {
            sk_node_append(heading,
                           sk_node_new(&self->records->weight, key, (SkSpan){0}, heading->place));
            heading->last->role = role;
        }
    }
    heading->kind = SK_NODE_RECORD;
    heading->is_positional = !header;
    g_free(self->header);
    self->header = header ? g_strconcat(header->raw.start, self->source->line_end, NULL) : NULL;
    self->is_open = true;
    self->records->begin(self->records->data, header ? &(SkTitle){0} : NULL);
    sk_records_start_anew(self->records, heading,
                          header && context->keep_source
                              ? g_string_chunk_insert_const(context->strings, self->header)
                              : NULL);
}

/* In "Lee, Ada" the comma is no separator, if the record has too many fields. */
static void mend_surplus(SkTableReader *self)
{
    guint surplus = self->fields->len - self->width;
    guint kept = 1;

    for (guint at = 1; at < self->fields->len; at++) {
        SkSpan field = FIELD(self, at);
        SkSpan *last = &FIELD(self, kept - 1);
        bool is_rest = surplus && field.length && field.start[-1] == ' ' &&
                       !sk_shape_is_long(field) && !sk_shape_is_long(*last) &&
                       (sk_census(field).has & SK_HAS_LETTER);

        if (is_rest)
            *last = sk_span(last->start, field.start + field.length);
        else
            FIELD(self, kept++) = field;
        surplus -= is_rest;
    }
    g_array_set_size(self->fields, kept);
}

/* Where fields may have shifted, names no longer tell which is which. The line is then read as it
 * stands, unless that could put the key in the answer's place. */
static SkNode *read_surplus(SkTableReader *self, const SkLine *line)
{
    bool has_shifted = false;
    int grids = 0;

    for (guint at = 0; at < self->fields->len; at++) {
        SkSpan field = FIELD(self, at);
        SkRole role = at < self->width ? g_array_index(self->roles, SkRole, at) : SK_ROLE_NONE;
        bool is_long = sk_shape_is_long(field);

        grids += role >= SK_ROLE_PUZZLE;
        has_shifted |= at >= self->width
                           ? is_long
                           : role >= SK_ROLE_GRID && !is_long &&
                                 (!sk_is_hole(field) ||
                                  (role == SK_ROLE_KEY && self->level == SK_HEADER_KEYED));
    }
    if (!has_shifted)
        return NULL;

    SkNode *node =
        sk_node_new(&self->records->weight, (SkSpan){0},
                    self->level == SK_HEADER_KEYED ? (SkSpan){0} : line->raw, line->place);
    node->is_long = node->is_positional = true;
    node->count = grids;
    return node;
}

static void add_record(SkTableReader *self, const SkLine *line)
{
    size_t *weight = &self->records->weight;
    SkNode *record = NULL;

    if (self->fields->len > self->width)
        mend_surplus(self);
    if (self->fields->len > self->width && (record = read_surplus(self, line))) {
        sk_records_add(self->records, record);
        return;
    }

    record = sk_node_new(weight, (SkSpan){0}, (SkSpan){0}, line->place);
    record->kind = SK_NODE_RECORD;
    record->is_positional = !self->header;
    for (guint at = 0; at < MIN(self->width, self->fields->len); at++) {
        SkSpan field = FIELD(self, at);
        SkRole role = g_array_index(self->roles, SkRole, at);

        if (!field.length || (role <= SK_ROLE_OTHER && at >= NAMING_COLUMNS &&
                              field.length <= SK_SIZE && !memchr(field.start, '+', field.length)))
            continue;

        g_autoptr(GString) text = memchr(field.start, '"', field.length) ? sk_unquote(field) : NULL;
        SkNode *node = sk_node_new(weight, sk_span_of(self->names->pdata[at]),
                                   text ? sk_span_of(text->str) : field, line->place);
        node->role = role;
        node->is_long = field.length == SK_CELLS || sk_shape_is_long(node->text);
        sk_node_append(record, node);
    }
    sk_records_add(self->records, record);
}

static void hold(SkTableReader *self, const SkLine *line)
{
    size_t size = sizeof *line + line->all.text.length + line->raw.length + 2;
    SkLine *copy = g_malloc0(size);
    char *room = (char *)(copy + 1);

    *copy = *line;
    copy->all.text.start = memcpy(room, line->all.text.start, line->all.text.length);
    copy->raw.start = memcpy(room + line->all.text.length + 1, line->raw.start, line->raw.length);
    g_ptr_array_add(self->held, copy);
    self->held_bytes += size;
}

/* A record may have several lines. */
static void pass_on(SkTableReader *self, const SkLine *line)
{
    if (!memchr(line->raw.start, '\n', line->raw.length)) {
        self->next.take(self->next.data, line);
        return;
    }

    g_auto(GStrv) parts = g_strsplit(line->raw.start, "\n", 0);
    SkPlace place = line->place;
    for (char **part = parts; *part; part++, place.line++) {
        place.end = place.start + strlen(*part) + strlen(self->source->line_end);
        SkLine one = sk_line_of(sk_span_of(*part), place);
        self->next.take(self->next.data, &one);
        place.start = place.end;
    }
}

/* The lines that were held are a table: a header, unless the first is a record too, and records. */
static void confirm(SkTableReader *self)
{
    for (guint at = 0; at < self->held->len; at++) {
        const SkLine *line = self->held->pdata[at];

        sk_split_line(line, self->separator, self->fields);
        if (at == 0)
            open_table(self, self->level ? line : NULL);
        if ((at > 0 || !self->level) && !is_rule(line))
            add_record(self, line);
    }
    g_ptr_array_set_size(self->held, 0);
    self->held_bytes = 0;
}

static void end_table(SkTableReader *self, bool is_last_chance)
{
    if (is_last_chance && !self->is_open && self->level >= SK_HEADER_ROLES && self->held->len > 1)
        confirm(self);
    if (self->is_open)
        sk_records_start_anew(self->records, NULL, NULL);
    self->is_open = false;
    self->separator = '\0';
    self->level = SK_HEADER_NONE;
    for (guint at = 0; at < self->held->len; at++)
        pass_on(self, self->held->pdata[at]);
    g_ptr_array_set_size(self->held, 0);
    self->held_bytes = 0;
}

/* Under a header with a known name, every line is a record: up to the next header, or to a grid in
 * rows if that cannot bring a key into play. */
static bool ends_named_table(const SkTableReader *self, const SkLine *line)
{
    guint width = self->fields->len;
    int single = 0;

    if (line->all.cells < SK_MOST_OF_A_GRID && level_of(self, line, &single) >= SK_HEADER_ROLES &&
        single > 1)
        return true;
    return (width == 1 || width > self->width) && self->level < SK_HEADER_KEYED &&
           !(line->all.has & SK_HAS_LETTER) && line->all.cells <= SK_SIZE && is_plain_grid(line);
}

/* Without one, a line must look like those above it. */
static bool ends_unnamed_table(const SkTableReader *self, const SkLine *line)
{
    guint width = self->fields->len;
    int single = 0;

    if (self->header ? width == 1 || width > self->width : width != self->width)
        return true;
    if (has_grid_field(self))
        return !self->header && is_comment(line);
    return is_plain_grid(line) || level_of(self, line, &single) >= SK_HEADER_ROLES ||
           (!self->header && is_comment(line) && line->all.text.start[1] == ' ');
}

static bool take_in_table(SkTableReader *self, const SkLine *line)
{
    bool is_one_field = self->fields->len == 1;
    bool is_named = self->level >= SK_HEADER_ROLE;

    if (is_one_field && g_str_has_prefix(line->all.text.start, "```"))
        return false;
    if (self->is_framed && is_one_field)
        return line->all.text.length && is_rule(line);
    if ((is_rule(line) && (is_named || self->fields->len < SK_SMALLEST_SIZE)) ||
        (self->header && is_one_field && is_comment(line) && (line->all.has & SK_HAS_LETTER)) ||
        (self->header && g_str_has_prefix(self->header, line->raw.start) &&
         self->header[line->raw.length] < ' '))
        return true;
    if (is_named ? ends_named_table(self, line) : ends_unnamed_table(self, line))
        return false;
    add_record(self, line);
    return true;
}

/* Whether a line with no grid in a field shows the header above it to be one. A long one may hold a
 * grid in some other form; then "Sudoku, solution" is the likelier as a title. */
static bool confirms_header(const SkTableReader *self, const SkLine *line)
{
    const SkLine *header = self->held->pdata[0];
    guint width = self->fields->len;

    if (self->level < SK_HEADER_ROLES || is_rule(line))
        return false;
    if (self->level == SK_HEADER_KEYED || (width > 1 && width <= self->width))
        return true;
    return line->all.cells >= SK_MOST_OF_A_GRID && (width > 1 || !strchr(header->raw.start, ' '));
}

static bool take_below_header(SkTableReader *self, const SkLine *line, char separator)
{
    guint width = self->fields->len;
    bool fits = width == self->width;
    bool has_grid = has_grid_field(self);
    int single = 0;

    if (separator != self->separator || (!line->all.text.length && self->level < SK_HEADER_ROLES))
        return false;
    /* A better header makes this one a title, unless it could be someone's record. */
    if (!has_grid && level_of(self, line, &single) > self->level &&
        (single || !fits || self->level == SK_HEADER_WORDS))
        return false;
    if (has_grid ? fits || self->level >= SK_HEADER_ROLE : confirms_header(self, line)) {
        hold(self, line);
        confirm(self);
        return true;
    }

    bool may_be_record = fits || (self->level >= SK_HEADER_ROLE && width < self->width);
    if (has_grid || self->held_bytes > SK_LINE_MAX || !(may_be_record || is_rule(line)) ||
        (is_plain_grid(line) &&
         !(is_rule(line) && (width < SK_SMALLEST_SIZE || self->level >= SK_HEADER_ROLES))))
        return false;
    hold(self, line);
    return true;
}

static void take_record(SkTableReader *self, const SkLine *line, char separator)
{
    if (self->separator) {
        if (self->is_open ? take_in_table(self, line) : take_below_header(self, line, separator))
            return;
        end_table(self, false);
        separator = choose_separator(self, line->all.text);
        sk_split_line(line, separator, self->fields);
    }

    int single = 0;
    bool has_grid = !is_comment(line) && has_grid_field(self);
    SkHeaderLevel level =
        has_grid || self->fields->len < 2 ? SK_HEADER_NONE : level_of(self, line, &single);
    bool may_start =
        level >= SK_HEADER_ROLES ||
        (self->fields->len > 1 && (level >= SK_HEADER_ROLE || !is_comment(line)) &&
         (level || (self->fields->len < SK_SIZE && sk_span_is_number(FIELD(self, 0)))) &&
         !is_plain_grid(line));
    if (!has_grid && !may_start) {
        pass_on(self, line);
        return;
    }
    self->separator = separator;
    self->width = self->fields->len;
    self->level = level;
    self->is_framed = separator == '|' && sk_span_trim(line->all.text).start[0] == '|';
    hold(self, line);
    if (has_grid)
        confirm(self);
}

/* Outside a table, a quote that never closes is just a character. */
static void end_quote(SkTableReader *self, bool is_closed)
{
    g_autofree char *text = g_strdup(self->quoted->str);
    SkLine record = sk_line_of(sk_span_of(text), self->quoted_place);
    bool in_table = self->is_open || self->level >= SK_HEADER_ROLES;

    g_string_truncate(self->quoted, 0);
    if (is_closed || !strchr(text, '\n')) {
        sk_split_line(&record, self->quoted_separator, self->fields);
        take_record(self, &record, self->quoted_separator);
    } else if (in_table) {
        SkNode *damage =
            sk_node_new(&self->records->weight, (SkSpan){0}, (SkSpan){0}, record.place);

        damage->fault = SK_FAULT_OPEN_QUOTE;
        damage->is_long = true;
        confirm(self);
        sk_records_add(self->records, damage);
    } else {
        end_table(self, false);
        pass_on(self, &record);
    }
}

/* A quote that someone forgot to close must not swallow the records below it. */
static bool take_in_quote(SkTableReader *self, const SkLine *line)
{
    bool closes = sk_span_count(line->raw, "\"") % 2;

    sk_split_line(line, self->quoted_separator, self->fields);
    if (self->quoted->len > SK_LINE_MAX ||
        (!closes && self->fields->len == self->width && has_grid_field(self))) {
        end_quote(self, false);
        return false;
    }
    g_string_append_len(g_string_append_c(self->quoted, '\n'), line->raw.start,
                        (gssize)line->raw.length);
    self->quoted_place.end = line->place.end;
    if (closes)
        end_quote(self, true);
    return true;
}

static bool starts_a_list(const SkTableReader *self, const SkLine *line)
{
    const char *start = sk_lists_find_start(line);
    const char *text = line->all.text.start;

    if (self->level >= (self->is_open ? SK_HEADER_ROLE : SK_HEADER_ROLES))
        return start == text && text[0] == '{' && text[1] == '"';
    /* Not one in a quoted field, nor a remark in a heading. */
    return start && !(start > text && (start[-1] == '"' || (start[-1] == ' ' && *start == '(' &&
                                                            line->all.cells < SK_NEARLY_A_GRID)));
}

void sk_table_reader_take_line(SkTableReader *self, const SkLine *line)
{
    if (self->quoted->len && take_in_quote(self, line))
        return;
    if (!self->separator && !(line->all.has & SK_HAS_SEPARATOR) && line->all.text.start[0] != '"') {
        self->next.take(self->next.data, line);
        return;
    }
    if (line->is_break || starts_a_list(self, line)) {
        end_table(self, false);
        self->next.take(self->next.data, line);
        return;
    }

    char separator = choose_separator(self, line->all.text);
    if (sk_split_line(line, separator, self->fields) && separator != '|' &&
        (self->is_open || self->level >= SK_HEADER_ROLES ||
         strstr(line->raw.start, (char[]){separator, '"', '\0'}))) {
        g_string_append_len(self->quoted, line->raw.start, (gssize)line->raw.length);
        self->quoted_place = line->place;
        self->quoted_separator = separator;
    } else {
        take_record(self, line, separator);
    }
}

void sk_table_reader_end(SkTableReader *self)
{
    if (self->quoted->len)
        end_quote(self, false);
    end_table(self, true);
}
