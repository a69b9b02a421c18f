#include "read/row.h"

enum {
    TABLE_SEPARATORS = 5, /* with fewer, commas and tabs only stand between groups of cells */
    SPACED_WORDS = 7,
    NEARLY_A_ROW = SK_SIZE - 1,
    LONGEST_ROW_OF_DOTS = 16,
};

static unsigned kind_of_blank(SkSpan field)
{
    if (field.length == 0 || field.start[0] == '0')
        return field.length ? SK_BLANK_ZERO : SK_BLANK_EMPTY;
    if (field.length > 1)
        return sk_word_is_null(field) ? SK_BLANK_NULL : SK_BLANK_OTHER;
    if (field.start[0] == '-' || field.start[0] == '_')
        return field.start[0] == '-' ? SK_BLANK_DASH : SK_BLANK_UNDERSCORE;
    return field.start[0] == '*' ? SK_BLANK_STAR : SK_BLANK_OTHER;
}

/* 3, 3:, C, r3 and Row 3 all give 3. */
static int label_number(SkSpan field)
{
    field.length -= field.length > 1 && strchr(":.", field.start[field.length - 1]);

    int last = field.length ? field.start[field.length - 1] | 0x20 : 0;
    if (field.length == 1 && last >= 'a' && last <= 'j')
        return last - 'a' + 1;
    if (g_ascii_isdigit(last) && g_ascii_strncasecmp(field.start, "row ", field.length - 1) == 0)
        return last - '0';
    return SK_NO_LABEL;
}

static void note_text(SkRow *row, SkSpan field)
{
    bool rises = true;

    sk_span_copy(field, row->stray[1], sizeof row->stray[1]);
    if (row->texts++ == 0)
        memcpy(row->stray[0], row->stray[1], sizeof row->stray[0]);
    row->pencil_marks +=
        g_str_has_prefix(row->stray[1], "<small") || g_str_has_prefix(row->stray[1], "<su");
    /* SudoCue puts a u before an entry. */
    if (!sk_span_has_only((SkSpan){field.start + 1, field.length - 1}, "0123456789") ||
        !(g_ascii_isdigit(field.start[0]) || (field.start[0] == 'u' && field.length == 2)))
        return;
    for (size_t i = 1; i < field.length; i++)
        rises &= field.start[i] > field.start[i - 1];
    row->numbers++;
    row->pencil_marks += rises && (field.length > 2 || field.start[0] > '2');
}

static void add_field(SkRow *row, SkSpan field)
{
    int value = field.length == 1 ? sk_cell_from_char(*field.start)
                : field.length    ? sk_cell_from_word(field)
                                  : SK_FIELD_EMPTY;

    if (row->width == 0)
        row->label = label_number(field);
    if (value == 0 || value == SK_FIELD_EMPTY) {
        row->blanks |= kind_of_blank(field);
        row->later_blanks |= row->width ? kind_of_blank(field) : 0;
    }
    if (value == SK_NOT_A_CELL) {
        value = SK_FIELD_TEXT;
        note_text(row, field);
    }
    row->cells += value <= SK_SIZE;
    row->since_text = value == SK_FIELD_TEXT ? 0 : row->since_text + 1;
    row->streak = MAX(row->streak, row->since_text);
    if (row->width < SK_FIELDS_MAX)
        row->field[row->width] = (guint8)value;
    row->width++;
}

/* Three cells, evenly spaced in `width` characters. False if anything stands between them. */
static bool split_box(SkRow *row, const char *box, size_t width)
{
    size_t margin = width > 5;
    size_t step = (width - 1) / 2 - margin;

    for (size_t at = 0; at < width; at++) {
        if (at >= margin && at < width - margin && (at - margin) % step == 0)
            add_field(row, (SkSpan){box + at, box[at] != ' '});
        else if (box[at] != ' ')
            return false;
    }
    return true;
}

