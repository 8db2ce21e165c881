/* Tells which of the seen ghosts is which, blue ones and eyes included. */
#pragma once

#include "trail.h"

enum { NOT_SEEN = -1 };

/* `expected` holds the ghosts where they should be by now. Gives each its index in the sighting. One that
 * has been blue may be given a ghost of another colour, if the two were mistaken for each other. */
void identify_ghosts(const struct board_ghost expected[GHOSTS], const struct trail trails[GHOSTS],
                     const struct sighting *sighting, int seen_as[GHOSTS]);
