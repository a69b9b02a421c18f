#include "words/units.h"

#include "words/language.h"

static char *describe_repeat(int digit, int times)
{
    switch (times) {
    case 2:
        /* Translators: this and the next seven go into "Row 7 has two 6s"; %d is the digit. */
        return g_strdup_printf(_("two %ds"), digit);
    case 3:
        return g_strdup_printf(_("three %ds"), digit);
    case 4:
        return g_strdup_printf(_("four %ds"), digit);
    case 5:
        return g_strdup_printf(_("five %ds"), digit);
    case 6:
        return g_strdup_printf(_("six %ds"), digit);
    case 7:
        return g_strdup_printf(_("seven %ds"), digit);
    case 8:
        return g_strdup_printf(_("eight %ds"), digit);
    default:
        return g_strdup_printf(_("nine %ds"), digit);
    }
}

/* Frees both, and returns the longer list. */
static char *add_to_list(char *list, char *item, const char *joiner)
{
    if (!list)
        return item;

    char *longer = g_strconcat(list, joiner, item, NULL);
    g_free(list);
    g_free(item);
    return longer;
}

static char *list_digits(unsigned digits, const int *times, const char *last_joiner)
{
    char *list = NULL;

    for (int digit = 1; digit <= SK_SIZE; digit++) {
        if (!(digits & sk_digit_bit(digit)))
            continue;
        digits &= ~sk_digit_bit(digit);
        char *item = times ? describe_repeat(digit, times[digit]) : g_strdup_printf("%d", digit);
        list = add_to_list(list, item, digits ? C_("between items of a list", ", ") : last_joiner);
    }
    return list;
}

char *sk_describe_broken_unit(const SkGrid *grid, const SkBrokenUnit *broken)
{
    static const char *const boxes[SK_SIZE] = {
        N_("Top-left box"),    N_("Top-middle box"),    N_("Top-right box"),
        N_("Middle-left box"), N_("Centre box"),        N_("Middle-right box"),
        N_("Bottom-left box"), N_("Bottom-middle box"), N_("Bottom-right box"),
    };
    int times[SK_SIZE + 1] = {0};

    for (int position = 0; position < SK_SIZE; position++)
        times[grid->cell[sk_unit_cell(broken->unit, position)]]++;

    /* While a unit has blanks, what it lacks is no news. */
    bool full = times[0] == 0;
    int number = broken->unit % SK_SIZE + 1;
    g_autofree char *repeats =
        list_digits(broken->repeated, times, C_("before the last repeated digit", " and "));
    g_autofree char *missing =
        list_digits(broken->missing, NULL, C_("before the last missing digit", " or "));

    switch (sk_unit_kind(broken->unit)) {
    case SK_ROW:
        /* Translators: as in "Row 7 has two 6s and no 4". */
        return full ? g_strdup_printf(_("Row %d has %s and no %s"), number, repeats, missing)
                    : g_strdup_printf(_("Row %d has %s"), number, repeats);
    case SK_COLUMN:
        return full ? g_strdup_printf(_("Column %d has %s and no %s"), number, repeats, missing)
                    : g_strdup_printf(_("Column %d has %s"), number, repeats);
    default:
        /* Translators: as in "Top-left box has two 6s and no 4". */
        return full ? g_strdup_printf(_("%s has %s and no %s"), _(boxes[number - 1]), repeats,
                                      missing)
                    : g_strdup_printf(_("%s has %s"), _(boxes[number - 1]), repeats);
    }
}
