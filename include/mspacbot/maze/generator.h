/* Random mazes: connected, with no dead end, no corridor that is the only way to a part of the maze, walls
 * at least two tiles thick, one or two tunnels and four power pills. */
#pragma once

#include "mspacbot/base/rng.h"
#include "mspacbot/maze/maze.h"

enum maze_size { MAZE_SMALL, MAZE_MEDIUM, MAZE_LARGE, MAZE_SIZES };

void maze_generate(struct maze *maze, enum maze_size size, bool mirrored, struct rng *rng);
