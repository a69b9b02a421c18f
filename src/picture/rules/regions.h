/* Finds the boxes or the regions, by heavy lines or else by tints. */
#pragma once

#include "core/rules.h"
#include "picture/rules/sight.h"
#include "picture/rules/survey.h"

/* Sets them in `rules`. Where nothing shows, they are the usual boxes, and faint. Doubtful regions
 * may be unsound. */
SkSight sk_find_regions(const SkSurvey *survey, SkRules *rules);
