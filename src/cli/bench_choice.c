#include "bench_choice.h"

#include <stdlib.h>

#include "mspacbot/run/live.h"

void trial_set_agent(struct trial *trial, struct agent_choice *agent)
{
    /* The keyboard plays no part, so it must not set results apart. */
    settings_withdraw(agent->settings, &LIVE_KEY_SETTINGS);
    trial->agent = agent->agent;
    trial->settings = agent->settings;
    trial->period_ms = agent->period_ms;
}

int bench_choice_init(struct bench_choice *choice, const struct options *options)
{
    if (!agent_choice_init(&choice->agent, options))
        return EXIT_USAGE;
    const int status = cabinet_setup_init(&choice->cabinet, &options->game);
    if (status != EXIT_SUCCESS) {
        agent_choice_destroy(&choice->agent);
        return status;
    }
    struct trial trial = {
        .cabinet = choice->cabinet.options,
        .sight = (enum bench_sight)options->see,
        .lag_frames = options->lag_frames,
        .jitter_percent = options->jitter_percent,
        .levels = options->levels,
        .seconds = options->seconds,
        .recording = {.file = options->record,
                      .deaths_folder = options->deaths,
                      .overwrites = options->force},
        .labels_recordings = options->games > 1,
    };
    trial_set_agent(&trial, &choice->agent);
    choice->bench = (struct bench){trial, options->game, options->games, options->jobs, options->json};
    return EXIT_SUCCESS;
}

void bench_choice_destroy(struct bench_choice *choice)
{
    cabinet_setup_destroy(&choice->cabinet);
    agent_choice_destroy(&choice->agent);
}
