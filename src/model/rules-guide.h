/* What the card says while regions or cages are drawn. */
#pragma once

#include "model/state.h"

typedef struct {
    const char *headline;
    SkCells pointed;
} SkRulesGuide;

/* Appends its sentences to the text. The rules editor must be open. */
SkRulesGuide sk_rules_guide(const SkState *state, GString *text);

/* A sentence on why the rules cannot be judged by or saved, or NULL. The caller frees it. */
char *sk_rules_guide_unfinished(const SkRules *rules);

/* A file with unfinished rules could not be opened again. If they are, it gives a notice. */
bool sk_rules_guide_refuses_to_save(SkState *state);
