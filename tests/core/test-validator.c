#include "core/validator.h"
#include "support/grids.h"

static const SkRules PLAIN = {0};

static void assert_agrees_with_reference(const SkGrid *grid)
{
    SkValidation found = sk_validate(grid, &PLAIN);
    int broken = 0;
    int blanks = 0;

    g_assert_cmpint(found.solved, ==, naive_is_solved(grid));
    g_assert_cmpint(sk_grid_is_solved(grid, &PLAIN), ==, found.solved);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        g_assert_cmpint(sk_cells_has(&found.clashes, cell), ==, naive_clashes(grid, cell));
        blanks += grid->cell[cell] == 0;
    }
    g_assert_cmpint(found.blanks, ==, blanks);

    for (int unit = 0; unit < 27; unit++) {
        int count[10] = {0};
        unsigned repeated = 0;
        unsigned missing = 0;

        for (int cell = 0; cell < SK_CELLS; cell++) {
            if (unit == cell / 9 || unit == 9 + cell % 9 ||
                unit == 18 + cell / 27 * 3 + cell % 9 / 3)
                count[grid->cell[cell]]++;
        }
        for (int digit = 1; digit <= 9; digit++) {
            repeated |= (unsigned)(count[digit] > 1) << (digit - 1);
            missing |= (unsigned)(count[digit] == 0) << (digit - 1);
        }
        if (!repeated)
            continue;
        g_assert_cmpint(9 * found.broken[broken].unit.kind + found.broken[broken].unit.number, ==,
                        unit);
        g_assert_cmpuint(found.broken[broken].repeated, ==, repeated);
        g_assert_cmpuint(found.broken[broken].missing, ==, missing);
        broken++;
    }
    g_assert_cmpint(found.broken_count, ==, broken);
}

static void assert_breaks_only(const SkGrid *grid, SkUnitKind kind)
{
    SkValidation found = sk_validate(grid, &PLAIN);

    assert_agrees_with_reference(grid);
    g_assert_cmpint(found.broken_count, >, 0);
    for (int i = 0; i < found.broken_count; i++)
        g_assert_cmpint(found.broken[i].unit.kind, ==, kind);
}

static SkGrid with_swap(SkGrid grid, int a, int b)
{
    uint8_t digit = grid.cell[a];

    grid.cell[a] = grid.cell[b];
    grid.cell[b] = digit;
    return grid;
}

static void test_samples(void)
{
    SkGrid yes = grid_from(SAMPLE_YES);
    SkGrid no = grid_from(SAMPLE_NO);
    SkValidation found = sk_validate(&no, &PLAIN);

    g_assert_true(sk_grid_is_solved(&yes, &PLAIN));
    g_assert_false(found.solved);
    g_assert_cmpint(found.broken_count, ==, 3);
    g_assert_cmpint(sk_cells_count(&found.clashes), ==, 4);
}

static void test_random_grids(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (int round = 0; round < 3000; round++) {
        SkGrid grid = round % 10 ? random_solution(rand) : random_digits(rand);
        make_typos(rand, &grid, round % 4);
        keep_cells(rand, &grid, round % 3 ? SK_CELLS : g_rand_int_range(rand, 0, SK_CELLS));
        assert_agrees_with_reference(&grid);
    }
}

static void test_one_kind_broken(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    SkGrid latin;

    for (int round = 0; round < 200; round++) {
        SkGrid solution = random_solution(rand);
        int corner = round % 3 * 27 + round / 3 % 3 * 3;
        SkGrid rows = with_swap(solution, corner, corner + 9);
        SkGrid columns = with_swap(solution, corner, corner + 1);
        assert_breaks_only(&rows, SK_UNIT_ROW);
        assert_breaks_only(&columns, SK_UNIT_COLUMN);
    }
    for (int cell = 0; cell < SK_CELLS; cell++)
        latin.cell[cell] = (uint8_t)((cell / 9 + cell % 9) % 9 + 1);
    assert_breaks_only(&latin, SK_UNIT_BOX);
}

static void test_all_sums_45(void)
{
    SkGrid fives;
    SkGrid nudged = grid_from(SAMPLE_YES);

    memset(fives.cell, 5, SK_CELLS);
    nudged.cell[0]++;
    nudged.cell[1]--;
    nudged.cell[9]--;
    nudged.cell[10]++;
    g_assert_false(sk_grid_is_solved(&fives, &PLAIN));
    g_assert_false(sk_grid_is_solved(&nudged, &PLAIN));
    assert_agrees_with_reference(&fives);
    assert_agrees_with_reference(&nudged);
}

static void test_every_single_change(void)
{
    const SkGrid solution = grid_from(SAMPLE_YES);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        for (uint8_t digit = 0; digit <= 9; digit++) {
            SkGrid grid = solution;
            grid.cell[cell] = digit;
            g_assert_cmpint(sk_grid_is_solved(&grid, &PLAIN), ==, digit == solution.cell[cell]);
            assert_agrees_with_reference(&grid);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/validator/samples", test_samples);
    g_test_add_func("/validator/random-grids", test_random_grids);
    g_test_add_func("/validator/one-kind-broken", test_one_kind_broken);
    g_test_add_func("/validator/all-sums-45", test_all_sums_45);
    g_test_add_func("/validator/every-single-change", test_every_single_change);
    return g_test_run();
}
