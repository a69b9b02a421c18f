/* Passes keys, clicks on the grid and the pad's actions to the session. */
#pragma once

#include "app/grid/grid-view.h"

/* The window must have a session. */
void sk_typing_connect(GtkWindow *window, SkGridView *grid);
