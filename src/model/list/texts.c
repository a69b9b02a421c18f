#include "model/list/texts.h"

#include "words/language.h"
#include "words/report.h"

static const char *word_for(const SkListItem *item)
{
    if (item->damaged)
        return _("Unreadable");
    return item->judged ? sk_verdict_word(sk_verdict_of(item->outcome.status)) : "…";
}

static char *describe_count(int count)
{
    return count > 0 ? g_strdup_printf("%d", count) : g_strdup(count < 0 ? "?" : "");
}

static SkTableRow table_row(const SkRows *rows, guint row, const SkListItem *item)
{
    SkEntry entry = sk_rows_get_entry(rows, row);

    return (SkTableRow){.line = entry.line,
                        .error = entry.error,
                        .outcome = item->outcome,
                        .doubtful = item->doubtful};
}

SkRowTexts sk_rows_describe(const SkRows *rows, guint row, const SkListItem *item)
{
    SkTableRow result = table_row(rows, row, item);
    bool has_counts = item->judged && !item->damaged && sk_item_get_grade(item) != SK_GRADE_UNSURE;

    return (SkRowTexts){{
        sk_rows_name(rows, row),
        g_strdup(word_for(item)),
        describe_count(has_counts ? item->outcome.blanks : 0),
        describe_count(has_counts ? sk_item_count_wrong(item) : 0),
        item->judged ? sk_table_note(&result) : g_strdup(""),
    }};
}

void sk_row_texts_clear(SkRowTexts *texts)
{
    for (SkRowText text = 0; text < SK_ROW_TEXTS; text++)
        g_free(texts->texts[text]);
}

static char *describe_total(SkGrade grade, guint count)
{
    switch (grade) {
    case SK_GRADE_YES:
        return g_strdup_printf(PLURAL("%u YES", "%u YES", count), count);
    case SK_GRADE_NO:
        return g_strdup_printf(PLURAL("%u NO", "%u NO", count), count);
    case SK_GRADE_NOT_FINISHED:
        return g_strdup_printf(PLURAL("%u not finished", "%u not finished", count), count);
    case SK_GRADE_UNSURE:
        return g_strdup_printf(PLURAL("%u UNSURE", "%u UNSURE", count), count);
    default:
        return g_strdup_printf(PLURAL("%u unreadable", "%u unreadable", count), count);
    }
}

char *sk_describe_totals(const guint *grades)
{
    static const SkGrade order[] = {SK_GRADE_YES, SK_GRADE_NO, SK_GRADE_NOT_FINISHED,
                                    SK_GRADE_UNSURE, SK_GRADE_DAMAGED};
    GString *totals = g_string_new(NULL);

    for (const SkGrade *grade = order; grade < order + G_N_ELEMENTS(order); grade++) {
        if (grades[*grade] == 0 && *grade != SK_GRADE_YES && *grade != SK_GRADE_NO)
            continue;

        g_autofree char *total = describe_total(*grade, grades[*grade]);
        g_string_append_printf(totals, "%s%s", totals->len ? SK_BETWEEN_TOTALS : "", total);
    }
    return g_string_free(totals, FALSE);
}

static char *refer_to(GFile *picture, GFile *folder)
{
    g_autofree char *path = folder ? g_file_get_relative_path(folder, picture) : NULL;

    return path ? g_uri_escape_string(path, "/", FALSE) : g_file_get_uri(picture);
}

void sk_rows_append_csv(const SkRows *rows, guint row, const SkListItem *item, GFile *folder,
                        const char *key, const SkBoard *shown, GString *csv)
{
    const SkCollection *source = sk_rows_get_source(rows, row);
    SkTableRow result = item ? table_row(rows, row, item) : (SkTableRow){.error = ""};
    g_autofree char *file = sk_rows_name_file(rows, row);
    g_autofree char *name = key ? sk_rows_name_for_draft(rows, row) : sk_rows_name(rows, row);
    g_autofree char *picture =
        source->readings && source->checksum ? refer_to(source->file, folder) : NULL;
    SkSavedRow saved = {sk_rows_get_own_entry(rows, row),
                        rows->puzzle,
                        .picture = picture,
                        .checksum = source->checksum,
                        .reading = sk_rows_get_reading(rows, row),
                        .key = key};

    result.file = file;
    result.line = saved.entry.line;
    result.name = name;
    if (shown)
        saved.entry = (SkEntry){.board = *shown};
    sk_saved_list_append_row(csv, &result, &saved);
}
