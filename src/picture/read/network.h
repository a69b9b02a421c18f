/* The convolutional network that reads one cell. build-aux/training makes its weights. */
#pragma once

#include "picture/read/cells.h"

typedef enum {
    SK_MARK_PRINTED,
    SK_MARK_HANDWRITTEN,
    SK_MARK_JUNK, /* a letter, a scribble, a digit on its side */
    SK_MARKS,
} SkMark;

enum {
    SK_FEATURES = 128
};

/* Two sets of chances, each with a sum of 1, and what the last layer made them from. */
typedef struct {
    float digit[SK_SIZE + 1]; /* 0 is a blank, with or without pencil marks */
    float mark[SK_MARKS];     /* if it is no blank */
    float features[SK_FEATURES];
} SkGuess;

/* Uses the fastest loop that the processor has. */
void sk_network_run(const SkPatch *patches, int count, SkGuess *guesses);

/* The same with the loop that every processor has, for tests and benchmarks. */
void sk_network_run_portable(const SkPatch *patches, int count, SkGuess *guesses);

/* The likeliest digit. */
int sk_guess_digit(const SkGuess *guess);

/* data/network.weights, which the build turns into C. */
extern const uint8_t sk_network_weights[];
extern const size_t sk_network_weights_size;
