/* Where the user's grids are: the file chooser and the list of recent files. */
#pragma once

#include "app/compat.h"
#include "model/question.h"

/* The answer goes to `several` for SK_CHOOSE_FILES and SK_CHOOSE_FOLDER, and else to `one`. */
void sk_file_chooser_show(GtkWindow *parent, const SkChoice *choice, SkChosenFunc one,
                          SkChosenFilesFunc several);

void sk_recent_files_add(GFile *file);

/* Appends items that activate win.open-uri. */
void sk_recent_files_list(GMenu *menu);
