#include <stdio.h>
#include <stdlib.h>

#include "../maze_choice.h"
#include "mspacbot/cli/command.h"
#include "mspacbot/maze/maze_text.h"

static int run(const struct options *options)
{
    struct maze maze;
    if (!maze_choice_init(&maze, &options->game))
        return EXIT_USAGE;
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
