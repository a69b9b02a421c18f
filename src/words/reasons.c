#include "words/reasons.h"

#include "words/language.h"
#include "words/steps.h"

/* What the sentences so far have established. */
typedef struct {
    GArray *reasons;
    const SkArgument *argument;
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
    Story story = {.reasons = g_array_new(FALSE, FALSE, sizeof(SkReason)), .argument = argument};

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

static SkCells cells_of_units(uint32_t units)
{
    SkCells cells = {0};

    for (int unit = 0; unit < SK_UNITS; unit++) {
        for (int position = 0; position < SK_SIZE && units >> unit & 1; position++)
            sk_cells_add(&cells, sk_unit_cell(unit, position));
    }
    return cells;
}

static uint32_t units_around(int cell)
{
    return 1U << sk_cell_unit(cell, SK_ROW) | 1U << sk_cell_unit(cell, SK_COLUMN) |
           1U << sk_cell_unit(cell, SK_BOX);
}

static SkCells only(int cell)
{
    SkCells cells = {0};

    sk_cells_add(&cells, cell);
    return cells;
}

/* Strikes again what earlier sentences removed, where this one relies on it. */
static void recall(const Story *story, SkReasonMarks *marks, SkCells cells, unsigned digits)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (sk_cells_has(&cells, cell) && !marks->placed.cell[cell] && !marks->supposed.cell[cell])
            marks->struck.cell[cell] |= (uint16_t)(story->removed.cell[cell] & digits);
    }
}

/* For a cell with one digit left or none; or with no cell, the same for a digit in a unit. */
static void mark_scarcity(const Story *story, SkReasonMarks *marks, int cell, uint32_t units,
                          int digit)
{
    marks->unit = cells_of_units(units ? units : units_around(cell));
    if (cell >= 0)
        marks->conclusion = only(cell);
    if (units)
        recall(story, marks, marks->unit, sk_digit_bit(digit));
    else
        recall(story, marks, only(cell), SK_ALL_DIGITS);
}

static void mark_single(const Story *story, SkReasonMarks *marks, const SkStep *step)
{
    marks->premises = step->premises;
    mark_scarcity(story, marks, step->cell, step->units, step->digit);
}

static void tell_single(Story *story, const SkStep *step)
{
    SkGrid *digits = story->in_trial ? &story->supposed : &story->placed;

    digits->cell[step->cell] = (uint8_t)step->digit;
    mark_single(story, say(story, SK_STAGE_REASONING, sk_word_step(step, story->in_trial)), step);
}

static void tell_pattern(Story *story, const SkStep *step)
{
    SkReasonMarks *marks = say(story, SK_STAGE_REASONING, sk_word_step(step, story->in_trial));
    bool naked = step->rule == SK_RULE_SUBSET && !step->hidden;

    marks->unit = cells_of_units(step->units);
    /* What leaves a few cells with a few digits is half the grid, and would only distract. */
    marks->premises = naked ? (SkCells){0} : step->premises;
    recall(story, marks, naked ? step->cells : marks->unit, naked ? SK_ALL_DIGITS : step->digits);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (sk_cells_has(&step->cells, cell))
            sk_cells_add(&marks->premises, cell);
        if (step->removed.cell[cell])
            sk_cells_add(&marks->conclusion, cell);
        marks->candidates.cell[cell] = step->pattern.cell[cell];
        marks->struck.cell[cell] |= step->removed.cell[cell];
        story->removed.cell[cell] |= step->removed.cell[cell];
    }
}

static void tell_steps(Story *story, const SkStep *from, const SkStep *to);

static void tell_trial(Story *story, const SkStep *trial)
{
    const SkDeadEnd *end = &trial->dead_end;
    Story inside = *story;
    /* Another digit that has no place as soon as the cell is taken is the cell's right digit. */
    bool unnamed =
        trial->inner == 0 && trial->cell == story->argument->cell && end->digit != trial->digit;

    inside.in_trial = true;
    inside.supposed.cell[trial->cell] = (uint8_t)trial->digit;
    say(&inside, SK_STAGE_REASONING, sk_word_supposition(trial))->conclusion = only(trial->cell);
    tell_steps(&inside, trial + 1, trial + 1 + trial->inner);

    SkReasonMarks *marks = say(&inside, SK_STAGE_REASONING, sk_word_dead_end(end, unnamed));
    marks->premises = trial->premises;
    mark_scarcity(&inside, marks, end->cell, end->cell < 0 ? 1U << end->unit : 0, end->digit);
    story->removed.cell[trial->cell] |= trial->removed.cell[trial->cell];
}

