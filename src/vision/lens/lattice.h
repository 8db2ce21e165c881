/* Fits the lattice of tiles to a maze's corridors. It needs no knowledge of the maze but its house. */
#pragma once

#include "placement.h"

/* Makes exact a placement that has the house about right. Returns how many crossings of corridors bear it
 * out: 0, with the placement spoilt, if no maze is there. */
int lattice_fit(const struct picture *picture, struct placement *placement);
