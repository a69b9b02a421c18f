#include "model/card.h"

#include "model/explanation.h"
#include "model/rules-guide.h"
#include "model/typing.h"
#include "model/verdict.h"
#include "words/language.h"
#include "words/rules.h"

#define say(card, ...) sk_append_sentence((card)->text, __VA_ARGS__)

bool sk_card_offers(const SkCard *card, SkVerb verb)
{
    g_return_val_if_fail(card && verb != SK_DO_NOTHING, false);

    if (verb == SK_DO_TURN_BACK || verb == SK_DO_TURN_ON) {
        int page = card->page + (verb == SK_DO_TURN_ON ? 1 : -1);
        return card->pages > 1 && (card->pages_are_ways || (page >= 0 && page < card->pages));
    }
    for (int i = 0; i < SK_MAX_OFFERS; i++) {
        if (card->offers[i] == verb)
            return true;
    }
    return card->corner == verb || card->early == verb;
}

static void offer(SkCard *card, SkVerb verb)
{
    int place = 0;

    while (place < SK_MAX_OFFERS - 1 && card->offers[place])
        place++;
    card->offers[place] = verb;
}

static void offer_next(SkCard *card, SkVerb verb)
{
    card->corner = card->next = verb;
}

static void add_sentence(SkCard *card, const char *text, SkCells cells)
{
    SkSentence sentence = {g_strdup(text), cells};

    g_array_append_val(card->sentences, sentence);
}

static void describe_damage(SkCard *card, const SkState *state)
{
    SkEntry damage = sk_state_get_entry(state);

    card->tone = SK_TONE_DAMAGED;
    card->headline = _("Unreadable");
    if (damage.line)
        say(card, _("Line %lld could not be read: %s."), (long long)damage.line, damage.error);
    else
        say(card, _("This file could not be read: %s."), damage.error);
    if (damage.unread)
        say(card, _("It says: “%s”. Type in what is missing, and check again."), damage.unread);
    if (sk_document_is_modified(&state->document))
        return;
    card->next = SK_DO_NOTHING; /* there is nothing to check yet */
    if (state->picture.source && !state->picture.is_lost)
        offer_next(card, SK_DO_FIND_CORNERS);
}

static void be_unsure(SkCard *card)
{
    card->tone = SK_TONE_UNSURE;
    card->headline = sk_verdict_word(SK_VERDICT_UNSURE);
}

/* With the handwriting to show, it names no place, since most of the digits that need a question
 * are wrong if rightly read. */
static void ask_about_digit(SkCard *card, const SkState *state)
{
    const SkQuestions *questions = &state->picture.questions;
    int digit = state->document.board.digits.cell[questions->first];
    int left = sk_cells_count(&questions->ask) - 1;

    be_unsure(card);
    if (!questions->unsure)
        card->headline = PLURAL("A digit to confirm", "Digits to confirm", left + 1);
    if (digit)
        say(card, _("Does this say %d? If not, type what is written."), digit);
    else
        say(card, _("Is this cell empty? If not, type what is written."));
    if (state->picture.is_lost) {
        say(card, _("It is in row %d, column %d."), SK_PLACE(questions->first));
        card->marks.pointed = sk_cells_only(questions->first);
    } else {
        g_string_printf(card->unseen, _("It is in row %d, column %d."), SK_PLACE(questions->first));
    }
    if (left > 0)
        say(card, PLURAL("%d more may follow.", "%d more may follow.", left), left);
    card->piece = questions->first;
    offer_next(card, SK_DO_ACCEPT);
}

static void ask_about_rules(SkCard *card, const SkBoard *board)
{
    const SkRules *rules = &board->rules;
    SkRulesFault fault = sk_rules_find_fault(rules);
    g_autofree char *name = sk_describe_rules(rules);

    be_unsure(card);
    card->marks.pointed = fault.cells;
    if (fault.kind != SK_RULES_SOUND) {
        say(card, _("Not all of the rules could be read from the picture. Complete them to get a "
                    "verdict."));
        offer(card, SK_DO_CHANGE_RULES);
        offer_next(card, SK_DO_COMPLETE_RULES);
        return;
    }
    say(card, _("The rules were read as: %s."), name);
    bool has_no_solution = sk_count_quickly(board) == SK_SOLUTIONS_NONE;
    if (has_no_solution)
        say(card, _("As it was read, the puzzle has no solution."));
    say(card, rules->cage_count ? _("Does the grid have the same lines and sums as the picture?")
                                : _("Does the grid have the same lines as the picture?"));
    offer(card, has_no_solution ? SK_DO_ACCEPT : SK_DO_CHANGE_RULES);
    offer_next(card, has_no_solution ? SK_DO_CHANGE_RULES : SK_DO_ACCEPT);
}

