/* The colours of the walls. */
#pragma once

#include "layout.h"
#include "mspacbot/vision/sighting.h"
#include "view.h"

/* Fills in `colours` and `walls_flashing`. */
void colouring_read(const struct view *view, const struct layout *layout, struct sighting *sighting);
