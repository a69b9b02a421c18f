/* Asks for one of several names. */
#pragma once

#include "model/question.h"

#include <gtk/gtk.h>

/* It replies to the window's session. */
void sk_options_ask(GtkWindow *parent, const SkOptions *options);
