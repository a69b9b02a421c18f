/* A GHashTable would take twice the memory, and more while it grows. Here the records never move,
 * and the index into them is freed before a larger one is built. */
#include "cli/duplicates.h"

enum {
    BLOCK_RECORDS = 2048,
    FIRST_SLOTS = 1024,
};

typedef struct {
    SkFingerprint fingerprint;
    guint32 file;
    gint64 line;
} Record;

struct SkDuplicates {
    GPtrArray *blocks; /* of BLOCK_RECORDS each */
    guint32 count;
    guint32 *index; /* a record's number plus one, or 0; three eighths to three quarters full */
    gsize slots;    /* a power of two */
};

SkFingerprint sk_fingerprint(const SkBoard *board)
{
    const SkGrid *grid = sk_board_puzzle(board);
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_MD5);
    guint8 packed[(SK_CELLS + 1) / 2] = {0}; /* so that the digest takes only one round */
    guint8 digest[16];
    SkFingerprint fingerprint;

    for (int cell = 0; cell < SK_CELLS; cell++)
        packed[cell / 2] |= (guint8)(grid->cell[cell] << (cell % 2 * 4));
    g_checksum_update(checksum, packed, sizeof packed);
    if (!sk_rules_are_plain(&board->rules))
        g_checksum_update(checksum, (const guchar *)&board->rules, sizeof board->rules);
    g_checksum_get_digest(checksum, digest, &(gsize){sizeof digest});
    memcpy(&fingerprint, digest, sizeof fingerprint);
    return fingerprint;
}

SkDuplicates *sk_duplicates_new(void)
{
    SkDuplicates *seen = g_new0(SkDuplicates, 1);

    seen->blocks = g_ptr_array_new_with_free_func(g_free);
    seen->slots = FIRST_SLOTS;
    seen->index = g_new0(guint32, seen->slots);
    return seen;
}

void sk_duplicates_free(SkDuplicates *seen)
{
    g_return_if_fail(seen);

    g_ptr_array_unref(seen->blocks);
    g_free(seen->index);
    g_free(seen);
}

static Record *record_at(const SkDuplicates *seen, guint32 number)
{
    return (Record *)seen->blocks->pdata[number / BLOCK_RECORDS] + number % BLOCK_RECORDS;
}

/* The slot that has this fingerprint, or else the empty one where it belongs. */
static guint32 *find_slot(const SkDuplicates *seen, const SkFingerprint *fingerprint)
{
    for (gsize at = fingerprint->word[0];; at++) {
        guint32 *slot = &seen->index[at & (seen->slots - 1)];
        if (!*slot ||
            memcmp(&record_at(seen, *slot - 1)->fingerprint, fingerprint, sizeof *fingerprint) == 0)
            return slot;
    }
}

static void enlarge_index(SkDuplicates *seen)
{
    g_free(seen->index);
    seen->slots *= 2;
    seen->index = g_new0(guint32, seen->slots);
    for (guint32 number = 0; number < seen->count; number++)
        *find_slot(seen, &record_at(seen, number)->fingerprint) = number + 1;
}

bool sk_duplicates_add(SkDuplicates *seen, SkFingerprint fingerprint, SkPlace *place)
{
    g_return_val_if_fail(seen && place && seen->count < G_MAXUINT32, false);

    guint32 *slot = find_slot(seen, &fingerprint);
    if (*slot) {
        const Record *first = record_at(seen, *slot - 1);
        *place = (SkPlace){first->file, first->line};
        return true;
    }

    if (seen->count % BLOCK_RECORDS == 0)
        g_ptr_array_add(seen->blocks, g_new(Record, BLOCK_RECORDS));
    *record_at(seen, seen->count) = (Record){fingerprint, place->file, place->line};
    *slot = ++seen->count;
    if (seen->count > seen->slots / 4 * 3)
        enlarge_index(seen);
    return false;
}
