/* The short cut must say exactly what the ordinary way says. */
#include "read/bulk.h"
#include "support/grids.h"
#include "support/transcript.h"
#include "words/writer.h"

typedef struct {
    const char *before_answer; /* after the clues; NULL if there are none */
    const char *between_cells;
    const char *after_row;
    const char *after_grid;
} Form;

static const Form forms[] = {
    {NULL, "", "", "\n"},    {NULL, "", "", "\r\n"},     {",", "", "", "\n"},
    {" ", "", "", "\r\n"},   {NULL, "", "\n", ""},       {NULL, "", "\n", "\n"},
    {NULL, " ", "\n", "\n"}, {NULL, "", "\r\n", "\r\n"}, {NULL, ",", "\r\n", ""},
};

static void append_record(GString *text, const Form *form, const SkBoard *board)
{
    if (form->before_answer) {
        sk_append_cells(text, &board->clues, &(SkRules){0});
        g_string_append(text, form->before_answer);
    }
    for (int cell = 0; cell < SK_CELLS; cell++)
        g_string_append_printf(text, "%d%s", board->digits.cell[cell],
                               cell % 9 == 8 ? form->after_row : form->between_cells);
    g_string_append(text, form->after_grid);
}

static void assert_all_ways_agree(const GString *text, size_t piece)
{
    g_autofree char *ordinary = transcribe(text->str, text->len, SIZE_MAX, WAY_ORDINARY);
    g_autofree char *portable = transcribe(text->str, text->len, piece, WAY_PORTABLE);
    g_autofree char *kernel = transcribe(text->str, text->len, piece, WAY_KERNEL);

    g_assert_cmpstr(portable, ==, ordinary);
    g_assert_cmpstr(kernel, ==, ordinary);
}

static SkBoard near_miss(GRand *rand, const Form *form)
{
    SkBoard board = {.digits = random_solution(rand)};

    board.clues = board.digits;
    keep_cells(rand, &board.clues, form->before_answer ? 30 : 0);
    switch (g_rand_int_range(rand, 0, 8)) {
    case 0:
        make_typos(rand, &board.digits, g_rand_int_range(rand, 1, 4));
        break;
    case 1:
        swap_neighbours(rand, &board.digits, 1);
        break;
    case 2:
        make_typos(rand, &board.clues, 1);
        break;
    case 3: /* two rows from different bands trade places: only boxes break */
        for (int column = 0; column < 9; column++) {
            uint8_t digit = board.digits.cell[18 + column];
            board.digits.cell[18 + column] = board.digits.cell[54 + column];
            board.digits.cell[54 + column] = digit;
        }
        break;
    case 4: /* only the solver's own digits are handed in */
        board = sk_board_bare(&board);
        break;
    default:
        break;
    }
    return board;
}

static void test_against_the_reference(const void *data)
{
    const Form *form = data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(10);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(NULL);
    SkPairing pairing = {.separator = g_strcmp0(form->before_answer, ",") == 0 ? ',' : 0};
    SkBulk bulk;

    for (int i = 0; i < 1500; i++) {
        SkBoard board = near_miss(rand, form);
        SkGrid filled = board.digits;
        for (int cell = 0; cell < SK_CELLS; cell++)
            filled.cell[cell] = filled.cell[cell] ? filled.cell[cell] : board.clues.cell[cell];
        bool right = naive_is_solved(&filled);
        for (int cell = 0; cell < SK_CELLS; cell++)
            right &= !board.clues.cell[cell] || board.clues.cell[cell] == filled.cell[cell];
        append_record(text, form, &board);
        g_string_append(expected, right ? "YES\n" : "NO\n");
    }

    g_autofree char *found = transcribe(text->str, text->len, SIZE_MAX, WAY_KERNEL);
    g_assert_cmpstr(found, ==, expected->str);
    g_assert_true(sk_bulk_check(text->str, text->len, &pairing, sk_kernel_find(), &bulk));
    assert_all_ways_agree(text, SIZE_MAX);

    g_string_truncate(text, 3000);
    for (size_t piece = 1; piece < 1000; piece++)
        assert_all_ways_agree(text, piece);
}

