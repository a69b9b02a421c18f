/* All that one window knows, as a plain struct. Commands change it; the card is made from it. */
#pragma once

#include "core/cells.h"
#include "model/command.h"
#include "model/document.h"
#include "model/list/list.h"
#include "model/question.h"
#include "words/reasons.h"
#include "words/report.h"

/* What is in the foreground: what the card speaks of, and what keys mean. Marks and a picture's
 * doubts last beneath any of them. */
typedef enum {
    SK_MODE_TYPING,
    SK_MODE_CLUES,
    SK_MODE_MENDED, /* a gap is to be filled */
    SK_MODE_VERDICT,
    SK_MODE_EXPLANATION,
    SK_MODE_REGIONS, /* one of these two lasts for as long as the rules are unfinished */
    SK_MODE_CAGES,
    SK_MODE_CONFIRM_RULES, /* as the picture seems to show them */
    SK_MODE_CONFIRM_DIGIT, /* of the picture */
    SK_MODE_SUGGEST_RULES, /* under which the clues would have one solution */
    SK_MODE_UNREADABLE,    /* the list's entry has no whole grid */
} SkMode;

typedef struct {
    SkLayer layer;
    int cell;
    bool chosen;       /* put there on purpose, rather than left where typing ended */
    bool refusing;     /* a digit was refused since it was last put somewhere */
    SkGrid typed_over; /* the last key pressed on each clue, which Mend may need back */
} SkCursor;

/* An edit ends the verdict, but not the marks on other cells. */
typedef struct {
    SkReport *report; /* NULL if there is neither, and then the rest means nothing */
    SkBoard board;    /* as it was checked */
    SkDiagnosis diagnosis;
    SkReportView view;
    GCancellable *search;
} SkFindings;

typedef enum {
    SK_TOPIC_WHY,       /* is this digit wrong? */
    SK_TOPIC_HINT,      /* what can be found next? */
    SK_TOPIC_CELL,      /* is this one digit right? */
    SK_TOPIC_AMBIGUITY, /* where do two solutions of the clues differ? */
} SkTopic;

typedef struct {
    SkTopic topic;
    int cell;        /* asked about, or that the argument found is about; else SK_NO_CELL */
    int digit;       /* that a hint places */
    GArray *reasons; /* of SkReason; NULL while they are being worked out */
    int page;        /* the one on show */
    int reached;     /* the furthest so far */
    int pages;       /* that turning reaches: a hint's digit is not one until it is shown */
    GCancellable *search;
} SkExplanation;

typedef struct {
    SkCollection *source; /* NULL if the board is not from a picture */
    bool has_grid;
    bool has_answers;         /* which are work to keep, even where they changed nothing */
    SkPictureReading reading; /* as it was read, less the doubts that were answered */
    SkQuestions questions;    /* as the last Check found them */
    GBytes *straightened;     /* the pixels of sk_picture_straighten(), or NULL */
    SkGrid overwritten; /* wrong digits that help has replaced, which are still on the paper */
    bool is_lost;       /* its file is gone or has changed, so there will be no pixels */
    GCancellable *fetching;
} SkPictureState;

/* The gesture under way in the rules editor. */
typedef struct {
    bool has_step;     /* the last undo step is its own */
    int sum;           /* as far as it is typed */
    int refused_sum;   /* by the last key, or 0 */
    bool has_moved_on; /* by itself, from a finished region or cage */
    int moved_from;
    bool cannot_close; /* the rules were wanted, but are unfinished */
} SkRulesEditor;

typedef struct SkState SkState;
typedef void (*SkRequestStep)(SkState *state);

