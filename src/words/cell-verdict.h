/* The verdict on one cell, which says nothing of any other. */
#pragma once

#include "core/diagnosis.h"

/* The diagnosis must be of this board. The caller frees the result. */
char *sk_describe_cell(const SkBoard *board, const SkDiagnosis *diagnosis, int cell);
