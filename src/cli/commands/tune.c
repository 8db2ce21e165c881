#include <stdlib.h>

#include "../bench_choice.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/lab/tune.h"

static int run(const struct options *options)
{
    if (!options->out) {
        log_error("name the settings file to write, as in --out tuned.ini");
        return EXIT_USAGE;
    }
    struct bench_choice choice;
    int status = bench_choice_init(&choice, options);
    if (status != EXIT_SUCCESS)
        return status;
    struct tuning tuning = {
        .bench = &choice.bench,
        .evaluations = options->evaluations,
        .check_games = options->check_games,
        .out = options->out,
        .overwrites = options->force,
    };
    status = EXIT_USAGE;
    if (search_space_init(&tuning.space, choice.agent.settings, choice.agent.agent->settings,
                          &options->vary)) {
        stop_on_signals();
        status = tune(&tuning) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    bench_choice_destroy(&choice);
    return status;
}

const struct command command_tune = {
    .name = "tune",
    .summary = "Search for the settings that score best, and write them to a file",
    .details =
        "An evolution strategy (NLopt's ISRES) searches round the given settings, on new seeds in each "
        "round. "
        "The outcome is then compared with the start on seeds that the search never saw. Scores are kept in "
        "FILE.progress, so after Ctrl-C the same command carries on.",
    .run = run,
};
