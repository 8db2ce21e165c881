#include <stdlib.h>
#include <unistd.h>

#include "../live_choice.h"
#include "mspacbot/base/log.h"
#include "mspacbot/cli/agent_choice.h"
#include "mspacbot/options/window_size.h"
#include "mspacbot/run/pipe.h"

static bool choose_layout(const struct options *options, struct frame_layout *layout)
{
    layout->format = (enum pixel_format)options->pixel_format;
    if (!options->size) {
        log_error("raw frames do not say their size; give it, as in --size 224x288");
        return false;
    }
    return window_size_parse(options->size, &layout->width, &layout->height);
}

static int run(const struct options *options)
{
    struct pipe_options play = {.frames_per_second = options->frames_per_second,
                                .fidelity = options->fidelity,
                                .timings = options->timings};
    if (!choose_layout(options, &play.layout))
        return EXIT_USAGE;
    if (isatty(STDIN_FILENO)) {
        log_error("standard input is a terminal; pipe another program's frames into it");
        return EXIT_USAGE;
    }
    struct agent_choice choice;
    if (!agent_choice_init(&choice, options))
        return EXIT_USAGE;
    char *settings = settings_to_text(choice.settings);
    play.bot = (struct bot_options){choice.agent, choice.settings, !options->no_start};
    play.period_ms = choice.period_ms;
    play.recording = live_choice_recording(options, &play.bot, settings);
    play.recording.may_wait = true;
    const bool played = pipe_play(&play);
    free(settings);
    agent_choice_destroy(&choice);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command command_pipe = {
    .name = "pipe",
    .summary = "Play another program's game in lockstep: raw frames in, keys out",
    .details =
        "It reads frames from standard input, as 'ffmpeg -f rawvideo' writes them, and answers each "
        "at once with a line such as {\"frame\":0,\"key\":\"left\",\"button\":null}. Time is the count "
        "of frames, so the other program sets the pace. No display is needed.\n\n"
        "When the input ends, it prints each game's result.",
    .run = run,
};
