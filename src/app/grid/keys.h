/* What a key press means in the grid. */
#pragma once

#include "model/editor.h"

#include <gtk/gtk.h>

SkKey sk_key_from_event(GdkEvent *event, int cursor);
SkKey sk_key_from_character(gunichar character);
