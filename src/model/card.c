#include "model/card.h"

#include "model/explanation.h"
#include "model/picture.h"
#include "model/rules-guide.h"
#include "model/typing.h"
#include "model/verdict.h"
#include "words/language.h"

#define say(card, ...) sk_append_sentence((card)->text, __VA_ARGS__)

const char *sk_offer_label(SkVerb verb)
{
    static const char *const labels[SK_VERBS] = {
        [SK_DO_SHOW_WHERE] = N_("Show Where"),
        [SK_DO_SHOW_DIGIT] = N_("Show the Digit"),
        [SK_DO_SHOW_ALL] = N_("Show All"),
        [SK_DO_APPLY] = N_("Apply"),
        [SK_DO_ERASE_WRONG] = N_("Erase Wrong Digits"),
        [SK_DO_IT_IS_PRINTED] = N_("It Is Printed"),
        [SK_DO_WHY] = N_("Why?"),
        [SK_DO_HINT] = N_("Hint"),
        [SK_DO_FILL_IN] = N_("Fill It In"),
        [SK_DO_SHOW_AMBIGUITY] = N_("Show Where They Differ"),
        [SK_DO_DONE] = N_("Done"),
        [SK_DO_MEND] = N_("Mend"),
        [SK_DO_DENY_SLIP] = N_("It Is Copied Right"),
        [SK_DO_GO_TO_CLUE] = N_("Go to the Clue"),
        [SK_DO_CONFIRM] = N_("Confirm the Reading"),
        [SK_DO_ACCEPT] = N_("Accept"),
        [SK_DO_OPEN_SAMPLE] = N_("Try a Sample"),
        [SK_DO_FIND_CORNERS] = N_("Place the Corners…"),
    };

    g_return_val_if_fail(verb < SK_VERBS && labels[verb], "");
    return _(labels[verb]);
}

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
    return card->opener == verb;
}

static void offer(SkCard *card, SkVerb verb)
{
    int place = 0;

    while (place < SK_MAX_OFFERS - 1 && card->offers[place])
        place++;
    card->offers[place] = verb;
}

static void admit_doubt(SkCard *card)
{
    int count = sk_cells_count(&card->unconfirmed);

    if (count == 0)
        return;

    /* First, because all the rest holds only for the picture as it was read. */
    g_autofree char *rest = g_strdup(card->text->str);
    g_string_truncate(card->text, 0);
    say(card, PLURAL("%d cell may be misread.", "%d cells may be misread.", count), count);
    say(card, "%s", rest);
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
    if (sk_picture_get_photo(state))
        offer(card, SK_DO_FIND_CORNERS);
}

static void ask_about_cell(SkCard *card, const SkState *state, int cell)
{
    int digit = state->document.board.digits.cell[cell];
    int left = sk_cells_count(&card->unconfirmed) - 1;

    card->headline = _("Is this read right?");
    if (digit)
        say(card, _("Row %d, column %d is read as %d."), SK_PLACE(cell), digit);
    else
        say(card, _("Row %d, column %d is read as empty."), SK_PLACE(cell));
    say(card, _("Press Enter to accept, or type what is written."));
    if (left > 0)
        say(card, PLURAL("%d more to go.", "%d more to go.", left), left);
    card->opener = card->next = SK_DO_ACCEPT;
    card->piece = cell;
}

/* An argument may start far from the digit that it rules out, so that stays marked. */
static void name_the_accused(SkCard *card, const SkState *state)
{
    int cell = state->explanation.cell;

    if (cell == SK_NO_CELL)
        return;
    card->marks.culprits = sk_cells_only(cell);
    card->reason.set_aside = sk_cells_without(card->reason.set_aside, card->marks.culprits);
    if (card->page == 0 && !sk_cells_has(&card->reason.conclusion, cell))
        say(card, _("This is about the %d in row %d, column %d."),
            state->document.board.digits.cell[cell], SK_PLACE(cell));
}