static void suggest_rules(SkCard *card, SkSuggestion suggested)
{
    card->tone = SK_TONE_UNSURE;
    if (suggested.diagonals && suggested.windows) {
        card->headline = _("Diagonals and windows?");
        say(card, _("The clues have one solution only if both diagonals and four shaded windows "
                    "hold each digit once, too. Is that the puzzle?"));
    } else if (suggested.diagonals) {
        card->headline = _("Is this a Sudoku X?");
        say(card, _("The clues have one solution only if both diagonals hold each digit once, too. "
                    "Is that the puzzle?"));
    } else {
        card->headline = _("Does it have windows?");
        say(card, _("The clues have one solution only if four shaded windows hold each digit once, "
                    "too. Is that the puzzle?"));
    }
    offer(card, SK_DO_REJECT);
    offer_next(card, SK_DO_ACCEPT);
}

/* What follows the last sentence stands beside Next, so that a click too many does no harm. */
static void offer_after_argument(SkCard *card, const SkState *state, const SkReason *reason)
{
    SkVerb after = SK_DO_DONE;

    if (sk_explanation_is_before_digit(&state->explanation))
        after = SK_DO_SHOW_DIGIT;
    else if (reason->stage == SK_STAGE_DIGIT)
        after = SK_DO_FILL_IN;
    else if (state->explanation.topic == SK_TOPIC_WHY)
        after = SK_DO_ERASE_WRONG;
    if (state->explanation.reached + 1 < card->pages)
        card->early = after;
    else if (after != SK_DO_DONE)
        offer(card, after);
    card->next = card->page + 1 < card->pages ? SK_DO_TURN_ON : after;
}

static void explain(SkCard *card, const SkState *state)
{
    static const char *const headlines[] = {
        [SK_TOPIC_WHY] = N_("Why?"),
        [SK_TOPIC_HINT] = N_("Hint"),
        [SK_TOPIC_CELL] = N_("This cell"),
        [SK_TOPIC_AMBIGUITY] = N_("Two solutions"),
    };
    const SkExplanation *explanation = &state->explanation;

    card->headline = _(headlines[explanation->topic]);
    card->is_news = card->has_reason = explanation->reasons != NULL;
    card->corner = explanation->topic <= SK_TOPIC_HINT ? SK_DO_TURN_ON : SK_DO_NOTHING;
    card->next = SK_DO_NOTHING;
    offer(card, SK_DO_DONE);
    if (!explanation->reasons) {
        say(card, _("Thinking…"));
        return;
    }

    const SkReason *reasons = &g_array_index(explanation->reasons, SkReason, 0);
    card->page = explanation->page;
    card->pages = explanation->pages;
    card->reason = reasons[card->page].marks;
    say(card, "%s", reasons[card->page].text);
    for (int page = 0; page <= explanation->reached && explanation->reasons->len > 1; page++)
        add_sentence(card, reasons[page].text, (SkCells){0});

    /* An argument may start far from the digit that it rules out, so that stays marked. */
    if (explanation->topic == SK_TOPIC_WHY && explanation->cell != SK_NO_CELL) {
        card->marks.culprits = sk_cells_only(explanation->cell);
        card->reason.set_aside = sk_cells_without(card->reason.set_aside, card->marks.culprits);
    }
    /* A Why? opens with the number of its steps, and ends in a conclusion. */
    if (explanation->topic == SK_TOPIC_WHY && card->page > 0 && card->page + 1 < card->pages)
        g_string_printf(card->position, _("Step %d of %d"), card->page, card->pages - 2);
    else if (explanation->topic == SK_TOPIC_HINT && card->pages > 1)
        g_string_printf(card->position, _("%d of %d"), card->page + 1, card->pages);
    if (explanation->topic == SK_TOPIC_CELL)
        card->piece = explanation->cell;
    offer_after_argument(card, state, &reasons[card->page]);
}