/* Bars between the boxes fix where each cell stands, so a space can be a blank: | 5   3 |. */
static bool split_by_position(SkRow *row, SkSpan line, bool framed)
{
    const char *frame = memchr(line.start, '|', line.length);
    const char *left = framed ? strchr(frame + 1, '|') : frame;
    const char *right = strchr(left + 1, '|');
    const char *end = line.start + line.length;
    size_t width = (size_t)(right - left - 1);
    size_t shown = width - (!framed && width > 5); /* the outer margins may be missing */
    char boxes[3][SK_SIZE];

    if (width % 2 == 0 || width < 3 || width > SK_SIZE || (size_t)(left - line.start) < shown ||
        (size_t)(end - right - 1) < shown ||
        !sk_span_has_only(sk_span(right + 1 + shown, end), " |") ||
        (framed && (frame != left - shown - 1 || right[shown + 1] != '|')))
        return false;

    SkSpan label = sk_span_trim(sk_span(line.start, left - shown - framed));
    if (label.length)
        add_field(row, label);
    memset(boxes, ' ', sizeof boxes);
    memcpy(boxes[0] + width - shown, left - shown, shown);
    memcpy(boxes[1], left + 1, width);
    memcpy(boxes[2], right + 1, shown);
    row->first_bar = (int)(left - line.start) + 1;
    return (framed || !label.length) && split_box(row, boxes[0], width) &&
           split_box(row, boxes[1], width) && split_box(row, boxes[2], width) &&
           row->blanks == SK_BLANK_EMPTY;
}

static bool is_field(const SkToken *token)
{
    return !token->mark || (!(token->has & SK_HAS_SEPARATOR) && strchr(":=/#&<>", token->mark));
}

/* Among few words, each that is mostly cells is packed: 534 678 912. Among many, 12 is a number,
 * unless they are the triplets of several grids side by side. */
static void split_words(SkRow *row, SkSpan line)
{
    int words = 0;
    int triplets = 0;
    int numbers = 0;
    int box = 0;
    SkToken token;

    for (SkSpan rest = line; words < SK_FIELDS_MAX && sk_next_token(&rest, &token);) {
        words += !token.mark;
        triplets += token.cells == 3 && token.text.length == 3;
        numbers += (token.has & SK_HAS_DIGIT) && token.text.length != 3;
    }
    bool are_groups = words < SPACED_WORDS || (triplets > 3 && triplets % 3 == 0 && !numbers);
    if (row->style != SK_ROW_BARRED)
        row->style = words > 1 || row->width ? SK_ROW_SPACED : SK_ROW_PACKED;

    while (sk_next_token(&line, &token)) {
        SkSpan word = token.text;
        bool is_label =
            row->width == 0 && word.length == 2 && label_number(word) != SK_NO_LABEL &&
            sk_census(line).cells + token.cells > (g_ascii_isalpha(*word.start) ? 4 : SK_SIZE);
        bool is_packed = words == 1 || (are_groups && !is_label && token.cells * 2 > word.length);

        for (const char *at = word.start, *next; is_field(&token) && at < line.start; at = next) {
            next = is_packed ? g_utf8_next_char(at) : line.start;
            add_field(row, sk_span(at, next));
            row->box_width = box ? row->width - box : 0;
        }
        box = token.mark == '|' ? row->width : box;
    }
}

/* A few separators make a small grid's row only if they part single cells. */
static bool parts_cells(SkSpan line, char separator)
{
    int fields = 0;

    line = separator == '|' ? sk_span_trim(line) : line;
    if (separator == '|' && line.length > 1 && line.start[0] == '|')
        line = (SkSpan){line.start + 1, line.length - 1 - (line.start[line.length - 1] == '|')};
    for (SkSpan field; sk_next_field(&line, separator, &field, NULL); fields++) {
        if (field.length > 1 && sk_cell_from_word(field) == SK_NOT_A_CELL)
            return false;
    }
    return fields >= SK_SMALLEST_SIZE;
}

