/* Two convolutional networks: one reads a cell, the other a cage's sum in its corner.
 * build-aux/training makes their weights. */
#pragma once

#include "core/rules.h"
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

typedef struct {
    float chance[SK_LARGEST_SUM + 1]; /* 0 is no sum, with or without pencil marks */
} SkSumGuess;

/* These use the fastest loop that the processor has. */
void sk_network_run(const SkPatch *patches, int count, SkGuess *guesses);
void sk_network_run_sums(const SkPatch *corners, int count, SkSumGuess *guesses);

/* The first with the loop that every processor has, for tests and benchmarks. */
void sk_network_run_portable(const SkPatch *patches, int count, SkGuess *guesses);

/* The likeliest digit. */
int sk_guess_digit(const SkGuess *guess);
