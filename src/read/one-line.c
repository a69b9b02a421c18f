/* Grids on one line: a field of 81 cells among ids, ratings and remarks, or two such fields.
 * A field is a stretch of words that are all cells and all equally long, joined in the same way:
 * one word of 81, nine of nine, 81 of one. An id or a rating beside it differs in length or in how
 * it is joined, and so starts another stretch. */
#include "read/recognisers.h"

enum {
    DAMAGED_WORD = 66, /* longer than a SHA-256 in hexadecimal, which is mostly digits */
    FEWEST_CLUES = 17,
    LONGEST_LINK = 8192,
    LOOSE_NUMBERS_MAX = 12, /* with more around it, a stretch of 81 is a coincidence */
};

typedef struct {
    SkBoard board; /* with clues only if HoDoKu's + marks some digits as entries */
    size_t cells;
    size_t words;
    size_t empty_words;
    size_t word_length;
    char joiner;
    bool has_digit;
    const char *start;
    SkSpan last_word;
} Stretch;

typedef struct {
    Stretch stretch;
    SkBoard field[2];
    int fields;
    SkSpan extent; /* of the fields */
    size_t cells;  /* on the whole line, in words that hold nothing else */
    size_t loose_words;
    size_t field_words;
    size_t prose_words;
    bool nearly; /* some stretch or word is nearly a grid */
    SkSpan near_word;
    SkSpan stray;
    SkSpan rounded;
} Scan;

static void end_stretch(Scan *scan)
{
    Stretch *stretch = &scan->stretch;
    size_t written = stretch->words - stretch->empty_words;

    if (!stretch->words)
        return;
    /* A separator that ends the line leaves an empty word, which is no cell if it is the only
     * one and the count or the other blanks say so. */
    if (stretch->empty_words == 1 && stretch->last_word.length == 0 &&
        (stretch->cells > SK_CELLS || memchr(stretch->board.digits.cell, 0, stretch->cells - 1)))
        stretch->cells--;

    if (stretch->cells == SK_CELLS) {
        scan->field[scan->fields++ > 0] = stretch->board;
        scan->field_words += written;
        scan->extent = sk_span(scan->extent.start ? scan->extent.start : stretch->start,
                               stretch->last_word.start + stretch->last_word.length);
    } else {
        scan->loose_words += written;
        if (stretch->cells >= SK_MOST_OF_A_GRID ||
            (stretch->has_digit && stretch->cells - stretch->empty_words >= SK_NEARLY_A_GRID)) {
            scan->nearly = true;
            scan->near_word = stretch->words == 1 ? stretch->last_word : scan->near_word;
        }
    }
    *stretch = (Stretch){0};
}

static void extend_stretch(Stretch *stretch, SkToken word, char joiner)
{
    bool has_entries = word.cells < word.text.length;

    stretch->start = stretch->words ? stretch->start : word.text.start;
    if (stretch->words == 1)
        stretch->joiner = joiner;
    bool is_plain = word.text.length == SK_CELLS && !stretch->cells &&
                    sk_grid_from_plain(word.text.start, &stretch->board.digits);
    stretch->cells += is_plain ? SK_CELLS : 0;
    for (size_t i = 0; !is_plain && i < word.text.length; i++) {
        const char *at = word.text.start + i;
        if (*at != '+' && stretch->cells < SK_CELLS) {
            uint8_t digit = (uint8_t)sk_cell_from_char(*at);
            stretch->board.digits.cell[stretch->cells] = digit;
            stretch->board.clues.cell[stretch->cells] =
                has_entries && !(i && at[-1] == '+') ? digit : 0;
        }
        stretch->cells += *at != '+';
    }
    stretch->cells += !word.cells;
    stretch->empty_words += !word.cells;
    stretch->word_length = MAX(word.cells, 1);
    stretch->has_digit |= word.has & SK_HAS_DIGIT;
    stretch->last_word = word.text;
    stretch->words++;
}

static void take_cells(Scan *scan, SkToken word, char joiner)
{
    Stretch *stretch = &scan->stretch;
    size_t length = MAX(word.cells, 1);
    bool alike = length == stretch->word_length && SK_BAND_CELLS % length == 0;
    bool between_rows = stretch->cells % SK_SIZE == 0 && stretch->cells < SK_CELLS;

    if (!(alike && (stretch->words == 1 || joiner == stretch->joiner || between_rows))) {
        bool first_was_an_id = alike && stretch->words == 2;
        SkSpan previous = stretch->last_word;

        end_stretch(scan);
        if (first_was_an_id) {
            scan->loose_words -= previous.length > 0;
            extend_stretch(stretch, sk_census(previous), joiner);
        }
    }
    extend_stretch(stretch, word, joiner);
    scan->cells += length;
}

