/* The arcade turns her whole cell, so her disc moves by a pixel as she turns. Other games turn her about the
 * disc's middle, where allowing for that would make her place jump. This learns which game it is. */
#pragma once

#include "mspacbot/vision/sighting.h"

/* How far right of the lane she is found, on her way up or down. */
struct drift {
    int sightings, total_px;
};

/* All zero to start with. */
struct pivot {
    struct drift up, down;
};

/* Learns from the sighting, and moves her in it if need be. */
void pivot_correct(struct pivot *pivot, struct sighting *sighting);
