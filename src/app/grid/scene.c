#include "app/grid/scene.h"

bool sk_scene_has_help(const SkGridScene *scene)
{
    return scene->reason || sk_cells_any(scene->marks->culprits);
}

static SkCellLook unmarked(const SkGridScene *scene, int cell)
{
    guint8 digit = scene->board->digits.cell[cell];
    guint8 clue = scene->board->clues.cell[cell];
    bool is_clue = clue && (clue == digit || scene->layer == SK_LAYER_CLUES);
    guint8 other = is_clue ? digit : clue;
    SkCellLook look = {
        .digit = is_clue ? clue : digit,
        .hidden = clue == digit ? 0 : other,
        .is_clue = is_clue,
        .is_chosen = sk_cells_has(&scene->chosen, cell),
        .may_be_misread = sk_cells_has(&scene->unconfirmed, cell),
    };

    if (is_clue)
        look.hand = SK_HAND_CLUE;
    else if (digit && scene->layer == SK_LAYER_CLUES)
        look.hand = SK_HAND_QUIET;
    else if (digit && sk_board_has_puzzle(scene->board))
        look.hand = SK_HAND_PEN;
    return look;
}

static void mark_reason(SkCellLook *look, const SkGridScene *scene, int cell)
{
    const SkReasonMarks *reason = scene->reason;
    guint8 supposed = reason->supposed.cell[cell];

    look->candidates = reason->candidates.cell[cell];
    look->struck = reason->struck.cell[cell];
    look->ghost = supposed ? supposed : reason->placed.cell[cell];
    look->is_supposed = supposed;
    if (sk_cells_has(&reason->set_aside, cell))
        look->hand = SK_HAND_FAINT;
    if (sk_cells_has(&reason->conclusion, cell))
        look->tint = SK_TINT_POINTED;
    else if (sk_cells_has(&reason->unit, cell))
        look->tint = SK_TINT_IN_VIEW;

    if (look->candidates || look->struck)
        return; /* a ring would run through them */
    if (sk_cells_has(&reason->premises, cell))
        look->ring = SK_RING_PREMISE;
    else if (!look->ghost && sk_cells_has(&scene->marks->culprits, cell) &&
             (cell == scene->foremost || look->hand != SK_HAND_FAINT))
        look->ring = SK_RING_FOREMOST;
}

static SkRing ring_of_culprit(const SkGridScene *scene, int cell)
{
    if (sk_cells_has(&scene->marks->origin, cell))
        return SK_RING_ORIGIN;
    return cell == scene->foremost ? SK_RING_FOREMOST : SK_RING_WRONG;
}

SkCellLook sk_scene_look(const SkGridScene *scene, int cell)
{
    const SkMarks *marks = scene->marks;
    SkCellLook look = unmarked(scene, cell);

    if (scene->reason) {
        mark_reason(&look, scene, cell);
        return look;
    }
    look.new_digit = marks->new_digits.cell[cell];
    if (sk_cells_any(marks->culprits)) {
        if (sk_cells_has(&marks->culprits, cell))
            look.ring = (guint8)ring_of_culprit(scene, cell);
    } else if (sk_cells_any(sk_cells_union(marks->in_broken_unit, marks->clashing))) {
        look.clashes = sk_cells_has(&marks->clashing, cell);
        look.tint = sk_cells_has(&marks->in_broken_unit, cell) ? SK_TINT_BROKEN : SK_TINT_NONE;
    } else if (look.may_be_misread) {
        look.tint = SK_TINT_UNCONFIRMED;
    }
    if (sk_cells_has(&scene->in_hand, cell))
        look.tint = SK_TINT_IN_VIEW;
    else if (sk_cells_has(&marks->pointed, cell))
        look.tint = SK_TINT_POINTED;
    return look;
}
