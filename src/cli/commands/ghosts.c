#include <stdlib.h>

#include "../maze_choice.h"
#include "mspacbot/cli/command.h"
#include "mspacbot/overlay/explorer.h"

static int run(const struct options *options)
{
    const struct game_options *game = &options->game;
    struct maze maze;
    if (!maze_choice_init(&maze, game))
        return EXIT_USAGE;
    return explorer_run(&maze, game->level, (uint64_t)game->seed) ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command command_ghosts = {
    .name = "ghosts",
    .summary = "Explore how the ghosts choose their way, a tile at a time",
    .details = "The arrows or WASD move her and the ghosts by one tile; with Shift she only turns. M changes "
               "between chase, scatter and frightened. The window lists the other keys.",
    .run = run,
};
