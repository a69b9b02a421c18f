/* Every layer is a convolution, and its values lie by patch, row, column and channel. The AVX2
 * loop keeps 6 places by 16 outputs in twelve vector registers, so that it loads 8 values for
 * every 12 multiply-adds. Patches go through six at a time, so the places always come out even. */
#include "picture/read/network.h"

#include "picture/embedded.h"

#include <math.h>
#if defined(__x86_64__)
#include <immintrin.h>
#endif

enum {
    PLACES = 6,
    LANES = 8,
    PANEL = 2 * LANES,
    MOST_LAYERS = 9,
    MOST_VALUES = PLACES * 18 * 18 * 32,
    INSET = 6,
    NO_TENS = 5, /* the first scores for a corner are of 0-4 tens, and then of no sum at all */
};

typedef float Quartet __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));

typedef struct {
    int inputs, outputs, kernel, stride, padding;
    int side; /* of its output */
} Layer;

/* As in build-aux/training. Each ends in a layer of features, and one of PANEL scores. */
typedef struct {
    const uint8_t *file;
    const size_t *size;
    int depth;
    Layer layers[MOST_LAYERS + 1]; /* the last one's output gets no padding */
    GOnce weights;
} Network;

static Network for_cells = {
    sk_network_weights,
    &sk_network_weights_size,
    9,
    {{1, 32, 5, 2, 2, 16},
     {32, 64, 3, 2, 1, 8},
     {64, 64, 3, 1, 1, 8},
     {64, 64, 3, 1, 1, 8},
     {64, 128, 3, 2, 1, 4},
     {128, 128, 3, 1, 1, 4},
     {128, 96, 3, 2, 1, 2},
     {96, SK_FEATURES, 2, 1, 0, 1},
     {SK_FEATURES, PANEL, 1, 1, 0, 1}},
    G_ONCE_INIT,
};

static Network for_sums = {
    sk_sums_weights,
    &sk_sums_weights_size,
    8,
    {{1, 32, 5, 2, 2, 16},
     {32, 48, 3, 2, 1, 8},
     {48, 48, 3, 1, 1, 8},
     {48, 64, 3, 2, 1, 4},
     {64, 64, 3, 1, 1, 4},
     {64, 64, 3, 2, 1, 2},
     {64, SK_FEATURES, 2, 1, 0, 1},
     {SK_FEATURES, PANEL, 1, 1, 0, 1}},
    G_ONCE_INIT,
};

typedef struct {
    float features[SK_FEATURES], scores[PANEL];
} Output;

/* One panel of outputs at PLACES places. */
typedef struct {
    const float *weights; /* rows of PANEL, and then the biases */
    const float *from[PLACES];
    float *to[PLACES];
    ptrdiff_t lines, span, line_step; /* of the kernel in the input */
    float least;                      /* of an output */
} Block;

typedef void (*Multiply)(const Block *block);

/* The rows of a layer's weights, each with a value for every output. The last holds the biases. */
static int rows_of(const Layer *layer)
{
    return layer->kernel * layer->kernel * layer->inputs + 1;
}

static float float_at(const uint8_t *bytes, ptrdiff_t index)
{
    union {
        uint32_t bits;
        float value;
    } number;

    memcpy(&number.bits, bytes + index * (ptrdiff_t)sizeof number, sizeof number);
    number.bits = GUINT32_FROM_LE(number.bits);
    return number.value;
}

/* The file has each layer's weights as signed bytes, then a scale and a bias for each output.
 * Each panel of outputs gets its weights in the order in which the loop reads them. */
static void *unpack_weights(void *data)
{
    const Network *network = data;
    float *weights = g_new(float, *network->size), *to = weights;
    const uint8_t *from = network->file;

    for (const Layer *layer = network->layers; layer->outputs; layer++) {
        ptrdiff_t rows = rows_of(layer) - 1, floats = layer->outputs * (ptrdiff_t)sizeof(float);
        const uint8_t *scales = from + rows * layer->outputs, *biases = scales + floats;
        g_assert(biases + floats <= network->file + *network->size);
        for (int first = 0; first < layer->outputs; first += PANEL) {
            for (ptrdiff_t row = 0; row < rows; row++)
                for (int i = first; i < first + PANEL; i++)
                    *to++ = (float)(int8_t)from[row * layer->outputs + i] * float_at(scales, i);
            for (int i = first; i < first + PANEL; i++)
                *to++ = float_at(biases, i);
        }
        from = biases + floats;
    }
    return weights;
}

