/* Everything that the user can do. */
#pragma once

#include <glib.h>

typedef enum {
    SK_DO_NOTHING,

    /* Steps of help. Each is possible only while the card offers it. */
    SK_DO_SHOW_WHERE,
    SK_DO_SHOW_DIGIT,
    SK_DO_SHOW_ALL,
    SK_DO_APPLY,
    SK_DO_ERASE_WRONG,
    SK_DO_IT_IS_PRINTED,
    SK_DO_WHY,
    SK_DO_HINT,
    SK_DO_FILL_IN,
    SK_DO_SHOW_AMBIGUITY,
    SK_DO_DONE,
    SK_DO_MEND,
    SK_DO_DENY_SLIP,
    SK_DO_GO_TO_CLUE,
    SK_DO_MARK_PRINTED,
    SK_DO_ACCEPT,
    SK_DO_REJECT,
    SK_DO_COMPLETE_RULES,
    SK_DO_TURN_BACK,
    SK_DO_TURN_ON,

    /* The rest of what is done at once. */
    SK_DO_NEXT_STEP, /* the card's blue button */
    SK_DO_EXPLAIN,   /* Why? or Hint, whichever is on offer */
    SK_DO_TURN_TO,   /* value: a sentence of the argument that has been reached */
    SK_DO_CHECK_CELL,
    SK_DO_DISMISS,
    SK_DO_DISMISS_NOTICE,
    SK_DO_UNDO,
    SK_DO_REDO,
    SK_DO_TOGGLE_CLUE,
    SK_DO_MARK_CLUES,
    SK_DO_UNMARK_CLUES,
    SK_DO_SET_LAYER,    /* value: an SkLayer */
    SK_DO_CHANGE_RULES, /* has the window offer the next two */
    SK_DO_SET_SIZE,     /* value: 4-9 */
    SK_DO_CHOOSE_RULE,  /* value: an SkRuleChoice */
    SK_DO_DRAG,         /* value: a further cell that the pointer has crossed */
    SK_DO_EXTEND,       /* value: the cell; a move with Shift */
    SK_DO_CLICK,        /* value: the cell */
    SK_DO_MOVE,         /* value: the cell */
    SK_DO_WRITE,        /* value: the digit, or 0 for a blank; any other is ignored */
    SK_DO_BACKSPACE,
    SK_DO_DELETE,
    SK_DO_OPEN_GAP, /* value: an SkReach */
    SK_DO_CLOSE_GAP,
    SK_DO_ENTER, /* Check, unless the mode has a use for the key */

    /* Requests, which may take time or ask questions, and wait their turn. */
    SK_DO_CHECK,
    SK_DO_NEW,
    SK_DO_OPEN, /* the files, folders among them; without any, it asks */
    SK_DO_OPEN_FOLDER,
    SK_DO_OPEN_SAMPLE,
    SK_DO_OPEN_CLUES,
    SK_DO_PASTE, /* the bytes, or else the clipboard */
    SK_DO_FIND_CORNERS,
    SK_DO_SAVE,
    SK_DO_SAVE_AS,
    SK_DO_SAVE_GRID, /* of a list, in a file of its own */
    SK_DO_EXPORT,
    SK_DO_CLOSE,
    SK_DO_GO_TO, /* value: a position in the list, from 0 */
    SK_DO_PREVIOUS,
    SK_DO_NEXT,
    SK_DO_NEXT_MISTAKE,
    SK_DO_RENAME, /* the list's entry on show, to the bytes */
    SK_DO_SHARE_CLUES,
    SK_DO_UNSHARE_CLUES,

    SK_VERBS,
    SK_FIRST_UNOFFERED = SK_DO_NEXT_STEP,
    SK_FIRST_REQUEST = SK_DO_CHECK,
} SkVerb;

typedef enum {
    SK_REACH_GRID,
    SK_REACH_ROW,
} SkReach;

typedef enum {
    SK_RULE_TALL_BOXES, /* these three are turned on or off */
    SK_RULE_DIAGONALS,
    SK_RULE_WINDOWS,
    SK_RULE_REGIONS, /* these two are drawn */
    SK_RULE_CAGES,
    SK_RULE_NO_REGIONS,
    SK_RULE_NO_CAGES,
    SK_RULE_CHOICES,
} SkRuleChoice;

typedef struct {
    SkVerb verb;
    int value;
    GPtrArray *files; /* of GFile, and never empty; or NULL */
    GBytes *bytes;    /* text or a picture; or NULL */
} SkCommand;

static inline SkCommand sk_command(SkVerb verb, int value)
{
    return (SkCommand){.verb = verb, .value = value};
}
