#include "words/report.h"

#include "core/origin.h"
#include "core/reasons.h"
#include "words/language.h"
#include "words/rules.h"
#include "words/slips.h"
#include "words/steps.h"
#include "words/units.h"

#define say(report, ...) sk_append_sentence((report)->summary, __VA_ARGS__)

static void add_cell_sentence(GArray *sentences, int cell, char *text)
{
    SkSentence sentence = {.text = text};

    sk_cells_add(&sentence.cells, cell);
    g_array_append_val(sentences, sentence);
}

static void list_faults(SkReport *report, const SkBoard *board, const SkDiagnosis *diagnosis)
{
    const SkValidation *validation = &diagnosis->validation;

    report->marks.clashing = validation->clashes;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!sk_cells_has(&diagnosis->overwritten, cell))
            continue;
        sk_cells_add(&report->marks.clashing, cell);
        add_cell_sentence(report->faults, cell,
                          g_strdup_printf(_("The clue in row %d, column %d is %d, not %d"),
                                          cell / SK_SIZE + 1, cell % SK_SIZE + 1,
                                          board->clues.cell[cell], board->digits.cell[cell]));
    }

    for (int i = 0; i < validation->broken_count; i++) {
        const SkBrokenUnit *broken = &validation->broken[i];
        SkSentence sentence = {.text = sk_describe_broken_unit(board, broken)};

        SK_FOR_EACH_CELL (cell, sk_unit_cells(&board->rules, broken->unit)) {
            sk_cells_add(&report->marks.in_broken_unit, cell);
            if (!broken->repeated || sk_digit_bit(board->digits.cell[cell]) & broken->repeated)
                sk_cells_add(&sentence.cells, cell);
        }
        g_array_append_val(report->faults, sentence);
    }
}

static char *describe_change(int cell, int digit, int correct, const SkDiagnosis *diagnosis,
                             bool unveiled)
{
    int row = cell / SK_SIZE + 1;
    int column = cell % SK_SIZE + 1;
    bool proved = sk_cells_has(&diagnosis->impossible, cell);

    if (unveiled && correct && proved)
        return g_strdup_printf(_("Change row %d, column %d from %d to %d"), row, column, digit,
                               correct);
    if (unveiled && correct)
        return g_strdup_printf(_("Change row %d, column %d from %d to %d, unless it is printed"),
                               row, column, digit, correct);
    if (unveiled && proved)
        return g_strdup_printf(_("Erase the %d in row %d, column %d; several digits would do"),
                               digit, row, column);
    if (unveiled)
        return g_strdup_printf(
            _("Erase the %d in row %d, column %d, unless it is printed; several digits would do"),
            digit, row, column);
    if (proved)
        return g_strdup_printf(_("The %d in row %d, column %d is wrong"), digit, row, column);
    return g_strdup_printf(_("Look at row %d, column %d"), row, column);
}

static void list_changes(SkReport *report, const SkBoard *board, const SkDiagnosis *diagnosis,
                         SkReportView view)
{
    const SkRepair *repair = &diagnosis->repairs.repair[view.repair];

    report->marks.culprits = repair->cells;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (!sk_cells_has(&repair->cells, cell))
            continue;

        bool unveiled = view.reveal == SK_REVEAL_DIGITS || sk_cells_has(&view.unveiled, cell);
        if (unveiled)
            report->marks.new_digits.cell[cell] = repair->correct.cell[cell];
        add_cell_sentence(report->changes, cell,
                          describe_change(cell, board->digits.cell[cell],
                                          repair->correct.cell[cell], diagnosis, unveiled));
    }
}

static void point_at_slip(SkReport *report, const SkBoard *board, const SkSlip *slip)
{
    int count = slip->kind == SK_SLIP_CLUE ? slip->count : 1;

    for (int i = 0; i < count; i++) {
        int cell = slip->cells[i];
        sk_cells_add(&report->marks.pointed, cell);
        if (count > 2)
            add_cell_sentence(report->faults, cell,
                              g_strdup_printf(_("Compare the clue %d in row %d, column %d"),
                                              board->clues.cell[cell], cell / SK_SIZE + 1,
                                              cell % SK_SIZE + 1));
    }
}

static void say_and_free(SkReport *report, char *sentence)
{
    if (sentence)
        say(report, "%s", sentence);
    g_free(sentence);
}

