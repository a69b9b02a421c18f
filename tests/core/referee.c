#include "referee.h"

#include "kinds.h"

typedef struct {
    const Naive *rules;
    int digit[81];
    bool can[81][10];
} Sheet;

static bool in_house(const Sheet *sheet, int cell, int house)
{
    return sheet->rules->in[house][cell];
}

static void write_in(Sheet *sheet, int cell, int digit)
{
    for (int other = 0; other < 81; other++)
        sheet->can[other][digit] &= !sheet->rules->sees[cell][other];
    memset(sheet->can[cell], 0, sizeof sheet->can[cell]);
    sheet->digit[cell] = digit;
}

static Sheet sheet_from(const SkGrid *grid, const Naive *rules)
{
    Sheet sheet = {.rules = rules};

    for (int cell = 0; cell < 81; cell++)
        memset(sheet.can[cell], naive_has_cell(rules, cell), (size_t)rules->size + 1);
    for (int cell = 0; cell < 81; cell++) {
        if (grid->cell[cell])
            write_in(&sheet, cell, grid->cell[cell]);
    }
    return sheet;
}

/* As bits 0 to 8. */
static unsigned digits_of(const Sheet *sheet, int cell)
{
    unsigned digits = 0;

    for (int digit = 1; digit <= 9; digit++)
        digits |= (unsigned)sheet->can[cell][digit] << (digit - 1);
    return digits;
}

/* Counts a digit that stands in the house too. */
static int places_for(const Sheet *sheet, int house, int digit)
{
    int places = 0;

    for (int cell = 0; cell < 81; cell++)
        places += in_house(sheet, cell, house) &&
                  (sheet->can[cell][digit] || sheet->digit[cell] == digit);
    return places;
}

static bool is_single(const Sheet *sheet, SkRule rule, int cell, int digit)
{
    bool last_place = false;

    if (!sheet->can[cell][digit])
        return false;
    for (int house = 0; house < sheet->rules->houses; house++)
        last_place |= in_house(sheet, cell, house) && places_for(sheet, house, digit) == 1;
    return rule == SK_RULE_LAST_PLACE ? last_place : digits_of(sheet, cell) == 1U << (digit - 1);
}

static bool is_stuck(const Sheet *sheet)
{
    bool stuck = false;

    for (int cell = 0; cell < 81; cell++)
        stuck |=
            naive_has_cell(sheet->rules, cell) && !sheet->digit[cell] && !digits_of(sheet, cell);
    for (int i = 0; i < sheet->rules->houses * 9; i++)
        stuck |= i % 9 < sheet->rules->size && places_for(sheet, i / 9, i % 9 + 1) == 0;
    return stuck;
}

/* Each pattern is offered as all that it rules out. */
typedef struct {
    const SkNotes *claimed;
    bool justified; /* one pattern rules out all that is claimed */
    SkNotes all;
} Findings;

static void offer(Findings *findings, const SkNotes *ruled_out)
{
    bool covers = true;

    for (int cell = 0; cell < 81; cell++) {
        covers &= !(findings->claimed->cell[cell] & ~ruled_out->cell[cell]);
        findings->all.cell[cell] |= ruled_out->cell[cell];
    }
    findings->justified |= covers;
}

static void find_locked(const Sheet *sheet, int digit, int house, Findings *findings)
{
    for (int other = 0; other < sheet->rules->houses; other++) {
        SkNotes out = {0};
        int inside = 0;
        int outside = 0;
        for (int cell = 0; cell < 81 && !outside; cell++) {
            inside += sheet->can[cell][digit] && in_house(sheet, cell, house) &&
                      in_house(sheet, cell, other);
            outside += sheet->can[cell][digit] && in_house(sheet, cell, house) &&
                       !in_house(sheet, cell, other);
            if (in_house(sheet, cell, other) && !in_house(sheet, cell, house))
                out.cell[cell] = (uint16_t)(1 << (digit - 1));
        }
        if (inside && !outside)
            offer(findings, &out);
    }
}

/* The members of two to four chosen sets, if they have just that many between them; else none. */
static unsigned shared_by(const unsigned sets[9], unsigned chosen)
{
    int size = __builtin_popcount(chosen);
    unsigned members = 0;

    if (size < 2 || size > 4)
        return 0;
    for (int i = 0; i < 9; i++) {
        if (chosen >> i & 1 && !sets[i])
            return 0;
        members |= chosen >> i & 1 ? sets[i] : 0;
    }
    return __builtin_popcount(members) == size ? members : 0;
}

