/* The entries of one file or of many, in the order they came, each with its outcome once that is
 * known, and what the user has made of them. A worker thread is given a copy. Rows count from 0. */
#pragma once

#include "core/outcome.h"
#include "model/files/collection.h"

typedef struct {
    guint32 source; /* which collection */
    guint32 entry;  /* of that collection */
    SkOutcome outcome;
    guint8 doubtful; /* cells of a picture that may be misread, once it is judged */
    bool damaged;
    bool judged; /* a damaged entry is so from the start */
} SkListItem;

typedef struct {
    GPtrArray *opened;       /* the files and folders that the rows came from, or were saved in */
    GPtrArray *sources;      /* of SkCollection */
    GArray *items;           /* of SkListItem */
    GHashTable *corrections; /* by row */
    SkBoard puzzle;          /* for every entry, as in puzzle.h; none if each keeps its own */
    bool has_puzzle;
    GFile *folder; /* from which files are named; NULL if the rows are of one file */

    /* A copy has none of the rest. */
    char *checksum;      /* of the saved list that is all of `opened`, if it is one */
    bool in_place;       /* saving over that loses nothing */
    guint changes;       /* since it was opened or saved */
    GHashTable *unsaved; /* by changed row: its key as it was before */
    char *draft;         /* list/draft.c keeps its text here; any change frees it */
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

/* Nobody else may be using the first collection. */
SkRows *sk_rows_new(GPtrArray *opened, SkCollection *first);
SkRows *sk_rows_copy(const SkRows *rows);
void sk_rows_free(SkRows *rows);

void sk_rows_append(SkRows *rows, SkCollection *collection);

/* The changes. After any but a new name, the rows must be judged again. A row with a new board or
 * reading is no longer damaged; a NULL name gives back its own. */
void sk_rows_correct(SkRows *rows, guint row, const SkPictureReading *reading);
void sk_rows_rewrite(SkRows *rows, guint row, const SkBoard *board);
void sk_rows_rename(SkRows *rows, guint row, const char *name);
void sk_rows_set_puzzle(SkRows *rows, const SkBoard *puzzle);

/* They are all in that file now. */
void sk_rows_set_saved(SkRows *rows, GFile *file, const char *checksum);

/* The same when the list is opened again, unless the entry has changed or moved. Free it. */
char *sk_rows_make_key(const SkRows *rows, guint row);

SkListItem *sk_rows_get(const SkRows *rows, guint row);
SkCollection *sk_rows_get_source(const SkRows *rows, guint row);

/* With its corrections, but not the puzzle. The reading is NULL unless it is a picture's grid. */
SkEntry sk_rows_get_own_entry(const SkRows *rows, guint row);
const SkPictureReading *sk_rows_get_reading(const SkRows *rows, guint row);

/* With the puzzle too, and filled: what the window shows and judges. A reading is copied to `room`.
 */
SkEntry sk_rows_get_entry(const SkRows *rows, guint row);
const SkPictureReading *sk_rows_get_doubts(const SkRows *rows, guint row, SkPictureReading *room);

/* The one file or folder, or else the folder of the first. The caller owns it. */
GFile *sk_rows_get_origin(const SkRows *rows);

/* Printable, and to be freed: the row's file as seen from its folder, and what people call it. */
char *sk_rows_name_file(const SkRows *rows, guint row);
char *sk_rows_name(const SkRows *rows, guint row);

/* Without the mark of a correction that has lost its entry, which it may yet find again. */
char *sk_rows_name_for_draft(const SkRows *rows, guint row);

/* Slow. Judges a row's board; `reading` is NULL for text. */
void sk_item_judge(SkListItem *item, const SkBoard *board, const SkPictureReading *reading,
                   const SkStop *stop);

/* Slow, unless the row is judged already. */
SkListItem sk_rows_judge(const SkRows *rows, guint row, const SkStop *stop);

SkGrade sk_item_get_grade(const SkListItem *row);

/* SK_WRONG_UNKNOWN also after a skipped or doubled key, which makes most digits look wrong. */
int sk_item_count_wrong(const SkListItem *row);
