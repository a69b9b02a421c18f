/* sudokode-check: the command line. */
#include "cli/checker.h"
#include "text/printable.h"
#include "text/words.h"

#include <locale.h>
#include <stdio.h>

static int usage_error(const char *message)
{
    g_autofree char *printable = sk_printable(message, -1);

    fprintf(stderr, _("sudokode-check: %s\nTry \"sudokode-check --help\".\n"), printable);
    return SK_EXIT_TROUBLE;
}

static int print_version(void)
{
    SkOutput output;

    sk_output_init(&output);
    g_string_append(output.pending, "sudokode-check " SK_VERSION "\n");
    sk_output_finish(&output);
    return SK_EXIT_ALL_YES;
}

static bool parse_reveal(const char *word, SkReveal *reveal)
{
    static const char *const words[] = {
        [SK_REVEAL_COUNT] = "count", [SK_REVEAL_WHERE] = "where", [SK_REVEAL_DIGITS] = "digits"};

    for (*reveal = SK_REVEAL_COUNT; *reveal <= SK_REVEAL_DIGITS; ++*reveal) {
        if (g_str_equal(word, words[*reveal]))
            return true;
    }
    return false;
}

int main(int argc, char **argv)
{
    gboolean explain = FALSE;
    gboolean json = FALSE;
    gboolean summary = FALSE;
    gboolean version = FALSE;
    g_autofree char *reveal = NULL;
    g_autofree char *puzzle = NULL;
    g_auto(GStrv) files = NULL;
    g_autoptr(GError) error = NULL;
    const GOptionEntry entries[] = {
        {"explain", 0, 0, G_OPTION_ARG_NONE, &explain,
         N_("Show the marked grid and say what to change"), NULL},
        {"reveal", 0, 0, G_OPTION_ARG_STRING, &reveal,
         N_("Explain only so far: count, where or digits"), N_("STEP")},
        {"json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print one JSON object for each grid"), NULL},
        {"puzzle", 0, 0, G_OPTION_ARG_FILENAME, &puzzle,
         N_("Take the clues for every grid from FILE"), N_("FILE")},
        {"summary", 0, 0, G_OPTION_ARG_NONE, &summary, N_("Print only the totals"), NULL},
        {"version", 0, 0, G_OPTION_ARG_NONE, &version, N_("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_("[FILE...]")},
        G_OPTION_ENTRY_NULL,
    };

    sk_use_system_language();
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_set_summary(context, _("Print YES or NO for each Sudoku grid. With no FILE, "
                                            "or with -, read standard input."));
    g_option_context_set_description(
        context, _("Exit status: 0 if all are YES, 1 if some are NO, 2 on any error."));

    if (!g_option_context_parse(context, &argc, &argv, &error))
        return usage_error(error->message);
    if (version)
        return print_version();

    SkCheckOptions options = {
        .reveal = SK_REVEAL_DIGITS,
        .puzzle_file = puzzle,
        .files = files ? files : (char *[]){(char[]){"-"}, NULL},
    };
    if (reveal && !parse_reveal(reveal, &options.reveal))
        return usage_error(_("--reveal takes count, where or digits"));
    explain = explain || reveal;
    if (explain + json + summary > 1)
        return usage_error(_("choose one of --explain, --json and --summary"));

    if (explain)
        options.print = SK_PRINT_EXPLANATIONS;
    if (summary)
        options.print = SK_PRINT_SUMMARY;
    if (json) {
        options.print = SK_PRINT_JSON;
        setlocale(LC_MESSAGES, "C"); /* programs read the causes of errors too */
    }
    return sk_check_files(&options);
}