static void mention_several_solutions(SkReport *report, const SkBoard *board,
                                      const SkDiagnosis *diagnosis)
{
    if (sk_suggests_rules(diagnosis->suggested)) {
        say(report, "%s", sk_describe_suggestion(diagnosis->suggested));
    } else if (report->slip == SK_SLIP_OMITTED) {
        say_and_free(report, sk_describe_slip(diagnosis));
        point_at_slip(report, board, &diagnosis->slip);
    } else if (board->rules.cage_count) {
        say(report, _("The puzzle has more than one solution, so a cage or a clue may have been "
                      "left out or miscopied."));
    } else if (diagnosis->has_puzzle) {
        say(report, _("The clues allow more than one solution, so one of them may have been left "
                      "out or miscopied."));
    }
}

static void summarise_solved(SkReport *report, const SkRules *rules, const SkDiagnosis *diagnosis)
{
    if (!diagnosis->has_puzzle && (rules->jigsaw || rules->diagonals || rules->windows))
        say(report, _("The grid is full, and keeps every rule of this puzzle."));
    else if (!diagnosis->has_puzzle)
        say(report, _("Every row, column and box holds 1 to %d exactly once."),
            sk_rules_size(rules));
    else if (diagnosis->solutions == SK_SOLUTIONS_ONE)
        say(report, _("This is the puzzle’s only solution."));
    else
        say(report, _("This solves the puzzle."));
}

static void summarise_unfinished(SkReport *report, const SkBoard *board,
                                 const SkDiagnosis *diagnosis, bool searching)
{
    int blanks = diagnosis->validation.blanks;
    bool untouched = sk_grid_equal(&board->digits, &board->clues);

    if (untouched && !diagnosis->has_puzzle) {
        say(report, _("The grid is empty."));
        return;
    }
    say(report, PLURAL("%d cell is still empty.", "%d cells are still empty.", blanks), blanks);

    if (diagnosis->status == SK_STATUS_UNKNOWN && !searching)
        say(report, _("Nothing clashes, but the search gave up before it could tell whether the "
                      "grid can be completed."));
    else if (diagnosis->status == SK_STATUS_UNKNOWN)
        return;
    else if (untouched && diagnosis->solutions == SK_SOLUTIONS_ONE)
        say(report, _("The puzzle has exactly one solution."));
    else if (diagnosis->has_puzzle && diagnosis->solutions == SK_SOLUTIONS_ONE)
        say(report, _("Every digit so far is right."));
    else if (diagnosis->has_puzzle)
        say(report, _("The grid can still be completed."));
    else if (diagnosis->solutions == SK_SOLUTIONS_ONE)
        say(report, _("The grid can be completed in exactly one way."));
    else
        say(report, _("The grid can be completed in more than one way."));
}

static void say_how_many(SkReport *report, const SkDiagnosis *diagnosis)
{
    int size = diagnosis->repairs.size;
    bool all_wrong = sk_cells_count(&diagnosis->impossible) == size;
    bool full = diagnosis->validation.blanks == 0;

    if (size == 1 && !diagnosis->has_puzzle)
        say(report, _("If this is a slip, changing one digit mends it."));
    else if (!diagnosis->has_puzzle)
        say(report,
            PLURAL("If this is a slip, changing %d digit mends it.",
                   "If these are slips, changing %d digits mends it.", size),
            size);
    else if (size == 1 && all_wrong)
        say(report, _("One digit is wrong."));
    else if (size == 1 && full)
        say(report, _("Changing one digit makes it right."));
    else if (size == 1)
        say(report, _("Changing one digit lets it be completed."));
    else if (all_wrong)
        say(report, PLURAL("%d digit is wrong.", "%d digits are wrong.", size), size);
    else if (full)
        say(report,
            PLURAL("Changing %d digit makes it right.", "Changing %d digits makes it right.", size),
            size);
    else
        say(report,
            PLURAL("Changing %d digit lets it be completed.",
                   "Changing %d digits lets it be completed.", size),
            size);
}

static void say_how_sure(SkReport *report, const SkRepairs *repairs)
{
    gulong count = (gulong)repairs->count;

    if (repairs->exhaustive && count > 1)
        say(report,
            PLURAL("There is %lu way to do that.", "There are %lu equally small ways to do that.",
                   count),
            count);
    else if (count > 1)
        say(report,
            PLURAL("There is at least %lu way to do that.",
                   "There are at least %lu equally small ways to do that.", count),
            count);
    else if (!repairs->exhaustive)
        say(report, _("The search gave up before it could rule out other ways to do that."));
}

