#include "text/reading/row.h"

#include "core/grid.h"
#include "text/reading/titles.h"

#define DIGITS "0123456789"
#define WORD_BREAKS " \t|,;\"'`[](){}"

enum {
    TABLE_SEPARATORS = 5, /* with fewer, commas and tabs only stand between groups of cells */
    SPACED_WORDS = 7,
};

SkRow sk_row_new(gint64 line, SkRowStyle style)
{
    return (SkRow){.line = line, .style = style, .label = SK_NO_LABEL};
}

static unsigned kind_of_blank(SkSpan field)
{
    if (field.length == 0)
        return SK_BLANK_EMPTY;
    if (field.start[0] == '0')
        return SK_BLANK_ZERO;
    if (field.length > 1)
        return sk_word_is_null(field) ? SK_BLANK_NULL : SK_BLANK_OTHER;
    if (field.start[0] == '-')
        return SK_BLANK_DASH;
    if (field.start[0] == '_')
        return SK_BLANK_UNDERSCORE;
    return field.start[0] == '*' ? SK_BLANK_STAR : SK_BLANK_OTHER;
}

/* 3, 3:, C, r3 and Row 3 all give 3. */
static int label_number(SkSpan field)
{
    if (field.length > 1 && strchr(":.", field.start[field.length - 1]))
        field.length--;
    if (field.length == 0)
        return SK_NO_LABEL;

    char last = g_ascii_tolower(field.start[field.length - 1]);
    if (field.length == 1 && last >= 'a' && last <= 'j')
        return last - 'a' + 1;
    if (g_ascii_isdigit(last) && g_ascii_strncasecmp(field.start, "row ", field.length - 1) == 0)
        return last - '0';
    return SK_NO_LABEL;
}

static void note_text(SkRow *row, SkSpan field)
{
    const char *cut = field.start + MIN(field.length, sizeof row->stray[0] - 1);
    bool rises = true;

    g_utf8_validate(field.start, cut - field.start, &cut);
    memset(row->stray[1], 0, sizeof row->stray[1]);
    memcpy(row->stray[1], field.start, (size_t)(cut - field.start));
    if (row->texts++ == 0)
        memcpy(row->stray[0], row->stray[1], sizeof row->stray[0]);

    if (!sk_span_has_only(field, DIGITS))
        return;
    for (size_t i = 1; i < field.length; i++)
        rises &= field.start[i] > field.start[i - 1];
    row->numbers++;
    row->pencil_marks += rises && (field.length > 2 || field.start[0] > '2');
}

void sk_row_add_field(SkRow *row, SkSpan field)
{
    int value = field.length ? sk_cell_from_word(field) : SK_FIELD_EMPTY;

    if (row->width == 0)
        row->label = label_number(field);
    if (value == 0 || value == SK_FIELD_EMPTY)
        row->blanks |= kind_of_blank(field);
    if (value == SK_NOT_A_CELL) {
        value = SK_FIELD_TEXT;
        note_text(row, field);
    }
    row->cells += value <= SK_SIZE;
    if (row->width < SK_FIELDS_MAX)
        row->field[row->width] = (guint8)value;
    row->width++;
}

static void split_table(SkRow *row, SkSpan line, char separator)
{
    const char *end = line.start + line.length;
    const char *start = line.start;

    for (const char *stop = start; stop <= end; stop++) {
        if (stop == end || *stop == separator) {
            sk_row_add_field(row, sk_span_trim((SkSpan){start, (size_t)(stop - start)}));
            start = stop + 1;
        }
    }
}

/* A bar at either end is the frame, unless the row needs it to set off an empty cell. */
static SkSpan inside_frame(SkSpan line, size_t bars)
{
    SkSpan inside = sk_span_trim(line);
    bool opens = inside.start[0] == '|';
    bool closes = inside.start[inside.length - 1] == '|';

    if (bars < SK_SIZE && !(opens && closes))
        return line;
    return (SkSpan){inside.start + opens, inside.length - opens - closes};
}

/* Three cells, evenly spaced in `width` characters. False if anything stands between them. */
static bool split_box(SkRow *row, const char *box, size_t width)
{
    size_t margin = width > 5;
    size_t step = (width - 1) / 2 - margin;

    for (size_t at = 0; at < width; at++) {
        if (at >= margin && at < width - margin && (at - margin) % step == 0)
            sk_row_add_field(row, (SkSpan){box + at, box[at] != ' '});
        else if (box[at] != ' ')
            return false;
    }
    return true;
}

