#include "model/desk.h"

#include "core/cells.h"

void sk_desk_init(SkDesk *desk)
{
    *desk = (SkDesk){.document = sk_document_new(), .dialogue = sk_dialogue_new()};
    desk->editor = sk_editor_new(desk->document);
    desk->check = sk_check_new(desk->document);
    desk->tutor = sk_tutor_new(desk->document);
    desk->review = sk_review_new(desk->document, desk->editor);
}

void sk_desk_clear(SkDesk *desk)
{
    g_clear_object(&desk->results);
    g_clear_object(&desk->review);
    g_clear_object(&desk->tutor);
    g_clear_object(&desk->check);
    g_clear_object(&desk->editor);
    g_clear_object(&desk->dialogue);
    g_clear_object(&desk->document);
}

void sk_desk_start_afresh(SkDesk *desk)
{
    g_clear_object(&desk->results);
    sk_document_clear(desk->document);
}

void sk_desk_show_single(SkDesk *desk, SkCollection *collection, const SkGrid *clues)
{
    g_return_if_fail(sk_collection_get_size(collection) == 1 && clues);

    SkPhoto *photo = sk_collection_get_photo(collection);
    SkBoard board = sk_collection_get_entry(collection, 0).board;

    g_clear_object(&desk->results);
    /* What was pasted is in no file, and so is unsaved work. */
    if (sk_collection_get_file(collection))
        sk_document_open(desk->document, collection, 0);
    else
        sk_document_restore(desk->document, NULL, &(SkBoard){0}, &board);

    if (sk_grid_count_filled(clues) > 0) {
        board.clues = *clues;
        board = sk_board_bare(&board);
        sk_document_edit(desk->document, &board);
    }
    if (!photo)
        return;
    sk_review_begin(desk->review, collection, sk_photo_get_reading(photo)->questions.doubtful);
    sk_review_walk(desk->review, 0);
    if (sk_review_get_cell(desk->review) == SK_NO_CELL)
        sk_desk_check(desk);
}

void sk_desk_show_row(SkDesk *desk, guint row)
{
    g_return_if_fail(desk->results);

    const SkRoster *roster = sk_results_get_roster(desk->results);
    SkCollection *source = sk_roster_get_source(roster, row);
    SkEntry entry = sk_roster_get_entry(roster, row);

    desk->row = row;
    sk_document_open_listed(desk->document, source, sk_roster_get_row(roster, row)->entry,
                            &entry.board);
    if (sk_collection_get_photo(source))
        sk_review_begin(desk->review, source, sk_roster_get_doubtful(roster, row));
    sk_desk_check(desk);
}

void sk_desk_check(SkDesk *desk)
{
    sk_tutor_close(desk->tutor);
    sk_review_pause(desk->review);
    sk_editor_set_layer(desk->editor, SK_LAYER_ANSWER);
    if (!sk_desk_shows_damage(desk))
        sk_check_run(desk->check);
}

bool sk_desk_shows_damage(const SkDesk *desk)
{
    return sk_document_get_damage(desk->document).error &&
           sk_board_is_empty(sk_document_get_board(desk->document));
}

bool sk_desk_shows_listed_picture(const SkDesk *desk)
{
    return desk->results && sk_review_get_source(desk->review) &&
           !sk_document_get_damage(desk->document).error;
}

void sk_desk_correct_row(SkDesk *desk, SkCells cells)
{
    g_return_if_fail(sk_desk_shows_listed_picture(desk));

    const SkRoster *roster = sk_results_get_roster(desk->results);
    sk_results_correct(desk->results, desk->row, sk_document_get_board(desk->document), cells,
                       sk_cells_without(sk_roster_get_doubtful(roster, desk->row), cells));

    SkEntry entry = sk_roster_get_entry(roster, desk->row);
    sk_document_relist(desk->document, &entry.board);
}
