#include "picture/read/sums.h"

#include "picture/embedded.h"

#include <math.h>

enum {
    COUNT = SK_SIZE + 1,
    UNITS = 6, /* where the scores of a sum's last digit start */
};

/* A patch, and the scores that the training script got for it. */
typedef struct {
    SkPatch patch;
    uint32_t scores[16]; /* little-endian floats */
} Vector;

static float score_of(const Vector *vector, int output)
{
    uint32_t bits = GUINT32_FROM_LE(vector->scores[output]);
    float score;

    memcpy(&score, &bits, sizeof score);
    return score;
}

/* Chances keep the differences between scores. */
static void assert_scores(const float *chances, const Vector *vector, int first, int count)
{
    for (int i = 1; i < count; i++)
        g_assert_cmpfloat_with_epsilon(logf(chances[i] / chances[0]),
                                       score_of(vector, first + i) - score_of(vector, first),
                                       0.002);
}

/* Free them with g_free(). */
static Vector *load_vectors(const char *file, SkPatch *patches)
{
    Vector *vectors = NULL;
    size_t length;

    g_assert_true(g_file_get_contents(file, (char **)&vectors, &length, NULL));
    g_assert_cmpuint(length, ==, COUNT * sizeof(Vector));
    for (int i = 0; i < COUNT; i++)
        patches[i] = vectors[i].patch;
    return vectors;
}

static void assert_agrees(void (*run)(const SkPatch *, int, SkGuess *))
{
    SkPatch patches[COUNT];
    SkGuess guesses[COUNT];
    g_autofree Vector *vectors = load_vectors(HERE "/network.vectors", patches);

    run(patches, COUNT, guesses);
    for (int i = 0; i < COUNT; i++) {
        assert_scores(guesses[i].digit, &vectors[i], 0, SK_SIZE + 1);
        assert_scores(guesses[i].mark, &vectors[i], SK_SIZE + 1, SK_MARKS);
        g_assert_cmpint(sk_guess_digit(&guesses[i]), ==, i);
    }
}

static void test_fastest_agrees_with_training(void)
{
    assert_agrees(sk_network_run);
}

static void test_portable_agrees_with_training(void)
{
    assert_agrees(sk_network_run_portable);
}

static void test_sums_agree_with_training(void)
{
    SkPatch corners[COUNT];
    SkSumGuess guesses[COUNT];
    g_autofree Vector *vectors = load_vectors(HERE "/sums.vectors", corners);

    sk_network_run_sums(corners, COUNT, guesses);
    for (int i = 0; i < COUNT; i++) {
        const float *chance = guesses[i].chance;
        float tens[] = {chance[1], chance[11], chance[21], chance[31], chance[41]};
        assert_scores(tens, &vectors[i], 0, G_N_ELEMENTS(tens));
        assert_scores(chance + 10, &vectors[i], UNITS, 10);
    }
}

static void test_weights_are_small(void)
{
    g_assert_cmpuint(sk_network_weights_size + sk_sums_weights_size, <, 1000000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/network/fastest-agrees-with-training", test_fastest_agrees_with_training);
    g_test_add_func("/network/portable-agrees-with-training", test_portable_agrees_with_training);
    g_test_add_func("/network/sums-agree-with-training", test_sums_agree_with_training);
    g_test_add_func("/network/weights-are-small", test_weights_are_small);
    return g_test_run();
}
