#include <stdlib.h>

#include "mspacbot/base/log.h"
#include "mspacbot/cli/command.h"
#include "mspacbot/lab/report.h"
#include "mspacbot/text/output_file.h"
#include "mspacbot/text/text.h"

static bool write_page(const struct report *report, const struct options *options)
{
    char *page = report_to_html(report);
    const bool written = output_file_save(options->html, page, options->force);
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
    bool good = !options->html || output_file_can_open(options->html, options->force);
    for (int i = 0; good && i < options->operands.count; i++)
        good = report_add_file(&report, options->operands.items[i]);
    good = good && report_finish(&report);
    if (good) {
        /* The page comes first, because a reader of our output that leaves ends the program. */
        good = !options->html || write_page(&report, options);
        report_print(&report, options->json);
    }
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
