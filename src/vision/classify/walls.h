/* Which tiles have a wall drawn in them, and the maze that those walls make. */
#pragma once

#include "mspacbot/maze/maze.h"
#include "plane.h"

/* A wall's outline runs through the middles of its tiles, so it crosses from each into the next. Dots never
 * do, but sprites and text may. This holds for filled and hollow walls alike, in any colour. */
struct tile_set walls_drawn(const struct plane *lit);

/* The walls that must be drawn: those beside the floor. */
struct tile_set walls_beside(const struct tile_set *floor);

/* A quick test: the house is there, and so is room for a floor. */
bool walls_may_be_maze(const struct tile_set *walls);

struct tile_set floor_of_maze(const struct maze *maze);

/* The floor is what can be reached from her start. Returns false if that is no maze. Leaves it no dots. */
bool maze_from_walls(struct maze *maze, const struct tile_set *walls);

/* Dead ends and open squares: few real mazes have any, and most misread ones do. */
int maze_flaws(const struct maze *maze);

struct tile_set tile_set_without(const struct tile_set *set, const struct tile_set *others);