static void split(SkRow *row, SkSpan line, size_t cells)
{
    size_t bars = sk_span_count(line, "|");
    char separator = bars >= SK_SIZE - 1 || (bars > 2 && parts_cells(line, '|')) ? '|' : '\0';
    SkSpan inside = sk_span_trim(line);

    for (const char *other = ",;\t"; *other && !bars && !separator; other++) {
        size_t count = sk_span_count(line, (char[]){*other, '\0'});
        if (count >= TABLE_SEPARATORS || (count > 2 && parts_cells(line, *other)))
            separator = *other;
    }
    row->style = bars ? SK_ROW_BARRED : SK_ROW_TABLE;

    if ((bars == 2 || bars == 4) && (cells < SK_SIZE || line.start[0] != '|')) {
        SkRow positioned = *row;
        if (split_by_position(&positioned, line, bars == 4)) {
            *row = positioned;
            return;
        }
    }
    if (separator) {
        /* A bar at either end is the frame, unless the row needs it to set off an empty cell. */
        bool opens = bars && inside.start[0] == '|';
        /* LaTeX's sudoku package ends each row with a full stop. */
        inside.length -=
            opens && bars == SK_SIZE + 1 && !memcmp(inside.start + inside.length - 2, "|.", 2);
        bool closes = bars && inside.start[inside.length - 1] == '|';
        if (bars >= SK_SIZE || (opens && closes))
            line = (SkSpan){inside.start + opens, inside.length - opens - closes};
        for (SkSpan field; sk_next_field(&line, separator, &field, NULL);)
            add_field(row, field);
        return;
    }

    split_words(row, line);
}

/* Labels and bullets stay in the row as fields of their own. Dropped here, they would make a row
 * that has lost a cell look whole, since "-" and "4." are also cells. */
static SkSpan take_label(SkRow *row, SkSpan line, bool may_have_word, bool has_dot_bullet)
{
    static SkPattern labels = {
        .source = "^((?:[-*+.]\\s+|\\d\\.\\s+)?(?:"                     /* a bullet, and then */
                  "[a-wyz\\x80-\\xff]+ ?#?\\d\\d?[ \\x80-\\xff]*[:=)]|" /* Row 4: in any language */
                  "row [a-i](?: ?:|(?= ))|r(?:ow)? ?\\d\\d?\\.?(?= )|"  /* Row D: or R4 */
                  "[\\da-i][:)](?= |[^:]{9})|"                          /* 4) or D: */
                  "\\d\\.(?= +(?!\\d\\.(?: |$)|nan))))(?![,;\\t])"};    /* 4. but not NumPy's */
    bool has_few_tabs = sk_span_count(line, "\t") < SK_SMALLEST_SIZE - 1;
    SkSpan text = sk_span_strip(line, has_few_tabs ? " \t" : " ");
    SkSpan label = {0};
    const char *end = line.start + line.length;

    if (text.length > SK_SMALLEST_SIZE + 2 &&
        (may_have_word || text.start[1] == ':' || text.start[1] == ')' ||
         memcmp(text.start + 1, ". ", 2) == 0) &&
        sk_pattern_find(&labels, text, &label)) {
        SkSpan bare = sk_span_strip(label, "-*+. \t:=)#");
        while (bare.start[bare.length - 1] & 0x80)
            bare.length--;
        add_field(row, (SkSpan){"#", 1});
        sk_span_copy(sk_span_strip(bare, "0123456789. \t#"), row->stray[0], sizeof row->stray[0]);
        row->label = label_number((SkSpan){bare.start + bare.length - 1, 1});
        row->label += bare.length > 1 && bare.start[bare.length - 2] == '1' ? 10 : 0;
        row->is_numbered = true;
        row->has_words = row->stray[0][0] && row->stray[0][1] &&
                         g_ascii_strncasecmp(row->stray[0], "row", 3) != 0;
        line = sk_span(label.start + label.length, end);
        text = sk_span_strip(line, " ");
    }
    if (text.length > SK_SMALLEST_SIZE + 1 &&
        (text.start[1] == ' ' || (text.start[1] == '\t' && has_few_tabs)) &&
        !strchr(",;|\t ", text.start[2]) &&
        (strchr("-*+", text.start[0]) || (text.start[0] == '.' && has_dot_bullet))) {
        add_field(row, (SkSpan){text.start, 1});
        row->bullet = row->width;
        return sk_span(text.start + 1, end);
    }
    return line;
}

