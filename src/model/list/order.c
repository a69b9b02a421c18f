#include "model/list/order.h"

#include "model/list/texts.h"

typedef struct {
    guint32 row;
    int key;
    const char *name; /* only when that is sorted by */
} Sorted;

bool sk_arrangement_is_plain(const SkArrangement *arrangement)
{
    g_return_val_if_fail(arrangement, true);
    return arrangement->filter == SK_FILTER_ALL && !arrangement->search[0] &&
           arrangement->sort == SK_SORT_NONE;
}

static bool passes(const SkListItem *row, SkFilter filter)
{
    static const SkGrade wanted[] = {
        [SK_FILTER_NO] = SK_GRADE_NO,
        [SK_FILTER_NOT_FINISHED] = SK_GRADE_NOT_FINISHED,
        [SK_FILTER_YES] = SK_GRADE_YES,
        [SK_FILTER_DAMAGED] = SK_GRADE_DAMAGED,
    };

    if (filter == SK_FILTER_DOUBTFUL)
        return row->doubtful > 0 || sk_item_get_grade(row) == SK_GRADE_UNSURE;
    return filter == SK_FILTER_ALL || sk_item_get_grade(row) == wanted[filter];
}

static char *fold(const char *text)
{
    g_autofree char *composed =
        g_str_is_ascii(text) ? NULL : g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);

    return composed ? g_utf8_casefold(composed, -1) : g_ascii_strdown(text, -1);
}

static bool mentions(const SkRows *rows, guint row, const char *folded)
{
    g_auto(SkRowTexts) shown = sk_rows_describe(rows, row, sk_rows_get(rows, row));
    g_autofree char *both =
        g_strconcat(shown.texts[SK_TEXT_NAME], "\n", shown.texts[SK_TEXT_NOTE], NULL);
    g_autofree char *text = fold(both);

    return strstr(text, folded) != NULL;
}

/* The worst come first, and rows that have no such number last. */
static int key_of(const SkListItem *row, SkSort sort)
{
    if (sort == SK_SORT_VERDICT)
        return (int)sk_item_get_grade(row);
    if (row->damaged || !row->judged)
        return 1;
    if (sort == SK_SORT_BLANKS)
        return -row->outcome.blanks;
    return -abs(sk_item_count_wrong(row)); /* where it is unknown, at least one is */
}

static int compare(const void *first, const void *second, void *reversed)
{
    const Sorted *a = reversed ? second : first;
    const Sorted *b = reversed ? first : second;

    return a->name ? sk_compare_names(a->name, b->name) : a->key - b->key;
}

GArray *sk_arrange(const SkRows *rows, const SkArrangement *arrangement, GCancellable *cancellable)
{
    g_return_val_if_fail(rows && arrangement, NULL);

    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Sorted));
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *search = fold(arrangement->search);

    for (guint index = 0; index < rows->items->len && !g_cancellable_is_cancelled(cancellable);
         index++) {
        const SkListItem *row = sk_rows_get(rows, index);
        Sorted item = {.row = index, .key = key_of(row, arrangement->sort)};

        if (!passes(row, arrangement->filter) || (*search && !mentions(rows, index, search)))
            continue;
        if (arrangement->sort == SK_SORT_NAME) {
            g_ptr_array_add(names, sk_rows_name(rows, index));
            item.name = names->pdata[names->len - 1];
        }
        g_array_append_val(sorted, item);
    }
    if (arrangement->sort != SK_SORT_NONE)
        g_array_sort_with_data(sorted, compare, arrangement->reversed ? sorted : NULL);

    GArray *order = g_array_sized_new(FALSE, FALSE, sizeof(guint32), sorted->len);
    for (guint i = 0; i < sorted->len; i++)
        g_array_append_val(order, g_array_index(sorted, Sorted, i).row);
    return order;
}
