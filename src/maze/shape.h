/* The shape that a playable maze has, which the generator makes and the reader demands. */
#pragma once

#include "mspacbot/maze/maze.h"

bool shape_is_in_house(struct tile tile);
/* For a tile of the house. */
enum maze_cell shape_house_cell(struct tile tile);

/* The corridor round the house, and her starting place. */
bool shape_must_be_floor(struct tile tile);

/* The tiles that are joined to `start` and have its kind of cell. */
struct tile_set shape_region(const struct maze *maze, struct tile start);

/* What makes a connected maze unplayable, and where; nullptr if nothing does. */
const char *shape_fault(const struct maze *maze, struct tile *place);
