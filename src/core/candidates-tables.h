/* Propagation for any rules, by their tables. */
#pragma once

#include "core/candidates.h"

bool sk_propagate_by_tables(SkCandidates *candidates);
