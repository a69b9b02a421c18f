/* Fields that stand on lines of their own: SadMan Sudoku's [Puzzle], YAML's "puzzle:", XML's
 * <puzzle>, and "puzzle =" in code. The other recognisers read their values. This only gives what
 * they find the role of the key in force, and holds it until the record has ended. */
#include "text/reading/recognisers.h"

#define SPACES " \t"
#define NAME "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

static void close_record(SkReading *reading)
{
    SkKeys *keys = &reading->keys;
    SkRecord *record = &keys->record;

    if (keys->finds->len && !record->name_role && keys->finds->len <= 2) {
        const SkFind *first = &g_array_index(keys->finds, SkFind, 0);
        sk_record_note(record, SK_ROLE_NAME, sk_span_of(first->name));
    }
    record->unnamed = SK_PAIR_IF_RELATED;
    /* Peeling rewrites some tags, so the source of a pair in XML would not read back. */
    if (keys->syntax == SK_KEY_TAG && keys->finds->len > 1)
        record->place.end = record->place.start;
    if (keys->syntax != SK_KEY_TAG && keys->syntax != SK_KEY_YAML)
        keys->shape = (SkShape){0};
    /* "answer: see below" is prose, unless it stands in a list of records. */
    if (keys->finds->len || (keys->is_item && record->name_role) ||
        (record->due && (keys->is_item || keys->shape.grid || keys->syntax == SK_KEY_TAG)))
        sk_fields_close(keys->finds, record, &keys->shape);
    for (guint at = 0; at < keys->finds->len; at++)
        sk_entries_take(&reading->entries, &g_array_index(keys->finds, SkFind, at));
    g_array_set_size(keys->finds, 0);
    *record = (SkRecord){0};
    keys->is_item = false;
}

/* A second field of one kind belongs to the next record. */
static void add_field(SkReading *reading, const SkKey *key)
{
    SkRecord *record = &reading->keys.record;

    if ((record->roles >> key->role & 1) || (record->roles && key->syntax != reading->keys.syntax))
        close_record(reading);
    if (!record->roles)
        record->place = key->place;
    record->roles |= 1U << key->role;
    record->place.end = key->place.end;
    reading->keys.syntax = key->syntax;
}

void sk_keys_take(SkReading *reading, const SkFind *find)
{
    SkKeys *keys = &reading->keys;
    SkKey *key = &keys->key;

    if (key->role < SK_ROLE_GRID || find->role >= SK_ROLE_GIVENS ||
        sk_board_has_clues(&find->board)) {
        if (keys->record.roles)
            close_record(reading);
        keys->shape = (SkShape){0};
        sk_entries_take(&reading->entries, find);
    } else {
        /* As in a long list, grids that can wait no longer go out alone. */
        if (keys->finds->len == SK_WAITING_MAX) {
            keys->spilled |= keys->record.roles;
            close_record(reading);
        }
        if (!key->has_grid || !keys->record.roles)
            add_field(reading, key);
        SkFind named = *find;
        named.role = key->role;
        if (keys->spilled && sk_cannot_pair(keys->spilled | 1U << key->role))
            named.cause.fault = SK_FAULT_UNPAIRED;
        /* The key itself is no name. */
        if (named.title.line == key->place.line || named.place.line == key->place.line)
            named.name[0] = '\0';
        keys->record.place.end = MAX(named.place.end, key->place.end);
        g_array_append_val(keys->finds, named);
    }
    key->has_grid = true;
    key->role = key->syntax == SK_KEY_SECTION ? SK_ROLE_NONE : key->role;
}

/* In code, "solution = None" or "solution = solve(puzzle)" is no missing answer. */
static void end_key(SkReading *reading, bool is_excused)
{
    SkKey *key = &reading->keys.key;

    sk_grouper_end(&reading->grouper);
    sk_flush(reading);
    if (key->role && !key->has_grid && key->syntax == SK_KEY_SECTION) {
        sk_keys_take(reading,
                     &(SkFind){.place = key->place, .cause.fault = SK_FAULT_EMPTY_SECTION});
    } else if (key->role && !key->has_grid && key->syntax != SK_KEY_CODE && !is_excused &&
               (reading->keys.record.roles || reading->keys.is_item || key->value[0])) {
        add_field(reading, key);
        sk_record_note(&reading->keys.record, key->role, sk_span_of(key->value));
    }
    key->role = SK_ROLE_NONE;
}

void sk_keys_finish(SkReading *reading)
{
    end_key(reading, false);
    close_record(reading);
}

