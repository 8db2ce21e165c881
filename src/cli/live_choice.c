#include "live_choice.h"

#include <stdlib.h>

#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/cli/agent_choice.h"

static bool parse_region(const char *text, struct rectangle *region)
{
    int end = 0;
    sscanf(text, "%5d%*1[xX]%5d%n+%5d+%5d%n", &region->width, &region->height, &end, &region->x, &region->y,
           &end);
    if (end > 0 && text[end] == '\0' && min_int(region->width, region->height) > 0
        && min_int(region->x, region->y) >= 0)
        return true;
    log_error("--region '%s' is not WxH+X+Y, as in 672x864+100+0", text);
    return false;
}

static bool choose_window(const struct options *options, struct live_options *live)
{
    live->window = options->window;
    live->private_display = options->private_display;
    if (live->private_display && !live->command) {
        log_error("--private needs a command to start, as in: --private -- mame mspacman");
        return false;
    }
    return !options->region || parse_region(options->region, &live->region);
}

struct recorder_options live_choice_recording(const struct options *options, const struct bot_options *bot,
                                              const char *settings)
{
    return (struct recorder_options){.file = options->record,
                                     .deaths_folder = options->deaths,
                                     .overwrites = options->force,
                                     .setup = {bot->agent->name, settings, bot->starts_games}};
}

int live_choice_run(const struct options *options, struct live_options live,
                    bool (*run)(const struct live_options *))
{
    struct agent_choice choice;
    if (!choose_window(options, &live) || !agent_choice_init(&choice, options))
        return EXIT_USAGE;
    char *settings = settings_to_text(choice.settings);
    live.bot = (struct bot_options){choice.agent, choice.settings, !options->no_start};
    live.period_ms = choice.period_ms;
    live.recording = live_choice_recording(options, &live.bot, settings);
    live.games = max_int(options->games, 0);
    live.levels = max_int(options->levels, 0);
    live.seconds = options->seconds;
    live.json = options->json;
    live.timings = options->timings;
    live.fidelity = options->fidelity;
    const bool succeeded = run(&live);
    free(settings);
    agent_choice_destroy(&choice);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

const char *const *live_choice_command(const struct options *options)
{
    return options->operands.count > 0 ? (const char *const *)options->operands.items : nullptr;
}
