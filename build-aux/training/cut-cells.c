/* Usage: cut-cells PICTURE
 * Writes the 81 patches of the picture's likeliest grid, so that the network learns from exactly
 * what it will be shown. They may be turned: only the network can tell which way is up. */
#include "picture/decode.h"
#include "picture/find/locate.h"
#include "picture/read/cells.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    g_autofree char *bytes = NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkPicture) picture = NULL;
    size_t length;

    if (argc == 2 && g_file_get_contents(argv[1], &bytes, &length, &error))
        picture = sk_picture_decode(bytes, length, &error);
    if (!picture) {
        g_printerr("%s\n", error ? error->message : "Usage: cut-cells PICTURE");
        return 2;
    }

    g_autoptr(GArray) fits = sk_locate_grids(&picture->image, NULL);
    if (fits->len == 0)
        return 1;
    SkImage sheet = sk_sheet_new(&picture->image, &g_array_index(fits, SkFit, 0).mesh);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        SkPatch patch = sk_patch_cut(&sheet, cell);
        fwrite(&patch, sizeof patch, 1, stdout);
    }
    sk_image_clear(&sheet);
    return fflush(stdout) == 0 ? 0 : 2;
}
