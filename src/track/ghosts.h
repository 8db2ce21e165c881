/* Follows the four ghosts, in sight and out of it. */
#pragma once

#include "trail.h"

/* Also counts those that she eats. `elapsed_us` is 0 while the game stands still for one of them. */
void ghosts_update(struct trail trails[GHOSTS], struct board *board, const struct sighting *sighting,
                   int elapsed_us);