static void point_at_dead_end(SkReport *report, const SkBoard *board)
{
    SkDeadEnd end;

    say(report, _("Nothing clashes yet, but this cannot be finished."));
    if (!sk_find_plain_dead_end(board, &end))
        return;
    if (end.cell != SK_NO_CELL) {
        say(report, _("No digit is left for row %d, column %d."), SK_PLACE(end.cell));
        sk_cells_add(&report->marks.pointed, end.cell);
    } else {
        sk_append_where_to_look(report->summary, &board->rules, end.unit);
        say(report, _("No place is left there for the %d."), end.digit);
        report->marks.in_broken_unit = sk_unit_cells(&board->rules, end.unit);
    }
}

/* Nobody gets every row and column right and a region wrong as easily as they miscopy a border. */
static void doubt_regions(SkReport *report, const SkValidation *validation)
{
    bool only_regions = validation->blanks == 0 && validation->broken_count > 0;

    for (int i = 0; i < validation->broken_count; i++)
        only_regions &= validation->broken[i].unit.kind == SK_UNIT_REGION;
    if (only_regions)
        say(report,
            _("Every row and column is right, so first compare the regions with the puzzle."));
}

static void summarise_wrong(SkReport *report, const SkBoard *board, const SkDiagnosis *diagnosis,
                            SkReportView view)
{
    const SkRepairs *repairs = &diagnosis->repairs;
    bool is_dead_end =
        diagnosis->validation.broken_count == 0 && !sk_cells_any(diagnosis->overwritten);
    int at_least = MAX(repairs->size, 1);

    if (diagnosis->validation.solved)
        say(report, _("This grid follows the rules, but it answers some other puzzle: it does not "
                      "keep the clues."));
    else if (is_dead_end && !diagnosis->has_puzzle)
        point_at_dead_end(report, board);
    else if (is_dead_end)
        say(report, _("Nothing clashes yet, but this cannot be finished."));
    doubt_regions(report, &diagnosis->validation);
    if (view.searching)
        return;

    /* A dead end is seldom a slip, so the smallest repair would only mislead. */
    if (is_dead_end && !diagnosis->has_puzzle) {
        say(report, view.cannot_mark
                        ? _("Give the printed digits as clues to see where it went wrong.")
                        : _("Mark the printed digits to see where it went wrong."));
        if (view.reveal == SK_REVEAL_COUNT)
            return;
    }

    if (repairs->count == 0) {
        say(report,
            PLURAL("At least %d digit must change; the search gave up before it found which.",
                   "At least %d digits must change; the search gave up before it found which.",
                   at_least),
            at_least);
    } else {
        say_how_many(report, diagnosis);
        say_how_sure(report, repairs);
    }
    if (!diagnosis->has_puzzle && repairs->count > 0)
        say(report, _("That is a guess: only the puzzle’s clues can make it certain."));
    else if (!diagnosis->has_puzzle && !is_dead_end)
        say(report, _("Add the puzzle’s clues to find out for certain."));
}

static void summarise_bad_puzzle(SkReport *report, const SkBoard *board)
{
    say_and_free(report, sk_describe_bad_sums(&board->rules));
    if (board->rules.cage_count)
        say(report, _("This puzzle has no solution, so a cage, a sum or a clue was probably "
                      "miscopied. Compare them with the original."));
    else if (!sk_board_has_clues(board))
        say(report, _("No grid can keep these rules, so a region was probably miscopied. Compare "
                      "the regions with the puzzle."));
    else if (board->rules.jigsaw)
        say(report, _("This puzzle has no solution, so a region or a clue was probably miscopied. "
                      "Compare them with the original."));
    else
        say(report, _("The clues have no solution, so one of them was probably miscopied. Compare "
                      "them with the puzzle."));
}

static void doubt_the_rules(SkReport *report, const SkRules *rules)
{
    if (rules->cage_count)
        say(report, _("If the clues are right, compare the cages and their sums."));
    if (rules->jigsaw)
        say(report, _("If the clues are right, compare the regions."));
}

static void summarise(SkReport *report, const SkBoard *board, const SkDiagnosis *diagnosis,
                      SkReportView view)
{
    if (diagnosis->status == SK_STATUS_SOLVED)
        summarise_solved(report, &board->rules, diagnosis);
    else if (diagnosis->status == SK_STATUS_WRONG)
        summarise_wrong(report, board, diagnosis, view);
    else if (diagnosis->status == SK_STATUS_BAD_CLUES)
        summarise_bad_puzzle(report, board);
    else
        summarise_unfinished(report, board, diagnosis, view.searching);
    if (diagnosis->solutions == SK_SOLUTIONS_MANY)
        mention_several_solutions(report, board, diagnosis);
    if (view.searching)
        say(report, _("Looking more closely…"));
}

