#include "../live_choice.h"

static int run(const struct options *options)
{
    const struct live_options live = {.command = live_choice_command(options), .overlay = options->overlay};
    return live_choice_run(options, live, live_play);
}

const struct command command_play = {
    .name = "play",
    .operands = "[-- COMMAND...]",
    .summary = "Play an open game window, or start COMMAND and play its window",
    .details =
        "For example: mspacbot play -- mame mspacman\n\n"
        "It inserts coins and plays one game after another until it is stopped. Keys go to the game only "
        "while its window has the focus; with --private you keep the keyboard.",
    .run = run,
};
