#include "cli/printers.h"

#include "cli/explain.h"
#include "cli/json.h"
#include "words/language.h"
#include "words/table.h"
#include "words/writer.h"

void sk_append_verdicts(GString *text, const char *label, const bool *solved, size_t count)
{
    static const char words[2][4] = {{'N', 'O', '\n'}, {'Y', 'E', 'S', '\n'}};
    size_t prefix = label ? strlen(label) + 2 : 0;
    size_t length = text->len;

    g_string_set_size(text, length + count * (prefix + sizeof words[0]));
    char *next = text->str + length;
    for (size_t i = 0; i < count; i++) {
        size_t yes = solved[i];
        if (label)
            next = g_stpcpy(g_stpcpy(next, label), ": ");
        memcpy(next, words[yes], sizeof words[0]);
        next += sizeof words[0] - 1 + yes;
    }
    g_string_truncate(text, (gsize)(next - text->str));
}

static void format_verdict(GString *text, const SkFinding *finding)
{
    const SkItem *item = finding->item;

    if (finding->options->only || finding->names_file) {
        g_string_append(text, item->file->label);
        if (finding->options->only)
            g_string_append_printf(text, ":%" G_GINT64_FORMAT, item->entry.line);
        g_string_append(text, ": ");
    }
    g_string_append(text, item->entry.error         ? "ERROR\n"
                          : finding->solved         ? "YES\n"
                          : sk_item_is_unsure(item) ? "UNSURE\n"
                                                    : "NO\n");
}

static void format_explanation(GString *text, const SkFinding *finding)
{
    format_verdict(text, finding);
    if (finding->diagnosis)
        sk_explain_append(text, finding);
}

static void end_summary(SkPage *page)
{
    gint64 entries = page->totals.entries;
    gint64 yes = page->totals.of_kind[SK_STATUS_SOLVED];
    gint64 errors = page->totals.of_kind[SK_KIND_ERROR];
    gint64 unsure = page->totals.of_kind[SK_STATUS_UNSURE];

    g_string_append_printf(page->text,
                           "%" G_GINT64_FORMAT " checked: %" G_GINT64_FORMAT
                           " YES, %" G_GINT64_FORMAT " NO, %" G_GINT64_FORMAT " ERROR",
                           entries, yes, entries - yes - errors - unsure, errors);
    if (unsure)
        g_string_append_printf(page->text, ", %" G_GINT64_FORMAT " UNSURE", unsure);
    g_string_append_c(page->text, '\n');
}

static SkTableRow row_of(const SkFinding *finding)
{
    const SkItem *item = finding->item;
    SkQuestions questions =
        item->reading && !item->reading->ask_rules ? item->reading->questions : (SkQuestions){0};

    return (SkTableRow){
        .file = item->file->path,
        .line = item->entry.line,
        .name = item->entry.name,
        .error = item->entry.error,
        .remark = item->remark,
        .outcome = finding->outcome,
        .doubtful = sk_cells_count(finding->solved ? &questions.doubtful : &questions.ask),
    };
}

static void begin_table(SkPage *page)
{
    page->columns = sk_columns_new(page->files);
}

static void format_table_row(GString *text, const SkFinding *finding)
{
    SkTableRow row = row_of(finding);

    sk_columns_format(text, &row);
}

static void place_table_row(SkPage *page, const SkItem *item, const char *text, size_t length)
{
    if (length)
        sk_columns_add(page->columns, page->text, text, length);
    else
        page->left_out++;
}

static void pause_table(SkPage *page)
{
    sk_columns_release(page->columns, page->text);
}

static void end_table(SkPage *page)
{
    const char *before = "";

    sk_columns_finish(g_steal_pointer(&page->columns), page->text);
    g_string_append_c(page->text, '\n');
    if (page->left_out)
        g_string_append_printf(page->text, _("Not counting %lld of other kinds:\n"),
                               (long long)page->left_out);
    for (SkKind kind = 0; kind < SK_KINDS; kind++) {
        if (page->totals.of_kind[kind] == 0)
            continue;
        /* The kinds after the errors are counted among the others too. */
        g_string_append_printf(page->text, "%s%" G_GINT64_FORMAT " %s",
                               kind > SK_KIND_ERROR ? "; " : before, page->totals.of_kind[kind],
                               sk_kind_name(kind));
        before = ", ";
    }
    if (*before)
        g_string_append_c(page->text, '\n');
    end_summary(page);
}

static void begin_csv(SkPage *page)
{
    sk_table_append_csv_header(page->text);
}

static void format_csv_row(GString *text, const SkFinding *finding)
{
    SkTableRow row = row_of(finding);

    sk_table_append_csv_row(text, &row);
}

static void format_source(GString *text, const SkFinding *finding)
{
    const SkItem *item = finding->item;

    if (item->entry.source) {
        g_string_append(text, item->entry.source);
    } else if (item->reading) {
        g_autofree char *rows = sk_write_board(&item->entry.board, SK_LAYOUT_ROWS);
        g_string_append_printf(text, "# %s\n%s\n", item->file->label, rows);
    }
}

static void place_source(SkPage *page, const SkItem *item, const char *text, size_t length)
{
    const char *header = item->entry.header;

    if (header && (length || !page->header) && g_strcmp0(header, page->header) != 0) {
        g_free(page->header);
        page->header = g_strdup(header);
        page->header_printed = false;
    }
    if (length && header && !page->header_printed) {
        g_string_append(page->text, header);
        page->header_printed = true;
    } else if (length && !header && page->header_printed) {
        page->warning = _("warning: this entry now stands under a header row that is not its own, "
                          "and may be read differently there");
        page->header_printed = false;
    }
    g_string_append_len(page->text, text, (gssize)length);
}

/* A table with no rows still has its header. */
static void end_sources(SkPage *page)
{
    if (page->header && page->totals.entries == 0)
        g_string_append(page->text, page->header);
    g_clear_pointer(&page->header, g_free);
}

const SkPrinter *sk_printer_for(SkPrint print)
{
    static const SkPrinter printers[SK_PRINTS] = {
        [SK_PRINT_VERDICTS] = {.format = format_verdict},
        [SK_PRINT_EXPLANATIONS] = {.diagnoses = true, .format = format_explanation},
        [SK_PRINT_JSON] = {.diagnoses = true, .format = sk_json_append_finding},
        [SK_PRINT_SUMMARY] = {.writes_seldom = true, .end = end_summary},
        [SK_PRINT_TABLE] = {.diagnoses = true,
                            .writes_seldom = true,
                            .begin = begin_table,
                            .format = format_table_row,
                            .place = place_table_row,
                            .pause = pause_table,
                            .end = end_table},
        [SK_PRINT_CSV] = {.diagnoses = true, .begin = begin_csv, .format = format_csv_row},
        [SK_PRINT_SOURCES] = {.keeps_source = true,
                              .format = format_source,
                              .place = place_source,
                              .end = end_sources},
    };

    g_return_val_if_fail(print < SK_PRINTS, NULL);
    return &printers[print];
}