static const char *change_for(const SkReport *report, int cell)
{
    const SkSentence *change = &g_array_index(report->changes, SkSentence, 0);

    while (!sk_cells_has(&change->cells, cell))
        change++;
    return change->text;
}

static void word_marks(SkCard *card, const SkState *state, bool proved)
{
    const SkReport *report = state->findings.report;
    SkCells marked = card->marks.culprits;
    SkCells unveiled = sk_cells_without(marked, sk_verdict_get_veiled(state));
    bool is_current = state->mode == SK_MODE_VERDICT;
    int count = sk_cells_count(&marked);

    if (card->foremost != SK_NO_CELL &&
        (sk_cells_has(&unveiled, card->foremost) || (is_current && proved))) {
        say(card, "%s.", change_for(report, card->foremost));
        return;
    }
    if (!is_current)
        say(card,
            PLURAL("%d marked digit is left. Check again when you like.",
                   "%d marked digits are left. Check again when you like.", count),
            count);
    else if (!proved && count == 1)
        say(card,
            _("Is the marked digit, in row %d, column %d, printed in the puzzle? If not, it is "
              "the one to change."),
            SK_PLACE(card->foremost));
    else if (!proved)
        say(card, _("Is any marked digit printed in the puzzle? If none is, they are the ones to "
                    "change."));
    else if (sk_cells_any(card->marks.origin))
        say(card, "%s", report->origin->str);
    else
        say(card,
            PLURAL("The %d ringed digit is wrong.",
                   "The %d ringed digits are wrong. Choose one to ask about it.", count),
            count);

    SK_FOR_EACH_CELL (cell, sk_cells_any(card->marks.origin) ? card->marks.origin : marked) {
        if (is_current && count > 1)
            sk_append_sentence(card->unseen, "%s.", change_for(report, cell));
    }
}

/* Once the wrong digits are marked, the rings say it all, and the clashes step back. */
static void show_marks(SkCard *card, const SkState *state, SkCells marked)
{
    const SkMarks *marks = &state->findings.report->marks;
    SkCells veiled = sk_verdict_get_veiled(state);
    bool proved = sk_cells_within(marked, state->findings.diagnosis.impossible);
    bool shows_digits = !sk_cells_within(marked, veiled);
    SkVerb digit_step = sk_cells_any(veiled) ? SK_DO_SHOW_DIGIT : SK_DO_APPLY;

    card->marks = (SkMarks){.culprits = marked, .origin = sk_cells_common(marks->origin, marked)};
    SK_FOR_EACH_CELL (cell, marked)
        card->marks.new_digits.cell[cell] = marks->new_digits.cell[cell];
    card->foremost = card->piece = sk_cells_count(&marked) == 1
                                       ? sk_cells_first(marked)
                                       : sk_typing_chosen_among(state, marked);
    word_marks(card, state, proved);
    if (state->picture.has_grid && card->piece != SK_NO_CELL)
        say(card, _("If it is misread, correct it in its cell."));

    if (proved)
        offer(card, SK_DO_ERASE_WRONG);
    if (shows_digits && sk_cells_count(&veiled) > 1)
        offer(card, SK_DO_SHOW_ALL);
    if (proved && !shows_digits) {
        offer(card, digit_step);
        offer_next(card, SK_DO_WHY);
    } else {
        offer(card, proved ? SK_DO_WHY : SK_DO_IT_IS_PRINTED);
        offer_next(card, digit_step);
    }
}