/* The last line is damaged, so that the line count is compared too. */
static void test_every_byte_everywhere(const void *data)
{
    const Form *form = data;
    g_autoptr(GString) text = g_string_new(NULL);
    SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);

    for (int i = 0; i < 11; i++)
        append_record(text, form, &board);
    size_t size = text->len / 11;
    g_string_append(text, "\n12345678\n");

    for (size_t at = 6 * size; at < 7 * size; at++) {
        char original = text->str[at];
        /* All the bytes that are like a cell or a separator, and a seventh of the rest. */
        for (int byte = 0; byte < 256; byte++) {
            if (byte % 7 != (int)at % 7 && ((byte & 0x7f) < ',' || (byte & 0x7f) > ':'))
                continue;
            text->str[at] = (char)byte;
            assert_all_ways_agree(text, SIZE_MAX);
        }
        text->str[at] = original;
    }
}

static void test_lost_and_added_bytes(const void *data)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(11);

    for (int round = 0; round < 300; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < 12; i++) {
            const Form *form = i < 9 ? data : &forms[(size_t)round % G_N_ELEMENTS(forms)];
            SkBoard board = near_miss(rand, form);
            append_record(text, form, &board);
        }
        int at = g_rand_int_range(rand, 0, (int)text->len - 10);
        if (round % 3)
            g_string_erase(text, at, round % 3 == 1 ? 1 : 10);
        else
            g_string_insert(text, at, round % 2 ? "\n" : "123456789\n");
        assert_all_ways_agree(text, (size_t)g_rand_int_range(rand, 300, 3000));
    }
}

/* Lines whose meaning depends on what came before, which the short cut must not forget. */
static void test_context(const void *data)
{
    static const char *const oddities[] = {
        "\n",
        "puzzle,answer\n",
        "solution,puzzle\n",
        "answer,grid\n",
        "solution,answer\n",
        "name,grid\n",
        (SAMPLE_YES "," SAMPLE_PUZZLE "\n"),
        (SAMPLE_PUZZLE " NaN\n"),
        "7,\n",
        "1 2 3 4 5 6 7 8 9\n",
        "1,2,3,4,5,6,7,8,9\n",
        "3 5 7 6 4 8 9 1 2\n",
        "3,5,7,6,4,8,9,1,2\r\n",
        (SAMPLE_PUZZLE ",357648912216\n"),
        "[Title]\n",
        ("Puzzle\n" SAMPLE_PUZZLE "\n"),
        "Solutions\n",
        "[Rules]\ndiagonals\n[State]\n",
        "3x3x:zzzc\n",
        "AAABBBBCCAAABBCCCCAAABBBCCFDDDEEEFCFDGDEEEFFFDGDEEEFFFDGDHHIIIIGGGHHHHIIGGGHHHIII\n",
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(16);

    for (int round = 0; round < 500; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < 20; i++) {
            SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);
            for (int column = 0; column < SK_SIZE && round % (i + 1) < 2; column++)
                board.digits.cell[column] = (uint8_t)(column + 1);
            append_record(text, data, &board);
            while (g_rand_int_range(rand, 0, 4) == 0)
                g_string_append(text, oddities[g_rand_int_range(rand, 0, G_N_ELEMENTS(oddities))]);
        }
        assert_all_ways_agree(text, SIZE_MAX);
    }
}

static void add_for_each_form(const char *name, GTestDataFunc func)
{
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *path = g_strdup_printf("/bulk/%s/%zu", name, i);
        g_test_add_data_func(path, &forms[i], func);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_for_each_form("against-the-reference", test_against_the_reference);
    add_for_each_form("every-byte-everywhere", test_every_byte_everywhere);
    add_for_each_form("lost-and-added-bytes", test_lost_and_added_bytes);
    add_for_each_form("context", test_context);
    return g_test_run();
}
