/* Streams files through the reader, and prints what was asked for each entry. */
#pragma once

#include "cli/output.h"
#include "text/report.h"

typedef enum {
    SK_PRINT_VERDICTS,
    SK_PRINT_EXPLANATIONS,
    SK_PRINT_JSON,
    SK_PRINT_SUMMARY,
} SkPrint;

typedef struct {
    SkPrint print;
    SkReveal reveal;
    char *puzzle_file; /* or NULL */
    char **files;      /* at least one; "-" is standard input */
} SkCheckOptions;

/* Returns the exit status. */
int sk_check_files(const SkCheckOptions *options);
