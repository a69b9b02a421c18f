/* Makes a grid of nine rows: finds the nine columns that hold cells, or says what is wrong. */
#pragma once

#include "text/reading/entry.h"
#include "text/reading/row.h"

/* The result, a grid or the first fault, is put in `entry`. Any `count` but nine is a fault. */
void sk_table_read(const SkRow *rows, int count, SkHeldEntry *entry);

/* Whether the row could be the numbers above the columns, or an empty place for them. */
bool sk_table_row_may_be_header(const SkRow *row);

/* Whether rows[1] and rows[2] start a run of row labels that rows[0] has no part in. */
bool sk_table_labels_follow(const SkRow *rows);
