#include "words/reasons.h"

#include "words/hints.h"
#include "words/language.h"
#include "words/sentence.h"
#include "words/steps.h"
#include "words/sums.h"

enum {
    LONG_ARGUMENT = 12, /* steps; few people follow more */
};

/* What the sentences so far have established. */
typedef struct {
    GArray *reasons;
    const SkArgument *argument;
    const SkRules *rules;
    SkGrid placed;
    SkGrid supposed;
    SkNotes removed;
    bool in_trial;
} Story;

static void clear_reason(void *reason)
{
    g_free(((SkReason *)reason)->text);
}

static Story begin_story(const SkArgument *argument)
{
    Story story = {.reasons = g_array_new(FALSE, FALSE, sizeof(SkReason)),
                   .argument = argument,
                   .rules = &argument->rules};

    g_array_set_clear_func(story.reasons, clear_reason);
    return story;
}

/* Takes the text. The marks are good until the next sentence is added. */
static SkReasonMarks *say(Story *story, SkStage stage, char *text)
{
    SkReason reason = {
        .text = text,
        .stage = stage,
        .marks.set_aside = story->argument->set_aside,
        .marks.supposed = story->supposed,
        .marks.placed = story->placed,
    };

    g_array_append_val(story->reasons, reason);
    return &g_array_index(story->reasons, SkReason, story->reasons->len - 1).marks;
}

static SkCells cells_around(const SkRules *rules, int cell)
{
    SkTables room;

    return sk_cells_union(sk_tables_for(rules, &room)->peers[cell], sk_cells_only(cell));
}

static SkCells cells_to_look_at(const SkRules *rules, const SkStep *step)
{
    SkCells cells = {0};

    if (step->rule != SK_RULE_FISH)
        return sk_unit_cells(rules, step->unit);
    SK_FOR_EACH_CELL (cell, step->cells) {
        int line = step->unit.kind == SK_UNIT_ROW ? cell / SK_SIZE : cell % SK_SIZE;
        cells =
            sk_cells_union(cells, sk_unit_cells(rules, (SkUnit){step->unit.kind, (uint8_t)line}));
    }
    return cells;
}

/* Strikes again what earlier sentences removed, where this one relies on it. */
static void recall(const Story *story, SkReasonMarks *marks, SkCells cells, unsigned digits)
{
    SK_FOR_EACH_CELL (cell, cells) {
        if (!marks->placed.cell[cell] && !marks->supposed.cell[cell])
            marks->struck.cell[cell] |= (uint16_t)(story->removed.cell[cell] & digits);
    }
}

/* For a cell with one digit left or none. */
static void mark_cell(const Story *story, SkReasonMarks *marks, int cell)
{
    marks->unit = cells_around(story->rules, cell);
    marks->conclusion = sk_cells_only(cell);
    recall(story, marks, marks->conclusion, SK_ALL_DIGITS);
}

/* For a digit with one place left in a unit, or none. */
static void mark_unit(const Story *story, SkReasonMarks *marks, SkUnit unit, int digit)
{
    marks->unit = sk_unit_cells(story->rules, unit);
    recall(story, marks, marks->unit, sk_digit_bit(digit));
}

static void mark_single(const Story *story, SkReasonMarks *marks, const SkStep *step)
{
    marks->premises = step->premises;
    marks->conclusion = sk_cells_only(step->cell);
    if (step->rule == SK_RULE_LAST_DIGIT)
        mark_cell(story, marks, step->cell);
    else
        mark_unit(story, marks, step->unit, step->digit);
}

static bool is_sum(const SkStep *step)
{
    return step->rule == SK_RULE_CAGE || step->rule == SK_RULE_REST;
}

static void place(Story *story, const SkStep *single)
{
    SkGrid *digits = story->in_trial ? &story->supposed : &story->placed;

    digits->cell[single->cell] = (uint8_t)single->digit;
}

static void tell_single(Story *story, const SkStep *step)
{
    place(story, step);
    mark_single(story,
                say(story, SK_STAGE_REASONING, sk_word_step(story->rules, step, story->in_trial)),
                step);
}

static SkReasonMarks *tell_pattern(Story *story, const SkStep *step, char *text)
{
    SkReasonMarks *marks = say(story, SK_STAGE_REASONING, text);
    bool naked = step->rule == SK_RULE_SUBSET && !step->hidden;
    bool of_cells = naked || is_sum(step);

    marks->unit = cells_to_look_at(story->rules, step);
    /* What leaves a few cells with a few digits is half the grid, and would only distract. */
    marks->premises = naked ? (SkCells){0} : step->premises;
    if (!is_sum(step))
        marks->premises = sk_cells_union(marks->premises, step->cells);
    recall(story, marks, of_cells ? step->cells : marks->unit,
           of_cells ? SK_ALL_DIGITS : step->digits);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        /* A sum may leave the cell in question just its right digit. */
        bool tells_too_much = is_sum(step) && cell == story->argument->cell && !story->in_trial;

        if (step->removed.cell[cell])
            sk_cells_add(&marks->conclusion, cell);
        if (!tells_too_much && !marks->placed.cell[cell] && !marks->supposed.cell[cell])
            marks->candidates.cell[cell] = step->pattern.cell[cell];
        marks->struck.cell[cell] |= step->removed.cell[cell];
        story->removed.cell[cell] |= step->removed.cell[cell];
    }
    return marks;
}

