#include "text/reading/sections.h"

#include "text/words.h"

bool sk_sections_is_heading(const char *text)
{
    const char *end = text + 1;

    if (text[0] != '[' || !g_ascii_isalpha(text[1]))
        return false;
    while (g_ascii_isalpha(*end) || *end == ' ')
        end++;
    return *end == ']' && !end[1 + strspn(end + 1, " \t")] &&
           strspn(text + 1, "xX ") < (size_t)(end - text - 1);
}

static void release(SkSections *sections)
{
    if (sections->puzzle.present && sections->state.present)
        sk_held_release_pair(&sections->puzzle, &sections->state, sections->sink);
    sk_held_release(&sections->puzzle, sections->sink);
    sk_held_release(&sections->state, sections->sink);
}

void sk_sections_take(const SkEntry *entry, void *data)
{
    SkSections *sections = data;
    SkHeldEntry *slot =
        sections->current == SK_SECTION_PUZZLE ? &sections->puzzle : &sections->state;
    bool opens_section = sections->empty_line != 0;

    sections->empty_line = 0;
    if (opens_section && !sk_board_has_clues(&entry->board)) {
        if (slot->present)
            release(sections);
        sk_held_set(slot, entry);
        return;
    }
    release(sections);
    sections->sink.func(entry, sections->sink.data);
}

static void end_section(SkSections *sections)
{
    if (sections->empty_line) {
        SkEntry empty = {.line = sections->empty_line, .error = _("this section has no grid")};
        sk_sections_take(&empty, sections);
    }
}

static bool heading_is(const char *heading, const char *name)
{
    return g_ascii_strncasecmp(heading, name, strlen(name)) == 0;
}

/* Before any [Puzzle], only these are known to be sections; "[Monday]" is a title. */
static bool names_notes(const char *heading)
{
    static const char *const names[] = {"[Candidates]", "[Colors]",      "[Colours]",
                                        "[Notes]",      "[PencilMarks]", "[Options]"};

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (heading_is(heading, names[i]))
            return true;
    }
    return false;
}

void sk_sections_begin(SkSections *sections, const char *heading, gint64 line)
{
    end_section(sections);
    if (heading_is(heading, "[Puzzle]") || heading_is(heading, "[State]")) {
        sections->current = heading_is(heading, "[State]") ? SK_SECTION_STATE : SK_SECTION_PUZZLE;
        sections->empty_line = line;
    } else if (sk_sections_in_use(sections) || names_notes(heading)) {
        sections->current = SK_SECTION_OTHER;
        sections->skipped_line = line;
    }
}

bool sk_sections_in_use(const SkSections *sections)
{
    return sections->current != SK_SECTION_NONE;
}

bool sk_sections_skipping(const SkSections *sections)
{
    return sections->current == SK_SECTION_OTHER;
}

void sk_sections_finish(SkSections *sections)
{
    end_section(sections);
    release(sections);
}

void sk_sections_clear(SkSections *sections)
{
    sk_held_clear(&sections->puzzle);
    sk_held_clear(&sections->state);
}
