/* How well a picture shows a rule, or shows that there is none. */
#pragma once

typedef enum {
    SK_SIGHT_CLEAR,
    SK_SIGHT_FAINT,    /* good enough only if the digits bear it out */
    SK_SIGHT_DOUBTFUL, /* someone must look */
} SkSight;