/* Two different letters in a row, which no damaged row is likely to hold. */
static bool has_word(SkSpan line)
{
    gunichar previous = 0;

    for (const char *at = line.start; at < line.start + line.length; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (!g_unichar_isalpha(letter) || (letter | 0x20) == 'x')
            letter = 0;
        if (letter && previous && letter != previous)
            return true;
        previous = letter;
    }
    return false;
}

static bool starts_with_word(const SkLine *line)
{
    const char *text = line->all.text.start;
    const char *space = g_ascii_isalpha(text[0]) ? strchr(text, ' ') : NULL;

    return space && has_word(sk_span(text, space));
}

/* Dates, times, picture sizes and "--- 3 ---": titles that are written in cell characters. */
static bool is_numeric_title(SkSpan line)
{
    static SkPattern titles = {
        .source = "^(?:(?:(?:19|20)\\d\\d([-./]?)[01]\\d\\g{-1}[0-3]\\d"
                  "|(?:19|20)\\d\\d([-./])[01]?\\d\\g{-1}[0-3]?\\d"
                  "|[0-3]?\\d([-./])[0-3]?\\d\\g{-1}(?:(?:19|20)\\d\\d|\\d\\d)"
                  "|[012]?\\d:[0-5]\\d(?::[0-5]\\d)?|\\d{3,4}x\\d{2,3}[048])(?:$|[ T,;:])"
                  "|([-*_=])\\g{-1}+ +\\d+ +\\g{-1}+$)"};

    return line.length > SK_SMALLEST_SIZE && strchr("0123456789-*_=", line.start[0]) &&
           sk_pattern_find(&titles, line, NULL);
}

/* Dots are a row of blanks. Nine dashes, stars or empty cells may be one; the grouper decides. */
static SkLineKind judge_blanks(SkSpan line, SkRow *row)
{
    unsigned written = row->blanks & ~(unsigned)SK_BLANK_EMPTY;

    if (row->blanks == SK_BLANK_OTHER && row->cells == SK_SIZE && row->texts <= 4)
        return SK_LINE_ROW;
    bool is_labelled =
        row->texts == 1 && row->field[0] == SK_FIELD_TEXT && row->label != SK_NO_LABEL;
    if (row->texts > is_labelled || row->width < SK_SMALLEST_SIZE)
        return SK_LINE_RULE;
    if (row->width < SK_SIZE &&
        (row->width < NEARLY_A_ROW - 1 || row->blanks < 2 * SK_BLANK_EMPTY)) {
        row->may_be_rule = row->blanks;
        return SK_LINE_ROW;
    }
    if (is_labelled)
        return SK_LINE_RULE;
    if (row->blanks > 2 * SK_BLANK_EMPTY - 1)
        return sk_span_count(line, "-") > SK_SIZE || row->cells > LONGEST_ROW_OF_DOTS ? SK_LINE_RULE
                                                                                      : SK_LINE_ROW;
    if (written && row->cells != SK_SIZE && row->cells != SK_SIZE + row->bullet)
        return SK_LINE_RULE;
    row->may_be_rule = written ? written : SK_BLANK_EMPTY;
    return SK_LINE_ROW;
}

static bool is_nearly_a_row(SkSpan line, const SkRow *row, bool has_words)
{
    int empties = row->width - row->cells - row->texts;

    if (row->pencil_marks && row->width == SK_SIZE && row->style == SK_ROW_BARRED)
        return true;
    if (row->style != SK_ROW_PACKED && row->texts == row->numbers &&
        row->cells + row->numbers >= SK_SMALLEST_SIZE &&
        sk_span_count(line, " ,;|\t") >= (size_t)row->width - 1)
        return true;
    /* "Monday,,,,,,,," is a title in a spreadsheet, and "A,,,,,,,,," a labelled row of blanks. */
    if (empties > 0 && row->texts * 3 <= row->width && row->width >= NEARLY_A_ROW - 2)
        return row->texts == 0 || (row->label != SK_NO_LABEL && row->width > SK_SIZE) ||
               row->cells > 2 || (row->cells > 0 && row->field[0] != SK_FIELD_TEXT);
    if (!has_words)
        return row->cells >= NEARLY_A_ROW ||
               (row->width >= NEARLY_A_ROW && row->cells * 2 > row->width);
    return row->cells >= NEARLY_A_ROW - 1 && row->texts <= 3 && row->field[0] != SK_FIELD_TEXT &&
           !row->bullet && row->cells * 3 >= row->width * 2 &&
           sk_span_count(line, "-*_") < (size_t)2 * SK_SIZE;
}

