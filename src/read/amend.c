#include "read/amend.h"

#include "read/stated.h"

bool sk_may_be_pencil_marks(const SkGrid *grid)
{
    int marked = 0;

    for (const uint8_t *cell = grid->cell; cell < grid->cell + SK_CELLS; cell += SK_SIZE) {
        bool has_mark = false;
        for (int at = 0; at < SK_SIZE; at++) {
            if (cell[at] && cell[at] != at + 1)
                return false;
            has_mark |= cell[at];
        }
        marked += has_mark;
    }
    return marked > 1 && memchr(grid->cell, 0, SK_CELLS);
}

static bool may_be_marks(const SkFind *find)
{
    return !find->cause.fault && !find->is_whole && sk_may_be_pencil_marks(&find->board.digits);
}

/* One line of pencil marks is also a legal grid, so it takes nine to be sure. */
static void release(SkAmend *self)
{
    if (self->count == SK_SIZE) {
        self->held->cause.fault = SK_FAULT_PENCIL_MARKS;
        self->held->board.digits = (SkGrid){0};
        self->held->place.end = self->held[SK_SIZE - 1].place.end;
        self->count = 1;
    }
    for (int at = 0; at < self->count; at++)
        sk_sink_put(self->next, &self->held[at]);
    self->count = 0;
    self->has_moves = false;
}

static bool has_map(const SkAmend *self)
{
    return self->map_length >= SK_FEWEST_CELLS - 1 &&
           sk_is_region_map((SkSpan){self->map, self->map_length});
}

static void end_map(SkAmend *self)
{
    SkSpan rest = {self->map, self->map_length - 1};

    if (has_map(self)) {
        if (!self->count || self->held[self->count - 1].board.rules.jigsaw) {
            release(self);
            self->held[self->count++] =
                (SkFind){.place = self->map_place, .cause.fault = SK_FAULT_LONE_MAP};
        }

        SkFind *find = &self->held[self->count - 1];
        SkStated stated = {0};
        self->grids++;
        gint64 line = self->map_place.line;
        for (SkSpan row; sk_next_field(&rest, '\n', &row, NULL);)
            sk_stated_add(&stated, SK_STATED_REGIONS, row, line++);
        sk_stated_apply(&stated, false, find);
        find->place.end =
            find->place.end > find->place.start ? self->map_place.end : find->place.end;
        find->awaits_answer = sk_find_has_blanks(find);
    }
    self->map_length = 0;
}

static void take_unchecked(SkAmend *self)
{
    SkFind *find = &self->held[self->count - 1];

    if (!find->cause.fault)
        find->cause = self->unchecked;
}

/* "Cages:" heads a list below its grid, and "Rules: diagonals" stands above all that follow. */
static void note_rules(SkAmend *self, SkSpan text)
{
    static SkPattern stated = {.source = "^\\W*+(?|(?:rules|variant)\\W{0,3}[:=].{0,40}?\\b("
                                         "diagonals?|windows|windoku|killer|cages|"
                                         "thermo\\w*|arrows?|anti-?k\\w+)\\b|(cages|thermos|"
                                         "thermometers|arrows)\\W{0,3}:\\W*$)"};
    SkSpan word;

    if (!strpbrk(text.start, ":=") || !sk_pattern_find(&stated, text, &word))
        return;
    self->unchecked = sk_cause_with_text(SK_FAULT_UNCHECKED, word);
    if (self->count && strcspn(text.start, ":=") > (size_t)(word.start - text.start)) {
        take_unchecked(self);
        self->unchecked.fault = SK_FAULT_NONE;
    }
}

