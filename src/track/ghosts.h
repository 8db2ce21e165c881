/* Follows the four ghosts, in sight and out of it. */
#pragma once

#include "trail.h"

struct ghost_memory {
    struct trail trails[GHOSTS];
    bool eaten[GHOSTS]; /* counted, and not yet revived */
};

/* Also counts those that she eats. `elapsed_us` is 0 while the game stands still for one of them. */
void ghosts_update(struct ghost_memory *memory, struct board *board, const struct sighting *sighting,
                   int elapsed_us);
