#pragma once

#include "mspacbot/maze/maze.h"
#include "mspacbot/options/game_options.h"

/* The maze of --maze, --level and --seed. Logs the cause and returns false for a bad one. */
bool maze_choice_init(struct maze *maze, const struct game_options *game);
