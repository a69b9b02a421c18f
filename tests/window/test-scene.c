#include "app/grid/scene.h"

enum {
    WRONG,
    ORIGIN,
    CLASHING,
    DOUBTFUL,
    PREMISE,
};

/* Each meaning is added in turn, and puts those before it out of sight. */
static void test_one_meaning_at_a_time(void)
{
    SkBoard board = {.digits = {{1, 2, 3, 4, 5}}};
    SkMarks marks = {0};
    SkReasonMarks reason = {.premises = sk_cells_only(PREMISE), .set_aside = sk_cells_only(ORIGIN)};
    SkGridScene scene = {.board = &board,
                         .marks = &marks,
                         .foremost = SK_NO_CELL,
                         .unconfirmed = sk_cells_only(DOUBTFUL)};

    g_assert_cmpint(sk_scene_look(&scene, DOUBTFUL).tint, ==, SK_TINT_UNCONFIRMED);

    marks.clashing = marks.in_broken_unit = sk_cells_only(CLASHING);
    g_assert_cmpint(sk_scene_look(&scene, DOUBTFUL).tint, ==, SK_TINT_NONE);
    g_assert_cmpint(sk_scene_look(&scene, CLASHING).tint, ==, SK_TINT_BROKEN);
    g_assert_true(sk_scene_look(&scene, CLASHING).clashes);
    g_assert_false(sk_scene_has_help(&scene));

    marks.origin = sk_cells_only(ORIGIN);
    marks.culprits = sk_cells_union(marks.origin, sk_cells_only(WRONG));
    g_assert_cmpint(sk_scene_look(&scene, CLASHING).tint, ==, SK_TINT_NONE);
    g_assert_false(sk_scene_look(&scene, CLASHING).clashes);
    g_assert_cmpint(sk_scene_look(&scene, WRONG).ring, ==, SK_RING_WRONG);
    g_assert_cmpint(sk_scene_look(&scene, ORIGIN).ring, ==, SK_RING_ORIGIN);
    g_assert_true(sk_scene_has_help(&scene));

    scene.reason = &reason;
    g_assert_cmpint(sk_scene_look(&scene, ORIGIN).ring, ==, SK_RING_NONE);
    g_assert_cmpint(sk_scene_look(&scene, ORIGIN).hand, ==, SK_HAND_FAINT);
    g_assert_cmpint(sk_scene_look(&scene, WRONG).ring, ==, SK_RING_FOREMOST);
    g_assert_cmpint(sk_scene_look(&scene, PREMISE).ring, ==, SK_RING_PREMISE);
    g_assert_true(sk_scene_look(&scene, DOUBTFUL).may_be_misread); /* for a screen reader */
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/scene/one-meaning-at-a-time", test_one_meaning_at_a_time);
    return g_test_run();
}
