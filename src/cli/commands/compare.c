#include <stdlib.h>

#include "mspacbot/base/log.h"
#include "mspacbot/cli/command.h"
#include "mspacbot/lab/change.h"

static bool read_games(struct report *report, const char *path)
{
    if (!report_add_file(report, path) || !report_finish(report))
        return false;
    if (*report->notes)
        fprintf(stderr, "In %s:\n%s", path, report->notes);
    return true;
}

static int run(const struct options *options)
{
    if (options->operands.count != 2) {
        log_error("give two files, as in 'mspacbot compare before.json after.json'");
        return EXIT_USAGE;
    }
    struct report before = {0}, after = {0};
    const bool holds = read_games(&before, options->operands.items[0])
                       && read_games(&after, options->operands.items[1]) && change_judge(&before, &after);
    report_destroy(&after);
    report_destroy(&before);
    return holds ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command command_compare = {
    .name = "compare",
    .operands = "FILE...",
    .summary = "Say what a change did to play, from results before and after it",
    .details =
        "For example: mspacbot compare before.json after.json\n\n"
        "Each file holds lines of 'mspacbot bench --json'. Games are paired by agent, options and seed. "
        "The exit status is 1 if play is shown to be worse.",
    .run = run,
};
