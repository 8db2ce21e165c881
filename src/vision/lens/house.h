/* The ghosts' house, which every maze has at one place: a hollow box with a corridor all round it. */
#pragma once

#include "mspacbot/maze/maze.h"
#include "placement.h"

/* The outer faces of its walls, which run through the middles of tiles. */
enum {
    HOUSE_LEFT_PX = HOUSE_LEFT_COL * TILE_PX + TILE_PX / 2,
    HOUSE_TOP_PX = BOARD_TOP_PX + HOUSE_TOP_ROW * TILE_PX + TILE_PX / 2,
    HOUSE_WIDTH_PX = (HOUSE_RIGHT_COL - HOUSE_LEFT_COL) * TILE_PX,
    HOUSE_HEIGHT_PX = (HOUSE_BOTTOM_ROW - HOUSE_TOP_ROW) * TILE_PX,
};

struct maze_shades {
    int floor, wall;
};

static inline int house_side(enum axis axis)
{
    return axis == AXIS_X ? HOUSE_WIDTH_PX : HOUSE_HEIGHT_PX;
}

static inline double house_centre(enum axis axis)
{
    return (axis == AXIS_X ? HOUSE_LEFT_PX : HOUSE_TOP_PX) + house_side(axis) / 2.0;
}

/* Whether the house is there, to within two game pixels. If so it gives the shades. */
bool house_is_at(const struct picture *picture, const struct placement *placement,
                 struct maze_shades *shades);