/* Whether the step is a sum that does nothing but leave the next step its last digit. People take
 * the two as one. */
static bool settles_next(const SkStep *step, const SkStep *end)
{
    if (!is_sum(step) || step + 1 == end || step[1].rule != SK_RULE_LAST_DIGIT)
        return false;
    SK_FOR_EACH_CELL (cell, step->cells) {
        if ((step->removed.cell[cell] != 0) != (cell == step[1].cell))
            return false;
    }
    return sk_cells_has(&step->cells, step[1].cell) &&
           sk_count_bits(step->pattern.cell[step[1].cell]) == 1;
}

static void tell_settled(Story *story, const SkStep *sum, bool named)
{
    const SkStep *single = sum + 1;

    if (named)
        place(story, single);
    tell_pattern(story, sum,
                 sk_word_sum_settles(story->rules, sum, single->cell, named ? single->digit : 0))
        ->struck.cell[single->cell] = 0;
}

static void tell_steps(Story *story, const SkStep *from, const SkStep *to);

static void tell_dead_end(Story *story, const SkStep *trial)
{
    const SkDeadEnd *end = &trial->dead_end;
    SkReasonMarks *marks = say(story, SK_STAGE_REASONING, sk_word_dead_end(story->rules, end));

    marks->premises = trial->premises;
    if (end->cell == SK_NO_CELL)
        mark_unit(story, marks, end->unit, end->digit);
    else
        mark_cell(story, marks, end->cell);
}

static void tell_trial(Story *story, const SkStep *trial)
{
    const SkStep *last = trial + trial->inner;
    /* That its cells are then left with no digit goes without saying. */
    bool sum_fails = is_sum(last) && !last->digits;
    Story inside = *story;

    inside.in_trial = true;
    inside.supposed.cell[trial->cell] = (uint8_t)trial->digit;
    say(&inside, SK_STAGE_REASONING, sk_word_supposition(trial))->conclusion =
        sk_cells_only(trial->cell);
    tell_steps(&inside, trial + 1, sum_fails ? last : last + 1);
    if (sum_fails)
        tell_pattern(&inside, last, sk_word_sum_fails(story->rules, last));
    else
        tell_dead_end(&inside, trial);
    story->removed.cell[trial->cell] |= trial->removed.cell[trial->cell];
}

static SkReasonMarks *tell_refuted(Story *story, int cell, int digit, char *text)
{
    SkReasonMarks *marks = say(story, SK_STAGE_REASONING, text);

    marks->conclusion = sk_cells_only(cell);
    marks->struck.cell[cell] = (uint16_t)sk_digit_bit(digit);
    return marks;
}

static void tell_steps(Story *story, const SkStep *from, const SkStep *to)
{
    for (const SkStep *step = from; step < to; step += 1 + step->inner) {
        if (step->rule == SK_RULE_TRIAL) {
            tell_trial(story, step);
            tell_refuted(story, step->cell, step->digit, sk_word_refuted(step->cell, step->digit));
        } else if (step->rule <= SK_RULE_LAST_PLACE) {
            tell_single(story, step);
        } else if (settles_next(step, to)) {
            tell_settled(story, step++, true);
        } else if (is_sum(step)) {
            tell_pattern(story, step, sk_word_sum(story->rules, step, story->argument->cell));
        } else {
            tell_pattern(story, step, sk_word_step(story->rules, step, story->in_trial));
        }
    }
}

/* The wrong digit is ruled out by its twin in one of its units. */
static void tell_twin(Story *story)
{
    const SkArgument *argument = story->argument;
    int cell = argument->cell;

    for (SkUnit unit = {SK_UNIT_ROW, 0}; unit.kind <= SK_UNIT_CAGE; unit.kind++) {
        for (unit.number = 0; unit.number < sk_count_units(story->rules, unit.kind);
             unit.number++) {
            SkCells cells = sk_unit_cells(story->rules, unit);
            SK_FOR_EACH_CELL (twin, sk_cells_has(&cells, cell) ? cells : (SkCells){0}) {
                if ((argument->start.cell[twin] | story->placed.cell[twin]) != argument->digit)
                    continue;

                SkReasonMarks *marks =
                    tell_refuted(story, cell, argument->digit,
                                 sk_word_twin(story->rules, unit, twin, cell, argument->digit,
                                              argument->count == 0));
                marks->unit = cells;
                marks->premises = sk_cells_only(twin);
                return;
            }
        }
    }
}

static const SkStep *last_outer_step(const SkArgument *argument)
{
    const SkStep *last = NULL;

    for (int i = 0; i < argument->count; i += 1 + argument->steps[i].inner)
        last = &argument->steps[i];
    return last;
}