/* "Puzzle:" with a capital is a title, as it is in a chat or a program's printout. */
static SkKey read_key(const SkLine *line)
{
    /* Types and qualifiers, the name, and sizes; but grid[2] is only a row. */
    static SkPattern assignment = {
        .source = "^(?:[][\\w<>*$]++[ .]){0,4}\\$?(\\w++)(?:\\[\\w*\\]\\[\\w*\\]|\\[(?:81)?\\])?"
                  "(?:: [][\\w<>;| ]{1,40})? *(?::?=(?!=)|<-)"};
    const char *text = line->all.text.start + strspn(line->all.text.start, SPACES);
    const char *end = line->all.text.start + line->all.text.length;
    SkKey key = {.place = line->place, .is_item = text[0] == '-' && text[1] == ' '};

    text += key.is_item ? 1 + strspn(text + 1, SPACES) : 0;
    key.indent = (int)(text - line->all.text.start);
    if (!(line->all.has & SK_HAS_LETTER))
        return key;

    const char *start = text + (text[0] == '<') + (text[0] == '<' && text[1] == '/');
    SkSpan name = {start, strspn(start, NAME)};
    const char *after = name.start + name.length;
    if (start > text && (after = strchr(after, '>'))) {
        key.syntax = start - text == 2 ? SK_KEY_END_TAG : SK_KEY_TAG;
        if (after[-1] != '/')
            g_snprintf(key.closer, sizeof key.closer, "</%.*s>", (int)name.length, name.start);
    } else if (start == text && (strchr(text, '=') || strstr(text, "<-")) &&
               sk_pattern_find(&assignment, sk_span(text, end), &name)) {
        key.syntax = SK_KEY_CODE;
        after = strpbrk(name.start, "=-");
        after += strspn(after + 1, " r");
        if (strspn(after + 1, "\"") == 3 || strspn(after + 1, "'") == 3 || after[1] == '`')
            g_strlcpy(key.closer, after + 1, after[1] == '`' ? 2 : 4);
        after += strlen(key.closer);
    } else if (start == text && g_ascii_islower(*text) && after[0] == ':' && after[1] <= ' ') {
        key.syntax = SK_KEY_YAML;
    } else {
        return key;
    }

    const char *close = key.closer[0] ? strstr(after + 1, key.closer) : NULL;
    sk_span_copy(sk_span_strip(sk_span(after + 1, close ? close : end), SPACES "\"'|>~"), key.value,
                 sizeof key.value);
    key.is_bare = !after[1 + strspn(after + 1, SPACES)];
    key.closer[0] = (char)(close ? '\0' : key.closer[0]);
    key.role = key.syntax == SK_KEY_END_TAG ? SK_ROLE_NONE : sk_role_from_name(name);
    return key;
}

/* Whether the line belongs to the value of the key in force. */
static bool goes_on(const SkReading *reading, const SkKey *next, const char *text)
{
    const SkKey *key = &reading->keys.key;

    text += strspn(text, SPACES);
    if (next->role == key->role && reading->grouper.count)
        return true; /* each row has the key */
    if (next->role >= (key->is_bare ? SK_ROLE_GIVENS : SK_ROLE_GRID) ||
        (next->is_item && next->syntax == SK_KEY_YAML && !key->closer[0]))
        return false;
    return key->closer[0] || !text[0] || text[0] == '#' ||
           (key->syntax != SK_KEY_TAG && next->indent > key->indent) ||
           (key->syntax == SK_KEY_CODE && key->is_bare && strchr("[({", text[0]));
}

void sk_keys_follow(SkReading *reading, const SkLine *line)
{
    SkKeys *keys = &reading->keys;
    SkKey *key = &keys->key;
    const char *text = line->all.text.start;

    if (keys->section == SK_IN_OTHER_SECTION || (key->role && key->syntax == SK_KEY_SECTION) ||
        reading->lists.depth || reading->lists.goes_on || reading->markup.in_row ||
        (!key->role && (text[0] == '{' || !strpbrk(text, ":=<"))))
        return;

    SkKey next =
        reading->records.quoted->len || sk_records_table(reading) ? (SkKey){0} : read_key(line);
    if (key->role && goes_on(reading, &next, text)) {
        if (key->closer[0] && strstr(text, key->closer)) {
            key->closer[0] = '\0';
            key->place.end = line->place.end;
            keys->record.place.end = key->has_grid ? key->place.end : keys->record.place.end;
        }
        return;
    }
    /* A bare key over other keys only holds them, and over rows at the margin it is a title. */
    if (key->role || next.role >= SK_ROLE_GRID)
        end_key(reading, key->is_bare && (key->closer[0] || next.indent > key->indent ||
                                          (key->syntax == SK_KEY_YAML && !next.syntax)));
    if ((next.is_item && next.syntax == SK_KEY_YAML) || next.syntax == SK_KEY_END_TAG) {
        close_record(reading);
        keys->is_item = next.is_item;
    }
    if (next.role >= SK_ROLE_GRID) {
        *key = next;
    } else if (next.syntax != SK_KEY_CODE &&
               (next.role == SK_ROLE_ID || next.role == SK_ROLE_NAME)) {
        add_field(reading, &next);
        sk_record_note(&keys->record, next.role, sk_span_of(next.value));
    }
}

/* Before any [Puzzle], only SadMan Sudoku's notes are known to be sections; "[Monday]" is a title.
 */
bool sk_recognise_section(SkReading *reading, const SkLine *line)
{
    static SkPattern heading = {.source = "^\\s*\\[(?![x ]*\\])([a-z][a-z ]*)\\]\\s*$"};
    SkKeys *keys = &reading->keys;
    SkSpan name;

    if (!(line->all.has & SK_HAS_BRACKET) || !(line->all.has & SK_HAS_LETTER) ||
        sk_span_trim(line->all.text).start[0] != '[' ||
        !sk_pattern_find(&heading, line->all.text, &name))
        return keys->section == SK_IN_OTHER_SECTION;

    bool has_grid = sk_span_is_one_of(name, "puzzle state ");
    if (!has_grid && !keys->section &&
        !sk_span_is_one_of(name, "candidates colors colours notes pencilmarks options "))
        return false;

    end_key(reading, false);
    keys->section = has_grid ? SK_IN_SECTION : SK_IN_OTHER_SECTION;
    if (has_grid)
        keys->key = (SkKey){
            .syntax = SK_KEY_SECTION, .role = sk_role_from_name(name), .place = line->place};
    else
        reading->nothing =
            (SkFind){.place.line = line->place.line, .cause.fault = SK_FAULT_ONLY_NOTES};
    return true;
}
