#include <signal.h>
#include <stdlib.h>

#include "../bench_choice.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/stop.h"
#include "mspacbot/text/text.h"

static const char *find_conflict(const struct options *options)
{
    const bool records = options->record || options->deaths, compares = options->versus.count > 0;
    if (records && options->see != SEE_PIXELS)
        return "--record and --deaths save pictures, so they need --see pixels";
    if (records && (compares || options->ghost_table))
        return "--record and --deaths cannot go with --vs or --ghost-table; record each side by itself";
    if (options->ghost_table && (compares || options->game.ghosts))
        return "--ghost-table tries every subset for one agent; leave out --ghosts and --vs";
    return nullptr;
}

static int compare(const struct bench *bench, const struct options *options)
{
    struct agent_choice agent;
    if (!agent_choice_init_rival(&agent, options))
        return EXIT_USAGE;
    struct trial rival = bench->trial;
    trial_set_agent(&rival, &agent);
    struct text_builder text;
    FILE *out = text_builder_start(&text);
    for (int i = 0; i < options->versus.count; i++)
        fprintf(out, "%s%s", i ? ", " : "", options->versus.items[i]);
    char *changes = text_builder_finish(&text);
    const bool finished = bench_compare(bench, &rival, changes);
    free(changes);
    agent_choice_destroy(&agent);
    return finished ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int run(const struct options *options)
{
    const char *conflict = find_conflict(options);
    if (conflict) {
        log_error("%s", conflict);
        return EXIT_USAGE;
    }
    struct bench_choice choice;
    int status = bench_choice_init(&choice, options);
    if (status != EXIT_SUCCESS)
        return status;
    stop_on_signals();
    /* The recordings are closed even if the reader of our output leaves. */
    if (options->record || options->deaths)
        signal(SIGPIPE, SIG_IGN);
    if (options->versus.count > 0)
        status = compare(&choice.bench, options);
    else
        status = (options->ghost_table ? bench_ghost_table : bench_score)(&choice.bench) ? EXIT_SUCCESS
                                                                                         : EXIT_FAILURE;
    bench_choice_destroy(&choice);
    return status;
}

const struct command command_bench = {
    .name = "bench",
    .summary = "Play games in the cabinet with no display, faster than real time",
    .details = "The cabinet paints each frame and the bot sees only that picture. As in live play, keys "
               "arrive late, "
               "picture times wobble and 1% of frames are never seen. A game depends only on the options and "
               "its seed. "
               "Ctrl-C sums up the games that are done.",
    .run = run,
};