static void multiply_portable(const Block *block)
{
    for (int p = 0; p < PLACES; p++) {
        const float *weights = block->weights, *from = block->from[p];
        Quartet sums[PANEL / 4] = {{0}};
        for (int line = 0; line < block->lines; line++, from += block->line_step)
            for (int i = 0; i < block->span; i++, weights += PANEL)
                for (int q = 0; q < PANEL / 4; q++)
                    sums[q] += from[i] * ((const Quartet *)weights)[q];
        for (int i = 0; i < PANEL; i++)
            block->to[p][i] = MAX(sums[i / 4][i % 4] + weights[i], block->least);
    }
}

#if defined(__x86_64__)
__attribute__((target("avx2,fma"))) static void multiply_avx2(const Block *block)
{
    const float *weights = block->weights, *biases = weights + block->lines * block->span * PANEL;
    __m256 low[PLACES], high[PLACES], least = _mm256_set1_ps(block->least);

#pragma GCC unroll 6
    for (int p = 0; p < PLACES; p++) {
        low[p] = _mm256_loadu_ps(biases);
        high[p] = _mm256_loadu_ps(biases + LANES);
    }
    for (ptrdiff_t start = 0; weights < biases; start += block->line_step) {
        for (ptrdiff_t i = start; i < start + block->span; i++, weights += PANEL) {
            __m256 first = _mm256_loadu_ps(weights), second = _mm256_loadu_ps(weights + LANES);
#pragma GCC unroll 6
            for (int p = 0; p < PLACES; p++) {
                __m256 input = _mm256_set1_ps(block->from[p][i]);
                low[p] = _mm256_fmadd_ps(input, first, low[p]);
                high[p] = _mm256_fmadd_ps(input, second, high[p]);
            }
        }
    }
#pragma GCC unroll 6
    for (int p = 0; p < PLACES; p++) {
        _mm256_storeu_ps(block->to[p], _mm256_max_ps(low[p], least));
        _mm256_storeu_ps(block->to[p] + LANES, _mm256_max_ps(high[p], least));
    }
}
#endif

/* The input's `side` includes its padding, and the output gets the next layer's. */
static void convolve(Multiply multiply, const Layer *layer, ptrdiff_t side, const float *weights,
                     const float *from, float *to)
{
    ptrdiff_t padding = layer[1].padding, padded = layer->side + 2 * padding;
    ptrdiff_t patch = 0, y = 0, x = 0;
    Block block = {
        .lines = layer->kernel,
        .span = (ptrdiff_t)layer->kernel * layer->inputs,
        .line_step = side * layer->inputs,
        .least = layer[1].outputs ? 0 : -G_MAXFLOAT,
    };

    memset(to, 0, (size_t)(PLACES * padded * padded * layer->outputs) * sizeof *to);
    while (patch < PLACES) {
        for (int p = 0; p < PLACES; p++) {
            block.from[p] = from + ((patch * side + y * layer->stride) * side + x * layer->stride) *
                                       layer->inputs;
            block.to[p] =
                to + ((patch * padded + y + padding) * padded + x + padding) * layer->outputs;
            x = x + 1 < layer->side ? x + 1 : 0;
            y = x > 0 ? y : y + 1 < layer->side ? y + 1 : 0;
            patch += x == 0 && y == 0;
        }
        for (ptrdiff_t first = 0; first < layer->outputs; first += PANEL) {
            block.weights = weights + first * rows_of(layer);
            multiply(&block);
            for (int p = 0; p < PLACES; p++)
                block.to[p] += PANEL;
        }
    }
}

/* The floor under the contrast keeps a blank cell's noise from growing into a digit. */
static void normalise(const SkPatch *patch, float *to, int padding)
{
    const double count = (SK_PATCH_SIDE - 2 * INSET) * (SK_PATCH_SIDE - 2 * INSET);
    int sum = 0, squares = 0, side = SK_PATCH_SIDE + 2 * padding;

    for (int y = INSET; y < SK_PATCH_SIDE - INSET; y++) {
        for (int x = INSET; x < SK_PATCH_SIDE - INSET; x++) {
            sum += patch->shade[y][x];
            squares += patch->shade[y][x] * patch->shade[y][x];
        }
    }
    double mean = sum / count, spread = sqrt(fmax(squares - sum * mean, 0) / (count - 1));
    double gain = 1 / (spread + 3 + 0.02 * mean);
    for (int y = 0; y < SK_PATCH_SIDE; y++)
        for (int x = 0; x < SK_PATCH_SIDE; x++)
            to[(y + padding) * side + x + padding] =
                (float)CLAMP((patch->shade[y][x] - mean) * gain, -5, 5);
}

