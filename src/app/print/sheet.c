/* Lengths are in points. One grid has a page to itself; of many, four share one. */
#include "app/print/sheet.h"

#include "app/print/mark-sheet.h"
#include "app/print/sheet-grid.h"
#include "words/language.h"

enum {
    ACROSS = 2,
    PER_PAGE = ACROSS * ACROSS,
    GAP = 30, /* between sheets */
    FOOTER = 34,
    FOOTER_TEXT = 8,
    KEY_SAMPLE = 10,
    TEXT_MIN = 6,
};

static PangoLayout *lay_out_list(const SkPaper *page, const SkReport *report, guint from, guint to,
                                 guint left_out, double size, double width)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint index = from; index < to; index++)
        g_string_append_printf(text, "%s• %s", text->len ? "\n" : "",
                               g_array_index(report->faults, SkSentence, index).text);
    if (left_out) {
        g_string_append(text, text->len ? "\n" : "");
        g_string_append_printf(text, PLURAL("… and %u more", "… and %u more", left_out), left_out);
    }

    PangoLayout *layout = sk_paper_lay_out(page, text->str, size, PANGO_WEIGHT_NORMAL, width);
    pango_layout_set_indent(layout, -pango_units_from_double(size * 0.9));
    return layout;
}

/* Fills a column from sentence `from` on, and returns the first that found no room. The last
 * column says how many those are. */
static guint draw_column(const SkPaper *page, const SkReport *report, guint from, bool last,
                         double size, SkArea area)
{
    guint count = report->faults->len;

    for (guint to = MIN(count, from + (guint)MAX(area.height / size, 0));; to--) {
        g_autoptr(PangoLayout) list =
            lay_out_list(page, report, from, to, last ? count - to : 0, size, area.width);

        if (sk_layout_height(list) <= area.height) {
            sk_paper_show(page, list, area.x, area.y);
            return to;
        }
        if (to == from)
            return from;
    }
}

/* In smaller letters if need be, and cut short only if the smallest do not fit. */
static void draw_paragraph(const SkPaper *page, const char *text, SkArea *area)
{
    g_autofree char *shown = sk_sheet_printable(text);
    g_autoptr(PangoLayout) layout = NULL;

    for (int size = (int)page->text_size;
         !layout || (size >= TEXT_MIN && sk_layout_height(layout) > area->height); size--) {
        g_clear_object(&layout);
        layout = sk_paper_lay_out(page, shown, size, PANGO_WEIGHT_NORMAL, area->width);
    }
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    pango_layout_set_height(layout, pango_units_from_double(MAX(area->height, 0)));
    sk_paper_show(page, layout, area->x, area->y);
    sk_area_use_up(area, sk_layout_height(layout) + page->text_size / 2);
}

/* The changes are not listed: the marks on the grid say all that they would. */
static void draw_report(const SkPaper *page, const SkReport *report, SkArea area)
{
    double size = page->text_size * 0.85;
    int columns = area.width > size * 45 ? 2 : 1;
    guint next = 0;

    draw_paragraph(page, report->summary->str, &area);
    if (report->origin->len)
        draw_paragraph(page, report->origin->str, &area);
    area.width = (area.width - size * (columns - 1)) / columns;
    for (int column = 1; column <= columns; column++) {
        next = draw_column(page, report, next, column == columns, size, area);
        area.x += area.width + size;
    }
}

/* The name, and the verdict at the far end of its line. */
static void draw_heading(const SkPaper *page, const SkSheet *sheet, SkArea *area)
{
    double size = page->text_size * 1.3;
    const char *word = sheet->report && !sheet->error ? sheet->report->headline : "";
    g_autoptr(PangoLayout) verdict =
        sk_paper_lay_out(page, word, size, PANGO_WEIGHT_BOLD, area->width / 2);
    double room = area->width - sk_layout_width(verdict) - size;
    g_autoptr(PangoLayout) name =
        sk_paper_lay_out_name(page, sheet->name, size, PANGO_WEIGHT_NORMAL, room, 1);

    if (pango_layout_is_ellipsized(name)) {
        g_object_unref(name);
        name = sk_paper_lay_out_name(page, sheet->name, size * 0.7, PANGO_WEIGHT_NORMAL, room, 2);
    }
    sk_paper_show(page, name, area->x, area->y);
    pango_layout_set_alignment(verdict, PANGO_ALIGN_RIGHT);
    pango_layout_set_auto_dir(verdict, FALSE);
    sk_paper_show(page, verdict, area->x + area->width / 2, area->y);
    sk_area_use_up(area, size * 1.9);
}

static void draw_sheet(SkPaper *page, const SkSheet *sheet, SkArea area)
{
    draw_heading(page, sheet, &area);
    if (sheet->error) {
        draw_paragraph(page, sheet->error, &area);
        return;
    }

    /* The words go beside the grid on paper that lies on its side. */
    bool beside = area.width > area.height;
    double along = (beside ? area.width : area.height) * (sheet->report ? 0.62 : 1);
    double side = MIN(along, MIN(area.width, area.height) - 2);

    cairo_save(page->cairo);
    cairo_translate(page->cairo, area.x, area.y);
    page->used_marks |=
        sk_sheet_draw_grid(page->cairo, page->fonts, &sheet->board,
                           sheet->report ? &sheet->report->marks : &(SkMarks){0}, side);
    cairo_restore(page->cairo);
    if (beside) {
        area.x += side + page->text_size;
        area.width -= side + page->text_size;
    } else {
        sk_area_use_up(&area, side + page->text_size);
    }
    if (sheet->report)
        draw_report(page, sheet->report, area);
}

