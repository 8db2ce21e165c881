#include "../live_choice.h"

static int run(const struct options *options)
{
    return live_choice_run(options, (struct live_options){.command = live_choice_command(options)},
                           live_examine);
}

const struct command command_doctor = {
    .name = "doctor",
    .operands = "[-- COMMAND...]",
    .summary = "Check display, extensions, window, playfield, keys, frame rate and lag",
    .details =
        "It finds or starts the game as 'play' does, inserts a coin and plays for a few seconds. It stops "
        "at the first check that fails, and says how to mend it.",
    .run = run,
};
