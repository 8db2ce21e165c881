#include <libgen.h>
#include <stdlib.h>

#include "../live_choice.h"
#include "mspacbot/cabinet/setup.h"
#include "mspacbot/options/window_size.h"
#include "mspacbot/text/text.h"

enum { MAX_WORDS = 3 + MAX_GAME_ARGUMENTS };

static const char SIZE_BESIDE_OVERLAY[] = "448x576";

/* Beside this program, wherever it was built or installed. */
static char *cabinet_path(void)
{
    char *self = realpath("/proc/self/exe", nullptr);
    char *path = text_format("%s/mspacbot-cabinet", dirname(self));
    free(self);
    return path;
}

/* A mistake in them is the user's, and is told before any window opens. Returns the exit status. */
static int check_cabinet_options(const struct options *options)
{
    int width, height;
    if (options->size && !window_size_parse(options->size, &width, &height))
        return EXIT_USAGE;
    struct cabinet_setup setup;
    const int status = cabinet_setup_init(&setup, &options->game);
    if (status == EXIT_SUCCESS)
        cabinet_setup_destroy(&setup);
    return status;
}

static int run(const struct options *options)
{
    const int check_status = check_cabinet_options(options);
    if (check_status != EXIT_SUCCESS)
        return check_status;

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
