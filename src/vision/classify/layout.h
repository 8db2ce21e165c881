/* A maze, as the parts of the screen where dots and sprites can be. */
#pragma once

#include "walls.h"

struct layout {
    struct maze maze;
    int flaws;                    /* as maze_flaws() counts them */
    struct tile_set floor, walls; /* the walls beside the floor */
    struct plane corridors;       /* all that is not wall, the inside of the house included */
    struct plane lanes;           /* the corridors, less where blurred walls and dots may show */
};

/* With nullptr, the layout of a board without walls. */
void layout_init(struct layout *layout, const struct maze *maze);

void layout_add_dots(struct layout *layout, const struct tile_set *pills, const struct tile_set *power_pills);

/* How many of its walls are not among those drawn, and how many of its floor tiles are. */
int layout_missing_walls(const struct layout *layout, const struct tile_set *drawn);
int layout_blocked_floor(const struct layout *layout, const struct tile_set *drawn);