static void tell_refuted(Story *story, int cell, int digit)
{
    SkReasonMarks *marks = say(story, SK_STAGE_REASONING, sk_word_refuted(cell, digit));

    marks->conclusion = only(cell);
    marks->struck.cell[cell] = (uint16_t)sk_digit_bit(digit);
}

static void tell_steps(Story *story, const SkStep *from, const SkStep *to)
{
    for (const SkStep *step = from; step < to; step += 1 + step->inner) {
        if (step->rule == SK_RULE_TRIAL) {
            tell_trial(story, step);
            tell_refuted(story, step->cell, step->digit);
        } else if (step->rule <= SK_RULE_LAST_PLACE) {
            tell_single(story, step);
        } else {
            tell_pattern(story, step);
        }
    }
}

/* The wrong digit is ruled out by a digit that stands in its cell or in one of its units. */
static void tell_clash(Story *story)
{
    const SkArgument *argument = story->argument;
    int cell = argument->cell;

    if (argument->start.cell[cell]) {
        say(story, SK_STAGE_REASONING, sk_word_clue(cell, argument->start.cell[cell]))->conclusion =
            only(cell);
        return;
    }
    for (int i = 0; i < 3 * SK_SIZE; i++) {
        int unit = sk_cell_unit(cell, (SkUnitKind)(i / SK_SIZE));
        int twin = sk_unit_cell(unit, i % SK_SIZE);
        if (argument->start.cell[twin] != argument->digit &&
            story->placed.cell[twin] != argument->digit)
            continue;

        SkReasonMarks *marks =
            say(story, SK_STAGE_REASONING, sk_word_twin(unit, twin, cell, argument->digit));
        marks->unit = cells_of_units(1U << unit);
        marks->premises = only(twin);
        marks->conclusion = only(cell);
        marks->struck.cell[cell] = (uint16_t)sk_digit_bit(argument->digit);
        return;
    }
}

static const SkStep *last_outer_step(const SkArgument *argument)
{
    const SkStep *last = NULL;

    for (int i = 0; i < argument->count; i += 1 + argument->steps[i].inner)
        last = &argument->steps[i];
    return last;
}

GArray *sk_describe_why(const SkArgument *argument)
{
    g_return_val_if_fail(argument && argument->count <= SK_MAX_STEPS, NULL);

    Story story = begin_story(argument);
    const SkStep *last = last_outer_step(argument);

    tell_steps(&story, argument->steps, argument->steps + argument->count);
    if (!last || last->rule <= SK_RULE_LAST_PLACE)
        tell_clash(&story);
    else if (last->rule != SK_RULE_TRIAL)
        tell_refuted(&story, argument->cell, argument->digit);
    return story.reasons;
}

GArray *sk_describe_hint(const SkArgument *argument)
{
    g_return_val_if_fail(argument && argument->count > 0 && argument->count <= SK_MAX_STEPS, NULL);
    g_return_val_if_fail(argument->steps[argument->count - 1].rule <= SK_RULE_LAST_PLACE, NULL);

    Story story = begin_story(argument);
    const SkStep *first = argument->steps;
    const SkStep *last = first + argument->count - 1;

    say(&story, SK_STAGE_WHERE, sk_word_where_to_look(first))->unit =
        first->units ? cells_of_units(first->units) : only(first->cell);
    tell_steps(&story, first, last);
    mark_single(&story, say(&story, SK_STAGE_REASONING, sk_word_single_unnamed(last, last > first)),
                last);

    story.placed.cell[last->cell] = (uint8_t)last->digit;
    say(&story, SK_STAGE_DIGIT, sk_word_digit(last->cell, last->digit))->conclusion =
        only(last->cell);
    return story.reasons;
}

const char *sk_describe_no_argument(SkArgumentResult result)
{
    g_return_val_if_fail(result == SK_ARGUMENT_NOT_FOUND || result == SK_ARGUMENT_GAVE_UP, "");

    return result == SK_ARGUMENT_GAVE_UP
               ? _("The search gave up before it found an argument.")
               : _("No argument was found that is short enough to follow.");
}
