/* All that the window says and marks at one moment, and the steps of help that it offers. */
#pragma once

#include "model/state.h"

enum {
    SK_MAX_OFFERS = 5,
};

typedef enum {
    SK_TONE_GUIDE,
    SK_TONE_YES,
    SK_TONE_NO,
    SK_TONE_UNFINISHED,
    SK_TONE_UNSURE,
    SK_TONE_DAMAGED,
} SkTone;

typedef struct {
    SkTone tone;
    const char *headline;
    GString *text;   /* of an argument, the sentence on show */
    GString *unseen; /* for a screen reader alone: what others see on the grid */
    bool is_news;    /* a screen reader should hear it */

    /* The buttons. The corner is the same place on every card, so it holds what may be clicked
     * again and again: Next for as long as an argument lasts, and otherwise the next step. */
    SkVerb offers[SK_MAX_OFFERS]; /* unused places hold SK_DO_NOTHING */
    SkVerb corner;
    SkVerb early; /* possible by its shortcut, before its button appears */
    SkVerb next;  /* the one blue button: one of those, SK_DO_CHECK, or none */

    int page; /* from 0: of an argument's sentences, or of the equally small repairs */
    int pages;
    bool pages_are_ways;
    GString *position; /* among them, in words; may be empty */
    GArray *sentences; /* of SkSentence, which it owns: the faults, or the argument so far */

    SkMarks marks;
    bool has_reason;
    SkReasonMarks reason;
    SkCells unconfirmed;    /* the unclear cells that a YES rests on */
    SkCells wrong_on_paper; /* to ring in the picture */
    int foremost;           /* the marked digit that is chosen, or the only one; else SK_NO_CELL */
    int piece;              /* the cell whose piece of the picture is to be shown, or SK_NO_CELL */
} SkCard;

SkCard *sk_card_new(const SkState *state);
void sk_card_free(SkCard *card);

bool sk_card_offers(const SkCard *card, SkVerb verb);
