/* What a record says besides its grids: whose it is, and under which rules. */
#pragma once

#include "read/node.h"

/* Gives the record's name to each find from `first` on that has no better one. */
void sk_details_name(const SkNode *record, bool is_sheet, GArray *finds, guint first);

/* Gives them its rules, or an error for those that are not checked. False if it states none. */
bool sk_details_apply_rules(const SkNode *record, GArray *finds, guint first);

bool sk_record_is_ipuz(const SkNode *record);

/* PUZZLE or ANSWER if the record is a turn of a chat; else NONE. */
SkRole sk_record_turn(const SkNode *record);
