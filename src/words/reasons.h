/* An argument as sentences without jargon, each with the marks that draw it on the grid. */
#pragma once

#include "core/reasons.h"

#include <glib.h>

/* How much of a hint a sentence gives away. All of a Why? is REASONING. */
typedef enum {
    SK_STAGE_WHERE,     /* the first sentence: where to look */
    SK_STAGE_REASONING, /* one sentence or more */
    SK_STAGE_DIGIT,     /* the last sentence */
} SkStage;

/* All that is drawn for one sentence; nothing carries over from the one before. */
typedef struct {
    SkCells unit;       /* the units to look at */
    SkCells premises;   /* the cells that it rests on */
    SkCells conclusion; /* the cells that it says something about */
    SkCells set_aside;  /* entries to hide or dim, because the argument takes them as empty */
    SkNotes candidates; /* to show small */
    SkNotes struck;     /* to show small and struck out; never also in `candidates` */
    SkGrid supposed;    /* digits that hold only within the trial under way */
    SkGrid placed;      /* digits that are proved by now */
} SkReasonMarks;

typedef struct {
    char *text;
    SkStage stage;
    SkReasonMarks marks;
} SkReason;

/* Arrays of SkReason, never empty, from an argument that was found. Free with g_array_unref(). */
GArray *sk_describe_why(const SkArgument *argument);
GArray *sk_describe_hint(const SkArgument *argument);

/* What to say instead for NOT_FOUND and GAVE_UP. */
const char *sk_describe_no_argument(SkArgumentResult result);
