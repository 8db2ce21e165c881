/* Pills and power pills. They are told by brightness against black, so their colour does not matter. */
#pragma once

#include "sprites.h"

/* Fills in `pills`, `power_pills` and `covered` for the tiles of `floor`, and takes the dots out of the
 * scene. */
void dots_read(struct scene *scene, const struct tile_set *floor, struct sighting *sighting);

/* Once the sprites are found: a pill beside one is seen after all, and what lies under one is `covered` even
 * if it looks like a pill. */
void dots_review(const struct scene *scene, const struct sprites *sprites, struct sighting *sighting);
