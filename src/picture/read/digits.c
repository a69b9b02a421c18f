#include "picture/read/digits.h"

#include "picture/read/habits.h"

#include <float.h>
#include <math.h>

#define SURE 0.995F
#define PEER_ODDS 15.0F

enum {
    TURNS = 4,
    WITNESSES = 18, /* cells that say which way is up */
    SECOND_LOOKS = 27,
    VIEWS = 4,
    LEAST_DIGITS = 6,
};

SkCells sk_digits_cells(const SkDigits *digits)
{
    SkRules rules = sk_rules_of_size(digits->mesh.size);

    return sk_rules_cells(&rules);
}

static void read_cells(const SkImage *image, SkDigits *digits, SkPatch *patches)
{
    ptrdiff_t size = digits->mesh.size;

    digits->sheet = sk_sheet_new(image, &digits->mesh);
    SK_FOR_EACH_CELL (cell, sk_digits_cells(digits))
        patches[cell] = sk_patch_cut(&digits->sheet, cell);
    if (size == SK_SIZE)
        sk_network_run(patches, SK_CELLS, digits->guesses);
    else
        for (ptrdiff_t row = 0; row < size; row++)
            sk_network_run(patches + row * SK_SIZE, (int)size, digits->guesses + row * SK_SIZE);
}

/* Picks up to `most` cells with the highest positive merit, which it uses up. */
static int pick_cells(float *merit, int most, int *cells)
{
    for (int count = 0; count < most; count++) {
        int best = 0;
        for (int cell = 1; cell < SK_CELLS; cell++)
            if (merit[cell] > merit[best])
                best = cell;
        if (merit[best] <= 0)
            return count;
        merit[best] = 0;
        cells[count] = best;
    }
    return most;
}

/* Near 1 for a clear upright digit. Print is the better witness: a scrawl may pass either way. */
static float uprightness(const SkGuess *guess)
{
    return (1 - guess->digit[0]) * guess->digit[sk_guess_digit(guess)] *
           (guess->mark[SK_MARK_PRINTED] + 0.8F * guess->mark[SK_MARK_HANDWRITTEN]);
}

/* How many quarter turns clockwise would stand the digits up. */
static int find_turns(const SkPatch *patches, const SkGuess *guesses)
{
    float merit[SK_CELLS], junk = 0, filled = 0, votes[TURNS] = {0};
    int cells[WITNESSES], best = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        float chance = 1 - guesses[cell].digit[0];
        filled += chance;
        junk += chance * guesses[cell].mark[SK_MARK_JUNK];
        /* Spread over the grid, and not chosen by how they read this way up. */
        merit[cell] = chance > 0.5F ? (float)(1 + cell * 37 % SK_CELLS) : 0;
    }
    if (junk < 0.06F * filled)
        return 0;

    int count = pick_cells(merit, WITNESSES, cells);
    SkPatch turned[WITNESSES];
    SkGuess again[WITNESSES];
    for (int i = 0; i < count; i++) {
        turned[i] = patches[cells[i]];
        votes[0] += uprightness(&guesses[cells[i]]);
    }
    for (int turns = 1; turns < TURNS && count > 0; turns++) {
        for (int i = 0; i < count; i++)
            turned[i] = sk_patch_turned(&turned[i]);
        sk_network_run(turned, count, again);
        for (int i = 0; i < count; i++)
            votes[turns] += uprightness(&again[i]);
        if (votes[turns] > votes[best])
            best = turns;
    }
    return best;
}

static SkPatch shifted(const SkPatch *patch, int right, int down)
{
    SkPatch moved;

    for (int y = 0; y < SK_PATCH_SIDE; y++)
        for (int x = 0; x < SK_PATCH_SIDE; x++)
            moved.shade[y][x] = patch->shade[CLAMP(y - down, 0, SK_PATCH_SIDE - 1)]
                                            [CLAMP(x - right, 0, SK_PATCH_SIDE - 1)];
    return moved;
}

/* Which digit it is goes by the geometric mean of all the views. Whether it is a digit at all
 * depends on its size, so only the first `true_to_size` have a say in that. */
static SkGuess combined(SkGuess guess, const SkGuess *views, int true_to_size)
{
    float total = 0;

    for (int i = 0; i < true_to_size; i++) {
        float share = 1 / (float)(i + 2);
        guess.digit[0] += share * (views[i].digit[0] - guess.digit[0]);
        for (int mark = 0; mark < SK_MARKS; mark++)
            guess.mark[mark] += share * (views[i].mark[mark] - guess.mark[mark]);
    }
    for (int digit = 1; digit <= SK_SIZE; digit++) {
        float sum = logf(guess.digit[digit] + FLT_MIN);
        for (int i = 0; i < VIEWS; i++)
            sum += logf(views[i].digit[digit] + FLT_MIN);
        total += guess.digit[digit] = expf(sum / (VIEWS + 1));
    }
    for (int digit = 1; digit <= SK_SIZE; digit++)
        guess.digit[digit] *= (1 - guess.digit[0]) / (total + FLT_MIN);
    return guess;
}

