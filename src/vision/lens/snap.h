/* Programs draw the screen on whole pixels, so a measured placement can often be made exact. */
#pragma once

#include "placement.h"

/* Moves the placement's edges onto whole pixels where the picture bears that out. Returns whether the picture
 * is crisp there: each of its pixels is one of the game's, unblended. */
bool snap_placement(const struct picture *picture, struct placement *placement);