static void take_word(Scan *scan, SkToken word, char joiner)
{
    static SkPattern with_entries = {.source = "^(?:[\\d.]|\\+[1-9]){60,}+$"};
    static SkPattern rounded = {.source = "^[\\d.]{1,22}e\\+[4-9]\\d$"};

    /* The full stop of "The answer is 534...179." is no blank, where no other dot is one. */
    if (word.text.length == SK_CELLS + 1 && scan->prose_words > 1 &&
        memchr(word.text.start, '.', SK_CELLS + 1) == word.text.start + SK_CELLS)
        word = sk_census((SkSpan){word.text.start, SK_CELLS});
    scan->prose_words += (word.has & SK_HAS_TEXT) == SK_HAS_LETTER;

    SkSpan text = word.text;
    bool has_plus = word.cells < text.length && memchr(text.start, '+', text.length);
    bool is_rule = !(word.has & SK_HAS_DIGIT) && sk_span_has_only(text, "-_*.") &&
                   sk_span_count(text, "-_*") > SK_SIZE;
    bool is_float = text.length > 2 && text.length < SK_NEARLY_A_GRID &&
                    sk_cell_from_word(text) != SK_NOT_A_CELL;

    if (has_plus ? sk_pattern_find(&with_entries, text, NULL)
                 : word.cells == text.length && !is_rule && !is_float) {
        take_cells(scan, word, joiner);
        return;
    }

    end_stretch(scan);
    if (has_plus && sk_pattern_find(&rounded, text, NULL)) {
        scan->rounded = text;
    } else if (text.length == SK_CELLS && sk_span_count(text, "123456789") >= FEWEST_CLUES) {
        scan->nearly = true; /* its blanks are written in some unknown way */
        scan->stray = text;
    } else if (text.length >= SK_SIZE && word.cells * 4 >= text.length * 3 &&
               word.cells < text.length && sk_span_count(text, "0123456789.") > 4 &&
               !sk_span_has_only(text, "-_*.+")) {
        scan->nearly |= text.length >= DAMAGED_WORD;
        if (!scan->stray.length || text.length >= DAMAGED_WORD)
            scan->stray = text;
    }
}

/* `query` is the "?" of "page.htm?0070...", which is not a blank. */
static void scan_line(Scan *scan, SkSpan rest, const char *query)
{
    const char *end = rest.start + rest.length;
    char joiner = ' ';
    bool cell_is_empty = true;

    for (SkToken token; sk_next_token(&rest, &token);) {
        bool tabulates = token.mark == ',' || token.mark == ';' || token.mark == '\t';

        if (query && query >= token.text.start && query < rest.start) {
            end_stretch(scan);
            rest = sk_span(query + 1, end);
        } else if (!token.mark) {
            take_word(scan, token, joiner);
            joiner = ' ';
            cell_is_empty = false;
        } else if (tabulates && cell_is_empty) {
            take_cells(scan, (SkToken){.text.start = token.text.start}, token.mark);
        }
        cell_is_empty |= tabulates;
        if (tabulates || (token.mark && joiner == ' ' && !strchr("|\"'`", token.mark)))
            joiner = token.mark;
    }
    if (cell_is_empty && strchr(",;\t", joiner))
        take_cells(scan, (SkToken){.text.start = end}, joiner);
    end_stretch(scan);
}

static SkCause find_fault(const Scan *scan, SkSpan line, bool is_link)
{
    SkSpan word = scan->near_word;
    SkCause cause =
        sk_cause_for_count(word.length ? word.length - sk_span_count(word, "+") : scan->cells);

    if (scan->rounded.length)
        return sk_cause_with_text(SK_FAULT_ROUNDED, scan->rounded);
    if (scan->nearly && scan->stray.length && !word.length) {
        const char *stray = scan->stray.start;
        while (sk_cell_from_char(*stray) != SK_NOT_A_CELL)
            stray++;
        cause = sk_cause_for_count(scan->stray.length);
        if (is_link || cause.fault != SK_FAULT_CELLS)
            return is_link ? (SkCause){.fault = SK_FAULT_LINK} : cause;
        return sk_cause_with_text(SK_FAULT_STRAY, sk_span(stray, g_utf8_next_char(stray)));
    }
    if (scan->nearly || (scan->field_words > 2 && scan->loose_words > LOOSE_NUMBERS_MAX)) {
        if (cause.count == SK_CELLS)
            cause.fault = SK_FAULT_UNEVEN_GROUPS;
        /* A spreadsheet reads 00700... as the number 700... */
        else if (cause.fault == SK_FAULT_CELLS && word.length && word.length < SK_CELLS &&
                 word.start[0] != '0' && sk_span_count(word, "0") > 0 &&
                 sk_span_has_only(word, "0123456789"))
            cause.fault = SK_FAULT_LOST_ZEROS;
        return cause;
    }
    if (scan->fields > 0)
        return (SkCause){.fault = scan->fields > 2 ? SK_FAULT_MANY_GRIDS : SK_FAULT_NONE};

    /* Too many letters for a damaged grid, but the length and the dots of a larger puzzle. */
    cause = sk_cause_for_count(line.length);
    bool is_larger = line.length > SK_CELLS && cause.fault != SK_FAULT_CELLS &&
                     !sk_span_count(line, " ,:/") && sk_census(line).cells * 2 >= line.length;
    return is_larger ? cause : (SkCause){0};
}

