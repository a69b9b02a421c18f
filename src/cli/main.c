/* sudokode-check. */
#include "cli/checker.h"
#include "words/language.h"

#include <locale.h>
#include <signal.h>

int main(int argc, char **argv)
{
    /* Both then show as failed writes, which have an exit status of their own. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sk_use_system_language();

    SkOptions options = sk_options_parse(argc, argv);
    if (options.print == SK_PRINT_JSON)
        setlocale(LC_MESSAGES, "C"); /* programs read the causes of errors too */

    int status = sk_check_files(&options);
    sk_options_clear(&options);
    return status;
}
