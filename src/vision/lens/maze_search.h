/* Finds a maze anywhere in a picture, by trying each ledge as the foot of the ghosts' house. */
#pragma once

#include "placement.h"

/* Of several mazes it gives the largest. */
bool maze_search(const struct picture *picture, struct placement *placement);