static void softmax(const float *scores, int count, float *chances)
{
    float most = scores[0], total = 0;

    for (int i = 1; i < count; i++)
        most = MAX(most, scores[i]);
    for (int i = 0; i < count; i++)
        total += chances[i] = expf(scores[i] - most);
    for (int i = 0; i < count; i++)
        chances[i] /= total;
}

/* Free the outputs with g_free(). */
static Output *run(Network *network, Multiply multiply, const SkPatch *patches, int count)
{
    const float *all_weights = g_once(&network->weights, unpack_weights, network);
    const Layer *layers = network->layers;
    Output *outputs = g_new0(Output, (size_t)count + 1), *output = outputs;
    float *even = g_new(float, MOST_VALUES);
    float *odd = g_new(float, MOST_VALUES);

    for (; count > 0; count -= PLACES) {
        const float *weights = all_weights;
        int side = SK_PATCH_SIDE + 2 * layers[0].padding;
        memset(even, 0, sizeof *even * PLACES * (size_t)(side * side));
        for (ptrdiff_t i = 0; i < MIN(count, PLACES); i++)
            normalise(patches++, even + i * side * side, layers[0].padding);
        for (int i = 0; i < network->depth; i++) {
            convolve(multiply, &layers[i], side, weights, i % 2 ? odd : even, i % 2 ? even : odd);
            weights += (ptrdiff_t)rows_of(&layers[i]) * layers[i].outputs;
            side = layers[i].side + 2 * layers[i + 1].padding;
        }
        const float *scores = network->depth % 2 ? odd : even;
        const float *features = network->depth % 2 ? even : odd;
        for (ptrdiff_t i = 0; i < MIN(count, PLACES); i++, output++) {
            memcpy(output->scores, scores + i * PANEL, sizeof output->scores);
            memcpy(output->features, features + i * SK_FEATURES, sizeof output->features);
        }
    }
    g_free(even);
    g_free(odd);
    return outputs;
}

static Multiply fastest_loop(void)
{
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return multiply_avx2;
#endif
    return multiply_portable;
}

static void read_cells(Multiply multiply, const SkPatch *patches, int count, SkGuess *guesses)
{
    Output *outputs = run(&for_cells, multiply, patches, count);

    for (int i = 0; i < count; i++) {
        softmax(outputs[i].scores, SK_SIZE + 1, guesses[i].digit);
        softmax(outputs[i].scores + SK_SIZE + 1, SK_MARKS, guesses[i].mark);
        memcpy(guesses[i].features, outputs[i].features, sizeof guesses[i].features);
    }
    g_free(outputs);
}

void sk_network_run_portable(const SkPatch *patches, int count, SkGuess *guesses)
{
    read_cells(multiply_portable, patches, count, guesses);
}

void sk_network_run(const SkPatch *patches, int count, SkGuess *guesses)
{
    read_cells(fastest_loop(), patches, count, guesses);
}

void sk_network_run_sums(const SkPatch *corners, int count, SkSumGuess *guesses)
{
    Output *outputs = run(&for_sums, fastest_loop(), corners, count);

    for (int i = 0; i < count; i++) {
        float tens[NO_TENS + 1], units[10];
        softmax(outputs[i].scores, NO_TENS + 1, tens);
        softmax(outputs[i].scores + NO_TENS + 1, 10, units);
        guesses[i].chance[0] = tens[NO_TENS];
        for (int sum = 1; sum <= SK_LARGEST_SUM; sum++)
            guesses[i].chance[sum] = tens[sum / 10] * units[sum % 10];
    }
    g_free(outputs);
}

int sk_guess_digit(const SkGuess *guess)
{
    int best = 0;

    for (int digit = 1; digit <= SK_SIZE; digit++)
        if (guess->digit[digit] > guess->digit[best])
            best = digit;
    return best;
}