/* The label before the grid, short of any address; or else the words after it. */
static void find_name(SkSpan line, SkSpan extent, SkFind *find)
{
    static const char around[] = " \t,;:|#/\"'`()[]{}<>";
    SkSpan before = sk_span(line.start, extent.start);
    SkSpan after = sk_span(extent.start + extent.length, line.start + line.length);
    const char *address = g_strstr_len(before.start, (gssize)before.length, "http");
    SkSpan name = sk_span_strip(address ? sk_span(line.start, address) : before, around);

    if (!before.length && (sk_census(after).has & SK_HAS_LETTER))
        name = sk_span_strip(after, around);
    name = memchr(line.start, '<', line.length) ? name : sk_span_strip(name, " =");
    if (!sk_span_count(name, "="))
        sk_span_copy(name, find->name, sizeof find->name);
}

bool sk_one_line_read(SkSpan text, SkFind *find)
{
    if (text.length == SK_CELLS && sk_grid_from_plain(text.start, &find->board.digits))
        return true;

    const char *link = memchr(text.start, '/', text.length)
                           ? g_strstr_len(text.start, (gssize)text.length, "://")
                           : NULL;
    size_t link_length =
        link ? MIN(strcspn(link, " \t,"), (size_t)(text.start + text.length - link)) : 0;
    Scan scan = {0};

    scan_line(&scan, text, link ? memchr(link, '?', link_length) : NULL);
    find->cause = find_fault(&scan, sk_span_trim(text), link);
    find->board = scan.field[0];
    if (scan.fields == 2) {
        bool reversed = sk_pair_is_reversed(&scan.field[0].digits, &scan.field[1].digits);
        find->board = (SkBoard){.digits = scan.field[!reversed].digits,
                                .clues = *sk_board_puzzle(&scan.field[reversed])};
    }
    if (scan.fields || scan.near_word.length)
        find_name(text, scan.fields ? scan.extent : scan.near_word, find);
    return find->cause.fault || scan.fields > 0;
}

/* Two of these three show a missing grid: pairs above, a word such as NaN, and a gap as wide. */
static bool has_hole(const SkLine *line, bool among_pairs)
{
    SkSpan rest = line->all.text;
    const char *from = rest.start;

    for (SkToken token; line->all.text.length > SK_CELLS &&
                        (among_pairs || line->all.text.length > (size_t)2 * SK_CELLS) &&
                        sk_next_token(&rest, &token);
         from = rest.start) {
        bool is_wide = token.text.start - from >= SK_MOST_OF_A_GRID;
        if (sk_word_is_null(token.text) ? among_pairs || is_wide : among_pairs && is_wide)
            return true;
    }
    return false;
}

bool sk_recognise_one_line(SkReading *reading, const SkLine *line)
{
    /* Any other link may only say where the grid below it came from. */
    static SkPattern encoded = {.source =
                                    "^ *https?://(?=\\S*(?:sudoku|puzzle))\\S*[\\w%+]{40}\\S* *$"};
    const char *text = line->all.text.start;
    bool is_link = (line->all.has & SK_HAS_MARK) && strstr(text, "://");

    if (is_link && reading->nothing.cause.fault == SK_FAULT_NOTHING)
        reading->nothing = (SkFind){.place.line = line->place.line, .cause.fault = SK_FAULT_LINK};
    /* A table of one column writes a missing grid like this. */
    if (line->all.text.length <= 3 &&
        (g_str_equal(text, "\"\"") || g_ascii_strcasecmp(text, "nan") == 0)) {
        sk_refuse(reading, line->place, (SkCause){.fault = SK_FAULT_NO_GRID});
        return true;
    }
    /* The shortest that it takes is a rounded grid, such as 9E+80. */
    if (line->all.text.length < SK_NEARLY_A_GRID &&
        !((line->all.has & SK_HAS_LETTER) && strchr(text, '+')))
        return false;

    SkFind find = {.place = line->place};
    if (!sk_one_line_read(line->all.text, &find)) {
        if (!is_link || line->all.text.length > LONGEST_LINK ||
            !sk_pattern_find(&encoded, line->all.text, NULL))
            return false;
        find.cause.fault = SK_FAULT_LINK;
    }
    /* Pairs with only spaces between are no table, but may have their holes all the same. */
    bool is_pair = sk_board_has_clues(&find.board);
    if (!is_pair && !find.cause.fault && has_hole(line, reading->had_pair))
        find.cause.fault = SK_FAULT_HALF_A_PAIR;
    reading->had_pair |= is_pair;
    sk_grouper_add_find(&reading->grouper, &find);
    return true;
}