static SkReason *first_reason(const Story *story)
{
    return &g_array_index(story->reasons, SkReason, 0);
}

static const char *why_opening(int steps)
{
    if (steps > LONG_ARGUMENT)
        return PLURAL("The puzzle is very hard here: it takes {count} step to show that row {row}, "
                      "column {column} cannot be {digit}.",
                      "The puzzle is very hard here: it takes {count} steps to show that row "
                      "{row}, column {column} cannot be {digit}.",
                      steps);
    if (steps == 1)
        return _("One step shows that row {row}, column {column} cannot be {digit}.");
    return PLURAL(
        "It takes {count} step to show that row {row}, column {column} cannot be {digit}.",
        "It takes {count} steps to show that row {row}, column {column} cannot be {digit}.", steps);
}

GArray *sk_describe_why(const SkArgument *argument)
{
    g_return_val_if_fail(argument && argument->count <= SK_MAX_STEPS, NULL);

    Story story = begin_story(argument);
    const SkStep *last = last_outer_step(argument);
    SkFacts facts = {.cell = argument->cell, .digit = argument->start.cell[argument->cell]};

    if (facts.digit) {
        say(&story, SK_STAGE_REASONING,
            sk_fill_in(_("The clue in row {row}, column {column} is {digit}."), facts))
            ->conclusion = sk_cells_only(facts.cell);
        return story.reasons;
    }
    if (!last) {
        tell_twin(&story);
        return story.reasons;
    }

    /* It opens with where it is going, and how far that is, which is known only at the end. */
    say(&story, SK_STAGE_REASONING, NULL)->conclusion = sk_cells_only(facts.cell);
    tell_steps(&story, argument->steps, argument->steps + argument->count);
    if (last->rule <= SK_RULE_LAST_PLACE)
        tell_twin(&story);
    else if (last->rule != SK_RULE_TRIAL)
        tell_refuted(&story, argument->cell, argument->digit,
                     sk_word_refuted(argument->cell, argument->digit));

    facts.digit = argument->digit;
    facts.count = (int)story.reasons->len - 2;
    first_reason(&story)->text = sk_fill_in(why_opening(facts.count), facts);
    return story.reasons;
}

static void tell_last_step_unnamed(Story *story, const SkStep *last)
{
    const SkArgument *argument = story->argument;
    SkCells filled =
        sk_cells_union(sk_filled_cells(&argument->start), sk_filled_cells(&story->placed));
    char *text = sk_word_single_unnamed(story->rules, last,
                                        sk_cells_without(sk_rules_cells(story->rules), filled),
                                        argument->count > 1);

    mark_single(story, say(story, SK_STAGE_REASONING, text), last);
}

static void say_how_far(SkReason *opening, int steps)
{
    GString *text = g_string_new(opening->text);

    if (steps > LONG_ARGUMENT)
        sk_append_sentence(
            text,
            PLURAL("The puzzle is very hard here: it takes %d step to find a digit there.",
                   "The puzzle is very hard here: it takes %d steps to find a digit there.", steps),
            steps);
    else if (steps > 1)
        sk_append_sentence(text,
                           PLURAL("It takes %d step to find a digit there.",
                                  "It takes %d steps to find a digit there.", steps),
                           steps);
    g_free(opening->text);
    opening->text = g_string_free(text, FALSE);
}

GArray *sk_describe_hint(const SkArgument *argument)
{
    g_return_val_if_fail(argument && argument->count > 0 && argument->count <= SK_MAX_STEPS, NULL);
    g_return_val_if_fail(argument->steps[argument->count - 1].rule <= SK_RULE_LAST_PLACE, NULL);

    Story story = begin_story(argument);
    const SkStep *last = &argument->steps[argument->count - 1];
    const SkStep *before = NULL;

    for (const SkStep *step = argument->steps; step < last; step += 1 + step->inner)
        before = step;
    say(&story, SK_STAGE_WHERE, sk_word_hint_place(story.rules, last))->unit =
        last->rule == SK_RULE_LAST_PLACE ? sk_unit_cells(story.rules, last->unit)
                                         : sk_cells_only(last->cell);
    if (before && settles_next(before, last + 1)) {
        tell_steps(&story, argument->steps, before);
        tell_settled(&story, before, false);
    } else {
        tell_steps(&story, argument->steps, last);
        tell_last_step_unnamed(&story, last);
    }
    say_how_far(first_reason(&story), (int)story.reasons->len - 1);

    place(&story, last);
    say(&story, SK_STAGE_DIGIT,
        sk_fill_in(_("Row {row}, column {column} is {digit}."),
                   (SkFacts){.cell = last->cell, .digit = last->digit}))
        ->conclusion = sk_cells_only(last->cell);
    return story.reasons;
}

const char *sk_describe_no_argument(SkArgumentResult result)
{
    g_return_val_if_fail(result == SK_ARGUMENT_NOT_FOUND || result == SK_ARGUMENT_GAVE_UP, "");

    return result == SK_ARGUMENT_GAVE_UP
               ? _("The search gave up before it found an argument.")
               : _("No argument was found that is short enough to follow.");
}