static void teach(SkCard *card, const SkState *state)
{
    static const char *const headlines[] = {
        [SK_TOPIC_WHY] = N_("Why?"),
        [SK_TOPIC_HINT] = N_("Hint"),
        [SK_TOPIC_CELL] = N_("This cell"),
        [SK_TOPIC_AMBIGUITY] = N_("Two solutions"),
    };
    const SkExplanation *explanation = &state->explanation;
    const SkReason *reason = explanation->reasons
                                 ? &g_array_index(explanation->reasons, SkReason, explanation->page)
                                 : NULL;

    card->headline = _(headlines[explanation->topic]);
    card->is_news = reason != NULL;
    offer(card, SK_DO_DONE);
    if (!reason) {
        say(card, _("Thinking…"));
        return;
    }

    card->has_reason = true;
    card->reason = reason->marks;
    card->page = explanation->page;
    card->pages = explanation->pages;
    if (explanation->topic == SK_TOPIC_WHY)
        name_the_accused(card, state);
    say(card, "%s", reason->text);
    if (card->page == 0)
        admit_doubt(card);
    if (card->page == 0 && explanation->topic != SK_TOPIC_HINT)
        card->piece = explanation->cell;

    card->next = card->page + 1 < card->pages ? SK_DO_TURN_ON : SK_DO_DONE;
    if (sk_explanation_is_before_digit(explanation))
        offer(card, card->next = SK_DO_SHOW_DIGIT);
    else if (reason->stage == SK_STAGE_DIGIT)
        offer(card, card->next = SK_DO_FILL_IN);
}

static void list(SkCard *card, const GArray *sentences, const SkCells *only)
{
    for (guint i = 0; i < sentences->len; i++) {
        SkSentence sentence = g_array_index(sentences, SkSentence, i);
        if (only && sk_cells_any(sk_cells_without(sentence.cells, *only)))
            continue;
        sentence.text = g_strdup(sentence.text);
        g_array_append_val(card->sentences, sentence);
    }
}

static const char *change_for(const SkCard *card, int cell)
{
    const SkSentence *change = &g_array_index(card->sentences, SkSentence, 0);

    while (!sk_cells_has(&change->cells, cell))
        change++;
    return change->text;
}

static void word_marks(SkCard *card, const SkState *state, SkCells marked, bool proved)
{
    const SkReport *report = sk_state_get_verdict(state);
    SkCells unveiled = sk_cells_without(marked, sk_verdict_get_veiled(state));
    int count = sk_cells_count(&marked);

    if (sk_cells_has(&unveiled, card->piece) || (report && proved && count == 1))
        say(card, "%s.", change_for(card, card->piece));
    else if (!report)
        say(card,
            PLURAL("%d marked digit is left. Check again when you like.",
                   "%d marked digits are left. Check again when you like.", count),
            count);
    else if (!proved && count == 1)
        say(card,
            _("Is the marked digit, in row %d, column %d, printed in the puzzle? If not, it is "
              "the one to change."),
            SK_PLACE(card->piece));
    else if (!proved)
        say(card, _("Is any marked digit printed in the puzzle? If none is, they are the ones to "
                    "change."));
    else
        say(card,
            PLURAL("%d digit is wrong, and is marked.",
                   "%d digits are wrong. Erase them and go on, or choose one to ask about.", count),
            count);
}

/* Once the wrong digits are marked, clashes add nothing, and step back. */
static void show_marks(SkCard *card, const SkState *state, SkCells marked)
{
    const SkReport *report = state->findings.report;
    const SkDiagnosis *diagnosis = &state->findings.diagnosis;
    SkCells veiled = sk_verdict_get_veiled(state);
    bool proved = !sk_cells_any(sk_cells_without(marked, diagnosis->impossible));
    int chosen = sk_typing_chosen_among(state, marked);

    card->marks = (SkMarks){.culprits = marked};
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (sk_cells_has(&marked, cell))
            card->marks.new_digits.cell[cell] = report->marks.new_digits.cell[cell];
    }
    bool has_chosen = chosen != SK_NO_CELL;
    card->piece = has_chosen ? chosen : sk_cells_next(marked, 0);
    if (has_chosen || sk_cells_count(&marked) == 1)
        card->foremost = card->piece;
    list(card, report->changes, &marked);
    word_marks(card, state, marked, proved);
    if (state->picture.source && !sk_cells_any(card->unconfirmed))
        say(card, _("If the picture shows another digit, type that in its cell."));

    /* A digit that may be misread must be looked at before anything overwrites it. */
    bool all_read =
        !sk_cells_any(sk_cells_without(marked, sk_cells_without(marked, card->unconfirmed)));
    if (proved && all_read)
        offer(card, SK_DO_ERASE_WRONG);
    offer(card, proved ? SK_DO_WHY : SK_DO_IT_IS_PRINTED);
    if (sk_cells_any(veiled) || all_read)
        offer(card, card->next = sk_cells_any(veiled) ? SK_DO_SHOW_DIGIT : SK_DO_APPLY);
    if (sk_cells_count(&veiled) > 1 && sk_cells_count(&veiled) < sk_cells_count(&marked))
        offer(card, SK_DO_SHOW_ALL);
}

