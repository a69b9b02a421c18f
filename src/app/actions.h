/* The window's actions, "win.…": one for each of the session's commands, and a few more. */
#pragma once

#include "model/command.h"

#include <gtk/gtk.h>

/* The window must have a session. */
void sk_actions_install(GtkWindow *window);

/* As "win.show-where". The verb must not be SK_DO_NOTHING. */
const char *sk_action_for(SkVerb verb);