/* Small writing is also seen from closer. */
static int count_true_views(const SkStyle *style)
{
    return style->height < 0.6F * SK_PICTURE_CELL_PIXELS ? VIEWS / 2 : VIEWS;
}

/* The least certain cells are read again, moved a little each way. */
static void look_again(const SkPatch *patches, SkDigits *digits)
{
    static const int moves[VIEWS][2] = {{1, 0}, {-1, -1}, {-1, 1}, {1, -1}};
    float merit[SK_CELLS];
    int cells[SECOND_LOOKS];
    SkGuess *guesses = digits->guesses, again[SECOND_LOOKS * VIEWS];

    for (int cell = 0; cell < SK_CELLS; cell++)
        merit[cell] = SURE - guesses[cell].digit[sk_guess_digit(&guesses[cell])];
    ptrdiff_t count = pick_cells(merit, SECOND_LOOKS, cells);
    g_autofree SkPatch *views = g_new(SkPatch, (size_t)count * VIEWS);
    for (ptrdiff_t i = 0; i < count; i++) {
        for (int view = 0; view < VIEWS; view++) {
            int right = moves[view][0], down = moves[view][1];
            views[i * VIEWS + view] =
                view < count_true_views(&digits->styles[cells[i]])
                    ? shifted(&patches[cells[i]], right, down)
                    : sk_patch_cut_close(&digits->sheet, cells[i], right, down);
        }
    }
    sk_network_run(views, (int)count * VIEWS, again);
    for (ptrdiff_t i = 0; i < count; i++)
        guesses[cells[i]] = combined(guesses[cells[i]], &again[i * VIEWS],
                                     count_true_views(&digits->styles[cells[i]]));
}

/* What is usual for the page's printed digits, or for its others. Zeros if there are too few. */
typedef struct {
    float height, darkness;
} Usual;

static bool is_printed(const SkGuess *guess)
{
    return guess->mark[SK_MARK_PRINTED] > 0.5F;
}

static Usual find_usual(const SkDigits *digits, bool printed)
{
    float heights[SK_CELLS], darknesses[SK_CELLS];
    int count = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (digits->guesses[cell].digit[0] < 0.2F &&
            is_printed(&digits->guesses[cell]) == printed) {
            heights[count] = digits->styles[cell].height;
            darknesses[count++] = sk_style_darkness(&digits->styles[cell]);
        }
    }
    if (count < LEAST_DIGITS)
        return (Usual){0};
    return (Usual){sk_median(heights, count), sk_median(darknesses, count)};
}

static void weigh_blank(SkGuess *guess, float factor)
{
    float total = 0;

    guess->digit[0] *= factor;
    for (int digit = 0; digit <= SK_SIZE; digit++)
        total += guess->digit[digit];
    for (int digit = 0; digit <= SK_SIZE; digit++)
        guess->digit[digit] /= total;
}

static void lean_to_blank(SkGuess *guess, float share)
{
    for (int digit = 0; digit <= SK_SIZE; digit++)
        guess->digit[digit] += share * ((float)(digit == 0) - guess->digit[digit]);
}

/* A screen's digits are all alike, so what is not like them is a note or a highlight. `size` and
 * `strength` are beside those of its usual digit. */
static void compare_on_screen(SkGuess *guess, float size, float strength, bool tiny)
{
    if (guess->digit[0] < (tiny ? 0.99F : 0.5F) && fabsf(size - 1) < 0.15F && strength > 0.5F) {
        weigh_blank(guess, 1 / (PEER_ODDS * PEER_ODDS));
        return;
    }
    if (fabsf(size - 1) > 0.3F || strength < 0.2F)
        weigh_blank(guess, PEER_ODDS);
    lean_to_blank(guess, strength < 0.03F ? 1 : CLAMP((0.68F - size) / 0.12F, 0, 1));
}

/* One cell cannot show what size and strength a digit has on this page. What is much smaller than
 * its peers may be a note, and what is much fainter may be rubbed out or show through. A screen is
 * regular enough to settle it; on paper, a digit that the network is sure of only becomes doubtful.
 */
