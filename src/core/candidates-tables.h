/* Propagation for any rules, by their tables. */
#pragma once

#include "core/places.h"

bool sk_propagate_by_tables(SkCandidates *candidates);