static SkLineKind judge(SkSpan line, SkRow *row)
{
    bool has_words = row->texts > 0 && has_word(line);
    bool starts_with_text = row->field[0] == SK_FIELD_TEXT;
    bool is_banner = row->style == SK_ROW_SPACED && has_words && strchr("-*_", line.start[0]) &&
                     line.start[1] == line.start[0];

    /* 5.12.2024 has nine cells too, but as a row it would have two kinds of blank. */
    if (row->texts == 0 && row->width == SK_SIZE && row->cells > 1)
        return sk_count_bits(row->blanks) > 1 && is_numeric_title(line) ? SK_LINE_TITLE
                                                                        : SK_LINE_ROW;
    /* "Row 3: 534678912", but not "Seed: 534678912". */
    if (row->cells >= NEARLY_A_ROW && row->texts <= 3 && starts_with_text &&
        row->label != SK_NO_LABEL && !row->has_words)
        return SK_LINE_ROW;
    /* 5.4.31 is a date, or a row of a 6×6: the lines around it will tell. */
    bool is_numeric = is_numeric_title(line);
    if (is_banner || (is_numeric && (row->texts || row->width > SK_SIZE)))
        return SK_LINE_TITLE;
    if (!is_numeric && is_nearly_a_row(line, row, has_words))
        return SK_LINE_ROW;

    row->may_be_title = true;
    row->has_words = has_words && (starts_with_text || row->bullet) && row->style != SK_ROW_PACKED;
    row->title = row->place;
    sk_span_copy(line, row->title_text, sizeof row->title_text);
    return (row->has_words ? row->streak > SK_SMALLEST_SIZE - row->is_numbered
                           : row->cells + row->numbers > 0 || row->streak >= SK_SMALLEST_SIZE)
               ? SK_LINE_ROW
               : SK_LINE_TITLE;
}

/* It gives what the rest of this file would give. */
bool sk_row_read_plain(SkSpan line, SkPlace place, SkRow *row)
{
    static const SkRow empty = {.width = SK_SIZE, .cells = SK_SIZE, .streak = SK_SIZE};
    const char *text = line.start;
    size_t step = line.length == SK_SIZE ? 1 : 2;
    unsigned strays = 0;
    unsigned blanks = 0;

    if (line.length != (SK_SIZE - 1) * step + 1 || (step == 2 && text[1] != ' ' && text[1] != ','))
        return false;

    memcpy(row, &empty, offsetof(SkRow, text) + 1);
    for (size_t at = 0; at < SK_SIZE; at++) {
        char character = text[at * step];
        strays |= ((character != '.') & ((guint8)(character - '0') > SK_SIZE)) |
                  (at && step == 2 && text[at * 2 - 1] != text[1]);
        row->field[at] = character == '.' ? 0 : (guint8)(character - '0');
        blanks |=
            (character == '.' ? SK_BLANK_OTHER : 0U) | (character == '0' ? SK_BLANK_ZERO : 0U);
    }
    row->place = place;
    row->blanks = row->later_blanks = blanks;
    row->style = step == 1 ? SK_ROW_PACKED : text[1] == ' ' ? SK_ROW_SPACED : SK_ROW_TABLE;
    row->label = g_ascii_isdigit(text[0]) ? text[0] - '0' : SK_NO_LABEL;
    return !strays && blanks != (SK_BLANK_OTHER | SK_BLANK_ZERO);
}

/* What a chat says of a whole row, as in "Row 1: 3 5 7 6 4 8 9 1 2 (sum = 45)" or "... -> fine". */
static void drop_aside(SkSpan *text)
{
    static SkPattern aside = {.source =
                                  "^([^(;]{9,80}?)(?:;| \\((?=[^()]*[a-wyz]{2})[^()]*+\\)| = 45|"
                                  " (?:→|[-=]>|-) (?!nan?\\b|nu|ni|no)[a-wyz]{2}[a-z ]*+) *$"};
    SkSpan before = *text;

    if (sk_pattern_find(&aside, *text, &before) && sk_census(before).cells >= SK_SIZE)
        *text = before;
}

