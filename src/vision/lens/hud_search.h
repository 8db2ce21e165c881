/* Finds a screen that shows no maze, from the words at its top or the fruit at its foot. */
#pragma once

#include "placement.h"

/* Exact where the screen is centred in its window, and else good to about two game pixels. */
bool hud_search(const struct picture *picture, struct placement *placement);

/* Whether as little is lit as on a title screen. */
bool hud_is_sparse(const struct picture *picture, const struct placement *placement);
