/* The colours of the walls. */
#pragma once

#include "layers.h"
#include "layout.h"
#include "mspacbot/vision/sighting.h"

/* Fills in `colours` and `walls_flashing`. */
void colouring_read(const struct layers *layers, const struct layout *layout, struct sighting *sighting);
