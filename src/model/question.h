/* What the model asks of the user, and their reply. A window, or a test, does the asking. */
#pragma once

#include "picture/picture.h"

#include <gio/gio.h>

typedef enum {
    SK_ANSWER_CANCEL,
    SK_ANSWER_DESTROY,
    SK_ANSWER_KEEP,
} SkAnswer;

typedef struct {
    const char *heading;
    const char *detail;
    const char *destroy; /* the button that loses something */
    const char *keep;    /* the default button */
    bool harmless;       /* `destroy` is only the other choice, and is not drawn as a danger */
} SkQuestion;

typedef enum {
    SK_CHOOSE_FILE,
    SK_CHOOSE_FILES,
    SK_CHOOSE_FOLDER,
    SK_CHOOSE_GRID_NAME,
    SK_CHOOSE_OTHER_NAME,
} SkChoiceKind;

typedef struct {
    SkChoiceKind kind;
    const char *title;
    GFile *near;      /* start in its folder; may be NULL */
    const char *name; /* to suggest */
} SkChoice;

typedef struct {
    const char *heading;
    const char *detail;
    const char *const *options; /* printable, and ending in NULL */
} SkOptions;

typedef struct {
    const SkPicture *picture;
    const GArray *grids;    /* of SkPictureReading: those that were found, to choose from */
    const SkPoint *corners; /* of the grid on show, or NULL */
} SkPage;

/* Everything in it is only lent. An empty one cancels. */
typedef struct {
    SkAnswer answer;
    GPtrArray *files; /* of GFile; never empty */
    GBytes *bytes;    /* text or a picture */
    const SkPoint *corners;
    const char *option;
} SkReply;
