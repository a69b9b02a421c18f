#include "cli/options.h"

#include "cli/output.h"
#include "read/stated.h"
#include "words/language.h"
#include "words/printable.h"
#include "words/table.h"

#include <unistd.h>

/* As they were given, before they are checked against each other. */
typedef struct {
    gboolean print[SK_PRINTS];
    gboolean why;
    gboolean hint;
    gboolean version;
    char *reveal;
    char **only;
    char **rules;
    char *puzzle_file;
    SkFieldChoice fields;
    char **files;
} Flags;

const char *sk_kind_name(SkKind kind)
{
    static const char *const others[SK_KINDS] = {
        [SK_KIND_ERROR] = "error",
        [SK_KIND_AMBIGUOUS] = "ambiguous",
        [SK_KIND_DUPLICATE] = "duplicate",
    };

    g_return_val_if_fail(kind < SK_KINDS, NULL);
    return others[kind] ? others[kind] : sk_status_name((SkStatus)kind);
}

G_NORETURN static void refuse(const char *message)
{
    g_autofree char *printable = sk_printable(message, -1);

    sk_write_message(_("sudokode-check: %s\nTry \"sudokode-check --help\".\n"), printable);
    _exit(SK_EXIT_TROUBLE);
}

static void parse_flags(int argc, char **argv, Flags *flags)
{
    const GOptionEntry entries[] = {
        {"explain", 0, 0, G_OPTION_ARG_NONE, &flags->print[SK_PRINT_EXPLANATIONS],
         N_("Show the marked grid and say what to change"), NULL},
        {"reveal", 0, 0, G_OPTION_ARG_STRING, &flags->reveal,
         N_("Explain only so far: count, where or digits"), N_("STEP")},
        {"why", 0, 0, G_OPTION_ARG_NONE, &flags->why,
         N_("Argue from the clues why a digit is wrong"), NULL},
        {"hint", 0, 0, G_OPTION_ARG_NONE, &flags->hint,
         N_("Show how to find the next digit of an unfinished grid"), NULL},
        {"json", 0, 0, G_OPTION_ARG_NONE, &flags->print[SK_PRINT_JSON],
         N_("Print one JSON object for each grid"), NULL},
        {"table", 0, 0, G_OPTION_ARG_NONE, &flags->print[SK_PRINT_TABLE],
         N_("Print a row for each grid, and the totals"), NULL},
        {"csv", 0, 0, G_OPTION_ARG_NONE, &flags->print[SK_PRINT_CSV],
         N_("Print those rows for a spreadsheet"), NULL},
        {"extract", 0, 0, G_OPTION_ARG_NONE, &flags->print[SK_PRINT_SOURCES],
         N_("Print the grids as they stood in the input"), NULL},
        {"summary", 0, 0, G_OPTION_ARG_NONE, &flags->print[SK_PRINT_SUMMARY],
         N_("Print only the totals"), NULL},
        {"only", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags->only,
         N_("Print or count only grids of these kinds"), N_("KIND,...")},
        {"puzzle", 0, 0, G_OPTION_ARG_FILENAME, &flags->puzzle_file,
         N_("Take the clues and the rules for every grid from FILE"), N_("FILE")},
        {"rules", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags->rules,
         N_("Give every grid these rules: diagonals, windows or tall-boxes"), N_("WORD,...")},
        {"answer-field", 0, 0, G_OPTION_ARG_FILENAME, &flags->fields.answer,
         N_("In a table or JSON, check the field NAME"), N_("NAME")},
        {"puzzle-field", 0, 0, G_OPTION_ARG_FILENAME, &flags->fields.puzzle,
         N_("Take the clues from the field NAME"), N_("NAME")},
        {"name-field", 0, 0, G_OPTION_ARG_FILENAME, &flags->fields.name,
         N_("Name each entry by the field NAME"), N_("NAME")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &flags->version, N_("Show the version"), NULL},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->files, NULL,
         N_("[FILE...]")},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_autoptr(GError) error = NULL;

    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_option_context_set_summary(
        context, _("Print YES or NO for each Sudoku grid. A FILE is text, a picture, or a folder\n"
                   "of them. With no FILE, or with -, read standard input."));
    g_option_context_set_description(
        context, _("Kinds: solved, unfinished, wrong, bad-clues (no solution), ambiguous (several\n"
                   "solutions), duplicate, unknown (the search gave up), unsure (a picture may be\n"
                   "misread), error.\n"
                   "\n"
                   "Examples:\n"
                   "  sudokode-check --why photo.jpg\n"
                   "  sudokode-check --table --puzzle puzzle.txt answers/\n"
                   "  sudokode-check --summary --only=ambiguous set.csv\n"
                   "  sudokode-check --extract --only=wrong,bad-clues,error set.csv >bad.csv\n"
                   "\n"
                   "Exit status: 0 if all are YES, 1 if some are NO, 2 on any ERROR or UNSURE."));

    /* GLib's own printing of --help ignores a failed write. */
    GPrintFunc usual = g_set_print_handler(sk_write_text);
    if (!g_option_context_parse(context, &argc, &argv, &error))
        refuse(error->message);
    g_set_print_handler(usual);
}

