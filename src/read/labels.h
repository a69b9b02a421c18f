/* Pairs grids that are labelled as puzzle and as answer: by a title, a variable, a tag or a turn of
 * a chat. They come in groups, which end when their first label comes round again. */
#pragma once

#include "read/find.h"

typedef struct {
    SkSink next;
    GArray *waiting; /* the group, with any unlabelled finds in it; or NULL */
    SkRole first;
    SkRole last;
    int puzzles;
    int answers;
    SkRole carried;       /* from a title such as "Solutions" */
    SkRole overflow;      /* finds of this role were too many to wait, and have gone on alone */
    bool lacks_answer;    /* there has been a label for one, and no grid under it yet */
    bool answers_are_due; /* an earlier group had one beside its key */
    bool has_puzzle; /* the group's one puzzle has had to go on, but still serves its answers */
    SkFind puzzle;
} SkLabels;

void sk_labels_add_find(void *labels, const SkFind *find);

/* Notes a label for an answer, which no grid may follow. */
void sk_labels_expect_answer(SkLabels *labels);

/* Whether a grid with no label would pass straight through. */
bool sk_labels_are_idle(const SkLabels *labels);

/* Passes on all that waits. */
void sk_labels_flush(SkLabels *labels);
