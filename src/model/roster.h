/* The entries of one file or of many, in the order they came, each with its outcome once that is
 * known. It is plain data: a worker thread is given a copy. Rows count from 0. */
#pragma once

#include "model/collection.h"
#include "words/report.h"
#include "words/table.h"

typedef struct {
    guint32 source; /* which collection */
    guint32 entry;  /* of that collection */
    SkOutcome outcome;
    guint8 doubtful;
    bool damaged;
    bool judged; /* a damaged entry is so from the start */
} SkRow;

typedef struct {
    GPtrArray *sources;      /* of SkCollection */
    GArray *rows;            /* of SkRow */
    GHashTable *corrections; /* what the user has put right since the files were read, by row */
    SkGrid puzzle;           /* the clues for every entry; empty if each keeps its own */
    bool several_files;
} SkRoster;

/* What a row is filtered and sorted by, from the worst to the best. */
typedef enum {
    SK_GRADE_DAMAGED,
    SK_GRADE_NO,
    SK_GRADE_NOT_FINISHED,
    SK_GRADE_YES,
    SK_GRADE_UNKNOWN, /* not judged yet */
} SkGrade;

SkRoster *sk_roster_new(bool several_files);
SkRoster *sk_roster_copy(const SkRoster *roster);
void sk_roster_free(SkRoster *roster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkRoster, sk_roster_free)

void sk_roster_append(SkRoster *roster, SkCollection *collection);

/* The row's picture has been read anew. */
void sk_roster_replace(SkRoster *roster, guint row, SkCollection *collection);

/* Copies the cells from `shown` into the row, which must be a picture's. */
void sk_roster_correct(SkRoster *roster, guint row, const SkBoard *shown, SkCells cells,
                       SkCells doubtful);

/* The row's file, which held just that entry, now holds this board. */
void sk_roster_rewrite(SkRoster *roster, guint row, const SkBoard *board);

/* Every row must then be judged again. */
void sk_roster_set_puzzle(SkRoster *roster, const SkGrid *puzzle);

SkRow *sk_roster_get_row(const SkRoster *roster, guint row);
SkCollection *sk_roster_get_source(const SkRoster *roster, guint row);
SkCells sk_roster_get_doubtful(const SkRoster *roster, guint row);

/* With the corrections and the puzzle, and filled: the board that the window shows and judges. */
SkEntry sk_roster_get_entry(const SkRoster *roster, guint row);

SkGrade sk_row_get_grade(const SkRow *row);

/* SK_WRONG_UNKNOWN also after a skipped or doubled key, which makes most digits look wrong. */
int sk_row_count_wrong(const SkRow *row);

/* Text for people, which the caller frees. The note is empty until the row is judged. */
char *sk_roster_name(const SkRoster *roster, guint row);
char *sk_roster_note(const SkRoster *roster, guint row);

/* Slow: it judges the rows that still need it. `order` holds guint32 rows. */
GString *sk_roster_to_csv(const SkRoster *roster, const GArray *order, GCancellable *cancellable);