/* Under the title "Regions", digits are a map too. */
static bool take_digit_map(SkAmend *self, const SkFind *map)
{
    SkFind *find = &self->held[MAX(self->count - 1, 0)];

    if (!self->count || !sk_span_is_one_of(sk_span_of(map->name), "regions "))
        return false;

    SkStated stated = {.line[SK_STATED_REGIONS] = map->place.line,
                       .cause = map->cause,
                       .cause_line = map->place.line};
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&map->board.rules))
        stated.labels[stated.label_count++] = (uint8_t)(map->board.digits.cell[cell] + 1);
    sk_stated_apply(&stated, false, find);
    find->place.end = map->place.end;
    find->awaits_answer = sk_find_has_blanks(find);
    return true;
}

void sk_amend_flush(SkAmend *self)
{
    end_map(self);
    if (self->count)
        take_unchecked(self);
    release(self);
}

void sk_amend_add_find(void *amend, const SkFind *find)
{
    SkAmend *self = amend;

    end_map(self);
    self->grids += !find->cause.fault && (find->board.rules.size % 2 == 0 || self->has_regions);
    if (take_digit_map(self, find))
        return;
    if (self->count == SK_SIZE || !may_be_marks(find) || !may_be_marks(self->held))
        release(self);
    self->held[self->count++] = *find;
    take_unchecked(self);
}

/* A row of a map has letters of one case, and the first row repeats one. */
bool sk_amend_add_title(SkAmend *self, const SkLine *line)
{
    SkSpan text = line->all.text;
    char row[SK_CELLS + SK_SIZE];
    size_t width = 0;
    bool repeats = false;

    note_rules(self, text);
    for (const char *at = text.start; at < text.start + text.length; at++) {
        if (strchr(" \t,;|\"", *at))
            continue;
        if (!g_ascii_isalpha(*at) || width == sizeof row || (width && (*at ^ row[0]) & 0x20))
            return false;
        repeats |= width && *at == row[width - 1];
        row[width++] = *at;
    }
    if (width < SK_SMALLEST_SIZE - 1)
        return false;
    if (line->place.line > self->map_line + 2 || (!has_map(self) && width != self->map_width) ||
        self->map_length + width >= sizeof self->map)
        end_map(self);
    if (!self->map_length && !repeats &&
        !(width == SK_SMALLEST_SIZE && strspn(text.start, "ABCD ,") == text.length))
        return false;
    if (!self->map_length) {
        self->map_place = line->place;
        self->map_width = width;
    }
    memcpy(self->map + self->map_length, row, width);
    self->map_length += width;
    self->map[self->map_length++] = '\n';
    self->map_place.end = line->place.end;
    self->map_line = line->place.line;

    bool is_map = has_map(self);
    if (self->map_width > SK_SIZE + 1 ||
        self->map_length >= self->map_width * (self->map_width + 1))
        end_map(self);
    return is_map;
}

bool sk_line_is_move(const SkLine *line)
{
    SkSpan text = line->all.text;

    return (text.start[0] == 'I' || text.start[0] == 'E') && text.length <= 6 &&
           sk_span_is_number(sk_span_trim((SkSpan){text.start + 1, text.length - 1}));
}

/* I345 writes a 5 in cell 34, and a line with an E strikes out a candidate. */
bool sk_amend_add_move(SkAmend *self, const SkLine *line)
{
    SkSpan text = sk_span_trim(line->all.text);
    SkFind *find = &self->held[MAX(self->count - 1, 0)];
    int cell = text.length == 4 ? (text.start[1] - '0') * 10 + text.start[2] - '0' : SK_CELLS;

    /* Only after other moves is a short one a move that was cut off. */
    if (!self->has_moves &&
        (text.length < 4 || !self->count || find->board.rules.size || !sk_find_has_blanks(find)))
        return false;
    self->has_moves = true;
    find->place.end = line->place.end;
    find->has_struck |= text.start[0] == 'E';
    if (text.start[0] == 'E' || find->cause.fault)
        return true;
    if (!sk_board_has_clues(&find->board))
        find->board.clues = find->board.digits;
    if (cell >= SK_CELLS)
        find->cause.fault = SK_FAULT_MOVES;
    else
        find->board.digits.cell[cell] = (uint8_t)(text.start[3] - '0');
    return true;
}