static void offer_first_steps(SkCard *card, const SkReport *report, const SkDiagnosis *diagnosis)
{
    bool is_dead_end = diagnosis->status == SK_STATUS_WRONG && !diagnosis->has_puzzle &&
                       diagnosis->validation.broken_count == 0;

    if (report->slip != SK_SLIP_NONE && report->slip != SK_SLIP_OMITTED) {
        if (diagnosis->status != SK_STATUS_BAD_CLUES || report->slip != SK_SLIP_CLUE)
            offer(card, SK_DO_DENY_SLIP);
        offer_next(card, report->slip == SK_SLIP_CLUE ? SK_DO_GO_TO_CLUE : SK_DO_MEND);
        card->piece = diagnosis->slip.cells[0];
    } else if (report->slip == SK_SLIP_OMITTED || is_dead_end) {
        if (report->repairs > 0)
            offer(card, SK_DO_SHOW_WHERE);
        offer_next(card, is_dead_end ? SK_DO_MARK_PRINTED : SK_DO_GO_TO_CLUE);
    } else if (report->repairs > 0) {
        offer_next(card, SK_DO_SHOW_WHERE);
    } else if (diagnosis->status == SK_STATUS_UNFINISHED &&
               diagnosis->solutions == SK_SOLUTIONS_ONE) {
        offer_next(card, SK_DO_HINT);
    }
    if (!diagnosis->has_puzzle || diagnosis->solutions != SK_SOLUTIONS_MANY ||
        report->slip != SK_SLIP_NONE)
        return;
    if (!card->next && diagnosis->status == SK_STATUS_UNFINISHED)
        offer_next(card, SK_DO_SHOW_AMBIGUITY);
    else
        offer(card, SK_DO_SHOW_AMBIGUITY);
}

static void mention_picture(SkCard *card, const SkState *state)
{
    int grids = state->picture.source ? (int)state->picture.source->readings->len : 0;
    int unclear = sk_cells_count(&state->picture.questions.doubtful);

    if (card->tone == SK_TONE_YES && unclear > 0) {
        card->unconfirmed = state->picture.questions.doubtful;
        say(card,
            PLURAL("This rests on %d unclear digit, which is marked.",
                   "This rests on %d unclear digits, which are marked.", unclear),
            unclear);
    }
    if (grids > 1) {
        say(card,
            PLURAL("The picture shows %d grid.", "This is one of %d grids in the picture.", grids),
            grids);
        offer(card, SK_DO_FIND_CORNERS);
    }
}

static void give_verdict(SkCard *card, const SkState *state, const SkReport *report)
{
    static const SkTone tones[] = {
        [SK_VERDICT_YES] = SK_TONE_YES,
        [SK_VERDICT_NO] = SK_TONE_NO,
        [SK_VERDICT_NOT_FINISHED] = SK_TONE_UNFINISHED,
    };
    SkCells marked = sk_state_get_marked(state);

    card->tone = tones[report->verdict];
    card->headline = report->headline;
    card->next = SK_DO_NOTHING;
    if (sk_cells_any(marked)) {
        show_marks(card, state, marked);
        card->page = state->findings.view.repair;
        card->pages = report->repairs;
        card->pages_are_ways = true;
        if (card->pages > 1)
            g_string_printf(card->position, _("Way %d of %d"), card->page + 1, card->pages);
        return;
    }
    card->marks = report->marks;
    say(card, "%s", report->summary->str);
    mention_picture(card, state);
    offer_first_steps(card, report, &state->findings.diagnosis);
    if (state->findings.diagnosis.status == SK_STATUS_BAD_CLUES &&
        !sk_rules_are_plain(&state->document.board.rules))
        offer(card, SK_DO_CHANGE_RULES);
    for (guint i = 0; i < report->faults->len; i++) {
        const SkSentence *fault = &g_array_index(report->faults, SkSentence, i);
        add_sentence(card, fault->text, fault->cells);
    }
}

static void guide_through_clues(SkCard *card, const SkBoard *board)
{
    int count = sk_grid_count_filled(&board->clues);
    SkSolutions solutions = sk_count_quickly(board);

    card->headline = _("Enter the puzzle’s clues");
    if (sk_grid_equal(&board->digits, &board->clues))
        say(card, _("Type the printed digits row by row, with Space for a blank."));
    else
        say(card, _("Click each digit that is printed, or type them with Space for a blank."));

    if (solutions == SK_SOLUTIONS_ONE)
        say(card, _("These have one solution. Once all the printed digits are in, check."));
    else if (solutions == SK_SOLUTIONS_NONE)
        say(card, _("These have no solution, so one of them is miscopied or not printed."));
    else if (solutions == SK_SOLUTIONS_MANY)
        say(card, PLURAL("%d so far; more are needed.", "%d so far; more are needed.", count),
            count);
    card->is_news = solutions == SK_SOLUTIONS_ONE;
}

