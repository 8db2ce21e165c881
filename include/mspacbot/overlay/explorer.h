/* The ghost explorer: a window in which the world moves one tile for each key. */
#pragma once

#include "mspacbot/maze/maze.h"

/* Returns when the user quits, or false if there is no window. `level` gives the colours, and `seed` the
 * ghosts' random draws. */
bool explorer_run(const struct maze *maze, int level, uint64_t seed);