bool sk_line_is_other_unit(const SkLine *line)
{
    static SkPattern units = {
        .source =
            "^[-*+. \\t]*+(\\d[.)] +)?(c\\d *|(col(umna?|onn[ae])?|spalte|box|block|sub-?grid|"
            "square|region) ?\\d\\b[^,;|\\t]*?)[:=]"};
    const char *text = line->all.text.start + strspn(line->all.text.start, "-*+.) \t0123456789");

    return (line->all.has & SK_HAS_MARK) && *text && strchr("bcrs", text[0] | 0x20) &&
           sk_pattern_find(&units, line->all.text, NULL);
}

/* Words with a number or two, such as "Grid 12", are the commonest title. Between grids, so is
 * "Puzzle 1234: easy"; within one it could be a row that lost cells. */
static bool is_plainly_a_title(const SkLine *line, int due)
{
    SkToken all = line->all;

    if (!(all.has & SK_HAS_LETTER) || (all.has & SK_HAS_SEPARATOR))
        return sk_line_is_other_unit(line);
    if (!all.cells || sk_line_is_other_unit(line))
        return true;
    return starts_with_word(line) &&
           (all.cells <= SK_SMALLEST_SIZE ||
            (g_ascii_strncasecmp(all.text.start, "row ", 4) != 0 &&
             (due ? all.cells < NEARLY_A_ROW - 1 && !(all.has & SK_HAS_MARK)
                  : all.cells < NEARLY_A_ROW)));
}

SkLineKind sk_row_read(const SkLine *line, int due, SkRow *row)
{
    static SkPattern remark = {.source = "^(.*?)[ \\t](?:#(?!\\d:)|//)"};
    SkSpan text = line->all.text;
    SkSpan bare = sk_span_strip(text, "-* :");
    /* "Row 2:" is no title if it stands where that row is due, alone or with too few cells. */
    bool is_due = due && bare.length >= strlen("Row 2") &&
                  label_number((SkSpan){bare.start, strlen("Row 2")}) == due;

    if (!text.length || (is_due && bare.length == strlen("Row 2")))
        return SK_LINE_RULE;
    if (!is_due && is_plainly_a_title(line, due))
        return SK_LINE_TITLE;

    *row = (SkRow){.place = line->place, .label = SK_NO_LABEL, .is_heading = line->is_heading};
    sk_span_copy(sk_span_strip(line->is_peeled ? text : line->raw, " "), row->text,
                 sizeof row->text);
    if ((line->all.has & SK_HAS_MARK) && strpbrk(text.start, "#/"))
        sk_pattern_find(&remark, text, &text);
    if ((line->all.has & SK_HAS_LETTER) && line->all.cells >= SK_SIZE)
        drop_aside(&text);
    split(row,
          take_label(row, text,
                     is_due ||
                         ((line->all.has & SK_HAS_LETTER) && line->all.cells >= SK_SMALLEST_SIZE),
                     sk_span_trim(line->raw).start[0] & 0x80),
          line->all.cells);
    if ((line->all.has & SK_HAS_BRACKET) && row->width > SK_SIZE && !row->texts)
        row->pencil_marks += (int)sk_span_count(text, "{([");
    if (is_due && row->is_numbered && row->texts == 1 && row->cells < NEARLY_A_ROW)
        return SK_LINE_ROW;
    if (line->had_hashes) {
        row->blanks = SK_BLANK_HASH;
        /* #12345678 and ######### are comments, unless other rows have hashes too. */
        row->may_be_rule = line->raw.start[0] == '#' && sk_span_count(text, ".") % NEARLY_A_ROW == 1
                               ? SK_BLANK_HASH
                               : 0;
        return SK_LINE_ROW;
    }
    return (text.length < line->all.text.length ? sk_census(text) : line->all).has & SK_HAS_TEXT
               ? judge(sk_span_trim(text), row)
               : judge_blanks(text, row);
}
