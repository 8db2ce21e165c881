/* The mazes that are known: the arcade's, and the last one that was read from its walls. */
#pragma once

#include "layout.h"
#include "mspacbot/vision/sighting.h"

struct atlas {
    struct layout arcade[ARCADE_MAZES], learnt, wall_less;
    bool has_learnt;
    struct tile_set bare; /* seen with no pill, since the learnt maze last filled */
};

void atlas_init(struct atlas *atlas);

/* The known maze nearest to the walls drawn, or nullptr if none is near. */
const struct layout *atlas_match(const struct atlas *atlas, const struct tile_set *drawn);

/* Reads the maze from walls drawn without their sprites. Returns its layout if it is more likely than
 * `believed`, which may be nullptr; and else `believed`. */
const struct layout *atlas_review(struct atlas *atlas, const struct layout *believed,
                                  const struct tile_set *drawn);

/* Adds the sighting's dots to the learnt maze. Pills appear only when a maze fills, so a stray one is a scrap
 * of a sprite. */
void atlas_learn_dots(struct atlas *atlas, const struct sighting *sighting);
