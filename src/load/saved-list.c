#include "load/saved-list.h"

#include "words/language.h"
#include "words/printable.h"
#include "words/writer.h"

#include <math.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define RULES_IN_DOUBT "rules"

/* They follow the table's own. */
enum {
    ANSWER = SK_FIELDS,
    CLUES,
    PUZZLE,
    ERROR,
    UNREAD,
    DOUBTS,
    PICTURE,
    KEY,
    COLUMNS,
};

enum {
    CORNER_PARTS = 100, /* of a pixel; whole numbers read the same in every locale */
};

static const char *heading_of(int column)
{
    static const char *const headings[] = {"answer", "clues",  "puzzle",  "error",
                                           "unread", "doubts", "picture", "key"};

    return column < SK_FIELDS ? sk_field_name((SkField)column) : headings[column - SK_FIELDS];
}

void sk_saved_list_append_header(GString *csv, bool for_draft)
{
    g_string_append(csv, BYTE_ORDER_MARK); /* without it, Excel does not read UTF-8 */
    for (int column = 0; column < KEY + for_draft; column++)
        g_string_append_printf(csv, "%s%s", column ? "," : "", heading_of(column));
    g_string_append(csv, "\r\n");
}

/* The slashes between the rows keep a spreadsheet from rounding the grid as a number. */
static void append_grid(GString *csv, const SkGrid *grid, const SkRules *rules)
{
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        if (cell > 0 && cell % SK_SIZE == 0)
            g_string_append_c(csv, '/');
        g_string_append_c(csv, (char)(grid->cell[cell] ? '0' + grid->cell[cell] : '.'));
    }
}

static void append_puzzle(GString *csv, const SkBoard *board)
{
    SkRules usual = sk_rules_of_size(sk_rules_size(&board->rules));
    bool has_rules = !sk_rules_equal(&board->rules, &usual);

    g_string_append_c(csv, ',');
    if (has_rules) {
        g_autofree char *text = sk_write_board(&(SkBoard){.rules = board->rules}, SK_LAYOUT_ROWS);
        *strrchr(text, '[') = '\0';
        g_string_append_printf(csv, "%s[Puzzle]/", g_strdelimit(text, "\n", '/'));
    }
    if (has_rules || sk_board_has_clues(board))
        append_grid(csv, &board->clues, &board->rules);
}

static void append_text(GString *csv, const char *text)
{
    g_string_append_c(csv, ',');
    sk_table_append_csv_text(csv, text ? text : "");
}

static void append_doubts(GString *csv, const SkPictureReading *reading)
{
    const char *space = reading->ask_rules ? " " : "";

    g_string_append(csv, reading->ask_rules ? RULES_IN_DOUBT : "");
    for (int cell = 0; cell < SK_CELLS; cell++) {
        for (int digit = 0; digit <= SK_SIZE; digit++) {
            if (!reading->rivals.likelihood[cell][digit])
                continue;
            g_string_append_printf(csv, "%sr%dc%d=%d:%d", space, cell / SK_SIZE + 1,
                                   cell % SK_SIZE + 1, digit,
                                   reading->rivals.likelihood[cell][digit]);
            space = " ";
        }
    }
}

static char *describe_picture(const SkSavedRow *row)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%s %s", row->picture, row->checksum);
    for (int i = 0; row->reading && i < SK_CORNERS; i++)
        g_string_append_printf(text, " %ld %ld", lround(row->reading->corners[i].x * CORNER_PARTS),
                               lround(row->reading->corners[i].y * CORNER_PARTS));
    return g_string_free(text, FALSE);
}