static void point_at_origin(SkReport *report, SkOrigin origin)
{
    static const char *const began[] = {
        N_("It probably began with this one."),
        N_("It probably began with one of these two."),
        N_("It probably began with one of these three."),
        N_("It probably began with one of these four."),
        N_("It probably began with one of these five."),
        N_("It probably began with one of these."),
    };
    size_t count = (size_t)sk_cells_count(&origin.cells);

    if (count == 0)
        return;
    report->marks.origin = origin.cells;
    g_string_append(report->origin, _(began[MIN(count, G_N_ELEMENTS(began)) - 1]));

    /* Each of several counts the others among what follows from it. */
    sk_append_sentence(report->origin,
                       count == 1
                           ? PLURAL("%d other wrong digit follows from it.",
                                    "%d other wrong digits follow from it.", origin.followers)
                           : PLURAL("Whichever it was, %d other wrong digit follows from it.",
                                    "Whichever it was, %d other wrong digits follow from it.",
                                    origin.followers),
                       origin.followers);
}

static void clear_sentence(void *sentence)
{
    g_free(((SkSentence *)sentence)->text);
}

static GArray *new_sentences(void)
{
    GArray *sentences = g_array_new(FALSE, FALSE, sizeof(SkSentence));

    g_array_set_clear_func(sentences, clear_sentence);
    return sentences;
}

SkVerdict sk_verdict_of(SkStatus status)
{
    if (status == SK_STATUS_SOLVED)
        return SK_VERDICT_YES;
    if (status == SK_STATUS_WRONG || status == SK_STATUS_BAD_CLUES)
        return SK_VERDICT_NO;
    return status == SK_STATUS_UNSURE ? SK_VERDICT_UNSURE : SK_VERDICT_NOT_FINISHED;
}

const char *sk_verdict_word(SkVerdict verdict)
{
    static const char *const words[] = {
        [SK_VERDICT_YES] = N_("YES"),
        [SK_VERDICT_NO] = N_("NO"),
        [SK_VERDICT_NOT_FINISHED] = N_("Not finished"),
        [SK_VERDICT_UNSURE] = N_("UNSURE"),
    };

    g_return_val_if_fail(verdict < G_N_ELEMENTS(words), NULL);
    return _(words[verdict]);
}

SkReport *sk_report_new(const SkBoard *given, const SkDiagnosis *diagnosis, SkReportView view)
{
    g_return_val_if_fail(given && diagnosis && view.repair >= 0, NULL);

    const SkBoard filled = sk_board_filled(given);
    const SkBoard *board = &filled;
    SkReport *report = g_new0(SkReport, 1);
    report->summary = g_string_new(NULL);
    report->origin = g_string_new(NULL);
    report->changes = new_sentences();
    report->faults = new_sentences();
    report->verdict = sk_verdict_of(diagnosis->status);
    report->headline = sk_verdict_word(report->verdict);
    report->slip = view.no_slip ? SK_SLIP_NONE : diagnosis->slip.kind;

    if (report->slip == SK_SLIP_NONE || report->slip == SK_SLIP_OMITTED) {
        summarise(report, board, diagnosis, view);
    } else {
        say_and_free(report, sk_describe_slip(diagnosis));
        point_at_slip(report, board, &diagnosis->slip);
        if (report->slip == SK_SLIP_CLUE && diagnosis->status == SK_STATUS_BAD_CLUES)
            doubt_the_rules(report, &board->rules);
    }
    /* After a skipped or doubled key nearly everything clashes, and none of it is news. */
    if (report->slip == SK_SLIP_SKIPPED || report->slip == SK_SLIP_DOUBLED)
        return report;

    list_faults(report, board, diagnosis);
    if (diagnosis->status == SK_STATUS_WRONG && !view.searching) {
        report->repairs = diagnosis->repairs.count;
        report->repair_size = diagnosis->repairs.size;
    }
    if (report->slip == SK_SLIP_CLUE && view.reveal > SK_REVEAL_COUNT && report->repairs > 0) {
        say(report,
            PLURAL("If the clues are as printed, %d digit must change.",
                   "If the clues are as printed, %d digits must change.", report->repair_size),
            report->repair_size);
    }
    if (view.reveal > SK_REVEAL_COUNT && view.repair < report->repairs)
        list_changes(report, board, diagnosis, view);
    if (report->changes->len > 1 && !view.no_origin && report->slip != SK_SLIP_CLUE)
        point_at_origin(report, sk_find_origin(board, diagnosis));
    return report;
}

void sk_report_free(SkReport *report)
{
    g_string_free(report->summary, TRUE);
    g_string_free(report->origin, TRUE);
    g_array_unref(report->changes);
    g_array_unref(report->faults);
    g_free(report);
}