static void find_subsets(const Sheet *sheet, int house, Findings *findings)
{
    int cells[9] = {0};
    unsigned digits[9] = {0};
    unsigned places[9] = {0};

    for (int cell = 0, count = 0; cell < 81; cell++) {
        if (in_house(sheet, cell, house)) {
            digits[count] = digits_of(sheet, cell);
            cells[count++] = cell;
        }
    }
    for (int i = 0; i < 81; i++)
        places[i % 9] |= (digits[i / 9] >> (i % 9) & 1) << (i / 9);
    for (unsigned chosen = 0; chosen < 512; chosen++) {
        unsigned held = shared_by(digits, chosen);
        unsigned taken = shared_by(places, chosen);
        SkNotes naked = {0};
        SkNotes hidden = {0};
        for (int i = 0; i < sheet->rules->size && (held || taken); i++) {
            naked.cell[cells[i]] = (uint16_t)(chosen >> i & 1 ? 0 : held);
            hidden.cell[cells[i]] = (uint16_t)(taken >> i & 1 ? ~chosen : 0);
        }
        if (held)
            offer(findings, &naked);
        if (taken)
            offer(findings, &hidden);
    }
}

static void find_fish(const Sheet *sheet, int digit, bool by_rows, Findings *findings)
{
    unsigned crossings[9] = {0};

    for (int cell = 0; cell < 81; cell++)
        crossings[by_rows ? cell / 9 : cell % 9] |= (unsigned)sheet->can[cell][digit]
                                                    << (by_rows ? cell % 9 : cell / 9);
    for (unsigned lines = 0; lines < 512; lines++) {
        unsigned crossed = shared_by(crossings, lines);
        if (!crossed)
            continue;

        SkNotes out = {0};
        for (int cell = 0; cell < 81; cell++) {
            if (!(lines >> (by_rows ? cell / 9 : cell % 9) & 1) &&
                crossed >> (by_rows ? cell % 9 : cell / 9) & 1)
                out.cell[cell] = (uint16_t)(1 << (digit - 1));
        }
        offer(findings, &out);
    }
}

/* Marks each digit of each way to fill the cells from `from` on, with no repeat. */
static bool fill_sum(const Sheet *sheet, const bool in[81], int from, int total, unsigned taken,
                     SkNotes *used)
{
    bool filled = false;

    while (from < 81 && !in[from])
        from++;
    if (from == 81)
        return total == 0;
    for (int digit = 1; digit <= MIN(9, total); digit++) {
        if ((sheet->can[from][digit] || sheet->digit[from] == digit) && !(taken >> digit & 1) &&
            fill_sum(sheet, in, from + 1, total - digit, taken | 1U << digit, used)) {
            used->cell[from] |= (uint16_t)(1 << (digit - 1));
            filled = true;
        }
    }
    return filled;
}

static void offer_sum(const Sheet *sheet, const bool in[81], int total, Findings *findings)
{
    SkNotes out = {0};

    for (int cell = 0; cell < 81; cell++) {
        if (findings->claimed->cell[cell] && !in[cell])
            return;
    }
    fill_sum(sheet, in, 0, total, 0, &out);
    for (int cell = 0; cell < 81; cell++)
        out.cell[cell] = (uint16_t)(in[cell] ? ~out.cell[cell] : 0);
    offer(findings, &out);
}

static void find_cage(const Sheet *sheet, int cage, Findings *findings)
{
    bool in[81];

    for (int cell = 0; cell < 81; cell++)
        in[cell] = sheet->rules->rules.cage[cell] == cage;
    offer_sum(sheet, in, sheet->rules->rules.sum[cage - 1], findings);
}

static void find_rest(const Sheet *sheet, int house, Findings *findings)
{
    const SkRules *rules = &sheet->rules->rules;
    int total = sheet->rules->size * (sheet->rules->size + 1) / 2;
    bool sticks_out[82] = {true}; /* a cell with no cage is always of the rest */
    bool in[81];

    for (int cell = 0; cell < 81; cell++)
        sticks_out[rules->cage[cell]] |= !in_house(sheet, cell, house);
    for (int cage = 1; cage <= rules->cage_count; cage++)
        total -= sticks_out[cage] ? 0 : rules->sum[cage - 1];
    for (int cell = 0; cell < 81; cell++)
        in[cell] = in_house(sheet, cell, house) && sticks_out[rules->cage[cell]];
    offer_sum(sheet, in, total, findings);
}

