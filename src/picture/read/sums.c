#include "picture/read/sums.h"

void sk_sums_read(const SkImage *sheet, SkCells cells, SkSumGuess guesses[SK_CELLS])
{
    SkPatch *corners = g_new(SkPatch, SK_CELLS);
    SkSumGuess read[SK_CELLS];
    int count = 0;

    SK_FOR_EACH_CELL (cell, cells)
        corners[count++] = sk_patch_cut_corner(sheet, cell);
    sk_network_run_sums(corners, count, read);
    g_free(corners);
    count = 0;
    SK_FOR_EACH_CELL (cell, cells)
        guesses[cell] = read[count++];
}

int sk_guess_sum(const SkSumGuess *guess)
{
    int best = 0;

    for (int sum = 1; sum <= SK_LARGEST_SUM; sum++)
        if (guess->chance[sum] > guess->chance[best])
            best = sum;
    return best;
}
