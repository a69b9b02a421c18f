#include "read/one-line.h"

#include "read/solo.h"
#include "read/stated.h"

enum {
    DAMAGED_WORD = 66, /* longer than a SHA-256 in hexadecimal, which is mostly digits */
    FEWEST_CLUES = 17,
    TYPOS_MAX = 2,          /* with more digits above its size, it is no small grid */
    LOOSE_NUMBERS_MAX = 12, /* with more around it, a stretch of 81 is a coincidence */
};

/* Cells one after another. There are clues only if HoDoKu's + marks some digits as entries. */
typedef struct {
    SkGrid digits;
    SkGrid clues;
    size_t cells;
    size_t words;
    size_t empty_words;
    size_t word_length;
    size_t row_length; /* if its rows are joined in another way than its cells */
    char joiner;
    bool has_digit;
    const char *start;
    SkSpan last_word;
} Stretch;

typedef struct {
    bool expected;
    Stretch stretch;
    Stretch field[2];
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
    SkSpan map;
} Scan;

/* Part of a 9×9, or a long number, has larger digits. Empty fields could be anything. */
static bool is_small_grid(const Scan *scan, const Stretch *stretch)
{
    int size = sk_side_of(stretch->cells);
    int large = 0;

    for (int cell = 0; size && cell < SK_CELLS; cell++)
        large += stretch->digits.cell[cell] > size;
    return size && large <= TYPOS_MAX && (scan->expected || !stretch->empty_words) &&
           (scan->expected || sk_grid_count_filled(&stretch->digits) - large >= size) &&
           (!scan->fields || scan->field[0].cells == stretch->cells);
}

