/* Measures what is drawn in a straightened grid besides its digits. It decides nothing. */
#pragma once

#include "picture/read/cells.h"

enum {
    SK_MOST_BORDERS = 2 * SK_SIZE * (SK_SIZE - 1),
    SK_DEEPEST_INSET = 12, /* of a cage's outline, in the sheet's pixels */
};

/* Where two cells meet. Ink is a difference from the cells' ground: 1 for black on white. */
typedef struct {
    int cell[2];   /* the one to the left or above comes first */
    float shift;   /* of the line's middle from where the mesh has it, towards the second cell */
    float weight;  /* the line's ink, times its width */
    float tint[3]; /* the second cell's ground less the first's, as a share of the lighter */
    float outline[2][SK_DEEPEST_INSET + 1]; /* the ink of a line so far inside each cell */
} SkBorder;

typedef struct {
    int size, count;
    bool centred; /* the sheet was cut along a mesh that an earlier survey had centred */
    SkBorder borders[SK_MOST_BORDERS];
    /* The ink of a thin line from each corner towards the middle, clockwise from the top left. */
    float spoke[SK_CELLS][SK_CORNERS];
} SkSurvey;

/* Free it with g_free(). */
SkSurvey *sk_survey_new(const SkImage *sheet, int size, bool centred);

/* The sheet's mesh, moved onto the middles of the lines. It may have followed cages' outlines. */
SkMesh sk_survey_centre_mesh(const SkSurvey *survey, const SkMesh *mesh);

/* How much the grounds differ. */
float sk_border_contrast(const SkBorder *border);

/* The value that this share of the others is below; 0 if there are none. */
float sk_quantile(const float *values, int count, float share);
