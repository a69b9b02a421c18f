#include "read/roles.h"

/* A word has a role of its own, or is one of these, which change the role of another. */
enum {
    META = SK_ROLE_CHOSEN_ANSWER + 1, /* about the word before it, as in answer_time */
    PUPIL,
    OWNER,
    EARLY,
    LATE,
    STALE,
    FILLER,
};

enum {
    LONGEST_WORD = 40,
    LONGEST_NAME = 400,
    LONGEST_JAPANESE_WORD = 12, /* in bytes, at three to a character */
};

#define BIT(kind) ((guint64)1 << (kind))
#define GRID_WORDS (BIT(META) - BIT(SK_ROLE_PROMPT))
#define ANSWER_WORDS (BIT(SK_ROLE_ANSWER) | BIT(SK_ROLE_RESPONSE) | BIT(SK_ROLE_OWN_ANSWER))

static const char *const vocabulary[] = {
    [SK_ROLE_OTHER] = "text content message string note class group author version model method "
                      "next meta metadata size width height category description",
    [SK_ROLE_SPEAKER] = "role from speaker",
    [SK_ROLE_ID] = "id no nr number index puzzleid uuid nummer número numero 番号",
    [SK_ROLE_TITLE] = "title label username titel título",
    [SK_ROLE_NAME] = "name names fullname nombre 名前 氏名 なまえ",
    [SK_ROLE_FIRST_NAME] = "firstname givenname forename vorname 名",
    [SK_ROLE_LAST_NAME] = "lastname familyname surname nachname familienname apellido apellidos 姓",
    [SK_ROLE_NOTES] = "notes candidates marks pencilmarks steps moves",
    [SK_ROLE_KIND] = "kind type",
    [SK_ROLE_RULES] = "rules variant variants constraints",
    [SK_ROLE_REGIONS] = "regions regionmap",
    [SK_ROLE_RULE] = "diagonal diagonals windows boxes cage cages killercage killer jigsaw zones "
                     "thermo thermos thermometer thermometers arrow arrows antiknight antiking "
                     "kropki sandwich whispers renban palindrome nonconsecutive inequalities",
    [SK_ROLE_PROMPT] = "prompt instruction task",
    [SK_ROLE_GRID] =
        "grid grids board boards sudoku sudokus gitter tablero cuadrícula 数独 ナンプレ 盤面",
    [SK_ROLE_GIVENS] = "given givens clue clues input inputs vorgaben pistas",
    [SK_ROLE_PUZZLE] = "puzzle puzzles quiz quizzes quizes question questions problem problems "
                       "unsolved rätsel raetsel aufgabe aufgaben problema enunciado rompecabezas "
                       "acertijo puzle 問題 パズル",
    [SK_ROLE_MAYBE_KEY] =
        "key keys expected reference correct true truth gold target teacher right official sample "
        "richtige correcta clave 模範",
    [SK_ROLE_KEY] = "solution solutions lösung lösungen loesung musterlösung solución solucion "
                    "soluciones 解 正解 正答",
    [SK_ROLE_STATE] = "state states solved current",
    [SK_ROLE_ANSWER] = "answer answers antwort antworten respuesta respuestas 解答 答え",
    [SK_ROLE_RESPONSE] = "response responses attempt attempts output outputs guess reply "
                         "saved entry work homework",
    [SK_ROLE_OWN_ANSWER] =
        "submission submissions prediction predictions pred completion generation resps abgabe "
        "schülerantwort schülerlösung entrega 回答 答案",
    [META] = "time timestamp date count length len total score valid difficulty rating level "
             "format source url link hash tokens seconds ms duration status path file email "
             "address error comment comments remark feedback zeit datum fecha hora tiempo "
             "時間 時刻 日時 日",
    [PUPIL] = "student students pupil pupils schüler schülerin alumno alumna estudiante 生徒 学生",
    [OWNER] = "your my user player llm ai agent submitted predicted extracted assistant full dein "
              "deine ihr ihre meine "
              "tu su mi あなた",
    [EARLY] = "initial original start starting",
    [LATE] = "final end finished filled completed",
    [FILLER] = "the to of for",
    [STALE] = "yesterday previous gestern ayer 前回",
};

