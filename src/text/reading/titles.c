#include "text/reading/titles.h"

#include "core/grid.h"

enum {
    NEARLY_A_ROW = SK_SIZE - 1,
    SMALLEST_ROW = 4, /* of a 4x4 puzzle */
    LONGEST_ROW_OF_DOTS = 16,
};

static bool has_letter_or_digit(SkSpan line)
{
    for (size_t i = 0; i < line.length; i++) {
        if (g_ascii_isalnum(line.start[i]) || (guchar)line.start[i] >= 0x80)
            return true;
    }
    return false;
}

/* Two different letters in a row, which no damaged row is likely to hold. */
static bool has_word(SkSpan line)
{
    gunichar previous = 0;

    for (const char *at = line.start; at < line.start + line.length; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (!g_unichar_isalpha(letter) || g_ascii_tolower(*at) == 'x')
            letter = 0;
        if (letter && previous && letter != previous)
            return true;
        previous = letter;
    }
    return false;
}

/* Dates, times, picture sizes and "--- 3 ---": titles that are written in cell characters. */
static bool is_numeric_title(SkSpan line)
{
    static GRegex *pattern;

    if (g_once_init_enter(&pattern)) {
        g_once_init_leave(
            &pattern,
            g_regex_new("^(?:(?:(?:19|20)\\d\\d([-./]?)[01]\\d\\g{-1}[0-3]\\d"
                        "|(?:19|20)\\d\\d([-./])[01]?\\d\\g{-1}[0-3]?\\d"
                        "|[0-3]?\\d([-./])[0-3]?\\d\\g{-1}(?:(?:19|20)\\d\\d|\\d\\d)"
                        "|[012]?\\d:[0-5]\\d(?::[0-5]\\d)?|\\d{3,4}x\\d{2,3}[048])(?:$|[ T,;:])"
                        "|([-*_=])\\g{-1}+ +\\d+ +\\g{-1}+$)",
                        G_REGEX_RAW, 0, NULL));
    }
    return g_regex_match_full(pattern, line.start, (gssize)line.length, 0, 0, NULL, NULL);
}

static SkLineKind classify_without_digits(SkSpan line, SkRow *row)
{
    const unsigned rule_like = SK_BLANK_DASH | SK_BLANK_UNDERSCORE | SK_BLANK_STAR | SK_BLANK_EMPTY;
    unsigned written = row->blanks & ~(unsigned)SK_BLANK_EMPTY;

    if (row->texts > 0 || row->width < NEARLY_A_ROW - 1)
        return SK_LINE_RULE;
    if (row->blanks & ~rule_like) {
        bool is_frame = sk_span_count(line, "-") > SK_SIZE;
        return is_frame || row->cells > LONGEST_ROW_OF_DOTS ? SK_LINE_RULE : SK_LINE_ROW;
    }
    if (written ? row->cells != SK_SIZE : row->width < SK_SIZE)
        return SK_LINE_RULE;
    row->may_be_rule = written ? written : SK_BLANK_EMPTY;
    return SK_LINE_ROW;
}

static bool is_nearly_a_row(SkSpan line, const SkRow *row)
{
    int empties = row->width - row->cells - row->texts;

    if (row->width >= SMALLEST_ROW && row->style != SK_ROW_PACKED && row->texts == row->numbers &&
        row->cells + row->numbers >= SMALLEST_ROW &&
        sk_span_count(line, " ,;|\t") >= (size_t)row->width - 1)
        return true;
    /* "Monday,,,,,,,," is a title in a spreadsheet, and "A,,,,,,,,," a labelled row of blanks. */
    if (empties > 0 && row->texts * 3 <= row->width && row->width >= NEARLY_A_ROW - 2)
        return row->texts == 0 || (row->label != SK_NO_LABEL && row->width > SK_SIZE) ||
               row->cells > 2 || (row->cells > 0 && row->field[0] != SK_FIELD_TEXT);
    if (!has_word(line))
        return row->cells >= NEARLY_A_ROW ||
               (row->width >= NEARLY_A_ROW && row->cells * 2 > row->width);
    if (row->cells < NEARLY_A_ROW - 2 || row->texts > 3)
        return false;
    return row->field[0] != SK_FIELD_TEXT ? row->cells * 3 >= row->width * 2 &&
                                                sk_span_count(line, "-*_") < (size_t)2 * SK_SIZE
                                          : false;
}

/* "Row 3: 534678912", but not "Seed: 534678912". */
static bool starts_with_row_label(SkSpan line, const SkRow *row)
{
    return row->label != SK_NO_LABEL ||
           (line.length > 4 && g_ascii_strncasecmp(line.start, "row ", 4) == 0 &&
            g_ascii_isdigit(line.start[4]));
}

static bool is_banner(SkSpan line, const SkRow *row)
{
    return row->style == SK_ROW_SPACED && row->texts > 0 && line.length > 2 &&
           strchr("-*_", line.start[0]) && line.start[1] == line.start[0] && has_word(line);
}

SkLineKind sk_classify_line(SkSpan line, SkRow *row)
{
    if (!has_letter_or_digit(line))
        return classify_without_digits(line, row);
    /* 5.12.2024 has nine cells too, but as a row it would have two kinds of blank. */
    if (row->texts == 0 && row->width == SK_SIZE && row->cells > 1)
        return sk_count_bits(row->blanks) > 1 && is_numeric_title(line) ? SK_LINE_TITLE
                                                                        : SK_LINE_ROW;
    if (row->cells >= NEARLY_A_ROW && row->field[0] == SK_FIELD_TEXT &&
        starts_with_row_label(line, row))
        return SK_LINE_ROW;
    if (is_banner(line, row) || (g_ascii_isdigit(line.start[0]) && is_numeric_title(line)) ||
        (strchr("-*_=", line.start[0]) && is_numeric_title(line)))
        return SK_LINE_TITLE;
    if (is_nearly_a_row(line, row))
        return SK_LINE_ROW;

    row->may_be_title = true;
    row->has_words =
        has_word(line) && row->field[0] == SK_FIELD_TEXT && row->style != SK_ROW_PACKED;
    return row->cells + row->numbers > (row->has_words ? SMALLEST_ROW : 0) ? SK_LINE_ROW
                                                                           : SK_LINE_TITLE;
}
