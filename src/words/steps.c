#include "words/steps.h"

#include "words/language.h"
#include "words/sentence.h"

/* Translators: a region, a window or a cage is named by its first cell. */
static const SkUnitSentence LOOK = {
    .row = N_("Look at row {row}."),
    .column = N_("Look at column {column}."),
    .box = N_("Look at the box at row {row}, column {column}."),
    .region = N_("Look at the region at row {row}, column {column}."),
    .diagonal =
        {
            N_("Look at the diagonal from the top left."),
            N_("Look at the diagonal from the top right."),
        },
    .window = N_("Look at the window at row {row}, column {column}."),
    .named_box =
        {
            N_("Look at the top-left box."),
            N_("Look at the top-middle box."),
            N_("Look at the top-right box."),
            N_("Look at the middle-left box."),
            N_("Look at the centre box."),
            N_("Look at the middle-right box."),
            N_("Look at the bottom-left box."),
            N_("Look at the bottom-middle box."),
            N_("Look at the bottom-right box."),
        },
};

static const SkUnitSentence LAST_PLACE = {
    .row = N_("The only place for {digit} in row {row} is in column {column}."),
    .column = N_("The only place for {digit} in column {column} is in row {row}."),
    .box = N_("Row {row}, column {column} is the only place for {digit} in its box."),
    .region = N_("Row {row}, column {column} is the only place for {digit} in its region."),
    .diagonal =
        {
            N_("Row {row}, column {column} is the only place for {digit} on the diagonal from the "
               "top left."),
            N_("Row {row}, column {column} is the only place for {digit} on the diagonal from the "
               "top right."),
        },
    .window = N_("Row {row}, column {column} is the only place for {digit} in its window."),
};

static const SkUnitSentence THEN_LAST_PLACE = {
    .row = N_("Then the only place for {digit} in row {row} is in column {column}."),
    .column = N_("Then the only place for {digit} in column {column} is in row {row}."),
    .box = N_("Then row {row}, column {column} is the only place for {digit} in its box."),
    .region = N_("Then row {row}, column {column} is the only place for {digit} in its region."),
    .diagonal =
        {
            N_("Then row {row}, column {column} is the only place for {digit} on the diagonal from "
               "the top left."),
            N_("Then row {row}, column {column} is the only place for {digit} on the diagonal from "
               "the top right."),
        },
    .window = N_("Then row {row}, column {column} is the only place for {digit} in its window."),
};

/* Translators: each follows a sentence such as "Look at the centre box." */
static const SkUnitSentence LOCKED = {
    .row = N_("There the {digit} fits only in row {row}, so the rest of row {row} has no {digit}."),
    .column = N_("There the {digit} fits only in column {column}, so the rest of column {column} "
                 "has no {digit}."),
    .box = N_("There the {digit} fits only in the same box as row {row}, column {column}, so the "
              "rest of that box has no {digit}."),
    .region = N_("There the {digit} fits only in the same region as row {row}, column {column}, so "
                 "the rest of that region has no {digit}."),
    .diagonal =
        {
            N_("There the {digit} fits only on the diagonal from the top left, so the rest of that "
               "diagonal has no {digit}."),
            N_("There the {digit} fits only on the diagonal from the top right, so the rest of "
               "that diagonal has no {digit}."),
        },
    .window = N_("There the {digit} fits only in the same window as row {row}, column {column}, so "
                 "the rest of that window has no {digit}."),
};

static const SkUnitSentence NO_PLACE = {
    .row = N_("But then row {row} has no place left for its {digit}."),
    .column = N_("But then column {column} has no place left for its {digit}."),
    .box = N_("But then the box at row {row}, column {column} has no place left for its {digit}."),
    .region =
        N_("But then the region at row {row}, column {column} has no place left for its {digit}."),
    .diagonal =
        {
            N_("But then the diagonal from the top left has no place left for its {digit}."),
            N_("But then the diagonal from the top right has no place left for its {digit}."),
        },
    .window =
        N_("But then the window at row {row}, column {column} has no place left for its {digit}."),
    .named_box =
        {
            N_("But then the top-left box has no place left for its {digit}."),
            N_("But then the top-middle box has no place left for its {digit}."),
            N_("But then the top-right box has no place left for its {digit}."),
            N_("But then the middle-left box has no place left for its {digit}."),
            N_("But then the centre box has no place left for its {digit}."),
            N_("But then the middle-right box has no place left for its {digit}."),
            N_("But then the bottom-left box has no place left for its {digit}."),
            N_("But then the bottom-middle box has no place left for its {digit}."),
            N_("But then the bottom-right box has no place left for its {digit}."),
        },
};

/* Translators: each follows "Row 8, column 3 cannot be 2." */
static const SkUnitSentence TWIN = {
    .row = N_("Row {row} already has its {digit}, in column {column}."),
    .column = N_("Column {column} already has its {digit}, in row {row}."),
    .box = N_("The same box already has its {digit}, in row {row}, column {column}."),
    .region = N_("The same region already has its {digit}, in row {row}, column {column}."),
    .diagonal =
        {
            N_("The diagonal from the top left already has its {digit}, in row {row}."),
            N_("The diagonal from the top right already has its {digit}, in row {row}."),
        },
    .window = N_("The same window already has its {digit}, in row {row}, column {column}."),
    .cage = N_("The same cage already has its {digit}, in row {row}, column {column}."),
};