static Findings find_patterns(const Sheet *sheet, SkRule rule, const SkNotes *claimed)
{
    Findings findings = {.claimed = claimed};

    for (int i = 0; i < 9 * sheet->rules->houses && rule == SK_RULE_LOCKED; i++)
        find_locked(sheet, i % 9 + 1, i / 9, &findings);
    for (int house = 0; house < sheet->rules->houses && rule == SK_RULE_SUBSET; house++)
        find_subsets(sheet, house, &findings);
    for (int i = 0; i < 9 * 2 && rule == SK_RULE_FISH; i++)
        find_fish(sheet, i % 9 + 1, i / 9, &findings);
    for (int cage = 1; cage <= sheet->rules->rules.cage_count && rule == SK_RULE_CAGE; cage++)
        find_cage(sheet, cage, &findings);
    for (int house = 0; house < sheet->rules->houses && rule == SK_RULE_REST; house++)
        find_rest(sheet, house, &findings);
    return findings;
}

/* Returns how many were still there. */
static int strike(Sheet *sheet, const SkNotes *notes)
{
    int struck = 0;

    for (int i = 0; i < 81 * 9; i++) {
        bool *can = &sheet->can[i / 9][i % 9 + 1];
        if (notes->cell[i / 9] >> (i % 9) & 1) {
            struck += *can;
            *can = false;
        }
    }
    return struck;
}

static int count_notes(const SkNotes *notes)
{
    int count = 0;

    for (int cell = 0; cell < 81; cell++)
        count += __builtin_popcount(notes->cell[cell]);
    return count;
}

static bool follows(Sheet *sheet, const SkStep *steps, int from, int to, int without)
{
    for (int i = from; i < to; i += 1 + steps[i].inner) {
        const SkStep *step = &steps[i];
        Sheet supposed = *sheet;

        if (i == without)
            continue;
        if (step->rule == SK_RULE_LAST_DIGIT || step->rule == SK_RULE_LAST_PLACE) {
            if (!is_single(sheet, step->rule, step->cell, step->digit))
                return false;
            write_in(sheet, step->cell, step->digit);
            continue;
        }
        if (step->rule == SK_RULE_TRIAL) {
            write_in(&supposed, step->cell, step->digit);
            if (count_notes(&step->removed) != 1 ||
                step->removed.cell[step->cell] != 1 << (step->digit - 1) ||
                !follows(&supposed, steps, i + 1, i + 1 + step->inner, without) ||
                !is_stuck(&supposed))
                return false;
        } else if (!find_patterns(sheet, step->rule, &step->removed).justified) {
            return false;
        }
        int struck = strike(sheet, &step->removed);
        if (struck == 0 || struck != count_notes(&step->removed))
            return false;
    }
    return true;
}

bool referee_accepts(const SkArgument *argument, bool is_hint, int without)
{
    Naive rules = naive_new(&argument->rules);
    Sheet sheet = sheet_from(&argument->start, &rules);

    if (!follows(&sheet, argument->steps, 0, argument->count, without))
        return false;
    if (is_hint)
        return !argument->start.cell[argument->cell] &&
               sheet.digit[argument->cell] == argument->digit;
    return !sheet.can[argument->cell][argument->digit] &&
           sheet.digit[argument->cell] != argument->digit;
}

bool referee_can_place_plainly(const SkGrid *grid)
{
    Naive rules = naive_new(&(SkRules){0});
    Sheet sheet = sheet_from(grid, &rules);

    for (int struck = 1; struck > 0;) {
        for (int i = 0; i < 81 * 9; i++) {
            if (is_single(&sheet, SK_RULE_LAST_DIGIT, i / 9, i % 9 + 1) ||
                is_single(&sheet, SK_RULE_LAST_PLACE, i / 9, i % 9 + 1))
                return true;
        }
        struck = 0;
        for (SkRule rule = SK_RULE_LOCKED; rule <= SK_RULE_FISH; rule++) {
            Findings findings = find_patterns(&sheet, rule, &(SkNotes){0});
            struck += strike(&sheet, &findings.all);
        }
    }
    return false;
}
