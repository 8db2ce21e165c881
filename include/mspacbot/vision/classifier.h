/* Reads the game's screen. What it learns (palette, maze, digits) comes only from the screens that it is
 * given, so that a recording of them replays exactly. */
#pragma once

#include "mspacbot/picture/picture.h"
#include "mspacbot/vision/sighting.h"

struct classifier;

struct classifier *classifier_create(void);
void classifier_destroy(struct classifier *classifier);

void classifier_read(struct classifier *classifier, const struct screen *screen, struct sighting *sighting);
