#include <stdlib.h>

#include "mspacbot/base/log.h"
#include "mspacbot/cli/command.h"
#include "mspacbot/lab/report.h"
#include "mspacbot/text/text.h"

static bool write_page(const struct report *report, const char *path)
{
    char *page = report_to_html(report);
    const bool written = text_write_file(path, page);
    free(page);
    return written;
}

static int run(const struct options *options)
{
    for (int i = 0; i < options->operands.count; i++)
        if (text_is_same_file(options->html, options->operands.items[i])) {
            log_error("%s is read as results, so it cannot also be the page; give --html another name",
                      options->html);
            return EXIT_USAGE;
        }
    struct report report = {0};
    bool good = !options->html || text_may_write(options->html, options->force);
    for (int i = 0; good && i < options->operands.count; i++)
        good = report_add_file(&report, options->operands.items[i]);
    good = good && report_finish(&report);
    if (good)
        report_print(&report, options->json);
    good = good && (!options->html || write_page(&report, options->html));
    report_destroy(&report);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command command_report = {
    .name = "report",
    .operands = "FILE...",
    .summary = "Sum up result files as a table or a web page",
    .details =
        "The files hold the lines of --json; - is standard input. Games are pooled only if their agent, "
        "settings and options are the same.",
    .run = run,
};