static SkReveal parse_reveal(const char *word)
{
    static const char *const words[] = {
        [SK_REVEAL_COUNT] = "count", [SK_REVEAL_WHERE] = "where", [SK_REVEAL_DIGITS] = "digits"};

    for (SkReveal reveal = SK_REVEAL_COUNT; reveal <= SK_REVEAL_DIGITS; reveal++) {
        if (g_str_equal(word, words[reveal]))
            return reveal;
    }
    refuse(_("--reveal takes count, where or digits"));
}

static SkKind parse_kind(const char *word)
{
    for (SkKind kind = 0; kind < SK_KINDS; kind++) {
        if (g_str_equal(word, sk_kind_name(kind)))
            return kind;
    }
    refuse(g_strdup_printf(_("\"%s\" is not a kind; --only takes solved, unfinished, wrong, "
                             "bad-clues, ambiguous, duplicate, unknown, unsure and error"),
                           word));
}

static unsigned parse_kinds(char **lists)
{
    g_autofree char *list = g_strjoinv(",", lists);
    g_auto(GStrv) words = g_strsplit(list, ",", -1);
    unsigned kinds = 0;

    for (char **word = words; *word; word++)
        kinds |= 1U << parse_kind(*word);
    if (!kinds)
        refuse(_("--only takes at least one kind"));
    return kinds;
}

static SkRules parse_rules(char **lists)
{
    g_autofree char *list = g_strjoinv(",", lists);
    SkRules rules = {0};
    char *cause = sk_read_rule_words(list, &rules);

    if (cause)
        refuse(cause);
    if (sk_rules_are_plain(&rules))
        refuse(_("--rules takes diagonals, windows or tall-boxes"));
    return rules;
}

static SkPrint choose_print(Flags flags)
{
    SkPrint chosen = SK_PRINT_VERDICTS;

    flags.print[SK_PRINT_EXPLANATIONS] |= flags.reveal != NULL;
    for (SkPrint print = 0; print < SK_PRINTS; print++) {
        if (flags.print[print] && chosen != SK_PRINT_VERDICTS)
            refuse(_("choose one of --explain, --json, --table, --csv, --extract and --summary"));
        if (flags.print[print])
            chosen = print;
    }
    if (!(flags.why || flags.hint) || chosen == SK_PRINT_JSON)
        return chosen;
    if (chosen != SK_PRINT_VERDICTS && chosen != SK_PRINT_EXPLANATIONS)
        refuse(_("--why and --hint go only with --explain or --json"));
    return SK_PRINT_EXPLANATIONS;
}

static bool wants_colour(void)
{
    const char *no_colour = g_getenv("NO_COLOR");

    return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
           g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

SkOptions sk_options_parse(int argc, char **argv)
{
    Flags flags = {0};

    parse_flags(argc, argv, &flags);
    if (flags.version) {
        sk_write_text("sudokode-check " SK_VERSION "\n");
        _exit(SK_EXIT_ALL_YES);
    }

    SkOptions options = {
        .print = choose_print(flags),
        .reveal = flags.why ? SK_REVEAL_WHERE : SK_REVEAL_DIGITS,
        .hint_reveal = SK_REVEAL_DIGITS,
        .why = flags.why,
        .hint = flags.hint,
        .colour = wants_colour(),
        .only = flags.only ? parse_kinds(flags.only) : 0,
        .puzzle_file = flags.puzzle_file,
        .files = flags.files ? flags.files : g_strsplit("-", ",", 1),
    };
    if (flags.reveal)
        options.reveal = options.hint_reveal = parse_reveal(flags.reveal);
    if (flags.rules)
        options.rules = parse_rules(flags.rules);
    options.fields = flags.fields;
    g_strfreev(flags.rules);
    g_free(flags.reveal);
    g_strfreev(flags.only);
    return options;
}

void sk_options_clear(SkOptions *options)
{
    g_return_if_fail(options);

    g_clear_pointer(&options->puzzle_file, g_free);
    g_free((char *)options->fields.answer);
    g_free((char *)options->fields.puzzle);
    g_free((char *)options->fields.name);
    g_clear_pointer(&options->files, g_strfreev);
}