/* Bars between the boxes fix where each cell stands, so a space can be a blank: | 5   3 |. */
static bool split_by_position(SkRow *row, SkSpan line, size_t bars)
{
    const char *end = line.start + line.length;
    const char *left = memchr(line.start, '|', line.length);

    if (bars == 4)
        left = strchr(left + 1, '|');
    const char *right = strchr(left + 1, '|');
    size_t width = (size_t)(right - left - 1);
    size_t unframed = bars == 2 && width > 5; /* the outer margins may be missing */
    if (width % 2 == 0 || width < 3 || width > 9 ||
        (size_t)(left - line.start) < width - unframed ||
        (size_t)(end - right - 1) < width - unframed)
        return false;

    char padded[3][9];
    size_t shown = width - unframed;
    SkSpan before = {line.start, (size_t)(left - line.start) - shown};
    SkSpan after = {right + 1 + shown, (size_t)(end - right - 1) - shown};
    SkSpan label =
        sk_span_trim((SkSpan){before.start, before.length - (bars == 4 && before.length)});

    memset(padded, ' ', sizeof padded);
    memcpy(padded[0] + unframed, left - shown, shown);
    memcpy(padded[1], left + 1, width);
    memcpy(padded[2], right + 1, shown);
    if (bars == 4 &&
        (!before.length || before.start[before.length - 1] != '|' || *after.start != '|'))
        return false;
    if (!sk_span_has_only(after, " |") || (label.length && bars == 2))
        return false;

    if (label.length)
        sk_row_add_field(row, label);
    row->first_bar = (int)(left - line.start) + 1;
    return split_box(row, padded[0], width) && split_box(row, padded[1], width) &&
           split_box(row, padded[2], width) && row->blanks == SK_BLANK_EMPTY;
}

static bool next_word(SkSpan line, SkSpan *word)
{
    const char *end = line.start + line.length;
    const char *start = word->start + word->length;

    start += strspn(start, WORD_BREAKS);
    if (start >= end)
        return false;
    *word = (SkSpan){start, MIN(strcspn(start, WORD_BREAKS), (size_t)(end - start))};
    return true;
}

static void add_characters(SkRow *row, SkSpan word)
{
    for (const char *at = word.start; at < word.start + word.length; at = g_utf8_next_char(at))
        sk_row_add_field(row, (SkSpan){at, (size_t)(g_utf8_next_char(at) - at)});
}

static void split_words(SkRow *row, SkSpan line)
{
    int words = 0;

    for (SkSpan word = {line.start, 0}; next_word(line, &word);)
        words++;
    if (row->style != SK_ROW_BARRED)
        row->style = words > 1 ? SK_ROW_SPACED : SK_ROW_PACKED;

    for (SkSpan word = {line.start, 0}; next_word(line, &word);) {
        bool is_label = row->width == 0 && word.length == 2 && label_number(word) != SK_NO_LABEL &&
                        sk_span_count_cells(line) > SK_SIZE;
        bool is_packed = words == 1 || (words < SPACED_WORDS && !is_label &&
                                        sk_span_count_cells(word) * 2 > word.length);
        if (is_packed)
            add_characters(row, word);
        else
            sk_row_add_field(row, word);
    }
}

static SkSpan without_remark(const char *line)
{
    const char *end = line;

    while (*end && !(end > line && g_ascii_isspace(end[-1]) &&
                     (*end == '#' || (end[0] == '/' && end[1] == '/'))))
        end++;
    return (SkSpan){line, (size_t)(end - line) - (*end != '\0')};
}

static void split(SkRow *row, SkSpan line)
{
    size_t bars = sk_span_count(line, "|");

    if (bars >= SK_SIZE - 1) {
        row->style = SK_ROW_BARRED;
        split_table(row, inside_frame(line, bars), '|');
        return;
    }
    for (const char *separator = ",;\t"; *separator && !bars; separator++) {
        if (sk_span_count(line, (char[]){*separator, '\0'}) >= TABLE_SEPARATORS) {
            row->style = SK_ROW_TABLE;
            split_table(row, line, *separator);
            return;
        }
    }

    row->style = bars ? SK_ROW_BARRED : SK_ROW_SPACED;
    SkRow positioned = *row;
    if ((bars == 2 || bars == 4) && split_by_position(&positioned, line, bars))
        *row = positioned;
    else
        split_words(row, line);
}

SkLineKind sk_row_split(const char *line, gint64 number, SkRow *row)
{
    SkSpan text = without_remark(line);

    *row = sk_row_new(number, SK_ROW_PACKED);
    split(row, text);
    return sk_classify_line(sk_span_trim(text), row);
}
