/* The entries of one file or of many, in the order they came, each with its outcome once that is
 * known. It is plain data: a worker thread is given a copy. Rows count from 0. */
#pragma once

#include "model/files/collection.h"
#include "words/report.h"
#include "words/table.h"

typedef struct {
    guint32 source; /* which collection */
    guint32 entry;  /* of that collection */
    SkOutcome outcome;
    guint8 doubtful; /* cells of a picture that may be misread, once it is judged */
    bool damaged;
    bool judged; /* a damaged entry is so from the start */
} SkListItem;

typedef struct {
    GPtrArray *sources; /* of SkCollection */
    GArray *items;      /* of SkListItem */
    GHashTable
        *corrections; /* by row: the user's SkPictureReading; for text only its board counts */
    SkBoard puzzle;   /* for every entry, as in puzzle.h; none if each keeps its own */
    bool several_files;
    bool modified; /* there are corrections that no export holds */
} SkRows;

/* What a row is filtered and sorted by, from the worst to the best. */
typedef enum {
    SK_GRADE_DAMAGED,
    SK_GRADE_NO,
    SK_GRADE_UNSURE,
    SK_GRADE_NOT_FINISHED,
    SK_GRADE_YES,
    SK_GRADE_UNKNOWN, /* not judged yet */
} SkGrade;

SkRows *sk_rows_new(bool several_files);
SkRows *sk_rows_copy(const SkRows *rows);
void sk_rows_free(SkRows *rows);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkRows, sk_rows_free)

void sk_rows_append(SkRows *rows, SkCollection *collection);

/* The row, which must be a picture's, now has this reading. */
void sk_rows_correct(SkRows *rows, guint row, const SkPictureReading *reading);

/* The row's file, which held just that entry, now holds this board. */
void sk_rows_rewrite(SkRows *rows, guint row, const SkBoard *board);

/* Every row must then be judged again. */
void sk_rows_set_puzzle(SkRows *rows, const SkBoard *puzzle);

SkListItem *sk_rows_get(const SkRows *rows, guint row);
SkCollection *sk_rows_get_source(const SkRows *rows, guint row);

/* With its corrections, but not the puzzle. NULL unless the row is a grid of a picture. */
const SkPictureReading *sk_rows_get_reading(const SkRows *rows, guint row);

/* The one file, or the folder of the first. The caller owns it. */
GFile *sk_rows_get_origin(const SkRows *rows);

/* With the corrections and the puzzle, and filled: the board that the window shows and judges. */
SkEntry sk_rows_get_entry(const SkRows *rows, guint row);

/* Slow. Judges a row's board; `reading` is NULL for text. */
void sk_item_judge(SkListItem *item, const SkBoard *board, const SkPictureReading *reading,
                   const SkStop *stop);

SkGrade sk_item_get_grade(const SkListItem *row);

/* SK_WRONG_UNKNOWN also after a skipped or doubled key, which makes most digits look wrong. */
int sk_item_count_wrong(const SkListItem *row);

/* Text for people, which the caller frees. The note is empty until the row is judged. */
char *sk_rows_name(const SkRows *rows, guint row);
char *sk_rows_note(const SkRows *rows, guint row);

/* Slow: it judges the rows that still need it. `order` holds guint32 rows. */
GString *sk_rows_to_csv(const SkRows *rows, const GArray *order, const SkStop *stop);
