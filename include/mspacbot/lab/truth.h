/* What a perfect classifier would report. */
#pragma once

#include "mspacbot/cabinet/cabinet.h"
#include "mspacbot/vision/sighting.h"

/* An actor with fewer of its pixels showing than this is not `seen`. */
enum { TRUTH_LEAST_VISIBLE_PIXELS = 20 };

/* The sighting of the cabinet's present picture, worked out from its tiles and sprites without painting.
 * Ghosts are listed from front to back. The cabinet owns `maze`. */
void truth_sighting(const struct cabinet *cabinet, struct sighting *sighting);
