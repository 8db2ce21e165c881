#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "../mame/mame.h"
#include "mspacbot/base/log.h"
#include "mspacbot/base/numbers.h"
#include "mspacbot/cabinet/setup.h"
#include "mspacbot/options/window_size.h"
#include "mspacbot/text/output_file.h"
#include "mspacbot/text/text.h"
#include "window.h"

struct program_options {
    const char *size;
    bool smooth, json, mame, mame_screens;
};

#define AT(field) offsetof(struct program_options, field)

static const struct option_row ROWS[] = {
    {"size", "WxH", OPTION_TEXT, AT(size), nullptr, 0, 0, nullptr, "the window's size; the game is 224x288"},
    {"smooth", nullptr, OPTION_FLAG, AT(smooth), nullptr, 0, 0, nullptr, "scale with a bilinear filter"},
    {"json", nullptr, OPTION_FLAG, AT(json), nullptr, 0, 0, nullptr,
     "print each game's result as a line of JSON"},
    {"mame", nullptr, OPTION_FLAG, AT(mame), nullptr, 0, 0, nullptr,
     "run the game inside MAME, on stand-in ROM files; MAME's own options, such as -window, go last"},
    {"mame-screens", nullptr, OPTION_FLAG, AT(mame_screens), nullptr, 0, 0, nullptr,
     "the same, with MAME's start-up screens left waiting for a key"},
};

static bool options_agree(const struct program_options *options, char *const *for_mame)
{
    if (!options->mame && for_mame[0])
        log_error(
            "unexpected argument '%s'; the cabinet's options start with two dashes, and MAME's need --mame",
            for_mame[0]);
    else if (options->mame && (options->size || options->smooth))
        log_error("--size and --smooth are for the cabinet's own window; give MAME its own options, "
                  "as in -window -resolution 672x864");
    else
        return true;
    return false;
}

/* MAME's start at "--", or at the first word with a single dash. */
static int count_own_arguments(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], "--") == 0
            || (argv[i][0] == '-' && isalpha((unsigned char)argv[i][1]) && argv[i][2]))
            return i;
    return argc;
}

static bool parse_command_line(int argc, char **argv, struct program_options *options,
                               struct game_options *game, int *status)
{
    struct text_builder details;
    FILE *file = text_builder_start(&details);
    fputs("Keys, as in MAME: the arrows move, 5 is a coin, 1 starts, P pauses, Esc quits.\n\n"
          "Names for --differences, with commas between:\n",
          file);
    differences_print_help(file);
    char *text = text_builder_finish(&details);
    const struct usage usage = {.command = "cabinet",
                                .program = "mspacbot-cabinet",
                                .summary = "A practice game with the rules of arcade Ms. Pac-Man",
                                .details = text,
                                .tables = {{ROWS, COUNT_OF(ROWS), options}, game_options_table(game)}};
    const bool go_on = options_parse(&usage, argc, argv, nullptr, status);
    free(text);
    options->mame |= options->mame_screens;
    return go_on;
}

int main(int argc, char **argv)
{
    output_survive_size_limit();
    struct program_options options = {0};
    struct game_options game = {0};
    const int own_count = count_own_arguments(argc, argv);
    char *const *for_mame = argv + own_count + (own_count < argc && strcmp(argv[own_count], "--") == 0);
    int status;
    if (!parse_command_line(own_count, argv, &options, &game, &status))
        return status;
    struct window_options window = {.smooth = options.smooth};
    if (!options_agree(&options, for_mame)
        || (options.size && !window_size_parse(options.size, &window.width, &window.height)))
        return EXIT_USAGE;

    struct cabinet_setup setup;
    status = cabinet_setup_init(&setup, &game);
    if (status != EXIT_SUCCESS)
        return status;
    struct host host;
    host_init(&host, &setup.options, options.json);
    const bool ok =
        options.mame ? mame_run(&host, options.mame_screens, for_mame) : window_run(&host, &window);
    host_destroy(&host);
    cabinet_setup_destroy(&setup);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