static void draw_key(const SkPaper *page, SkArea area)
{
    static const char *const meanings[SK_PAPER_MARKS] = {
        [SK_PAPER_CLUE] = N_("clue"),
        [SK_PAPER_ORIGIN] = N_("likely first mistake"),
        [SK_PAPER_CULPRIT] = N_("digit in question"),
        [SK_PAPER_CLASH] = N_("clash"),
        [SK_PAPER_POINTED] = N_("look here"),
        [SK_PAPER_NEW] = N_("new digit"),
    };

    for (SkPaperMark mark = 0; mark < SK_PAPER_MARKS; mark++) {
        if (!(page->used_marks & 1U << mark))
            continue;

        g_autoptr(PangoLayout) meaning = sk_paper_lay_out_name(
            page, _(meanings[mark]), FOOTER_TEXT, PANGO_WEIGHT_NORMAL, area.width / 4, 1);
        cairo_save(page->cairo);
        cairo_translate(page->cairo, area.x + 1, area.y);
        sk_sheet_draw_sample(page->cairo, mark, KEY_SAMPLE);
        cairo_restore(page->cairo);
        sk_paper_show(page, meaning, area.x + KEY_SAMPLE * 1.5, area.y);
        area.x += sk_layout_width(meaning) + KEY_SAMPLE * 3;
    }
}

static void draw_page_number(const SkPaper *page, const SkSheets *sheets, guint number, SkArea area)
{
    g_autofree char *text =
        g_strdup_printf(_("Page %u of %u"), number + 1, sk_sheets_count_pages(sheets));
    g_autoptr(PangoLayout) count =
        sk_paper_lay_out_name(page, text, FOOTER_TEXT, PANGO_WEIGHT_NORMAL, area.width, 1);
    g_autoptr(PangoLayout) title = sk_paper_lay_out_name(page, sheets->title, FOOTER_TEXT,
                                                         PANGO_WEIGHT_NORMAL, area.width * 0.7, 1);

    pango_layout_set_alignment(count, PANGO_ALIGN_RIGHT);
    sk_paper_show(page, title, area.x, area.y);
    sk_paper_show(page, count, area.x, area.y);
}

/* Where to cut; they also show whose verdict is whose. */
static void draw_dividers(const SkPaper *page, SkArea sheet)
{
    cairo_save(page->cairo);
    cairo_set_line_width(page->cairo, 0.5);
    cairo_set_dash(page->cairo, (double[]){3, 3}, 2, 0);
    cairo_move_to(page->cairo, sheet.width + GAP / 2.0, 0);
    cairo_rel_line_to(page->cairo, 0, sheet.height * ACROSS + GAP);
    cairo_move_to(page->cairo, 0, sheet.height + GAP / 2.0);
    cairo_rel_line_to(page->cairo, sheet.width * ACROSS + GAP, 0);
    cairo_stroke(page->cairo);
    cairo_restore(page->cairo);
}

static void draw_numbered(SkPaper *page, const SkSheets *sheets, guint index, SkArea area)
{
    SkSheet sheet = {0};

    sheets->fill(index, &sheet, sheets->data);
    draw_sheet(page, &sheet, area);
    g_free(sheet.name);
    g_free(sheet.error);
    g_clear_pointer(&sheet.report, sk_report_free);
}

guint sk_sheets_count_pages(const SkSheets *sheets)
{
    g_return_val_if_fail(sheets && sheets->count > 0, 0);
    return (sheets->count - 1) / (sheets->describe ? SK_MARK_SHEET_ROWS : PER_PAGE) + 1;
}

static void draw_grids(SkPaper *page, const SkSheets *sheets, guint number, SkArea area)
{
    int across = sheets->count == 1 ? 1 : ACROSS;

    page->text_size = across == 1 ? 12 : 9;
    area.width = (area.width + GAP) / across - GAP;
    area.height = (area.height + GAP) / across - GAP;
    for (guint place = 0; place < MIN(PER_PAGE, sheets->count - number * PER_PAGE); place++) {
        guint row = place / ACROSS;

        area.x = place % ACROSS * (area.width + GAP);
        area.y = row * (area.height + GAP);
        draw_numbered(page, sheets, number * PER_PAGE + place, area);
    }
    if (across > 1)
        draw_dividers(page, area);
}

void sk_sheets_draw_page(const SkSheets *sheets, guint number, cairo_t *cairo, double width,
                         double height)
{
    g_return_if_fail(number < sk_sheets_count_pages(sheets) && cairo && width > 0 && height > 0);

    /* Paper of any size is laid out as if its shorter side were that of A4, less its margins. */
    double scale = MIN(width, height) / 520;
    SkArea area = {.width = width / scale, .height = height / scale - FOOTER};
    SkArea footer = {.y = area.height + KEY_SAMPLE, .width = area.width};

    cairo_save(cairo);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_rgb(cairo, 0, 0, 0);

    SkPaper page = {.cairo = cairo, .fonts = sk_paper_fonts_for(cairo)};
    if (sheets->describe)
        sk_mark_sheet_draw(&page,
                           &(SkMarkSheet){sheets->title, sheets->totals, sheets->count,
                                          sheets->describe, sheets->data},
                           number, area);
    else
        draw_grids(&page, sheets, number, area);
    draw_key(&page, footer);
    sk_area_use_up(&footer, KEY_SAMPLE * 1.4);
    if (sheets->count > 1)
        draw_page_number(&page, sheets, number, footer);
    g_object_unref(page.fonts);
    cairo_restore(cairo);
}