typedef struct {
    guint64 kinds;
    int count;
    bool is_plural;
} Words;

static int kind_of(const char *word)
{
    static GHashTable *kinds;

    if (g_once_init_enter(&kinds)) {
        GHashTable *table = g_hash_table_new(g_str_hash, g_str_equal);
        for (int kind = 0; kind < (int)G_N_ELEMENTS(vocabulary); kind++) {
            g_autofree char **words = g_strsplit(vocabulary[kind] ? vocabulary[kind] : "", " ", 0);
            for (char **at = words; *at; at++)
                g_hash_table_insert(table, *at, GINT_TO_POINTER(kind));
        }
        g_once_init_leave(&kinds, table);
    }
    return GPOINTER_TO_INT(g_hash_table_lookup(kinds, word));
}

/* Japanese has no spaces, so there a word is the longest that is known, or one character. */
static const char *read_japanese(const char *at, const char *end, char *word)
{
    size_t length = MIN(LONGEST_JAPANESE_WORD, (size_t)(end - at));

    for (;; length--) {
        sk_span_copy((SkSpan){at, length}, word, LONGEST_WORD);
        if (kind_of(word) || at + length <= g_utf8_next_char(at))
            return at + length;
    }
}

/* Reads a word in lower case, which is empty at anything but a letter. A capital starts a word. */
static const char *read_word(const char *at, const char *end, char *word)
{
    const char *start = at;
    size_t length = 0;

    for (; at < end; at = g_utf8_next_char(at)) {
        gunichar letter = *at & 0x80 ? g_utf8_get_char(at) : (gunichar)g_ascii_tolower(*at);
        if (letter >= 0x3000 && at == start)
            return read_japanese(at, end, word);
        if (letter >= 0x3000 ||
            !(letter < 0x80 ? g_ascii_isalpha(*at) : g_unichar_isalpha(letter)) ||
            (at > start && g_ascii_isupper(*at) && g_ascii_islower(at[-1])))
            break;
        if (length + 4 < LONGEST_WORD && letter < 0x80)
            word[length++] = (char)letter;
        else if (length + 4 < LONGEST_WORD)
            length += (size_t)g_unichar_to_utf8(g_unichar_tolower(letter), word + length);
    }
    word[length] = '\0';
    return at == start ? g_utf8_next_char(at) : at;
}

/* The kind of the word at the end of `pair`, which starts with the word before it. */
static int kind_in_field(const char *pair, const char *word, int last, int count)
{
    int kind = kind_of(word);

    if (last >= SK_ROLE_STATE && g_str_equal(word, "correct"))
        return META;
    if (count == 1 && (BIT(kind) & GRID_WORDS) &&
        sk_span_is_one_of(sk_span(pair, word), "is has num n no time total "))
        return META;
    return kind;
}

/* At the end of a field's name, "id" or "time" takes the role from the word before it; in the title
 * "Puzzle no. 7" it does not. A remark in brackets only says whose it is, and in a long name
 * "right" or "key" must stand by what it describes. */
