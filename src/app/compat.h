/* Everything that differs between GTK 4.8 and later versions. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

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
} SkQuestion;

typedef struct {
    const char *title;
    GListModel *filters;
    GFile *folder;         /* may be NULL */
    const char *save_name; /* NULL to choose a file to open */
} SkFileRequest;

typedef struct {
    const char *name;
    const char *value;
} SkVariable;

/* Neither is called once the parent has been destroyed. `file` is NULL if none was chosen. */
typedef void (*SkAnswerFunc)(GtkWindow *parent, SkAnswer answer);
typedef void (*SkChosenFunc)(GtkWindow *parent, GFile *file);

void sk_compat_ask(GtkWindow *parent, const SkQuestion *question, SkAnswerFunc func);
void sk_compat_choose_file(GtkWindow *parent, const SkFileRequest *request, SkChosenFunc func);

/* The CSS colour of the widget's text. */
GdkRGBA sk_compat_get_colour(GtkWidget *widget);

/* Has a screen reader speak the message. */
void sk_compat_announce(GtkWindow *window, const char *message);

/* False goes back to the user's own GTK settings. */
void sk_compat_prefer_dark(bool dark);
void sk_compat_prefer_contrast(bool high);

/* The environment variable that stops GTK from setting up GL. */
SkVariable sk_compat_no_gl(void);
