/* Where the user's grids are: the file chooser and the list of recent files. */
#pragma once

#include "app/compat.h"

/* Starts in the folder of `near`, which may be NULL. With a `save_name`, it asks where to save. */
void sk_places_choose(GtkWindow *parent, const char *title, GFile *near, const char *save_name,
                      SkChosenFunc func);

void sk_places_add_recent(GFile *file);

/* Appends items that activate win.open-uri. */
void sk_places_list_recent(GMenu *menu);
