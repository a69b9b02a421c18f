/* Finds the extra units: windows by their shading, and diagonals by shading or by thin lines. */
#pragma once

#include "core/rules.h"
#include "picture/rules/sight.h"
#include "picture/rules/survey.h"

/* Sets them in `rules`. */
SkSight sk_find_extra_units(const SkSurvey *survey, SkRules *rules);