static void guide(SkCard *card, const SkState *state)
{
    card->is_news = false;
    if (sk_board_is_empty(&state->document.board)) {
        card->headline = _("Type your solution");
        say(card, _("Go row by row, with Space for a blank, then press Enter. Or open, paste or "
                    "drop a photo, a screenshot or a saved grid."));
        offer(card, SK_DO_OPEN_SAMPLE);
    } else if (state->picture.questions.unsure) {
        be_unsure(card);
        say(card, _("Press Enter or Check to go on with the questions about the picture."));
    } else {
        card->headline = _("Ready when you are");
        say(card, _("Press Enter or Check. The grid need not be finished."));
    }
}

static void guide_through_rules(SkCard *card, const SkState *state)
{
    SkRulesGuide guide = sk_rules_guide(state, card->text);

    card->headline = guide.headline;
    card->marks.pointed = guide.pointed;
    offer_next(card, SK_DO_DONE);
}

static void describe(SkCard *card, const SkState *state)
{
    SkCells marked = sk_state_get_marked(state);

    switch (state->mode) {
    case SK_MODE_TYPING:
        if (!sk_cells_any(marked)) {
            guide(card, state);
            break;
        }
        card->headline = _("Keep going");
        show_marks(card, state, marked);
        card->next = SK_DO_CHECK;
        break;
    case SK_MODE_CLUES:
        guide_through_clues(card, &state->document.board);
        break;
    case SK_MODE_REGIONS:
    case SK_MODE_CAGES:
        guide_through_rules(card, state);
        break;
    case SK_MODE_MENDED:
        card->headline = _("Mended");
        say(card, _("Type what belongs in row %d, column %d, if anything, and press Enter."),
            SK_PLACE(state->gap));
        card->marks.pointed = sk_cells_only(state->gap);
        break;
    case SK_MODE_VERDICT:
        give_verdict(card, state, state->findings.report);
        break;
    case SK_MODE_EXPLANATION:
        explain(card, state);
        break;
    case SK_MODE_CONFIRM_RULES:
        ask_about_rules(card, &state->document.board);
        break;
    case SK_MODE_CONFIRM_DIGIT:
        ask_about_digit(card, state);
        break;
    case SK_MODE_SUGGEST_RULES:
        suggest_rules(card, state->findings.diagnosis.suggested);
        break;
    case SK_MODE_UNREADABLE:
        describe_damage(card, state);
        break;
    }
}

/* Digits that were erased on screen must still be rubbed out on the paper. */
static SkCells find_wrong_on_paper(const SkState *state)
{
    SkCells cells = sk_state_get_marked(state);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        int digit = state->picture.overwritten.cell[cell];
        if (digit && digit == state->picture.reading.board.digits.cell[cell] &&
            digit != state->document.board.digits.cell[cell])
            sk_cells_add(&cells, cell);
    }
    return cells;
}

static void clear_sentence(void *sentence)
{
    g_free(((SkSentence *)sentence)->text);
}

SkCard *sk_card_new(const SkState *state)
{
    SkCard *card = g_new0(SkCard, 1);
    card->text = g_string_new(NULL);
    card->sentences = g_array_new(FALSE, FALSE, sizeof(SkSentence));
    g_array_set_clear_func(card->sentences, clear_sentence);
    card->unseen = g_string_new(NULL);
    card->position = g_string_new(NULL);
    card->wrong_on_paper = find_wrong_on_paper(state);
    card->next = SK_DO_CHECK;
    card->piece = card->foremost = SK_NO_CELL;
    card->is_news = true;

    describe(card, state);
    return card;
}

void sk_card_free(SkCard *card)
{
    g_string_free(card->text, TRUE);
    g_string_free(card->unseen, TRUE);
    g_string_free(card->position, TRUE);
    g_array_unref(card->sentences);
    g_free(card);
}