static Words read_words(SkSpan text, bool is_field)
{
    const char *end = text.start + MIN(text.length, LONGEST_NAME);
    char pair[2 * LONGEST_WORD] = ""; /* the last word, and then this one */
    Words words = {0};
    guint64 before = 0;
    guint64 taken = 0;
    int taken_at = 0;
    int last = SK_ROLE_NONE;
    bool in_remark = false;
    bool describes_key = false;

    for (const char *at = text.start; at < end;) {
        char *word = pair + strlen(pair);

        in_remark |= is_field && *at == '(' && words.count;
        at = read_word(at, end, word);
        if (*word && in_remark)
            words.kinds |= BIT(kind_of(word)) & BIT(PUPIL);
        if (!*word || in_remark) {
            *word = '\0';
            continue;
        }

        int compound = word > pair ? kind_of(pair) : SK_ROLE_NONE;
        int kind = compound   ? compound
                   : is_field ? kind_in_field(pair, word, last, words.count)
                              : kind_of(word);
        if (is_field && !compound && (BIT(last) & GRID_WORDS) &&
            (kind == META || (kind >= SK_ROLE_ID && kind <= SK_ROLE_RULES))) {
            taken |= words.kinds & ~before;
            taken_at = words.count;
        }
        words.kinds = compound ? before : words.kinds;
        before = words.kinds;
        words.kinds |= BIT(kind) | (g_str_equal(word, "model") ? BIT(OWNER) : 0);
        words.count += !compound;
        words.is_plural |= kind >= SK_ROLE_PUZZLE && kind <= SK_ROLE_OWN_ANSWER &&
                           (g_str_has_suffix(word, "s") || g_str_has_suffix(word, "en"));
        describes_key |= (kind == SK_ROLE_MAYBE_KEY || last == SK_ROLE_MAYBE_KEY) &&
                         (BIT(kind) & GRID_WORDS) && (BIT(last) & GRID_WORDS);
        last = kind;
        memmove(pair, word, strlen(word) + 1);
    }
    if (words.count - taken_at <= 2 && !memchr(text.start, ':', text.length))
        words.kinds &= ~taken;
    if (words.count > 3 && !describes_key)
        words.kinds &= ~BIT(SK_ROLE_MAYBE_KEY);
    return words;
}

static SkRole role_of_grid(Words words)
{
    guint64 kinds = words.kinds;
    guint64 boards = BIT(SK_ROLE_GRID) | BIT(SK_ROLE_PUZZLE);

    if (kinds & BIT(SK_ROLE_MAYBE_KEY))
        return kinds & (ANSWER_WORDS | BIT(SK_ROLE_KEY) | BIT(SK_ROLE_GRID)) ? SK_ROLE_KEY
                                                                             : SK_ROLE_MAYBE_KEY;
    if ((kinds & BIT(EARLY)) && !(kinds & (ANSWER_WORDS | BIT(SK_ROLE_KEY))))
        return SK_ROLE_PUZZLE;
    if ((kinds & BIT(SK_ROLE_OWN_ANSWER)) ||
        ((kinds & (BIT(OWNER) | BIT(PUPIL))) &&
         (kinds & (ANSWER_WORDS | BIT(SK_ROLE_KEY) | BIT(SK_ROLE_STATE) |
                   (kinds & BIT(SK_ROLE_PUZZLE) ? 0 : BIT(SK_ROLE_GRID) | BIT(SK_ROLE_GIVENS))))))
        return SK_ROLE_OWN_ANSWER;
    if (kinds & ANSWER_WORDS)
        return kinds & (BIT(SK_ROLE_RESPONSE) | BIT(LATE)) ? SK_ROLE_RESPONSE : SK_ROLE_ANSWER;
    if (kinds & BIT(SK_ROLE_KEY))
        return SK_ROLE_KEY;
    if ((kinds & boards) && (kinds & (BIT(LATE) | BIT(SK_ROLE_STATE))))
        return SK_ROLE_RESPONSE;
    return (SkRole)(g_bit_storage(kinds & GRID_WORDS) - 1);
}

static SkRole role_of_words(Words words)
{
    guint64 kinds = words.kinds;
    bool is_personal = kinds & (BIT(PUPIL) | BIT(OWNER)) && !(kinds & BIT(SK_ROLE_OTHER));

    if (kinds & GRID_WORDS)
        return role_of_grid(words);
    if (words.count == 1 && kinds > BIT(SK_ROLE_OTHER) && kinds < BIT(META))
        return (SkRole)(g_bit_storage(kinds) - 1);
    for (SkRole role = SK_ROLE_LAST_NAME; role >= SK_ROLE_NAME; role--) {
        if ((kinds & BIT(role)) && !(kinds & (BIT(META) | BIT(SK_ROLE_OTHER))))
            return is_personal || role == SK_ROLE_LAST_NAME ? role : SK_ROLE_TITLE;
    }
    if (kinds & (BIT(SK_ROLE_ID) | BIT(SK_ROLE_NAME)))
        return SK_ROLE_ID;
    for (SkRole role = SK_ROLE_REGIONS; role >= SK_ROLE_NOTES; role--) {
        if (kinds & BIT(role))
            return role;
    }
    if (kinds & (BIT(META) | BIT(SK_ROLE_OTHER)))
        return SK_ROLE_OTHER;
    return kinds & BIT(PUPIL) ? SK_ROLE_NAME : SK_ROLE_NONE;
}