/* See request.h. */
typedef struct {
    SkCommand command; /* it owns the files and bytes; SK_DO_NOTHING while none is under way */
    SkRequestStep start;
    bool waited;        /* for an earlier request, whose notice the user may not have seen */
    bool interruptible; /* it is only reading or waiting, so ending it loses nothing */

    /* What it is waiting for, if anything. */
    GCancellable *working;
    guint timer;
    bool asking;
    SkRequestStep next;
    SkRequestStep if_destroyed, if_cancelled;
    const SkReply *reply; /* this or the job is lent to the step that follows the wait */
    void *job;

    SkCollection *collection; /* what was read */
    SkPictureReading reading; /* in place of its own, if `is_placed` */
    bool is_placed;
    char *fields[2];         /* the user's choice of the answer's field, and the puzzle's */
    GPtrArray *opened;       /* the files and folders that it was read from, or NULL */
    char *saved_list;        /* the name of one that lies in that folder, or NULL */
    bool careful;            /* the list's file is not to be overwritten if it has changed */
    guint row;               /* of the list, to go to */
    SkRequestStep when_read; /* see files/loading.h */
    SkRequestStep when_safe; /* this and the rest: see files/leaving.h */
    SkRequestStep when_saved;
    bool leaves_list;
    bool has_given_up; /* the user has agreed to lose this board, and is not asked twice */
    SkBoard given_up;
} SkRequest;

struct SkState {
    SkMode mode;
    SkDocument document;
    SkCursor cursor;
    SkRulesEditor rules_editor;
    SkFindings findings;
    SkExplanation explanation;
    SkPictureState picture;
    SkPictureState set_aside; /* takes its place whenever Undo or Redo crosses `pictureless_step` */
    guint pictureless_step;   /* of the history: the one that replaced the picture's board; or 0 */
    int gap;                  /* left by Mend */
    SkBoard plain_puzzle;     /* for which the user has declined the suggested rules */

    SkList *list; /* NULL for a single grid */
    guint row;    /* of the list: the one in the document */

    char *notice;
    bool notice_unseen; /* it is of a refused digit, and no Check has come since */
    char *warning;      /* it cannot be dismissed */
    char *spoken;       /* what the card last said; NULL if the document is new */

    SkRequest request;
    GQueue waiting; /* of SkRequest */

    GObject *session; /* emits the signals of session.h */
    void (*changed)(SkState *state);
};

/* Whatever changes the state from the main loop calls this last. */
static inline void sk_state_changed(SkState *state)
{
    state->changed(state);
}

/* Leaving a mode ends what belongs to it. */
void sk_state_set_mode(SkState *state, SkMode mode);

/* Returns to the mode that lies beneath whatever is in the foreground. */
void sk_state_rest(SkState *state);

/* Takes the list, which may be NULL. A document must be started next. */
void sk_state_set_list(SkState *state, SkList *list);

/* Another document, as in sk_document_start(), with no findings and no picture. */
void sk_state_start(SkState *state, const SkBoard *saved, GFile *file, SkCollection *collection,
                    guint index);

/* One undo step, and all that follows from it. */
void sk_state_edit(SkState *state, const SkBoard *board);
void sk_state_travel(SkState *state, int steps);

/* The same, for a board that owes nothing to the picture. That is gone until the step is undone. */
void sk_state_replace(SkState *state, const SkBoard *board);

void sk_state_forget_findings(SkState *state);
void sk_state_forget_picture(SkState *state);

/* NULL unless the board is as it was checked. */
const SkReport *sk_state_get_verdict(const SkState *state);

/* The cells that Show Where marked and that still hold the same digit. */
SkCells sk_state_get_marked(const SkState *state);

/* The list's entry on show; without a list, one with no error. */
SkEntry sk_state_get_entry(const SkState *state);

/* Whether there is unsaved work: on the grid, or in the list. */
bool sk_state_is_modified(const SkState *state);

/* Whether the entry on show could not be read, and has not been mended. */
bool sk_state_is_unreadable(const SkState *state);

/* A notice is spoken, and shown until it is dismissed or another takes its place. */
void sk_state_notice(SkState *state, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sk_state_dismiss(SkState *state);

/* For a screen reader. */
void sk_state_announce(const SkState *state, const char *text);
