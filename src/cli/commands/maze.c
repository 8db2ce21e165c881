#include <stdio.h>
#include <stdlib.h>

#include "mspacbot/cli/command.h"
#include "mspacbot/game/rules.h"
#include "mspacbot/maze/maze_text.h"
#include "mspacbot/maze/source.h"

static int run(const struct options *options)
{
    const struct game_options *game = &options->game;
    struct maze_source *source = maze_source_create(game->maze);
    if (!source)
        return EXIT_USAGE;
    struct maze maze;
    maze_source_fill(source, game->level, level_maze_number(game->level), (uint64_t)game->seed, &maze);
    maze_source_destroy(source);
    char text[MAZE_TEXT_SIZE];
    maze_to_text(&maze, text);
    fputs(text, stdout);
    return EXIT_SUCCESS;
}

const struct command command_maze = {
    .name = "maze",
    .summary = "Print a maze as text, to edit or to check",
    .details = "# is a wall, . a pill, o a power pill, a space or _ bare floor, - the house's door and H its "
               "inside. Save the text, change it, and give the file to --maze.",
    .run = run,
};