void sk_saved_list_append_row(GString *csv, const SkTableRow *result, const SkSavedRow *row)
{
    const SkEntry *entry = &row->entry;
    g_autofree char *unread = entry->unread ? g_strconcat("[", entry->unread, "]", NULL) : NULL;
    g_autofree char *picture = row->picture ? describe_picture(row) : NULL;

    sk_table_append_csv_row(csv, result);
    g_string_append_c(g_string_truncate(csv, csv->len - strlen("\r\n")), ',');
    if (!entry->error || !sk_board_is_empty(&entry->board))
        append_grid(csv, &entry->board.digits, &entry->board.rules);
    append_puzzle(csv, &entry->board);
    append_puzzle(csv, &row->puzzle);
    append_text(csv, entry->error);
    append_text(csv, unread);
    g_string_append_c(csv, ',');
    if (row->reading)
        append_doubts(csv, row->reading);
    append_text(csv, picture);
    if (row->key)
        append_text(csv, row->key);
    g_string_append(csv, "\r\n");
}

typedef struct {
    const char *at;
    gint64 line;
    char separator;
    GPtrArray *fields;
    guint places[COLUMNS]; /* of each column among the fields, from 1; 0 if it is missing */
    char *stated;          /* the last rules that were read, since rows repeat them */
    SkRules rules;
} Table;

/* Takes one record of RFC 4180, and gives where the next begins. */
static const char *split(const char *at, char separator, GPtrArray *fields)
{
    g_autoptr(GString) field = g_string_new(NULL);
    bool quoted = false;

    g_ptr_array_set_size(fields, 0);
    for (;; at++) {
        bool ends = !*at || (!quoted && (*at == '\n' || *at == '\r'));

        if (ends || (!quoted && *at == separator)) {
            g_ptr_array_add(fields, g_strdup(field->str));
            g_string_truncate(field, 0);
        } else if (*at != '"' || (quoted && at[1] == '"' && at++)) {
            g_string_append_c(field, *at);
        } else {
            quoted = !quoted;
        }
        if (ends)
            return at + (*at != '\0') + (*at == '\r' && at[1] == '\n');
    }
}

static void take_record(Table *table)
{
    GPtrArray *fields = table->fields;
    const char *start = table->at;

    table->at = split(start, table->separator, fields);
    for (const char *at = start; at < table->at; at++)
        table->line += *at == '\n' || (*at == '\r' && at[1] != '\n');

    /* A spreadsheet that splits at semicolons saves each of our lines as one cell, and pads it. */
    if (table->separator == ',' && fields->len < SK_FIELDS) {
        g_ptr_array_add(fields, NULL);
        g_autofree char *line = g_strjoinv(",", (char **)fields->pdata);
        split(line, ',', fields);
    }
    for (char *last = fields->pdata[fields->len - 1]; g_str_has_suffix(last, ";");)
        last[strlen(last) - 1] = '\0';
}

static const char *field_of(const Table *table, int column)
{
    guint place = table->places[column];

    return place && place <= table->fields->len ? g_strstrip(table->fields->pdata[place - 1]) : "";
}

/* NULL for an empty field. */
static char *text_of(const Table *table, int column)
{
    const char *text = field_of(table, column);
    bool is_guarded = text[0] == '\'' && text[1] && strchr("=+-@", text[1]);

    return *text ? sk_printable(text + is_guarded, -1) : NULL;
}

/* Gives the size, or 0 if the text is no grid. */
static int read_grid(const char *text, SkGrid *grid)
{
    size_t size = strcspn(text, "/");

    if (size < SK_SMALLEST_SIZE || size > SK_SIZE || strlen(text) != size * (size + 1) - 1)
        return 0;
    for (size_t at = 0; text[at]; at++) {
        size_t column = at % (size + 1);
        int digit = text[at] == '.' ? 0 : g_ascii_digit_value(text[at]);

        if (column == size ? text[at] != '/' : digit < 0 || digit > (int)size)
            return 0;
        if (column < size)
            grid->cell[at / (size + 1) * SK_SIZE + column] = (uint8_t)digit;
    }
    return (int)size;
}

static void take_rules(const SkEntry *entry, void *data)
{
    Table *table = data;

    table->rules = entry->board.rules;
    if (entry->error)
        g_clear_pointer(&table->stated, g_free);
}

