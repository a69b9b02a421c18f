/* All that the window says and marks at one moment, and the steps of help that it offers. */
#pragma once

#include "model/state.h"

enum {
    SK_MAX_OFFERS = 6,
};

typedef enum {
    SK_TONE_GUIDE,
    SK_TONE_YES,
    SK_TONE_NO,
    SK_TONE_UNFINISHED,
    SK_TONE_DAMAGED,
} SkTone;

typedef struct {
    SkTone tone;
    const char *headline;
    GString *text;
    bool is_news; /* a screen reader should hear it */

    /* The first step of help stands apart from all that follow it, so that a second click in the
     * same place finds no bigger spoiler. Unused places hold SK_DO_NOTHING. */
    SkVerb opener;
    SkVerb offers[SK_MAX_OFFERS];
    SkVerb next; /* what SK_DO_NEXT_STEP does */

    int page; /* from 0: of an argument's sentences, or of the equally small repairs */
    int pages;
    bool pages_are_ways;

    GArray *sentences; /* of SkSentence, which it owns: first the changes, then the faults */

    SkMarks marks;
    bool has_reason;
    SkReasonMarks reason;
    SkCells unconfirmed;
    int foremost; /* the marked digit that is chosen, or the only one; else SK_NO_CELL */
    int piece;    /* the cell whose piece of the picture is to be shown, or SK_NO_CELL */
} SkCard;

SkCard *sk_card_new(const SkState *state);
void sk_card_free(SkCard *card);

bool sk_card_offers(const SkCard *card, SkVerb verb);

/* The word on the button, for a verb that a card can offer. */
const char *sk_offer_label(SkVerb verb);