void sk_append_where_to_look(GString *text, const SkRules *rules, SkUnit unit)
{
    sk_append_filled_in(text, sk_sentence_for(&LOOK, rules, unit),
                        (SkFacts){.cell = sk_unit_anchor(rules, unit)});
}

static const char *single_sentence(const SkRules *rules, const SkStep *step, bool supposing)
{
    if (step->rule == SK_RULE_LAST_PLACE)
        return sk_sentence_for(supposing ? &THEN_LAST_PLACE : &LAST_PLACE, rules, step->unit);
    return supposing ? _("Then the only digit left for row {row}, column {column} is {digit}.")
                     : _("The only digit left for row {row}, column {column} is {digit}.");
}

static const char *subset_sentence(const SkStep *step)
{
    switch (step->unit.kind) {
    case SK_UNIT_ROW:
        return step->hidden ? _("In row {row}, the digits {digits} fit only in columns {columns}, "
                                "so those cells can hold nothing else.")
                            : _("In row {row}, the cells in columns {columns} can hold only "
                                "{digits}, so those digits go nowhere else in that row.");
    case SK_UNIT_COLUMN:
        return step->hidden ? _("In column {column}, the digits {digits} fit only in rows {rows}, "
                                "so those cells can hold nothing else.")
                            : _("In column {column}, the cells in rows {rows} can hold only "
                                "{digits}, so those digits go nowhere else in that column.");
    default:
        /* Translators: these two follow a sentence such as "Look at the centre box." */
        return step->hidden ? _("There the digits {digits} fit only in these cells, which can "
                                "therefore hold nothing else: {cells}.")
                            : _("The digits {digits} go nowhere else there, because these cells "
                                "can hold nothing else: {cells}.");
    }
}

static const char *step_sentence(const SkRules *rules, const SkStep *step, bool supposing)
{
    switch (step->rule) {
    case SK_RULE_LOCKED:
        return sk_sentence_for(&LOCKED, rules, step->cover);
    case SK_RULE_SUBSET:
        return subset_sentence(step);
    case SK_RULE_FISH:
        return step->unit.kind == SK_UNIT_ROW
                   ? _("In rows {rows}, the {digit} fits only in columns {columns}, so those "
                       "columns have no {digit} in any other row.")
                   : _("In columns {columns}, the {digit} fits only in rows {rows}, so those rows "
                       "have no {digit} in any other column.");
    default:
        return single_sentence(rules, step, supposing);
    }
}

char *sk_word_step(const SkRules *rules, const SkStep *step, bool supposing)
{
    g_return_val_if_fail(rules && step && step->rule <= SK_RULE_FISH, NULL);

    GString *text = g_string_new(NULL);
    SkFacts facts = {
        .cell = step->cell, .digit = step->digit, .digits = step->digits, .cells = step->cells};

    SK_FOR_EACH_CELL (cell, step->cells) {
        facts.rows |= 1U << cell / SK_SIZE;
        facts.columns |= 1U << cell % SK_SIZE;
    }
    if (step->rule == SK_RULE_LOCKED ||
        (step->rule == SK_RULE_SUBSET && step->unit.kind > SK_UNIT_COLUMN))
        sk_append_where_to_look(text, rules, step->unit);
    sk_append_filled_in(text, step_sentence(rules, step, supposing), facts);
    return g_string_free(text, FALSE);
}

char *sk_word_supposition(const SkStep *trial)
{
    g_return_val_if_fail(trial && trial->rule == SK_RULE_TRIAL, NULL);

    return sk_fill_in(_("Suppose row {row}, column {column} were {digit}."),
                      (SkFacts){.cell = trial->cell, .digit = trial->digit});
}

char *sk_word_dead_end(const SkRules *rules, const SkDeadEnd *end)
{
    g_return_val_if_fail(rules && end, NULL);

    if (end->cell != SK_NO_CELL)
        return sk_fill_in(_("But then row {row}, column {column} has no digit left."),
                          (SkFacts){.cell = end->cell});
    return sk_fill_in(sk_sentence_for(&NO_PLACE, rules, end->unit),
                      (SkFacts){.cell = sk_unit_anchor(rules, end->unit), .digit = end->digit});
}

char *sk_word_refuted(int cell, int digit)
{
    return sk_fill_in(_("So row {row}, column {column} is not {digit}."),
                      (SkFacts){.cell = cell, .digit = digit});
}

char *sk_word_twin(const SkRules *rules, SkUnit unit, int twin, int cell, int digit, bool at_once)
{
    GString *text = g_string_new(NULL);

    sk_append_filled_in(text,
                        at_once ? _("Row {row}, column {column} cannot be {digit}.")
                                : _("So row {row}, column {column} is not {digit}."),
                        (SkFacts){.cell = cell, .digit = digit});
    sk_append_filled_in(text, sk_sentence_for(&TWIN, rules, unit),
                        (SkFacts){.cell = twin, .digit = digit});
    return g_string_free(text, FALSE);
}
