/* The straightened grid, and the patch of it that the network sees for each cell. */
#pragma once

#include "picture/mesh.h"

enum {
    SK_SHEET_MARGIN = SK_PICTURE_CELL_PIXELS / 8,
    SK_PATCH_SIDE = 32, /* covers a cell and a margin on each side, since handwriting strays */
};

typedef struct {
    uint8_t shade[SK_PATCH_SIDE][SK_PATCH_SIDE];
} SkPatch;

/* A sheet is the grid in colour, with SK_SHEET_MARGIN around it. */
SkImage sk_sheet_new(const SkImage *image, const SkMesh *mesh);

/* The cell's top left pixel. */
const uint8_t *sk_sheet_cell(const SkImage *sheet, int cell);

SkPatch sk_patch_cut(const SkImage *sheet, int cell);

/* The cell alone, so a quarter larger, moved by up to SK_SHEET_MARGIN pixels of the sheet. */
SkPatch sk_patch_cut_close(const SkImage *sheet, int cell, int right, int down);

/* The top left corner, where a cage's sum is printed, at twice the scale. */
SkPatch sk_patch_cut_corner(const SkImage *sheet, int cell);

/* A quarter turn clockwise. */
SkPatch sk_patch_turned(const SkPatch *patch);
