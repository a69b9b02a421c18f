/* The command line. */
#pragma once

#include "read/roles.h"
#include "words/report.h"

/* What --only selects by. The values of SkStatus come first. */
typedef enum {
    SK_KIND_ERROR = SK_STATUS_UNSURE + 1,
    SK_KIND_AMBIGUOUS,
    SK_KIND_DUPLICATE,
    SK_KINDS,
} SkKind;

typedef enum {
    SK_PRINT_VERDICTS,
    SK_PRINT_EXPLANATIONS,
    SK_PRINT_JSON,
    SK_PRINT_SUMMARY,
    SK_PRINT_TABLE,
    SK_PRINT_CSV,
    SK_PRINT_SOURCES,
    SK_PRINTS,
} SkPrint;

typedef struct {
    SkPrint print;
    SkReveal reveal;
    SkReveal hint_reveal; /* --why holds back the wrong digits, but not a hint */
    bool why;
    bool hint;
    bool colour;
    unsigned only; /* a bit for each SkKind; 0 for all entries */
    SkRules rules; /* for every entry, whatever its size; plain if none were given */
    SkFieldChoice fields;
    char *puzzle_file; /* or NULL */
    char **files;      /* at least one; "-" is standard input */
} SkOptions;

/* Ends the program after --help, --version or a mistake. */
SkOptions sk_options_parse(int argc, char **argv);
void sk_options_clear(SkOptions *options);

const char *sk_kind_name(SkKind kind);
