#include "core/sums.h"

/* Adds each set that is `chosen` and `count` more digits, none above `highest`. */
static void add_sets(SkSum *sum, unsigned chosen, int highest, int count, int total)
{
    if (count == 0 && total == 0)
        sum->set[sum->set_count++] = (uint16_t)chosen;
    for (int digit = highest; count > 0 && digit > 0 && digit * count >= total; digit--) {
        if (digit <= total)
            add_sets(sum, chosen | sk_digit_bit(digit), digit - 1, count - 1, total - digit);
    }
}

SkSum sk_sum_new(SkUnit unit, SkCells cells, int total, int size)
{
    SkSum sum = {.unit = unit, .cells = cells, .total = total};

    if (sk_cells_count(&cells) > size)
        return sum;
    SK_FOR_EACH_CELL (cell, cells)
        sum.cell[sum.count++] = (uint8_t)cell;
    add_sets(&sum, 0, size, sum.count, total);
    return sum;
}

/* Narrows the cells to one set, each digit of which must be used once. False if that cannot be. */
static bool fit_set(unsigned set, int count, unsigned digits[SK_SIZE])
{
    for (bool progress = true; progress;) {
        unsigned once = 0;
        unsigned twice = 0;
        unsigned taken = 0;

        for (int i = 0; i < count; i++) {
            bool single = sk_at_most_one(digits[i]);
            if (!digits[i] || (single && digits[i] & taken))
                return false;
            twice |= once & digits[i];
            once |= digits[i];
            taken |= single ? digits[i] : 0;
        }
        if (once != set)
            return false;

        progress = false;
        for (int i = 0; i < count; i++) {
            if (sk_at_most_one(digits[i]))
                continue;

            unsigned only_here = digits[i] & ~twice;
            unsigned left = only_here ? only_here : digits[i] & ~taken;
            if (!sk_at_most_one(only_here))
                return false;
            progress |= left != digits[i];
            digits[i] = left;
        }
    }
    return true;
}

SkFillings sk_sum_fillings(const SkSum *sum, const uint16_t digits[SK_CELLS])
{
    SkFillings fillings = {.needed = SK_ALL_DIGITS};
    unsigned offered = 0;

    for (int i = 0; i < sum->count; i++)
        offered |= digits[sum->cell[i]];
    for (const uint16_t *set = sum->set; set < sum->set + sum->set_count; set++) {
        unsigned fitted[SK_SIZE];

        if (*set & ~offered)
            continue;
        for (int i = 0; i < sum->count; i++)
            fitted[i] = digits[sum->cell[i]] & *set;
        if (!fit_set(*set, sum->count, fitted))
            continue;
        for (int i = 0; i < sum->count; i++)
            fillings.digits[i] |= (uint16_t)fitted[i];
        fillings.used |= *set;
        fillings.needed &= *set;
    }
    return fillings;
}
