/* The dialog in which the user drags four corners onto the grid in a picture. */
#pragma once

#include "model/question.h"

#include <gtk/gtk.h>

/* `corners` is NULL if the user cancelled. Not called once the parent has been destroyed. */
typedef void (*SkCornersFunc)(GtkWindow *parent, const SkPoint *corners);

/* The photo must have its pixels. */
void sk_corners_ask(GtkWindow *parent, const SkPage *page, SkCornersFunc func);