static void compare_with_peers(SkDigits *digits)
{
    Usual print = find_usual(digits, true), hand = find_usual(digits, false);
    float faintest = hand.darkness > 0 ? MIN(hand.darkness, print.darkness) : print.darkness;
    /* Some apps' digits are no larger than others' notes. */
    bool tiny = print.height < 0.33F * SK_PICTURE_CELL_PIXELS;

    SK_FOR_EACH_CELL (cell, sk_digits_cells(digits)) {
        SkGuess *guess = &digits->guesses[cell];
        bool printed = is_printed(guess) || (digits->on_screen && hand.height == 0);
        Usual usual = printed ? print : hand;
        float darkness = sk_style_darkness(&digits->styles[cell]);
        float size = usual.height > 0 ? digits->styles[cell].height / usual.height : 1;
        if (digits->on_screen && printed && usual.darkness > 0)
            compare_on_screen(guess, size, darkness / usual.darkness, tiny);
        else if (printed && guess->digit[0] < 0.5F && fabsf(size - 1) < 0.15F &&
                 darkness > 0.5F * usual.darkness)
            weigh_blank(guess, 1 / PEER_ODDS);
        else if (darkness < 0.2F * faintest)
            weigh_blank(guess, PEER_ODDS);
        if (!digits->on_screen && guess->digit[0] < 0.5F &&
            (size < 0.5F || darkness < 0.3F * usual.darkness))
            lean_to_blank(guess, 0.2F);
    }
}

static void measure_styles(SkDigits *digits)
{
    int flat = 0;

    SK_FOR_EACH_CELL (cell, sk_digits_cells(digits)) {
        digits->styles[cell] = sk_style_measure(&digits->sheet, cell);
        flat += digits->styles[cell].flat;
    }
    digits->on_screen = 3 * flat > digits->mesh.size * digits->mesh.size;
}

static void read_digits(const SkImage *image, const SkMesh *mesh, bool upright, SkDigits *digits)
{
    g_autofree SkPatch *patches = g_new0(SkPatch, SK_CELLS);

    *digits = (SkDigits){.mesh = *mesh};
    for (int cell = 0; cell < SK_CELLS; cell++)
        digits->guesses[cell].digit[0] = 1;
    read_cells(image, digits, patches);
    int turns = upright ? 0 : find_turns(patches, digits->guesses);
    if (turns > 0) {
        for (int i = 0; i < turns; i++)
            digits->mesh = sk_mesh_turned(&digits->mesh);
        sk_image_clear(&digits->sheet);
        read_cells(image, digits, patches);
    }
    measure_styles(digits);
    look_again(patches, digits);
    sk_habits_apply(digits->guesses);
    compare_with_peers(digits);
    for (int cell = 0; cell < SK_CELLS; cell++)
        digits->grid.cell[cell] = (uint8_t)sk_guess_digit(&digits->guesses[cell]);
}

void sk_digits_read(const SkImage *image, const SkMesh *mesh, SkDigits *digits)
{
    read_digits(image, mesh, false, digits);
}

void sk_digits_read_upright(const SkImage *image, const SkMesh *mesh, SkDigits *digits)
{
    read_digits(image, mesh, true, digits);
}

/* What plainly is too large a digit cannot be held, so it becomes a blank that may be anything. */
void sk_digits_limit(SkDigits *digits)
{
    SK_FOR_EACH_CELL (cell, sk_digits_cells(digits)) {
        SkGuess *guess = &digits->guesses[cell];
        float beyond = 0;
        for (int digit = digits->mesh.size + 1; digit <= SK_SIZE; digit++) {
            beyond += guess->digit[digit];
            guess->digit[digit] = 0;
        }
        for (int digit = 0; digit <= digits->mesh.size && beyond > SURE; digit++)
            guess->digit[digit] = digit ? 1 : 2;
        weigh_blank(guess, 1);
        digits->grid.cell[cell] = (uint8_t)sk_guess_digit(guess);
    }
}

bool sk_digits_are_credible(const SkDigits *digits)
{
    int size = digits->mesh.size, clear = 0, junk = 0, unclear = 0;
    unsigned seen = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        const SkGuess *guess = &digits->guesses[cell];
        int digit = digits->grid.cell[cell];
        if (digit && guess->mark[SK_MARK_JUNK] > 0.5F) {
            junk++;
        } else if (guess->digit[digit] < 0.8F) {
            unclear++;
        } else if (digit) {
            clear++;
            seen |= sk_digit_bit(digit);
        }
    }
    return clear >= MIN(LEAST_DIGITS, size) && sk_count_bits(seen) >= MIN(4, size - 1) &&
           4 * junk < clear && 2 * junk + unclear < clear;
}
