/* Finds the cages, by their outlines or else by their tints, and reads their sums. */
#pragma once

#include "core/rules.h"
#include "picture/rules/sight.h"
#include "picture/rules/survey.h"

/* Adds them to `rules`, and counts the sums that it saw. Outlines whose sums cannot be read are
 * doubtful cages. */
SkSight sk_find_cages(const SkSurvey *survey, const SkImage *sheet, SkRules *rules, int *sums);
