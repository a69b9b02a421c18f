/* A diagnosis in words and marks, giving away no more than was asked for.
 * The window and `sudokode-check --explain` both show this. */
#pragma once

#include "core/diagnosis.h"

#include <glib.h>

typedef enum {
    SK_REVEAL_COUNT,  /* what is plain to see, and how many digits must change */
    SK_REVEAL_WHERE,  /* which cells */
    SK_REVEAL_DIGITS, /* and their new values */
} SkReveal;

typedef enum {
    SK_VERDICT_YES,
    SK_VERDICT_NO,
    SK_VERDICT_NOT_FINISHED, /* no mistake was found */
    SK_VERDICT_UNSURE,
} SkVerdict;

typedef struct {
    SkReveal reveal;
    int repair;       /* which of the equally small repairs to show */
    bool searching;   /* a longer search is under way, so giving up is not yet news */
    bool no_slip;     /* the user says that they copied it rightly */
    bool no_origin;   /* otherwise it comes with SK_REVEAL_WHERE */
    bool cannot_mark; /* there is no way here to mark digits as clues */
    SkCells unveiled; /* cells whose new digit is shown already at SK_REVEAL_WHERE */
} SkReportView;

typedef struct {
    char *text;
    SkCells cells; /* what it speaks of */
} SkSentence;

typedef struct {
    SkCells in_broken_unit;
    SkCells clashing; /* with another digit, or with the clue underneath */
    SkCells culprits;
    SkCells origin; /* the culprits with which it probably began */
    SkGrid new_digits;
    SkCells pointed; /* to look at, without being called wrong */
} SkMarks;

typedef struct {
    SkVerdict verdict;
    const char *headline;
    GString *summary;
    GString *origin; /* where it probably began; empty unless `marks` has an origin */
    GArray *changes; /* of SkSentence: the repair, as far as it is revealed */
    GArray *faults;  /* of SkSentence: suspect or overwritten clues, and broken units */
    SkMarks marks;
    int repairs; /* how many there are to choose from */
    int repair_size;
    SkSlipKind slip; /* the copying error that the summary speaks of; OMITTED only ends it */
} SkReport;

/* The diagnosis must be of this board. */
SkReport *sk_report_new(const SkBoard *given, const SkDiagnosis *diagnosis, SkReportView view);
void sk_report_free(SkReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkReport, sk_report_free)

/* The verdict that goes with a status, and its word. */
SkVerdict sk_verdict_of(SkStatus status);
const char *sk_verdict_word(SkVerdict verdict);