static void end_stretch(Scan *scan)
{
    Stretch *stretch = &scan->stretch;
    size_t written = stretch->words - stretch->empty_words;

    if (!stretch->words)
        return;
    /* A separator that ends the line leaves an empty word, which is no cell if it is the only
     * one and the count or the other blanks say so. */
    if (stretch->empty_words == 1 && stretch->last_word.length == 0 &&
        (stretch->cells > SK_CELLS || memchr(stretch->digits.cell, 0, stretch->cells - 1)))
        stretch->cells--;

    if (stretch->cells == SK_CELLS || is_small_grid(scan, stretch)) {
        if (scan->fields && scan->field[0].cells < stretch->cells) {
            scan->nearly |= scan->field[0].cells >= SK_NEARLY_A_GRID;
            scan->extent = (SkSpan){0};
            scan->fields = 0;
        }
        scan->field[scan->fields++ > 0] = *stretch;
        scan->field_words += written;
        scan->extent = sk_span(scan->extent.start ? scan->extent.start : stretch->start,
                               stretch->last_word.start + stretch->last_word.length);
    } else {
        scan->loose_words += written;
        if (stretch->cells >= SK_MOST_OF_A_GRID ||
            (stretch->has_digit && stretch->cells - stretch->empty_words >= SK_NEARLY_A_GRID &&
             (stretch->words == 1 || SK_BAND_CELLS % stretch->word_length == 0))) {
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
                    sk_grid_from_plain(word.text.start, &stretch->digits);
    stretch->cells += is_plain ? SK_CELLS : 0;
    for (size_t i = 0; !is_plain && i < word.text.length; i++) {
        const char *at = word.text.start + i;
        if (*at != '+' && stretch->cells < SK_CELLS) {
            uint8_t digit = (uint8_t)sk_cell_from_char(*at);
            stretch->digits.cell[stretch->cells] = digit;
            stretch->clues.cell[stretch->cells] = has_entries && !(i && at[-1] == '+') ? digit : 0;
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
    bool alike = length == stretch->word_length && length != 2 &&
                 (length <= SK_SIZE || length == SK_BAND_CELLS);

    if (!stretch->row_length && joiner != stretch->joiner && stretch->words > 1 &&
        stretch->cells >= SK_SMALLEST_SIZE && stretch->cells < SK_SIZE && !strchr(" ,", joiner))
        stretch->row_length = stretch->cells;

    size_t row = stretch->row_length ? stretch->row_length : SK_SIZE;
    bool between_rows = stretch->cells % row == 0 && stretch->cells < row * row;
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
    } else if (sk_side_of(text.length) && sk_is_region_map(text)) {
        scan->map = text;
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
    name = memchr(line.start, '<', line.length) ? name : sk_span_strip(name, " =-*");
    if (!sk_span_count(name, "="))
        sk_span_copy(name, find->name, sizeof find->name);
}

static void lay_out(const Stretch *field, SkFind *find)
{
    int size = sk_side_of(field->cells);
    SkBoard *board = &find->board;

    board->rules = sk_rules_of_size(size);
    for (int at = 0; at < size * size; at++) {
        int digit = MAX(field->digits.cell[at], field->clues.cell[at]);

        if (digit > size) {
            find->cause = (SkCause){.fault = SK_FAULT_BIG_DIGIT, .count = digit};
            continue;
        }
        board->digits.cell[at / size * SK_SIZE + at % size] = field->digits.cell[at];
        board->clues.cell[at / size * SK_SIZE + at % size] = field->clues.cell[at];
    }
    if (field->words == 1 && field->last_word.length == SK_CELLS && sk_is_rounded(field->start))
        find->cause.fault = SK_FAULT_FIFTEEN_DIGITS;
}

static bool take_whole_row(const char *text, int row, SkGrid *grid)
{
    unsigned digits = 0;

    for (int at = 0; at < SK_SIZE; at++)
        digits |= sk_digit_bit(MAX(sk_cell_from_char(text[at]), 0));
    for (int at = 0; digits == SK_ALL_DIGITS && at < SK_SIZE; at++)
        grid->cell[row * SK_SIZE + at] = (uint8_t)(text[at] - '0');
    return digits == SK_ALL_DIGITS;
}

/* Nothing shows where a cell was lost, but rows that hold each digit once lie outside the damage.
 */
static void salvage(SkSpan word, SkFind *find)
{
    int top = 0;
    int bottom = SK_SIZE - 1;
    bool is_close = word.length > SK_CELLS - SK_SIZE && word.length < SK_CELLS + SK_SIZE;

    for (; is_close && top < bottom && take_whole_row(word.start, top, &find->board.digits); top++)
        word = (SkSpan){word.start + SK_SIZE, word.length - SK_SIZE};
    for (; is_close && top < bottom &&
           take_whole_row(word.start + word.length - SK_SIZE, bottom, &find->board.digits);
         bottom--)
        word.length -= SK_SIZE;
    sk_span_copy(word, find->unread, sizeof find->unread);
}

static bool read_cells(SkSpan text, bool expected, SkFind *find)
{
    const char *link = memchr(text.start, '/', text.length)
                           ? g_strstr_len(text.start, (gssize)text.length, "://")
                           : NULL;
    size_t link_length =
        link ? MIN(strcspn(link, " \t,"), (size_t)(text.start + text.length - link)) : 0;
    Scan scan = {.expected = expected};

    scan_line(&scan, text, link ? memchr(link, '?', link_length) : NULL);
    find->cause = find_fault(&scan, sk_span_trim(text), link);
    if (find->cause.fault)
        salvage(scan.near_word.length ? scan.near_word
                : scan.stray.length   ? scan.stray
                                      : text,
                find);
    else if (scan.fields)
        lay_out(&scan.field[0], find);
    if (scan.fields == 2 && !find->cause.fault) {
        SkFind second = {.place = find->place};
        lay_out(&scan.field[1], &second);
        *find = sk_find_pair_unnamed(find, &second);
    }
    if (scan.fields && scan.map.length) {
        SkStated stated = {0};
        sk_stated_add(&stated, SK_STATED_REGIONS, scan.map, find->place.line);
        sk_stated_apply(&stated, false, find);
    } else if (scan.fields || scan.near_word.length) {
        find_name(text, scan.fields ? scan.extent : scan.near_word, find);
    }
    return find->cause.fault || scan.fields > 0;
}

bool sk_one_line_read(SkSpan text, bool expected, SkFind *find)
{
    SkSpan id;

    if (text.length == SK_CELLS && !sk_is_rounded(text.start) &&
        sk_grid_from_plain(text.start, &find->board.digits))
        return true;
    find->board.digits = (SkGrid){0};
    if (!sk_solo_locate(text, &id))
        return read_cells(text, expected, find);

    SkFind answer = {.place = find->place};
    sk_solo_read(id, find);
    if (id.start > text.start)
        find_name(text, id, find);
    if (read_cells(sk_span(id.start + id.length, text.start + text.length), true, &answer))
        *find = sk_find_pair(find, &answer);
    return true;
}

/* Two of these three show a missing grid: pairs above, a word such as NaN, and a gap as wide. */
bool sk_one_line_has_hole(SkSpan line, bool among_pairs)
{
    const char *from = line.start;

    if (line.length <= (size_t)(among_pairs ? 1 : 2) * SK_CELLS)
        return false;
    for (SkToken token; sk_next_token(&line, &token); from = line.start) {
        bool is_wide = token.text.start - from >= SK_MOST_OF_A_GRID;
        if (sk_word_is_null(token.text) ? among_pairs || is_wide : among_pairs && is_wide)
            return true;
    }
    return false;
}
