#include "app/grid/keys.h"

#include "core/grid.h"

SkCommand sk_key_from_character(gunichar character)
{
    int digit = g_unichar_digit_value(character);

    if (digit >= 0 || character == '.' || character == ' ')
        return sk_command(SK_DO_WRITE, MAX(digit, 0));
    return sk_command(SK_DO_WRITE, -1);
}

/* On AZERTY and the like, the digit is on the key's shifted level. -1 if there is none. */
static int shifted_digit(GdkEvent *event)
{
    g_autofree GdkKeymapKey *keys = NULL;
    g_autofree guint *keyvals = NULL;
    int count = 0;

    gdk_display_map_keycode(gdk_event_get_display(event), gdk_key_event_get_keycode(event), &keys,
                            &keyvals, &count);
    for (int i = 0; i < count; i++) {
        if (keys[i].level == 1 && (guint)keys[i].group == gdk_key_event_get_layout(event) &&
            keyvals[i] >= GDK_KEY_0 && keyvals[i] <= GDK_KEY_9)
            return (int)(keyvals[i] - GDK_KEY_0);
    }
    return -1;
}

static SkCommand from_printable(GdkEvent *event, guint keyval)
{
    gunichar character = gdk_keyval_to_unicode(keyval);
    bool is_dead_key = keyval >= GDK_KEY_dead_grave && keyval <= GDK_KEY_dead_greek;

    if (!g_unichar_isprint(character) && !is_dead_key)
        return sk_command(SK_DO_NOTHING, 0);

    SkCommand key = sk_key_from_character(character);
    int digit = key.value < 0 ? shifted_digit(event) : -1;
    return digit < 0 ? key : sk_command(SK_DO_WRITE, digit);
}

static SkCommand move(SkVerb verb, int row, int column)
{
    return sk_command(verb, CLAMP(row, 0, SK_SIZE - 1) * SK_SIZE + CLAMP(column, 0, SK_SIZE - 1));
}

SkCommand sk_key_from_event(GdkEvent *event, int cursor)
{
    GdkModifierType state = gdk_event_get_modifier_state(event);
    guint keyval = gdk_key_event_get_keyval(event);
    bool control = state & GDK_CONTROL_MASK;
    SkVerb arrow = state & GDK_SHIFT_MASK ? SK_DO_EXTEND : SK_DO_MOVE;
    int row = cursor / SK_SIZE;
    int column = cursor % SK_SIZE;

    if (keyval == GDK_KEY_Home || keyval == GDK_KEY_KP_Home)
        return move(SK_DO_MOVE, control ? 0 : row, 0);
    if (keyval == GDK_KEY_End || keyval == GDK_KEY_KP_End)
        return move(SK_DO_MOVE, control ? SK_SIZE : row, SK_SIZE);
    if (state & GDK_ALT_MASK && (keyval == GDK_KEY_Insert || keyval == GDK_KEY_Delete))
        return sk_command(keyval == GDK_KEY_Insert ? SK_DO_OPEN_GAP : SK_DO_CLOSE_GAP,
                          SK_REACH_ROW);
    if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
        return sk_command(SK_DO_NOTHING, 0);

    switch (keyval) {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
        return move(arrow, row, column - 1);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
        return move(arrow, row, column + 1);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
        return move(arrow, row - 1, column);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
        return move(arrow, row + 1, column);
    case GDK_KEY_KP_Decimal:
    case GDK_KEY_KP_Separator: /* the keypad's full stop, where it is a comma */
        return sk_command(SK_DO_WRITE, 0);
    case GDK_KEY_BackSpace:
        return sk_command(SK_DO_BACKSPACE, 0);
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
        return sk_command(state & GDK_SHIFT_MASK ? SK_DO_CLOSE_GAP : SK_DO_DELETE, 0);
    case GDK_KEY_Insert:
    case GDK_KEY_KP_Insert:
        return sk_command(state & GDK_SHIFT_MASK ? SK_DO_NOTHING : SK_DO_OPEN_GAP, 0);
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
    case GDK_KEY_Linefeed:
        return sk_command(SK_DO_ENTER, 0);
    default:
        return from_printable(event, keyval);
    }
}
