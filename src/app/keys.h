/* What a key press means in the grid. */
#pragma once

#include <gtk/gtk.h>

typedef enum {
    SK_KEY_PASS,   /* not the grid's: Tab, shortcuts, function keys */
    SK_KEY_IGNORE, /* printable, but of no use */
    SK_KEY_WRITE,  /* value: the digit, or 0 for a blank */
    SK_KEY_MOVE,   /* value: the cell */
    SK_KEY_BACKSPACE,
    SK_KEY_DELETE,
    SK_KEY_OPEN_GAP,
    SK_KEY_CLOSE_GAP,
    SK_KEY_CHECK,
} SkKeyKind;

typedef struct {
    SkKeyKind kind;
    int value;
} SkKey;

SkKey sk_key_from_event(GdkEvent *event, int cursor);
SkKey sk_key_from_character(gunichar character);
