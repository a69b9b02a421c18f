#include "picture/rules/total.h"

#include "core/rules.h"

/* The chance that no reading should make the total: a misprint, or a cage that was not seen. */
#define OTHER_FAULT 0.001

enum {
    LARGEST_TOTAL = SK_SIZE * SK_LARGEST_SUM,
};

/* The readings of the cages so far that add up to some total. */
typedef struct {
    double all, best; /* the chances of all of them, and of the likeliest */
    uint8_t last_sum; /* in the likeliest */
} Ways;

double sk_settle_sums(const SkSumGuess *guesses, int count, int total, uint8_t *sums)
{
    Ways(*ways)[LARGEST_TOTAL + 1] = g_malloc0_n((size_t)count + 1, sizeof *ways);

    ways[0][0] = (Ways){1, 1, 0};
    for (int cage = 0; cage < count; cage++) {
        for (int before = 0; before < total; before++) {
            const Ways *from = &ways[cage][before];
            for (int sum = 1; sum <= MIN(SK_LARGEST_SUM, total - before) && from->all > 0; sum++) {
                Ways *to = &ways[cage + 1][before + sum];
                double chance = guesses[cage].chance[sum];
                to->all += from->all * chance;
                if (from->best * chance > to->best)
                    *to = (Ways){to->all, from->best * chance, (uint8_t)sum};
            }
        }
    }
    const Ways whole = ways[count][total];
    bool likely = whole.best > OTHER_FAULT * OTHER_FAULT;
    for (int cage = count; cage > 0 && likely; cage--) {
        sums[cage - 1] = ways[cage][total].last_sum;
        total -= sums[cage - 1];
    }
    g_free(ways);
    return likely ? whole.best / (whole.all + OTHER_FAULT) : 0;
}
