#include "words/steps.h"

#include "words/language.h"

static char *name_unit(int unit)
{
    static const char *const boxes[SK_SIZE] = {
        /* Translators: these, "row %d" and "column %d" go into sentences, as in "In the centre
         * box, the 4 must be in row 5." */
        N_("the top-left box"),    N_("the top-middle box"),    N_("the top-right box"),
        N_("the middle-left box"), N_("the centre box"),        N_("the middle-right box"),
        N_("the bottom-left box"), N_("the bottom-middle box"), N_("the bottom-right box"),
    };
    int number = unit % SK_SIZE + 1;

    if (sk_unit_kind(unit) == SK_BOX)
        return g_strdup(_(boxes[number - 1]));
    return sk_unit_kind(unit) == SK_ROW ? g_strdup_printf(_("row %d"), number)
                                        : g_strdup_printf(_("column %d"), number);
}

/* For a unit that the sentence has named already. */
static const char *name_again(int unit)
{
    static const char *const kinds[] = {N_("that row"), N_("that column"), N_("that box")};

    return _(kinds[sk_unit_kind(unit)]);
}

/* A cell of a unit that the sentence has named already. */
static char *name_cell(int cell, int unit)
{
    if (sk_unit_kind(unit) == SK_BOX)
        return g_strdup_printf(_("row %d, column %d"), SK_PLACE(cell));
    return name_unit(sk_cell_unit(cell, sk_unit_kind(unit) == SK_ROW ? SK_COLUMN : SK_ROW));
}

static int first_unit(uint32_t units)
{
    return g_bit_nth_lsf(units, -1);
}

/* As "2, 5 and 7": the digits of a set, or the numbers of a set of rows or of columns. */
static char *list_numbers(uint32_t set)
{
    GString *list = g_string_new(NULL);

    for (; set; set &= set - 1) {
        if (list->len)
            g_string_append(list, set & (set - 1) ? C_("between items of a list", ", ")
                                                  : C_("before the last item of a list", " and "));
        g_string_append_printf(list, "%d", first_unit(set) % SK_SIZE + 1);
    }
    return g_string_free(list, FALSE);
}

static char *name_lines(uint32_t units)
{
    g_autofree char *numbers = list_numbers(units);

    if (!(units & (units - 1)))
        return name_unit(first_unit(units));
    /* Translators: %s is a list of two to four numbers. */
    return sk_unit_kind(first_unit(units)) == SK_ROW ? g_strdup_printf(_("rows %s"), numbers)
                                                     : g_strdup_printf(_("columns %s"), numbers);
}

/* Two to four cells of one unit, as briefly as they can be told apart there. */
static char *name_cells(const SkCells *cells, int unit)
{
    g_autoptr(GString) each = g_string_new(NULL);
    int left = sk_cells_count(cells);
    uint32_t rows = 0;
    uint32_t columns = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!sk_cells_has(cells, cell))
            continue;
        rows |= 1U << sk_cell_unit(cell, SK_ROW);
        columns |= 1U << sk_cell_unit(cell, SK_COLUMN);
        left--;
        if (each->len)
            g_string_append(each, left ? C_("between items of a list", ", ")
                                       : C_("before the last item of a list", " and "));
        /* Translators: one cell in a list of cells. */
        g_string_append_printf(each, _("row %d column %d"), SK_PLACE(cell));
    }

    bool in_one_row = sk_count_bits(rows) == 1;
    if (!in_one_row && sk_count_bits(columns) > 1)
        return g_strdup(each->str);

    g_autofree char *line = name_lines(in_one_row ? rows : columns);
    g_autofree char *across = name_lines(in_one_row ? columns : rows);
    if (sk_unit_kind(unit) != SK_BOX)
        return g_steal_pointer(&across);
    /* Translators: as "columns 2 and 3 of row 6". */
    return g_strdup_printf(C_("cells of a line", "%s of %s"), across, line);
}

static char *word_single(const SkStep *step, bool supposing)
{
    if (step->rule == SK_RULE_LAST_DIGIT)
        return g_strdup_printf(supposing
                                   ? _("Then the only digit left for row %d, column %d is %d.")
                                   : _("The only digit left for row %d, column %d is %d."),
                               SK_PLACE(step->cell), step->digit);

    g_autofree char *unit = name_unit(first_unit(step->units));
    g_autofree char *cell = name_cell(step->cell, first_unit(step->units));
    return g_strdup_printf(supposing ? _("Then the only place for %d in %s is in %s.")
                                     : _("The only place for %d in %s is in %s."),
                           step->digit, unit, cell);
}

static char *word_locked(const SkStep *step, bool supposing)
{
    g_autofree char *unit = name_unit(first_unit(step->units));
    g_autofree char *cover = name_unit(first_unit(step->cover));
    bool from_box = sk_unit_kind(first_unit(step->units)) == SK_BOX;

    return g_strdup_printf(
        /* Translators: as "In the centre box, the 4 must be in row 5, so row 5 has no 4 outside
         * that box." */
        supposing ? _("Then in %s, the %d must be in %s, so %s has no %d outside %s.")
                  : _("In %s, the %d must be in %s, so %s has no %d outside %s."),
        unit, step->digit, cover, from_box ? cover : name_again(first_unit(step->cover)),
        step->digit, from_box ? name_again(first_unit(step->units)) : unit);
}

