/* All that the grid has to show, as plain values, and how each cell looks for it. Of the marks
 * only one meaning shows at a time: an argument, else the wrong digits, else the broken rules,
 * else the doubts about a picture. */
#pragma once

#include "words/reasons.h"
#include "words/report.h"

typedef struct {
    const SkBoard *board; /* filled */
    SkLayer layer;
    int cursor;
    bool hides_cursor; /* since keys go to a question, whose cell it must not seem to be */
    const SkMarks *marks;
    const SkReasonMarks *reason; /* NULL unless an argument is on show */
    int foremost;                /* the wrong digit that the card speaks of, or SK_NO_CELL */
    SkCells chosen;              /* what the chosen sentence speaks of */
    SkCells unconfirmed;         /* these may be misread from the picture */
    SkCells in_hand;             /* the region or cage that is being drawn */
} SkGridScene;

typedef enum {
    SK_HAND_PRINT,
    SK_HAND_CLUE,
    SK_HAND_PEN,   /* an answer, where the puzzle is known */
    SK_HAND_QUIET, /* an answer while the clues are typed */
    SK_HAND_FAINT, /* an argument takes the cell as empty */
} SkHand;

typedef enum {
    SK_TINT_NONE,
    SK_TINT_BROKEN,
    SK_TINT_IN_VIEW, /* of an argument, or of the region or cage in hand */
    SK_TINT_UNCONFIRMED,
    SK_TINT_POINTED,
} SkTint;

typedef enum {
    SK_RING_NONE,
    SK_RING_PREMISE,
    SK_RING_WRONG,
    SK_RING_FOREMOST,
    SK_RING_ORIGIN,
} SkRing;

/* Without padding, so that two can be compared as bytes. */
typedef struct {
    guint16 candidates; /* sets of digits, shown small */
    guint16 struck;
    guint8 digit;
    guint8 ghost;     /* a digit that an argument places or supposes */
    guint8 hidden;    /* a clue that the answer contradicts, or that answer in Clues mode */
    guint8 new_digit; /* from the repair */
    guint8 hand;      /* an SkHand */
    guint8 tint;      /* an SkTint */
    guint8 ring;      /* an SkRing */
    bool is_clue;
    bool clashes;
    bool is_chosen;
    bool is_supposed; /* the ghost holds only within a trial */
    bool may_be_misread;
} SkCellLook;

SkCellLook sk_scene_look(const SkGridScene *scene, int cell);

/* Whether help is on show, for which the cursor steps back. */
bool sk_scene_has_help(const SkGridScene *scene);
