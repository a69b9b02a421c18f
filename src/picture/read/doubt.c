#include "picture/read/doubt.h"

/* What is remoter than these is ruled out. Were nothing, no page could be called wrong. */
#define LEAST_FOR_HAND 0.00001F
#define LEAST_FOR_PRINT 0.002F
/* On a page with hardly a blank, a digit is seldom a note or a smudge. */
#define LEAST_FOR_LONE_BLANK 0.02F
/* Junk may be anything. */
#define JUNK_RIVAL 0.08F

static float least_chance(const SkGuess *guess, int rival, int blanks)
{
    if (rival == 0 && blanks <= SK_FEW_BLANKS)
        return LEAST_FOR_LONE_BLANK;
    return guess->mark[SK_MARK_PRINTED] > 0.9F ? LEAST_FOR_PRINT : LEAST_FOR_HAND;
}

SkRivals sk_find_rivals(const SkDigits *digits)
{
    int size = digits->mesh.size, blanks = size * size - sk_grid_count_filled(&digits->grid);
    SkRivals rivals = {0};

    SK_FOR_EACH_CELL (cell, sk_digits_cells(digits)) {
        const SkGuess *guess = &digits->guesses[cell];
        int read = digits->grid.cell[cell];
        bool junk = read && guess->mark[SK_MARK_JUNK] > 0.5F;
        /* A blank that would else be junk holds notes. */
        float legible = read ? 1 : 1 - guess->mark[SK_MARK_JUNK];
        for (int digit = 0; digit <= size; digit++) {
            float chance = MAX(legible * guess->digit[digit], junk ? JUNK_RIVAL : 0);
            if (digit != read && chance > least_chance(guess, digit, blanks))
                sk_rivals_set(&rivals, cell, digit, chance);
        }
    }
    return rivals;
}
