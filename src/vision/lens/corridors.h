/* Measures where corridors are. Midway between two walls is the middle of a tile, however thick the walls
 * are drawn and however much they are blurred. */
#pragma once

#include "house.h"

enum { MAX_CROSSINGS = 640 };

/* The middles of the corridors that scan lines along one axis cross, in the picture's pixels. */
struct crossings {
    int count;
    double middles[MAX_CROSSINGS];
};

/* The placement may be a few game pixels out. */
void corridors_cross(const struct picture *picture, const struct placement *placement,
                     struct maze_shades shades, enum axis axis, struct crossings *crossings);
