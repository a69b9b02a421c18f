/* The --json output: one object to a line. docs/terminal.md defines the fields. */
#pragma once

#include "cli/finding.h"

/* The finding needs a diagnosis, unless it is an error. */
void sk_json_append_finding(GString *json, const SkFinding *finding);
