/* Reads the game's screen. What it learns (palette, maze, digits) comes only from the screens that it is
 * given, so that a recording of them replays exactly. */
#pragma once

#include "mspacbot/picture/picture.h"
#include "mspacbot/vision/sighting.h"

struct classifier;

struct classifier *classifier_create(void);
void classifier_destroy(struct classifier *classifier);

void classifier_read(struct classifier *classifier, const struct screen *screen, struct sighting *sighting);

/* How well the last screen bore out what was read in it. */
struct classifier_support {
    struct tile_set missing_walls; /* of the sighting's maze */
    int maze_flaws;                /* its dead ends and open squares */
    int clear_actors; /* her and ghosts, whole and in their own colours, with or without a maze */
};

struct classifier_support classifier_support(const struct classifier *classifier);
