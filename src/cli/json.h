/* The --json output: one object to a line. docs/terminal.md defines the fields. */
#pragma once

#include "text/reader.h"

void sk_json_append_entry(GString *json, const char *file, const SkEntry *entry);
