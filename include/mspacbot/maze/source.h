/* Which maze each level has: the arcade's, a file's, or generated ones. */
#pragma once

#include "mspacbot/maze/maze.h"

struct maze_source;

/* From the text of --maze; nullptr gives the arcade's. Logs the cause and returns nullptr for a bad one. */
struct maze_source *maze_source_create(const char *spec);
void maze_source_destroy(struct maze_source *source);

/* A pure function, which threads may share. A nullptr source gives `arcade_number`, the level's own. Returns
 * the percentage to add to the speeds of her and the ghosts, which is 0 except in the rotation of sizes. */
int maze_source_fill(const struct maze_source *source, int level, int arcade_number, uint64_t seed,
                     struct maze *maze);
