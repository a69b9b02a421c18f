#include "app/print/mark-sheet.h"

#include "words/language.h"

enum {
    TITLE_TEXT = 16,
    TEXT = 10,
    TALLEST_ROW = 26,
    PADDING = 8,
};

/* A text that is too long for its column gets two lines of smaller letters. */
static void draw_cell(const SkPaper *page, const char *text, double size, PangoWeight weight,
                      PangoAlignment alignment, SkArea area)
{
    g_autoptr(PangoLayout) layout = sk_paper_lay_out_name(page, text, size, weight, area.width, 1);

    if (pango_layout_is_ellipsized(layout)) {
        g_object_unref(layout);
        layout =
            sk_paper_lay_out_name(page, text, MIN(size, area.height / 2.7), weight, area.width, 2);
    }
    pango_layout_set_alignment(layout, alignment);
    sk_paper_show(page, layout, area.x, area.y + (area.height - sk_layout_height(layout)) / 2);
}

static void draw_line(const SkPaper *page, const char *const *texts, bool is_heading, SkArea line)
{
    static const double shares[SK_ROW_TEXTS] = {0.28, 0.17, 0.09, 0.09, 0.37};
    SkArea cell = line;

    for (SkRowText column = 0; column < SK_ROW_TEXTS; column++) {
        bool is_count = column == SK_TEXT_BLANKS || column == SK_TEXT_WRONG;
        bool is_small = is_heading || column == SK_TEXT_NOTE;
        bool is_bold = is_heading || column == SK_TEXT_VERDICT;

        cell.width = line.width * shares[column] - PADDING;
        draw_cell(page, texts[column], MIN(TEXT, line.height * 0.6) * (is_small ? 0.8 : 1),
                  is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL,
                  is_count ? PANGO_ALIGN_CENTER : PANGO_ALIGN_LEFT, cell);
        cell.x += cell.width + PADDING;
    }
    cairo_set_line_width(page->cairo, is_heading ? 1 : 0.25);
    cairo_move_to(page->cairo, line.x, line.y + line.height);
    cairo_rel_line_to(page->cairo, line.width, 0);
    cairo_stroke(page->cairo);
}

static void draw_title(const SkPaper *page, const char *text, double size, PangoWeight weight,
                       SkArea *area)
{
    g_autoptr(PangoLayout) title = sk_paper_lay_out_name(page, text, size, weight, area->width, 1);

    sk_paper_show(page, title, area->x, area->y);
    sk_area_use_up(area, size * 1.5);
}

void sk_mark_sheet_draw(const SkPaper *page, const SkMarkSheet *sheet, guint number, SkArea area)
{
    const char *headings[] = {_("Name"), _("Verdict"), _("Blanks"), _("Wrong"), _("Note")};
    guint first = number * SK_MARK_SHEET_ROWS;

    draw_title(page, sheet->title, TITLE_TEXT, PANGO_WEIGHT_BOLD, &area);
    draw_title(page, sheet->totals, TEXT, PANGO_WEIGHT_NORMAL, &area);
    area.height = MIN(TALLEST_ROW, area.height / (MIN(sheet->count, SK_MARK_SHEET_ROWS) + 1));
    draw_line(page, headings, true, area);
    for (guint index = first; index < MIN(sheet->count, first + SK_MARK_SHEET_ROWS); index++) {
        g_auto(SkRowTexts) row = sheet->describe(index, sheet->data);

        area.y += area.height;
        draw_line(page, (const char *const *)row.texts, false, area);
    }
}