/* An empty field leaves the board as it is. */
static bool read_puzzle(Table *table, int column, SkBoard *board)
{
    const char *text = field_of(table, column);
    const char *clues = g_strrstr(text, "]/");
    int size = read_grid(clues ? clues + 2 : text, &board->clues);

    if (!size)
        return !*text;
    if (clues && g_strcmp0(text, table->stated) != 0) {
        g_autofree char *lines = g_strdelimit(g_strdup(text), "/", '\n');
        g_autoptr(SkReader) reader = sk_reader_new(
            &(SkReaderOptions){.entry = take_rules, .data = table, .unfinished_rules = true});

        g_free(table->stated);
        table->stated = g_strdup(text);
        sk_reader_feed(reader, lines, strlen(lines));
        sk_reader_finish(reader);
    }
    board->rules = clues ? table->rules : sk_rules_of_size(size);
    return (!clues || table->stated) && sk_rules_size(&board->rules) == size;
}

static bool read_doubts(const char *text, SkPictureReading *reading)
{
    g_auto(GStrv) words = g_strsplit(text, " ", -1);

    for (char **word = words; *word; word++) {
        const char *at = *word;
        guint64 likelihood = 0;

        if (g_str_equal(at, RULES_IN_DOUBT)) {
            reading->ask_rules = true;
            continue;
        }
        if (!g_pattern_match_simple("r?c?=?:*", at) || !g_str_is_ascii(at) ||
            !g_ascii_string_to_unsigned(at + 7, 10, 1, UINT8_MAX, &likelihood, NULL))
            return false;

        int row = g_ascii_digit_value(at[1]) - 1;
        int column = g_ascii_digit_value(at[3]) - 1;
        int digit = g_ascii_digit_value(at[5]);
        if (row < 0 || column < 0 || digit < 0)
            return false;
        if (MAX(MAX(row, column) + 1, digit) <= sk_rules_size(&reading->board.rules))
            reading->rivals.likelihood[row * SK_SIZE + column][digit] = (uint8_t)likelihood;
    }
    return true;
}

/* Gives the column that makes no sense, or else COLUMNS. */
static int read_boards(Table *table, bool is_damaged, SkPictureReading *reading, SkBoard *puzzle)
{
    SkBoard *board = &reading->board;
    int size = read_grid(field_of(table, ANSWER), &board->digits);

    if (!read_puzzle(table, PUZZLE, puzzle) || sk_rules_find_fault(&puzzle->rules).kind) {
        *puzzle = (SkBoard){0};
        return PUZZLE;
    }
    if (!size && (!is_damaged || *field_of(table, ANSWER)))
        return ANSWER;
    board->rules = sk_rules_of_size(size ? size : SK_SIZE);
    if (!read_puzzle(table, CLUES, board) || (size && sk_rules_size(&board->rules) != size))
        return CLUES;
    return read_doubts(field_of(table, DOUBTS), reading) ? COLUMNS : DOUBTS;
}

/* A fault in another column must not cost the pupil's digits at the next save. */
static SkBoard read_answer_alone(const Table *table)
{
    SkGrid digits = {0};
    int size = read_grid(field_of(table, ANSWER), &digits);

    return size ? (SkBoard){digits, .rules = sk_rules_of_size(size)} : (SkBoard){0};
}

