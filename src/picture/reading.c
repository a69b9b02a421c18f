#include "picture/reading.h"

#include "core/validator.h"
#include "picture/read/clues.h"
#include "picture/read/doubt.h"
#include "picture/rules/drawn.h"

enum {
    CLOSER_LOOKS = 2,
};

static SkDrawnRules rules_on(const SkImage *image, const SkMesh *mesh, bool centred)
{
    SkImage sheet = sk_sheet_new(image, mesh);
    SkDrawnRules drawn = sk_find_rules(&sheet, mesh, centred);

    sk_image_clear(&sheet);
    return drawn;
}

/* A killer may have no digit to tell which way is up, but it has its sums. */
static void turn_to_sums(const SkImage *image, SkDrawnRules *drawn)
{
    SkMesh mesh = drawn->mesh;

    for (int turns = 1; turns < SK_CORNERS && drawn->sums == 0; turns++) {
        mesh = sk_mesh_turned(&mesh);
        SkDrawnRules turned = rules_on(image, &mesh, false);
        if (turned.sums > 0)
            *drawn = turned;
    }
}

/* The outlines of cages draw a mesh off the lines, and then hide from the survey. A page bends
 * gently, and a screen not at all, so a smoother mesh is nearer to the truth. */
static void look_closer(const SkImage *image, bool on_screen, SkDrawnRules *drawn)
{
    SkMesh mesh = drawn->centred;

    for (int look = 0; look < CLOSER_LOOKS; look++) {
        if (drawn->sight == SK_SIGHT_CLEAR || (drawn->sight == SK_SIGHT_FAINT && look > 0))
            return;
        mesh = sk_mesh_smoothed(&mesh, on_screen ? 1 : mesh.size > 6 && look == 0 ? 3 : 2);
        SkDrawnRules again = rules_on(image, &mesh, true);
        mesh = again.centred;
        /* A few doubtful sums may have been notes. Any more are not undone by a look that misses
         * them. */
        if (again.sums == 0 && drawn->sums > (drawn->sight == SK_SIGHT_DOUBTFUL ? mesh.size : 0))
            continue;
        if (again.sight < drawn->sight ||
            (again.sight == drawn->sight && again.sums >= drawn->sums))
            *drawn = again;
    }
}

static SkDrawnRules read_digits_and_rules(const SkImage *image, const SkMesh *mesh,
                                          SkDigits *digits)
{
    sk_digits_read(image, mesh, digits);
    SkDrawnRules drawn = sk_find_rules(&digits->sheet, &digits->mesh, false);

    if (!sk_digits_are_credible(digits))
        turn_to_sums(image, &drawn);
    look_closer(image, digits->on_screen, &drawn);
    if (sk_distance(drawn.mesh.at[0][0], digits->mesh.at[0][0]) >
        sk_distance(mesh->at[0][0], mesh->at[1][1])) { /* it was turned */
        sk_image_clear(&digits->sheet);
        sk_digits_read_upright(image, &drawn.mesh, digits);
    }
    return drawn;
}

/* Whether the digits keep the rules far better than chance would, mistakes or none. */
static bool keeps_rules(const SkGrid *grid, const SkDrawnRules *drawn)
{
    int size = sk_rules_size(&drawn->rules), filled = sk_grid_count_filled(grid);

    if (drawn->sight == SK_SIGHT_DOUBTFUL)
        return false;
    SkValidation validation = sk_validate(grid, &drawn->rules);
    return sk_cells_count(&validation.clashes) * 5 * size * size <= 2 * filled * filled;
}

/* The fewer the cells, the likelier that some other table passes for a Sudoku. */
static SkProof proof_of(const SkDigits *digits, const SkDrawnRules *drawn)
{
    const SkGrid *grid = &digits->grid;
    int size = digits->mesh.size, filled = sk_grid_count_filled(grid), too_large = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        too_large +=
            grid->cell[cell] > size && digits->guesses[cell].digit[grid->cell[cell]] > 0.9F;
    if (drawn->sums > 0)
        return drawn->sight == SK_SIGHT_DOUBTFUL ? SK_PROOF_POSSIBLE : SK_PROOF_ENOUGH;
    if (!sk_digits_are_credible(digits) || too_large > 1 + filled / 20)
        return SK_PROOF_NONE;

    bool kept = keeps_rules(grid, drawn), clear = drawn->sight == SK_SIGHT_CLEAR;
    if (size < SK_SIZE && !(kept && clear))
        return kept || clear || drawn->rules.jigsaw ? SK_PROOF_POSSIBLE : SK_PROOF_NONE;
    /* A smaller grid that was taken for a 9x9 has no 9. */
    bool many = size < SK_SIZE || (filled >= SK_LEAST_CLUES && memchr(grid->cell, size, SK_CELLS));
    return kept && many ? SK_PROOF_ENOUGH : SK_PROOF_POSSIBLE;
}

/* A smudged print can pass for handwriting, and a key has more print to smudge. */
static SkGridUse use_of(const SkDigits *digits, const SkBoard *board)
{
    bool whole = sk_grid_count_filled(&board->digits) == sk_rules_cell_count(&board->rules);
    int by_hand = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        by_hand += board->digits.cell[cell] && !board->clues.cell[cell] &&
                   digits->guesses[cell].mark[SK_MARK_HANDWRITTEN] > 0.9F;
    if (by_hand >= (whole ? digits->mesh.size : 2))
        return SK_USE_HANDWRITTEN;
    return whole ? SK_USE_PRINTED_WHOLE : SK_USE_UNFINISHED;
}

SkMeshReading sk_read_mesh(const SkPicture *picture, const SkMesh *mesh, const SkRules *rules)
{
    SkDigits digits;
    SkDrawnRules drawn = read_digits_and_rules(&picture->image, mesh, &digits);
    SkProof proof = proof_of(&digits, &drawn);
    SkPictureReading reading = {.is_entry = true, .grids = 1, .mesh = digits.mesh};
    SkBoard *board = &reading.board;
    SkQuad outline = sk_mesh_outline(&digits.mesh);

    sk_digits_limit(&digits);
    board->rules = rules ? *rules : drawn.rules;
    board->digits = digits.grid;
    board->clues = sk_find_clues(&digits, &board->rules);
    board->clues = sk_clues_among_cages(board);
    reading.rivals = sk_find_rivals(&digits);
    reading.questions = sk_find_questions(board, &reading.rivals);
    reading.ask_rules = !rules && sk_must_ask_rules(board, drawn.sight, reading.questions.doubtful);
    for (int i = 0; i < SK_CORNERS; i++)
        reading.corners[i] =
            (SkPoint){outline.corner[i].x * picture->full_width / picture->image.width,
                      outline.corner[i].y * picture->full_height / picture->image.height};
    SkGridUse use = use_of(&digits, board);
    sk_image_clear(&digits.sheet);
    return (SkMeshReading){reading, use, proof};
}
