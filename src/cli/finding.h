/* A judged entry, as each printer gets it. */
#pragma once

#include "cli/item.h"
#include "cli/options.h"
#include "words/table.h"

typedef struct {
    const SkItem *item;
    const SkOptions *options;
    bool names_file; /* there may be several */
    bool solved;
    /* Only for a printer that `diagnoses`, and an entry that is not an error. If it is unsure, they
     * say no more than that. */
    const SkDiagnosis *diagnosis;
    SkOutcome outcome;
} SkFinding;
