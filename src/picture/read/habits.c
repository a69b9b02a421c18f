#include "picture/read/habits.h"

#include <math.h>

/* Likeness is a cosine. A peer as like as ALIKE doubles the odds of its reading. */
#define ALIKE 0.5F
#define STEEPNESS 25
/* The share that a cell's own reading keeps, however like its peers it is. */
#define OWN 0.25F

enum {
    LEAST_DIGITS = 10,
};

typedef struct {
    int cell;
    float chances[SK_SIZE + 1]; /* as read alone */
    float look[SK_FEATURES];    /* how it differs from the page's mean, with a length of 1 */
} Sample;

static float product(const float *a, const float *b)
{
    float sum = 0;

    for (int i = 0; i < SK_FEATURES; i++)
        sum += a[i] * b[i];
    return sum;
}

static int collect(const SkGuess *guesses, Sample *samples)
{
    float sums[SK_FEATURES] = {0};
    int count = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (guesses[cell].digit[0] > 0.5F || guesses[cell].mark[SK_MARK_HANDWRITTEN] < 0.5F)
            continue;
        samples[count].cell = cell;
        memcpy(samples[count++].chances, guesses[cell].digit, sizeof guesses[cell].digit);
        for (int i = 0; i < SK_FEATURES; i++)
            sums[i] += guesses[cell].features[i];
    }
    for (Sample *sample = samples; sample < samples + count; sample++) {
        for (int i = 0; i < SK_FEATURES; i++)
            sample->look[i] = guesses[sample->cell].features[i] - sums[i] / (float)count;
        float length = sqrtf(product(sample->look, sample->look)) + 1e-6F;
        for (int i = 0; i < SK_FEATURES; i++)
            sample->look[i] /= length;
    }
    return count;
}

static void lean(const Sample *sample, const Sample *peers, int count, SkGuess *guess)
{
    float leant[SK_SIZE + 1], total = 0;

    memcpy(leant, sample->chances, sizeof leant);
    for (const Sample *peer = peers; peer < peers + count; peer++) {
        if (peer == sample)
            continue;
        float weight = expf(STEEPNESS * (product(sample->look, peer->look) - ALIKE));
        for (int digit = 1; digit <= SK_SIZE; digit++)
            leant[digit] += sample->chances[digit] * weight * peer->chances[digit];
    }
    for (int digit = 1; digit <= SK_SIZE; digit++)
        total += leant[digit];

    /* An odd hand may be misread the same way each time, so lookalikes never take doubt away. */
    int read = sk_guess_digit(guess);
    if (leant[read] / total * (1 - guess->digit[0]) >= sample->chances[read])
        return;
    for (int digit = 1; digit <= SK_SIZE; digit++)
        guess->digit[digit] =
            OWN * sample->chances[digit] + (1 - OWN) * (1 - guess->digit[0]) * leant[digit] / total;
}

void sk_habits_apply(SkGuess *guesses)
{
    g_autofree Sample *samples = g_new(Sample, SK_CELLS);
    int count = collect(guesses, samples);

    if (count < LEAST_DIGITS)
        return;
    for (int i = 0; i < count; i++)
        lean(&samples[i], samples, count, &guesses[samples[i].cell]);
}