static char *word_subset(const SkStep *step, bool supposing)
{
    g_autofree char *unit = name_unit(first_unit(step->units));
    g_autofree char *cells = name_cells(&step->cells, first_unit(step->units));
    g_autofree char *digits = list_numbers(step->digits);

    if (step->hidden)
        return g_strdup_printf(
            /* Translators: as "In row 3, the digits 2 and 7 fit only in columns 1 and 4, …". */
            supposing ? _("Then in %s, the digits %s fit only in %s, so those cells can hold "
                          "nothing else.")
                      : _("In %s, the digits %s fit only in %s, so those cells can hold nothing "
                          "else."),
            unit, digits, cells);
    return g_strdup_printf(
        /* Translators: as "In row 3, the cells in columns 1 and 4 can hold only 2 and 7, …". */
        supposing ? _("Then in %s, the cells in %s can hold only %s, so those digits go nowhere "
                      "else in %s.")
                  : _("In %s, the cells in %s can hold only %s, so those digits go nowhere else "
                      "in %s."),
        unit, cells, digits, name_again(first_unit(step->units)));
}

static char *word_fish(const SkStep *step, bool supposing)
{
    g_autofree char *lines = name_lines(step->units);
    g_autofree char *cover = name_lines(step->cover);
    bool by_rows = sk_unit_kind(first_unit(step->units)) == SK_ROW;

    return g_strdup_printf(
        /* Translators: as "In rows 2 and 6, the 4 fits only in columns 1 and 8, …". */
        supposing ? _("Then in %s, the %d fits only in %s, so %s have no %d outside %s.")
                  : _("In %s, the %d fits only in %s, so %s have no %d outside %s."),
        lines, step->digit, cover, by_rows ? _("those columns") : _("those rows"), step->digit,
        lines);
}

char *sk_word_step(const SkStep *step, bool supposing)
{
    g_return_val_if_fail(step && step->rule != SK_RULE_TRIAL, NULL);

    switch (step->rule) {
    case SK_RULE_LOCKED:
        return word_locked(step, supposing);
    case SK_RULE_SUBSET:
        return word_subset(step, supposing);
    case SK_RULE_FISH:
        return word_fish(step, supposing);
    default:
        return word_single(step, supposing);
    }
}

char *sk_word_supposition(const SkStep *trial)
{
    g_return_val_if_fail(trial && trial->rule == SK_RULE_TRIAL, NULL);

    return g_strdup_printf(_("Suppose row %d, column %d were %d."), SK_PLACE(trial->cell),
                           trial->digit);
}

char *sk_word_dead_end(const SkDeadEnd *end, bool unnamed)
{
    g_return_val_if_fail(end, NULL);

    if (end->cell >= 0)
        return g_strdup_printf(_("Then row %d, column %d has no digit left."), SK_PLACE(end->cell));

    g_autofree char *unit = name_unit(end->unit);
    return unnamed
               ? g_strdup_printf(
                     _("But another digit needs that cell: it has no other place in %s."), unit)
               : g_strdup_printf(_("Then there is no place left for %d in %s."), end->digit, unit);
}

char *sk_word_refuted(int cell, int digit)
{
    return g_strdup_printf(_("So row %d, column %d is not %d."), SK_PLACE(cell), digit);
}

char *sk_word_clue(int cell, int clue)
{
    return g_strdup_printf(_("The clue in row %d, column %d is %d."), SK_PLACE(cell), clue);
}

char *sk_word_twin(int unit, int twin, int cell, int digit)
{
    g_autofree char *name = name_unit(unit);
    g_autofree char *place = name_cell(twin, unit);

    return g_strdup_printf(_("The %d of %s belongs in %s, so row %d, column %d is not %d."), digit,
                           name, place, SK_PLACE(cell), digit);
}

char *sk_word_where_to_look(const SkStep *first)
{
    g_return_val_if_fail(first, NULL);

    if (first->rule == SK_RULE_TRIAL)
        return g_strdup_printf(
            _("Look at row %d, column %d, and try out the digits it could take."),
            SK_PLACE(first->cell));
    if (!first->units)
        return g_strdup_printf(_("Look at row %d, column %d."), SK_PLACE(first->cell));

    g_autofree char *units = name_lines(first->units);
    /* Translators: %s is as "row 3", "the centre box" or "columns 1 and 8". */
    return g_strdup_printf(_("Look at %s."), units);
}

char *sk_word_single_unnamed(const SkStep *last, bool follows_others)
{
    g_return_val_if_fail(last && last->rule <= SK_RULE_LAST_PLACE, NULL);

    if (last->rule == SK_RULE_LAST_DIGIT)
        return g_strdup_printf(follows_others
                                   ? _("That leaves only one digit for row %d, column %d.")
                                   : _("Only one digit is left for row %d, column %d: the other "
                                       "eight are in its row, column or box."),
                               SK_PLACE(last->cell));

    g_autofree char *unit = name_unit(first_unit(last->units));
    g_autofree char *cell = name_cell(last->cell, first_unit(last->units));
    return g_strdup_printf(follows_others
                               ? _("Now one of the digits missing from %s fits only in %s.")
                               : _("One of the digits missing from %s fits only in %s."),
                           unit, cell);
}

char *sk_word_digit(int cell, int digit)
{
    return g_strdup_printf(_("Row %d, column %d is %d."), SK_PLACE(cell), digit);
}
