/* Where a mistake probably began: the wrong digit from which most of the others follow. */
#pragma once

#include "core/diagnosis.h"

typedef struct {
    SkCells cells; /* any one of them; none if no wrong digit forces another */
    int followers; /* the other wrong digits that each of them forces */
} SkOrigin;

/* The diagnosis must be of this board. */
SkOrigin sk_find_origin(const SkBoard *board, const SkDiagnosis *diagnosis);