static void give_row(Table *table, SkEntry entry, SkSavedRowFunc func, void *data)
{
    g_autofree char *file = text_of(table, SK_FIELD_FILE);
    g_autofree char *name = text_of(table, SK_FIELD_NAME);
    g_autofree char *error = text_of(table, ERROR);
    g_autofree char *unread = text_of(table, UNREAD);
    g_autofree char *picture = text_of(table, PICTURE);
    g_auto(GStrv) words = g_strsplit(picture ? picture : "", " ", -1);
    SkPictureReading reading = {.is_entry = true, .grids = 1};
    SkSavedRow row = {entry, .file = file, .key = field_of(table, KEY),
                      .line = g_ascii_strtoll(field_of(table, SK_FIELD_LINE), NULL, 10)};
    int faulty = read_boards(table, error != NULL, &reading, &row.puzzle);

    if (faulty < COLUMNS) {
        g_free(error);
        error =
            g_strdup_printf(_("its column “%s” is not as Sudokode saved it"), heading_of(faulty));
        g_free(unread);
        unread = text_of(table, faulty);
        row.entry.unread = unread;
        row.entry.board = read_answer_alone(table);
    } else {
        row.entry.board = reading.board;
        if (unread && unread[0] == '[' && g_str_has_suffix(unread, "]"))
            unread[strlen(unread) - 1] = '\0';
        row.entry.unread = unread ? unread + (unread[0] == '[') : NULL;
    }
    row.entry.name = name ? name : file;
    row.entry.error = error;

    guint count = g_strv_length(words);
    row.picture = count >= 2 ? words[0] : NULL;
    row.checksum = count >= 2 ? words[1] : NULL;
    for (guint i = 0; count == 2 + 2 * SK_CORNERS && i < SK_CORNERS; i++) {
        reading.corners[i].x = (double)g_ascii_strtoll(words[2 + 2 * i], NULL, 10) / CORNER_PARTS;
        reading.corners[i].y = (double)g_ascii_strtoll(words[3 + 2 * i], NULL, 10) / CORNER_PARTS;
    }
    if (!error && (count == 2 + 2 * SK_CORNERS || *field_of(table, DOUBTS)))
        row.reading = &reading;
    func(&row, data);
}

/* False if some heading is not ours. */
static bool take_header(Table *table)
{
    const char *verdict = strstr(table->at, heading_of(SK_FIELD_VERDICT));
    const char *separator = verdict ? strpbrk(verdict, ",;\t") : NULL;
    bool is_ours = true;

    table->separator = (char)(separator ? *separator : ',');
    take_record(table);
    for (guint place = 0; place < table->fields->len; place++) {
        int column = 0;

        while (column < COLUMNS && !g_str_equal(table->fields->pdata[place], heading_of(column)))
            column++;
        if (column < COLUMNS && !table->places[column])
            table->places[column] = place + 1;
        else
            is_ours = false;
    }
    return is_ours;
}

/* Excel's plain CSV is in the system's code page. */
static char *decode(GBytes *bytes)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    char *converted = g_utf8_validate_len(text, length, NULL) || memchr(text, 0, length)
                          ? NULL
                          : g_convert(text, (gssize)length, "UTF-8", "CP1252", NULL, NULL, NULL);

    return converted ? converted : g_utf8_make_valid(text, (gssize)length);
}

bool sk_saved_list_read(GBytes *bytes, SkSavedRowFunc func, void *data)
{
    g_autofree char *text = decode(bytes);
    g_autoptr(GPtrArray) fields = g_ptr_array_new_with_free_func(g_free);
    const char *start = text + (g_str_has_prefix(text, BYTE_ORDER_MARK) ? 3 : 0);
    Table table = {start, .line = 1, .fields = fields};
    bool is_ours = take_header(&table);
    guint headings = fields->len;
    g_autofree char *header = g_strndup(start, (gsize)(table.at - start));
    bool is_empty = true;

    while (*table.at) {
        const char *record = table.at;
        gint64 line = table.line;

        take_record(&table);
        if (strspn(record, ",;\t\"\r\n") >= (size_t)(table.at - record))
            continue;

        g_autofree char *bare = g_strndup(record, (gsize)(table.at - record));
        g_autofree char *source = g_strconcat(bare, table.line > line ? "" : "\r\n", NULL);
        give_row(&table, (SkEntry){line, .source = source, .header = header}, func, data);
        is_ours &= fields->len <= headings;
        is_empty = false;
    }
    if (is_empty)
        func(&(SkSavedRow){.entry = {.line = 1, .error = _("this list has no rows")}}, data);
    g_free(table.stated);
    return is_ours;
}
