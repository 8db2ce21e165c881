#include <libgen.h>
#include <stdlib.h>

#include "../live_choice.h"
#include "mspacbot/cabinet/setup.h"
#include "mspacbot/text/text.h"

enum { MAX_WORDS = 3 + MAX_GAME_ARGUMENTS };

static const char SIZE_BESIDE_OVERLAY[] = "448x576";

/* Beside this program, wherever it was built or installed. */
static char *cabinet_path(void)
{
    char *self = realpath("/proc/self/exe", NULL);
    char *path = text_format("%s/mspacbot-cabinet", dirname(self));
    free(self);
    return path;
}

static int run(const struct options *options)
{
    /* A mistake in these is the user's, and is told before any window opens. */
    struct cabinet_setup setup;
    const int setup_status = cabinet_setup_init(&setup, &options->game);
    if (setup_status != EXIT_SUCCESS)
        return setup_status;
    cabinet_setup_destroy(&setup);

    char *command[MAX_WORDS + 1] = {cabinet_path()};
    int count = 1 + game_options_to_arguments(&options->game, command + 1);
    if (options->size || !options->no_overlay)
        command[count++] = text_format("--size=%s", options->size ? options->size : SIZE_BESIDE_OVERLAY);
    if (options->smooth)
        command[count++] = text_format("--smooth");

    const struct live_options live = {
        .command = (const char *const *)command, .is_demo = true, .overlay = !options->no_overlay};
    const int status = live_choice_run(options, live, live_play);
    while (count > 0)
        free(command[--count]);
    return status;
}

const struct command command_demo = {
    .name = "demo",
    .summary = "Watch the bot play the practice cabinet, beside the overlay",
    .details = "It needs no ROM. Close either window, or press Ctrl-C, to stop.",
    .run = run,
};