static void offer_first_steps(SkCard *card, const SkReport *report, const SkDiagnosis *diagnosis)
{
    if (report->slip != SK_SLIP_NONE) {
        offer(card, card->next = report->slip == SK_SLIP_CLUE ? SK_DO_GO_TO_CLUE : SK_DO_MEND);
        if (diagnosis->status != SK_STATUS_BAD_CLUES || report->slip != SK_SLIP_CLUE)
            offer(card, SK_DO_DENY_SLIP);
        card->piece = diagnosis->slip.cells[0];
        return;
    }
    if (report->repairs > 0)
        card->opener = card->next = SK_DO_SHOW_WHERE;
    if (diagnosis->status == SK_STATUS_UNFINISHED && diagnosis->solutions == SK_SOLUTIONS_ONE)
        offer(card, card->next = SK_DO_HINT);
    if (diagnosis->has_puzzle && diagnosis->solutions == SK_SOLUTIONS_MANY)
        offer(card, SK_DO_SHOW_AMBIGUITY);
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
    if (sk_cells_any(marked)) {
        show_marks(card, state, marked);
        card->page = state->findings.view.repair;
        card->pages = report->repairs;
        card->pages_are_ways = true;
    } else {
        card->marks = report->marks;
        say(card, "%s", report->summary->str);
        offer_first_steps(card, report, &state->findings.diagnosis);
    }
    list(card, report->faults, NULL);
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
        say(card, _("These are enough: they have one solution."));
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
    offer(card, card->next = SK_DO_DONE);
}

static void describe(SkCard *card, const SkState *state)
{
    SkCells marked = sk_state_get_marked(state);

    switch (state->mode) {
    case SK_MODE_UNREADABLE:
        describe_damage(card, state);
        return;
    case SK_MODE_EXPLANATION:
        teach(card, state);
        return;
    case SK_MODE_QUESTION:
        ask_about_cell(card, state, state->picture.cell);
        return;
    case SK_MODE_CLUES:
    case SK_MODE_FINDING_CLUES:
        guide_through_clues(card, &state->document.board);
        return;
    case SK_MODE_REGIONS:
    case SK_MODE_CAGES:
        guide_through_rules(card, state);
        return;
    case SK_MODE_VERDICT:
        give_verdict(card, state, state->findings.report);
        break;
    case SK_MODE_MENDED:
        card->headline = _("Mended");
        say(card, _("Type what belongs in row %d, column %d, if anything, and press Enter."),
            SK_PLACE(state->gap));
        card->marks.pointed = sk_cells_only(state->gap);
        break;
    case SK_MODE_TYPING:
        card->headline = _("Keep going");
        if (sk_cells_any(marked))
            show_marks(card, state, marked);
        else
            guide(card, state);
    }
    admit_doubt(card);
    if (sk_cells_any(card->unconfirmed))
        offer(card, SK_DO_CONFIRM);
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
    card->unconfirmed = sk_picture_get_unconfirmed(state);
    card->piece = card->foremost = SK_NO_CELL;
    card->is_news = true;

    describe(card, state);
    return card;
}

void sk_card_free(SkCard *card)
{
    g_string_free(card->text, TRUE);
    g_array_unref(card->sentences);
    g_free(card);
}
