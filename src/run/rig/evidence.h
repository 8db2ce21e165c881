/* Whether a window that could show anything shows the game beyond doubt, so that it may have keys. */
#pragma once

#include "mspacbot/picture/picture.h"
#include "mspacbot/vision/sighting.h"

bool evidence_proves_game(const struct sighting *sighting, const struct screen *screen);