static bool is_named(SkSpan name, const char *chosen)
{
    return chosen && strlen(chosen) == name.length &&
           g_ascii_strncasecmp(name.start, chosen, name.length) == 0;
}

SkRole sk_role_of_field(SkSpan name, const SkFieldChoice *choice)
{
    SkSpan last = {name.start + name.length, 0};

    while (last.start > name.start && last.start[-1] != '.')
        last = (SkSpan){last.start - 1, last.length + 1};
    if (is_named(name, choice->answer) || is_named(last, choice->answer))
        return SK_ROLE_CHOSEN_ANSWER;
    if (is_named(name, choice->puzzle) || is_named(last, choice->puzzle))
        return SK_ROLE_CHOSEN_PUZZLE;
    if (is_named(name, choice->name) || is_named(last, choice->name))
        return SK_ROLE_CHOSEN_NAME;

    /* The outer names say whose grid it is, but a puzzle in a response is still a puzzle. */
    SkRole own = role_of_words(read_words(last, true));
    if (!own && sk_span_is_one_of(last, "data value values cells rows matrix "))
        own = SK_ROLE_GRID;
    if (last.length == name.length || (last.length && last.start[0] != ' ' &&
                                       (own == SK_ROLE_GIVENS || own == SK_ROLE_PUZZLE ||
                                        (own >= SK_ROLE_NOTES && own <= SK_ROLE_RULE))))
        return own;

    SkRole whole = role_of_words(read_words(name, true));
    return whole >= SK_ROLE_PROMPT || (own != SK_ROLE_GRID && whole != SK_ROLE_NAME) ? whole : own;
}

/* Only a title that says nothing else names the key: "Bob's solution" is an answer, and Ann Key a
 * pupil. A newspaper prints yesterday's solution beside today's puzzle. */
SkLabel sk_label_of_title(SkSpan title)
{
    Words words = read_words(title, false);
    guint64 kinds = words.kinds;
    bool is_bare = !(kinds & (BIT(SK_ROLE_NONE) | BIT(LATE)));
    SkLabel label = {.is_plural = words.is_plural && words.count <= 3,
                     .mentions_puzzle = kinds & (BIT(SK_ROLE_GRID) | BIT(SK_ROLE_PUZZLE))};

    if (sk_span_is_one_of(title, "user human q ") || kinds == BIT(EARLY))
        label.role = SK_ROLE_PUZZLE;
    else if (sk_span_is_one_of(title, "assistant a result "))
        label.role = SK_ROLE_RESPONSE;
    else if ((kinds & GRID_WORDS) && !(kinds & BIT(STALE)))
        label.role = role_of_grid(words);

    if (label.role == SK_ROLE_MAYBE_KEY && !is_bare)
        label.role = label.mentions_puzzle ? SK_ROLE_PUZZLE : SK_ROLE_NONE;
    if (label.role == SK_ROLE_KEY && !is_bare && !label.is_plural &&
        !(kinds & BIT(SK_ROLE_MAYBE_KEY)))
        label.role = SK_ROLE_RESPONSE;
    label.role = label.role > SK_ROLE_KEY          ? SK_ROLE_ANSWER
                 : label.role >= SK_ROLE_MAYBE_KEY ? SK_ROLE_KEY
                 : label.role                      ? SK_ROLE_PUZZLE
                                                   : SK_ROLE_NONE;
    return label;
}

bool sk_name_mentions_a_pupil(SkSpan name)
{
    return read_words(name, false).kinds & BIT(PUPIL);
}
