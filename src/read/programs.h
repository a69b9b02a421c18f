/* What other programs write. A save that cannot be read whole is refused by name: reading only its
 * puzzle would lose the player's digits without a word. */
#pragma once

#include "read/find.h"

/* False if the line is none of theirs. `ends_file` tells if the rest of the file is theirs too. */
bool sk_programs_read(const SkLine *line, SkFind *find, bool *ends_file);
