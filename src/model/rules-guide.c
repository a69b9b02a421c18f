#include "model/rules-guide.h"

#include "model/rules-editor.h"
#include "words/language.h"
#include "words/rules.h"

#define say sk_append_sentence

char *sk_rules_guide_unfinished(const SkRules *rules)
{
    SkRulesFault fault = sk_rules_find_fault(rules);

    return fault.kind == SK_RULES_SOUND ? NULL : sk_describe_rules_fault(rules, fault);
}

static void guide_regions(GString *text, const SkRules *rules, SkCells in_hand)
{
    int count = sk_cells_count(&in_hand);
    int size = sk_rules_size(rules);
    SkRulesFault fault = sk_rules_find_fault(rules);

    if (count > 0 && count != size) {
        say(text,
            PLURAL("This region has %d cell, and needs %d.",
                   "This region has %d cells, and needs %d.", count),
            count, size);
        say(text,
            count < size ? _("Drag from it to add more.") : _("Backspace takes a cell out of it."));
    } else if (fault.kind == SK_RULES_NO_REGION) {
        say(text, _("Drag across the cells of each region, or use Shift and the arrow keys."));
    } else if (fault.kind == SK_RULES_REGION_SIZE) {
        g_autofree char *sentence = sk_describe_rules_fault(rules, fault);
        say(text, "%s", sentence);
    } else {
        say(text, _("The regions are complete. To move a border, drag across it."));
    }
}

static void guide_cages(GString *text, const SkState *state, SkCells in_hand)
{
    const SkRules *rules = &state->document.board.rules;
    SkSumRange range = sk_sum_range(rules, in_hand);
    int count = sk_cells_count(&in_hand);
    int sum = count ? sk_rules_cage_sum(rules, rules->cage[state->cursor.cell]) : 0;
    g_autofree char *bad_sums =
        sk_rules_find_fault(rules).kind ? NULL : sk_describe_bad_sums(rules);

    if (count > 0 && state->rules_editor.refused_sum)
        say(text, _("This cage cannot add up to %d."), state->rules_editor.refused_sum);
    if (range.most < range.least)
        say(text, _("This cage has more cells than there are digits. Backspace takes one out."));
    else if (count > 0 && (sum < range.least || sum > range.most))
        say(text, _("Type this cage’s sum, which can be from %d to %d."), range.least, range.most);
    else if (bad_sums)
        say(text, "%s", bad_sums);
    else if (!sk_cells_any(sk_rules_editor_get_left(state)))
        say(text, _("Every cell is in a cage. To change a sum, choose its cage and type."));
    else if (count > 0)
        say(text, _("Type another sum for this cage, drag from it to add cells, or press Delete."));
    else
        say(text, _("Drag across the cells of a cage, or use Shift and the arrow keys. Then type "
                    "its sum."));
}

SkRulesGuide sk_rules_guide(const SkState *state, GString *text)
{
    const SkRules *rules = &state->document.board.rules;
    g_autofree char *unfinished = sk_rules_guide_unfinished(rules);

    if (unfinished && state->rules_editor.cannot_close) {
        say(text, "%s", unfinished);
        return (SkRulesGuide){_("The rules are not finished"), sk_rules_find_fault(rules).cells};
    }
    if (state->mode == SK_MODE_REGIONS) {
        guide_regions(text, rules, sk_rules_editor_get_in_hand(state));
        return (SkRulesGuide){.headline = _("Draw the regions")};
    }
    guide_cages(text, state, sk_rules_editor_get_in_hand(state));
    return (SkRulesGuide){.headline = _("Draw the cages")};
}

bool sk_rules_guide_refuses_to_save(SkState *state)
{
    g_autofree char *unfinished = sk_rules_guide_unfinished(&state->document.board.rules);

    if (unfinished)
        sk_state_notice(state, "%s %s", _("Finish the rules before you save."), unfinished);
    return unfinished != NULL;
}
