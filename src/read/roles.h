/* What the name of a field, or the title of a grid, says of it. */
#pragma once

#include "read/tokens.h"

typedef enum {
    SK_ROLE_NONE,  /* an unknown name, which may be a pupil's */
    SK_ROLE_OTHER, /* known to be other data */
    SK_ROLE_SPEAKER,

    /* Names for an entry; the later outranks the earlier. */
    SK_ROLE_ID,
    SK_ROLE_TITLE,
    SK_ROLE_NAME,
    SK_ROLE_FIRST_NAME,
    SK_ROLE_LAST_NAME,
    SK_ROLE_CHOSEN_NAME,

    /* What is never an entry, though it may look like a grid. */
    SK_ROLE_NOTES,
    SK_ROLE_KIND,  /* may name rules */
    SK_ROLE_RULES, /* does name them */
    SK_ROLE_REGIONS,
    SK_ROLE_RULE, /* is named after one, as "cages" is */

    /* From here on a grid is expected. */
    SK_ROLE_PROMPT, /* the puzzle if nothing else is */
    SK_ROLE_GRID,   /* the puzzle beside a key or an answer */
    SK_ROLE_GIVENS, /* as often a count as a grid */
    SK_ROLE_PUZZLE,
    SK_ROLE_CHOSEN_PUZZLE,
    SK_ROLE_MAYBE_KEY, /* as often a word as a grid */
    SK_ROLE_KEY,
    SK_ROLE_STATE,  /* the answer, but as often a word as a grid */
    SK_ROLE_ANSWER, /* the bare word, which is the key beside someone's own answer */
    SK_ROLE_RESPONSE,
    SK_ROLE_OWN_ANSWER,
    SK_ROLE_CHOSEN_ANSWER,
} SkRole;

/* The fields of a table or of JSON that someone has chosen, by name. Each may be NULL. */
typedef struct {
    const char *answer;
    const char *puzzle;
    const char *name;
} SkFieldChoice;

/* The name may be a path through objects, as in "student.answer". */
SkRole sk_role_of_field(SkSpan name, const SkFieldChoice *choice);

typedef struct {
    SkRole role;    /* PUZZLE, KEY, ANSWER or NONE */
    bool is_plural; /* it may stand for the grids after the next one too */
    bool mentions_puzzle;
} SkLabel;

SkLabel sk_label_of_title(SkSpan title);

bool sk_name_mentions_a_pupil(SkSpan name);

/* As "puzzle 2" or "r1c1" is: one of many, and not the field of that role. */
static inline bool sk_name_is_numbered(SkSpan name)
{
    return name.length && g_ascii_isdigit(name.start[name.length - 1]);
}
