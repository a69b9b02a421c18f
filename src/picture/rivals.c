#include "picture/rivals.h"

#include <math.h>

/* A likelihood is a logarithm: this much more of it is e times the chance. */
#define STEPS 12.0F

void sk_rivals_set(SkRivals *rivals, int cell, int digit, float chance)
{
    rivals->likelihood[cell][digit] =
        (uint8_t)fmaxf(roundf(UINT8_MAX + STEPS * logf(fminf(chance, 1))), 0);
}

unsigned sk_rivals_of(const SkRivals *rivals, int cell)
{
    unsigned readings = 0;

    for (int digit = 0; digit <= SK_SIZE; digit++)
        readings |= rivals->likelihood[cell][digit] ? 1U << digit : 0;
    return readings;
}

float sk_rivals_chance(const SkRivals *rivals, int cell, unsigned readings)
{
    float total = 0;

    readings &= sk_rivals_of(rivals, cell);
    for (int digit = 0; digit <= SK_SIZE; digit++)
        if (readings >> digit & 1)
            total += expf((float)(rivals->likelihood[cell][digit] - UINT8_MAX) / STEPS);
    return total;
}

void sk_rivals_confirm(SkRivals *rivals, int cell)
{
    memset(rivals->likelihood[cell], 0, sizeof rivals->likelihood[cell]);
}
