/* What a key press means in the grid. */
#pragma once

#include "model/command.h"

#include <gtk/gtk.h>

SkCommand sk_key_from_event(GdkEvent *event, int cursor);
SkCommand sk_key_from_character(gunichar character);
