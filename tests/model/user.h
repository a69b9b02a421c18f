/* Sits at a session as a user would: types, takes offers, and answers its questions. */
#pragma once

#include "core/cells.h"
#include "model/session.h"
#include "support/files.h"
#include "support/grids.h"

/* One wrong guess has led to eleven wrong digits. The smallest repair changes the printed 9 in
 * row 5, column 1. */
#define GUESS_CLUES                                                                                \
    "...8.9........367.......419.7..8...39...5...15...2..6.289.......574........2.8..."
#define GUESS_ANSWER                                                                               \
    "7..8.93...925.3678835..2419.7..8...392..578415.8.2.967289..5.3435749..8....2.8.9."

/* Four cages and no clue. It has one solution, which is the answer. */
#define KILLER_RULES "[Rules]\ndiagonals\n[Cages]\n1 r1c1\n2 r1c2\n7 r1c3 r1c4\n3 r2c1\n"
#define KILLER KILLER_RULES "[Puzzle]\n....\n....\n....\n....\n"
#define KILLER_ANSWER "1234341243212143"

#define AT(row, column) (((row)-1) * SK_SIZE + (column)-1)

typedef struct {
    SkSession *session;
    const SkState *state;
    char *asked; /* the open question's heading, the chooser's suggestion or title, or the signal */
    GString *heard;
    bool closed;
} User;

User *user_new(void);
void user_free(User *user);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(User, user_free)

/* Any command, with no wait for what follows. */
void press(User *user, SkVerb verb, int value);

/* Digits and full stops; "\n" is Enter, "\b" Backspace. */
void type(User *user, const char *keys);
void move_to(User *user, int cell);

/* Types the clues, then the answer; either may be NULL. */
void enter(User *user, const char *clues, const char *answer);

/* The verb must be possible. Waits until all is done or a question is open. */
void take(User *user, SkVerb verb);
void settle(User *user);

void open_file(User *user, GFile *file);
void paste(User *user, const char *text);
void remove_puzzle(User *user); /* of a list */

/* The open question must hold these words. */
void reply(User *user, const char *words, const SkReply *given);
void answer(User *user, const char *words, SkAnswer given);
void choose(User *user, const char *words, GFile *file);

const SkCard *card_of(User *user);
const SkBoard *board_of(User *user);
int cursor_of(User *user);

void assert_holds_words(const char *text, const char *words);
void assert_says(User *user, const char *headline, const char *words);
void assert_notice(User *user, const char *words);

/* Either may be NULL, for no matter. Shorter strings stand for the first cells, and blanks. */
void assert_shows(User *user, const char *digits, const char *clues);

/* The grid with one cell changed. The caller frees it. */
char *with(const char *grid, int cell, char digit);
