/* Everything that differs between GTK 4.8 and later versions. */
#pragma once

#include "model/question.h"

#include <gtk/gtk.h>
#include <stdbool.h>

typedef void (*SkFailedFunc)(GtkWindow *parent, const char *cause);

typedef struct {
    const char *title;
    GListModel *filters;   /* may be NULL */
    GFile *folder;         /* may be NULL */
    const char *save_name; /* NULL to choose a file to open */
    bool wants_folder;     /* for sk_compat_choose_files(): one folder instead of files */
    SkFailedFunc failed;   /* comes before the answer that nothing was chosen */
} SkFileRequest;

typedef struct {
    const char *name;
    const char *value;
} SkVariable;

/* None is called once the parent has been destroyed. `file` and `files`, a list of GFile, are
 * NULL if nothing was chosen, and are only lent. */
typedef void (*SkAnswerFunc)(GtkWindow *parent, SkAnswer answer);
typedef void (*SkChosenFunc)(GtkWindow *parent, GFile *file);
typedef void (*SkChosenFilesFunc)(GtkWindow *parent, GListModel *files);

void sk_compat_ask(GtkWindow *parent, const SkQuestion *question, SkAnswerFunc func);
void sk_compat_choose_file(GtkWindow *parent, const SkFileRequest *request, SkChosenFunc func);
void sk_compat_choose_files(GtkWindow *parent, const SkFileRequest *request,
                            SkChosenFilesFunc func);

/* The CSS colour of the widget's text. */
GdkRGBA sk_compat_get_colour(GtkWidget *widget);

/* A colour that the theme or the style sheet defines; magenta if neither does. */
GdkRGBA sk_compat_find_colour(GtkWidget *widget, const char *name);

/* Has a screen reader speak the message. */
void sk_compat_announce(GtkWindow *window, const char *message);

/* False goes back to the user's own GTK settings. */
void sk_compat_prefer_dark(bool dark);
void sk_compat_prefer_contrast(bool high);

/* The environment variable that stops GTK from setting up GL. */
SkVariable sk_compat_no_gl(void);
